"""Looking up a student's question in the glossary and the reading, and finding what the reading says of a remark."""

import re
from dataclasses import dataclass

from tutor.assessment.words import keys
from tutor.curriculum.schema import Curriculum
from tutor.language.quantities import find_quantities
from tutor.language.words.lexicon import stem
from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import read_passages
from tutor.lsa.space import Space, unit_rows
from tutor.text import punctuated

_CANDIDATES = 60
_LEAST_COSINE = 0.3
_LEAST_SHARE = 0.7  # of the question's words, in the sentence that answers it
_ABOUT_A_REMARK = 2  # sentences
_SENTENCE_WORDS = range(5, 46)
_ASKING = (
    "mean meaning define definition explain tell know wonder understand ask question word term stand exactly "
    "sorry wait please ok okay um hey remind like happen call difference different work job"
)
_LEANS_ON_OTHERS = re.compile(
    r"(?:it|its|they|their|this|that|these|those|he|she|but|and|so|then|here|such|both|each|instead|however)\b", re.I
)
_WANTS_MORE_THAN_MEANING = re.compile(r"\b(?:why|how|where|when|who)\b|\b(?:do|(?<!stand )for)\W*$", re.I)
_WANTS_AN_AMOUNT = re.compile(r"\bhow (?:many|much|big|fast|long|often|far|old|heavy|hot)\b|\bwhat year\b", re.I)
_WANTS_A_NAME = re.compile(r"\bwho\b", re.I)
_ARTICLE = re.compile(r"^(?:an?|the|each|your) ", re.I)
_NAME = re.compile(r"\w [A-Z][a-z]")


@dataclass(frozen=True)
class Passage:
    text: str
    phrase: str  # names the stock phrases that present it, which say how good an answer it is

    @property
    def is_definition(self) -> bool:
        return self.phrase != "quoted"


class Library:
    def __init__(self, curriculum: Curriculum, space: Space) -> None:
        self._space = space
        self._glossary = [
            (_term_keys(term.partition(" (")[0]), _entry(term, text)) for term, text in curriculum.glossary.items()
        ]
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
        if definitions and topic <= defined and not _WANTS_MORE_THAN_MEANING.search(question):
            return Passage(definitions, "")
        if topic and (sentence := self._nearest(question, topic)):
            return Passage(sentence, "quoted")
        if entry := self._longer_term(topic):
            return Passage(entry, "only_defined")
        return Passage(definitions, "only_defined") if definitions and len(topic - defined) <= 1 else None

    def defines(self, term: str) -> bool:
        return any(_term_keys(term) == known for known, _ in self._glossary)

    def about(self, remark: str) -> list[str]:
        """The few sentences that are most about a remark, and have at least half of its words."""
        return [sentence for share, sentence in self._ranked(remark, keys(remark)) if share >= 0.5][:_ABOUT_A_REMARK]

    def _definitions(self, question: str) -> tuple[set[str], str]:
        """The words of the two longest terms in a question, and their definitions."""
        words = _term_keys(question)
        defined: set[str] = set()
        entries: list[str] = []
        for term, entry in sorted(self._glossary, key=lambda pair: -len(pair[0])):
            if term and term <= words - defined and len(entries) < 2:
                defined |= term
                entries.append(entry)
        return defined, " ".join(entries)

    def _longer_term(self, topic: frozenset[str]) -> str:
        """The definition of the only term that has these words, as "memory cell" has "memory"."""
        entries = [entry for term, entry in self._glossary if topic and topic < term]
        return entries[0] if len(entries) == 1 else ""

    def _nearest(self, question: str, topic: frozenset[str]) -> str | None:
        found = (sentence for share, sentence in self._ranked(question, topic) if share >= _LEAST_SHARE)
        return next((sentence for sentence in found if _could_answer(sentence, question, topic)), None)

    def _ranked(self, text: str, topic: frozenset[str]) -> list[tuple[float, str]]:
        """The sentences that LSA finds near a text, the best first, each with its share of the words in `topic`."""
        cosines = self._vectors @ unit_rows(self._space.vector(text))
        rows = [row for row in (-cosines).argsort(kind="stable")[:_CANDIDATES] if cosines[row] >= _LEAST_COSINE]
        shares = {row: len(topic & keys(self._sentences[row])) / max(1, len(topic)) for row in rows}
        rows.sort(key=lambda row: -shares[row] - round(float(cosines[row]), 6))
        return [(shares[row], self._sentences[row]) for row in rows]


def _could_answer(sentence: str, question: str, topic: frozenset[str]) -> bool:
    """Whether the sentence is of the right kind to answer the question.

    "How many" needs a quantity, and "who" a name. If only one word is asked about, the sentence must open with it.
    """
    if _WANTS_AN_AMOUNT.search(question):
        return bool(find_quantities(sentence))
    if _WANTS_A_NAME.search(question):
        return bool(_NAME.search(sentence))
    if len(topic) > 1:
        return True
    return topic <= keys(_ARTICLE.sub("", sentence).split()[0])


def _term_keys(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in tokenize(text.replace("-", "")))


def _entry(term: str, definition: str) -> str:
    """A definition as a sentence that names its term."""
    names_itself = _term_keys(term) <= {stem(word) for word in tokenize(definition)[: len(term.split()) + 3]}
    return punctuated(definition if names_itself else f"{term.capitalize() if term.islower() else term}: {definition}")
