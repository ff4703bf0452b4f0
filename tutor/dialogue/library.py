"""Looking up a student's question in the glossary and the reading."""

import re
from dataclasses import dataclass

from tutor.curriculum.schema import Curriculum
from tutor.dialogue.words import as_sentence, key, keys
from tutor.lsa.corpus import read_passages
from tutor.lsa.space import Space, unit_rows
from tutor.lsa.words import tokenize

_CANDIDATES = 25
_LEAST_COSINE = 0.35
_LEAST_SHARE = 0.7  # of the question's words, in the sentence that answers it
_SENTENCE_WORDS = range(5, 46)
_ASKING = "mean meaning define definition explain tell know wonder understand ask question word term stand exactly"
_ASKING += " sorry wait please ok okay um hey remind like happen call difference different work job"
_LEANS_ON_OTHERS = re.compile(
    r"(?:it|its|they|their|this|that|these|those|he|she|but|and|so|then|here|such|both|each|instead|however)\b", re.I
)


@dataclass(frozen=True)
class Passage:
    text: str
    quoted: bool  # from the reading, where it is only the nearest sentence


class Library:
    def __init__(self, curriculum: Curriculum, space: Space) -> None:
        self._space = space
        self._glossary = [(_term_keys(term), _entry(term, text)) for term, text in curriculum.glossary.items()]
        self._sentences = [
            sentence
            for sentence in read_passages(curriculum.reading_paths, "sentence")
            if len(sentence.split()) in _SENTENCE_WORDS and sentence[-1] == "." and not _LEANS_ON_OTHERS.match(sentence)
        ]
        self._vectors = unit_rows(space.vectors(self._sentences))

    def look_up(self, question: str) -> Passage | None:
        """Definitions if the question names nothing but terms; otherwise the sentence that is most about it."""
        topic = keys(question) - keys(_ASKING)
        defined, definitions = self._definitions(question)
        wants_meaning = not re.search(r"\b(?:why|how|where|when)\b|\bdo\W*$|\bfor\W*$(?<!stand for)", question, re.I)
        if definitions and topic <= defined and wants_meaning:
            return Passage(definitions, quoted=False)
        if topic and (sentence := self._nearest(question, topic)):
            return Passage(sentence, quoted=True)
        return Passage(definitions, quoted=False) if definitions and len(topic - defined) <= wants_meaning else None

    def _definitions(self, question: str) -> tuple[set[str], str]:
        """The words of the two longest terms in a question, and their definitions."""
        words = {key(word) for word in tokenize(question)}
        defined: set[str] = set()
        entries: list[str] = []
        for term, entry in sorted(self._glossary, key=lambda pair: (-len(pair[0]), pair[1].lower() not in question)):
            if term and term <= words - defined and len(entries) < 2:
                defined |= term
                entries.append(entry)
        return defined, " ".join(entries)

    def _nearest(self, question: str, topic: frozenset[str]) -> str | None:
        cosines = self._vectors @ unit_rows(self._space.vector(question))
        scored = []
        for row in (-cosines).argsort(kind="stable")[:_CANDIDATES]:
            share = len(topic & keys(self._sentences[row])) / len(topic)
            if share >= _LEAST_SHARE and cosines[row] >= _LEAST_COSINE:
                scored.append((share + round(float(cosines[row]), 6), self._sentences[row]))
        return max(scored)[1] if scored else None


def _term_keys(term: str) -> frozenset[str]:
    return frozenset(key(word) for word in tokenize(re.sub(r"\(.*\)", "", term)))


def _entry(term: str, definition: str) -> str:
    """A definition as a sentence that names its term."""
    names_itself = _term_keys(term) <= {key(word) for word in tokenize(definition)[: len(term.split()) + 3]}
    return as_sentence(definition if names_itself else f"{term.capitalize() if term.islower() else term}: {definition}")
