"""Which of a reference's words an answer has, the question's own words counting for little."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from tutor.language.lexicon import lemmas, stem
from tutor.language.proposition import Proposition
from tutor.language.segmenter import segment
from tutor.lsa.words import content_words, tokenize
from tutor.matching.opposites import OPPOSITES, is_negated

KEYWORDS = 4  # fewer may be one term
GIVEN_WEIGHT = 0.2  # of a word that the question supplies, against 1 for a new word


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


def fills_the_gap(question: str, answer: str, reference: str) -> bool:
    """Whether the answer is the end of the reference, and the question has the rest: "mice", for what owls eat."""
    said, wanted = tokenize(answer), tokenize(reference)
    given, rest = stems(question), " ".join(wanted[: -len(said)])
    is_ending = 0 < len(said) < len(wanted) and wanted[-len(said) :] == said
    is_news = not stems(answer).keys() <= given.keys()
    return is_ending and is_news and stems(rest).keys() <= given.keys() and not is_negated(wanted)


def same_claims(said: Sequence[Proposition], wanted: Sequence[Proposition]) -> bool:
    """Whether two texts hold the same whole propositions, joined in the same way, in whatever order."""

    def plain(one: Proposition) -> tuple[object, ...]:
        parts = (tokenize(part) for part in (one.subject, one.verb, one.object))
        return one.negated, one.link, *(tuple(word for word in part if word != "the") for part in parts)

    is_whole = all(one.subject and one.verb for one in wanted)
    return bool(wanted) and is_whole and set(map(plain, said)) == set(map(plain, wanted))


def is_keyword_list(question: str, answer: str, reference: str) -> bool:
    """Whether the answer strings the question's nouns together with others, where a statement is expected."""
    words = tokenize(answer)
    is_bare = len(words) >= KEYWORDS and words == content_words(answer) and all(map(str.isalpha, words))
    is_note = "," in answer or any(word in OPPOSITES for word in words)  # "xylem water, phloem food" says something
    if not is_bare or is_note or not all("NOUN" in (lemmas(word) or ["NOUN"]) for word in words):
        return False
    verbs = stems(" ".join(one.verb for one in segment(reference, question))).keys() - stems(question).keys()
    has_verb = verbs & stems(answer).keys() or any(one.verb for one in segment(answer, question))
    return bool(verbs and not has_verb and stems(answer).keys() & stems(question).keys())
