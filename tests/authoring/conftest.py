import pytest

from tutor.language.lexicon import stem
from tutor.lsa.words import content_words, tokenize
from tutor.matching.verdict import Label, Verdict


class WordMatcher:
    """An answer states a wording if it has all of its words, and contradicts it if only one of them has a "not"."""

    name = "words"
    pairs = 0

    def judge(self, question, answer, targets, context=()):
        self.pairs += len(targets)
        return [self.verdict(answer, target) for target in targets]

    def verdict(self, answer, target):
        for wording in target.wordings:
            for sentence in answer.split(". "):
                if set(map(stem, content_words(wording))) <= set(map(stem, content_words(sentence))):
                    agrees = ("not" in tokenize(sentence)) == ("not" in tokenize(wording))
                    return Verdict(Label.CORRECT if agrees else Label.CONTRADICTORY, float(agrees), 1, wording)
        return Verdict(Label.IRRELEVANT, 0, 1, target.wordings[0])


@pytest.fixture
def matcher():
    return WordMatcher()


@pytest.fixture
def scripted(matcher, monkeypatch):
    """The commands judge with `matcher`, so that no test turns on a model's borderline verdict."""
    for module in ("tutor.matching.registry", "tutor.dialogue.course"):
        monkeypatch.setattr(f"{module}.make_matcher", lambda *args, **options: matcher)
