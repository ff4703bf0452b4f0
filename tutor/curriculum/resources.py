"""The words and the space that go with a curriculum."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from tutor.curriculum.schema import Curriculum
from tutor.lsa import DEFAULT_DIMENSIONS
from tutor.lsa.corpus import read_passages

if TYPE_CHECKING:
    from tutor.lsa.space import Space

ENOUGH_WORDS = 3000
ENOUGH_SENTENCES = 100
SENTENCES_A_DIMENSION = 3  # with one dimension per sentence, LSA would only count shared words


def authored_text(curriculum: Curriculum) -> Iterator[str]:
    """All that the curriculum's own file teaches, piece by piece. Students' example answers are left out."""
    for term, definition in curriculum.glossary.items():
        yield from (term, definition)
    for question in curriculum.questions:
        yield from (question.ask, question.summary)
        for expectation in question.expectations:
            yield from expectation.target.wordings
            for aid in expectation.aids:
                yield from (aid.ask, *aid.answer)
        for misconception in question.misconceptions:
            yield from (*misconception.target.wordings, misconception.correction)


def space_for(curriculum: Curriculum) -> "Space":
    """The space that the curriculum names; else one built from its reading, if long enough; else the general one."""
    from tutor.lsa.store import cached_space, general_space, load_space

    if curriculum.space_path:
        return load_space(curriculum.space_path)
    sentences = read_passages(curriculum.reading_paths, "sentence")
    if len(sentences) < ENOUGH_SENTENCES or sum(len(sentence.split()) for sentence in sentences) < ENOUGH_WORDS:
        return general_space()
    return cached_space(sentences, min(DEFAULT_DIMENSIONS, len(sentences) // SENTENCES_A_DIMENSION))
