"""What the scorer knows of the subject, apart from the graded essays."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tutor.errors import TutorError
from tutor.files import read_text
from tutor.language.words.tokens import content_words, tokenize
from tutor.lsa import DEFAULT_DIMENSIONS
from tutor.lsa.build import build_space
from tutor.lsa.corpus import read_passages, read_prose, split_passages
from tutor.lsa.space import Space
from tutor.lsa.store import cached_space, general_space

_MANY_ESSAYS = 200
_FEW_SENTENCES = 10
_LEAST_DIMENSIONS = 5
_PASSAGES_A_DIMENSION = 5
_TECHNICAL_COSINE = 0.2


@dataclass(frozen=True)
class Background:
    expert: str = ""  # a model essay, or the textbook's section on the topic
    corpus: Sequence[str] = ()  # the passages to build the space from
    terms: frozenset[str] = frozenset()  # the subject's technical words, in lower case
    dimensions: int | None = None  # by default 200, or fewer for a small corpus

    def space(self, essays: Sequence[str]) -> Space:
        """The corpus's space; with no corpus, that of the essays and the expert text, if they are enough for one."""
        if self.corpus:
            return cached_space(self.corpus, self._dimensions_for(self.corpus))
        kind = "paragraph" if len(essays) >= _MANY_ESSAYS else "sentence"
        passages = [one for text in (*essays, self.expert) for one in split_passages(text, kind)]
        if len(set(passages)) < _FEW_SENTENCES:
            return general_space().truncated(self.dimensions or DEFAULT_DIMENSIONS)
        return build_space(passages, self._dimensions_for(passages), min_passages=2 if kind == "paragraph" else 1)

    def _dimensions_for(self, passages: Sequence[str]) -> int:
        """With nearly as many dimensions as passages, LSA would only count shared words."""
        return self.dimensions or min(DEFAULT_DIMENSIONS, _LEAST_DIMENSIONS + len(passages) // _PASSAGES_A_DIMENSION)

    def technical_words(self, texts: Sequence[str]) -> frozenset[str]:
        """The listed terms. With no list, the words that the general space puts near the expert text, and those of the
        expert text that it does not know."""
        if self.terms:
            return self.terms
        space = general_space()
        words = sorted({word for text in (*texts, self.expert) for word in content_words(text)})
        near = space.cosines(words, [self.expert], match_unknown=False)[:, 0] >= _TECHNICAL_COSINE
        unknown = {word for word in content_words(self.expert) if word not in space}
        return frozenset(word for word, is_near in zip(words, near, strict=True) if is_near) | unknown


def read_background(
    expert: Path | None = None,
    corpus: Sequence[Path] = (),
    terms: Path | None = None,
    dimensions: int | None = None,
    passage: str = "paragraph",
) -> Background:
    expert_text = read_prose(expert, limit_mb=1) if expert else ""
    if expert and not content_words(expert_text):
        raise TutorError(f"{expert} says nothing. Put a model essay or a section of the textbook in it.")
    passages = read_passages(corpus, passage)
    if corpus and not passages:
        raise TutorError("The corpus is empty. Name files that hold the course's text.")
    listed = tokenize(read_text(terms, limit_mb=1)) if terms else ()
    return Background(expert_text, passages, frozenset(listed), dimensions)
