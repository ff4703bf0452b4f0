"""Whether one text's words give away another's."""

import re
from functools import lru_cache

from tutor.language.syntax.segmenter import segment
from tutor.language.words.lexicon import lemmas
from tutor.language.words.tokens import content_words, tokenize
from tutor.lsa.corpus import split_sentences

_SHORTEST_STEM = 4
_LEAVES_IT_OPEN = re.compile(
    r"\b(?:or|whether|if|which|who|what|when|where|agree|true|sa(?:ys?|id)|thinks?|thought|(?:predict|claim|believe)\w*)\b"
    r"|^(?:is|are|was|were|do|does|did|can|could|will|would|should|has|have)\b",
    re.IGNORECASE,
)


@lru_cache(maxsize=20_000)
def _forms(word: str) -> frozenset[str]:
    """A word and its dictionary forms."""
    return frozenset({word, *(lemma for found in lemmas(word).values() for lemma in found)})


def related(word: str, other: str) -> bool:
    """Whether two lower-case words are forms of one another, as "hard" and "harder" or "dense" and "density" are."""
    short, long = sorted((word, other), key=len)
    stem = short.removesuffix("e") if len(short) > _SHORTEST_STEM else short
    is_derived = len(stem) >= _SHORTEST_STEM and stem.isalpha() and long.startswith(stem)
    return is_derived or not _forms(word).isdisjoint(_forms(other))


def new_words(text: str, source: str) -> list[str]:
    """The main words of a text that `source` has in no form."""
    known = set(tokenize(source))
    return [word for word in content_words(text) or tokenize(text) if not any(related(word, one) for one in known)]


def new_names(text: str, source: str) -> list[str]:
    """The new words that have a capital in mid-sentence."""
    names = tokenize(" ".join(re.findall(r"(?<=[\w,] )[A-Z][a-z]+", text)))
    return [word for word in new_words(text, source) if word in names]


def mentions(text: str, phrase: str) -> bool:
    """Whether a text holds every main word of a phrase."""
    return not new_words(phrase, text) if tokenize(phrase) else phrase in text


def quotes(text: str, phrase: str) -> bool:
    """Whether a text holds a phrase word for word."""
    return f" {' '.join(tokenize(phrase))} " in f" {' '.join(tokenize(text))} "


def is_given(claim: str, question: str) -> bool:
    """Whether a sentence of the question takes the claim for granted, as "Why does ice float?" does "Ice floats"."""
    if not all(content_words(proposition.subject) for proposition in segment(claim)):  # "A is the dry soil"
        return False
    if "will" in tokenize(claim) and "will" not in tokenize(question):  # a prediction, not the story
        return False
    sentences = split_sentences(question)
    parts = (why[0] if (why := re.search(r"\bwhy\b.*", one, re.IGNORECASE)) else one for one in sentences)
    statements = (one for one in parts if not _LEAVES_IT_OPEN.search(one))
    return any(_in_same_order(claim, one) and _is_negated(claim) == _is_negated(one) for one in statements)


def _in_same_order(claim: str, sentence: str) -> bool:
    wanted, rest = content_words(claim), iter(content_words(sentence))
    return len(wanted) > 1 and all(any(related(word, other) for other in rest) for word in wanted)


def _is_negated(text: str) -> bool:
    return any(proposition.negated for proposition in segment(text))
