import pytest

from tutor.language.words.lexicon import stem
from tutor.language.words.tokens import content_words, tokenize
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


@pytest.fixture(scope="session")
def any_matcher():
    """For property tests, which cannot take a fixture that is made afresh for each test."""
    return WordMatcher()


@pytest.fixture
def blocks():
    """A model's sound reply to two questions."""
    cracks = {
        "text": "Water expands on freezing.",
        "also": ["Frozen water takes more room."],
        "hints": [{"ask": "What does a full bottle do in the snow?", "answer": ["it bursts"]}],
        "prompts": [{"ask": "As it turns solid, water does what?", "answer": ["expands", "swells"]}],
    }
    grit = {
        "text": "Salt lowers the melting point.",
        "also": ["Salty ice melts when colder."],
        "hints": [{"ask": "Which ices over first, a pond or a harbour?", "answer": ["a pond"]}],
        "prompts": [{"ask": "Which temperature does salt bring down?", "answer": ["melting point"]}],
    }
    return [
        {
            "number": 1,
            "ask": "Why do pipes crack in winter?",
            "expectations": [cracks],
            "misconceptions": [{"text": "Cold makes metal rot.", "correction": "An empty pipe is unharmed."}],
            "summary": "Water expands on freezing.",
            "glossary": {"freezing": "Freezing is turning solid."},
        },
        {
            "number": 2,
            "ask": "Why are roads gritted?",
            "expectations": [grit],
            "misconceptions": [{"text": "Grit heats the road.", "correction": "Grit is as cold as the road."}],
            "summary": "Salt lowers the melting point.",
        },
    ]
