"""The words that deny."""

from collections.abc import Iterable

from tutor.language.words.lexicon import word_set

NEGATIONS = word_set("""
    no not never neither nor none nothing nobody nowhere cannot
    dont doesnt didnt isnt arent wasnt werent hasnt havent cant couldnt wont wouldnt shouldnt
""")


def is_negation(word: str) -> bool:
    """`word` is in lower case."""
    return word in NEGATIONS or word.endswith("n't")


def is_negated(words: Iterable[str]) -> bool:
    return any(map(is_negation, words))
