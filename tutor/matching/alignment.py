"""Which of a reference's words an answer has, the question's own words counting for little."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.language.syntax.parsing.habits import verb_share
from tutor.language.words.lexicon import lemmas, stem
from tutor.language.words.tokens import content_words, is_bare_list, tokenize

GIVEN_WEIGHT = 0.2  # of a word that the question supplies, against 1 for a new word
MOSTLY = 0.5  # the share of a word's uses that must be as a verb


@dataclass(frozen=True)
class Alignment:
    pairs: tuple[tuple[str, str], ...]  # (the student's word, the reference's word)
    recall: float  # the share of the reference that the answer has
    precision: float  # the share of the answer that is in the reference


def stems(text: str) -> dict[str, str]:
    """Each content word's stem, with the form that it has in the text."""
    return {stem(word): word for word in content_words(text)}


def align(question: str, answer: str, reference: str) -> Alignment:
    given, said, wanted = stems(question), stems(answer), stems(reference)
    shared = [key for key in wanted if key in said]

    def weight(keys: Iterable[str]) -> float:
        return sum(GIVEN_WEIGHT if key in given else 1 for key in keys)

    return Alignment(
        pairs=tuple((said[key], wanted[key]) for key in shared),
        recall=weight(shared) / (weight(wanted) or 1),
        precision=weight(shared) / (weight(said) or 1),
    )


def is_word_list(text: str, question: str) -> bool:
    """Whether a text has no verb and no grammar between its words. New words between commas may be what was asked."""
    words = tokenize(text)
    if not is_bare_list(words) or any("VERB" in lemmas(word) and verb_share(word) > MOSTLY for word in words[1:-1]):
        return False
    return "," not in text or bool(stems(text).keys() & stems(question).keys())
