"""What a matcher is given and what it gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Protocol


class Label(StrEnum):
    CORRECT = "correct"  # the answer states the target
    PARTIAL = "partial"
    CONTRADICTORY = "contradictory"
    IRRELEVANT = "irrelevant"  # on the subject, but silent about the target
    NON_DOMAIN = "non_domain"  # no attempt at an answer

    @classmethod
    def _missing_(cls, value: object) -> "Label | None":
        """Labels as teachers and public data sets write them."""
        word = "_".join(str(value).lower().replace("-", " ").split())
        return cls.__members__.get(_LABEL_WORDS.get(word, word).upper())


_LABEL_WORDS = {
    **dict.fromkeys(("right", "good"), "correct"),
    **dict.fromkeys(("wrong", "bad", "incorrect"), "contradictory"),
    **dict.fromkeys(("partly", "partially_correct", "partially_correct_incomplete", "incomplete"), "partial"),
}
LABEL_CHOICES = ", ".join(["right", "wrong", *Label])  # for messages
BEYOND_DOUBT = 0.9  # the confidence at which a verdict stands whatever else was found
CREDIT = dict.fromkeys(Label, 0.0) | {Label.CORRECT: 1.0, Label.PARTIAL: 0.5}


@dataclass(frozen=True)
class Example:
    """An answer that a teacher has graded."""

    text: str
    label: Label


class FormKind(StrEnum):
    """The kinds of answer that are checked by computing, not by reading for meaning."""

    NAME = "name"  # only the names given will do, give or take a typo
    TERM = "term"  # a synonym will do too, but not a part of the term
    PHRASE = "phrase"  # a point in note form: its own words will do, and any others are read for their meaning
    SPELLING = "spelling"  # every letter and accent counts
    LIST = "list"  # every item, in any order
    SEQUENCE = "sequence"  # every item, in order
    NUMBER = "number"
    ALGEBRA = "algebra"  # an expression, an equation, an inequality or a set of solutions
    REACTION = "reaction"


MATHEMATICAL = (FormKind.NUMBER, FormKind.ALGEBRA)


class Written(StrEnum):
    """How a question may ask for a value to be written."""

    EXPANDED = "expanded"
    FACTORISED = "factorised"
    SIMPLIFIED = "simplified"
    FRACTION = "fraction"
    DECIMAL = "decimal"
    PERCENTAGE = "percentage"
    STANDARD_FORM = "standard_form"
    ROUNDED = "rounded"  # as the key is
    SAME_UNIT = "same_unit"  # as the key's


@dataclass(frozen=True)
class Form:
    """How a target is checked by computing. `tutor.curriculum.schema.Form` describes the fields."""

    kind: FormKind
    items: tuple[str, ...] = ()
    written: Written | None = None
    tolerance: str = ""
    working: tuple[str, ...] = ()
    needs_working: bool = False


@dataclass(frozen=True)
class Target:
    """Something an answer may state: an expectation, a misconception or a full reference answer."""

    wordings: tuple[str, ...]  # alternatives; stating any one is enough
    examples: tuple[Example, ...] = ()
    form: Form | None = None  # None for an ordinary sentence
    whole: bool = False  # it is a whole answer to the question, and not one claim among several
    misconception: bool = False  # it is not wanted, so it is no part of what the question asks for


@dataclass(frozen=True)
class Verdict:
    """How one answer stands to one target."""

    label: Label
    score: float  # the credit due, 0 to 1
    confidence: float  # how likely the label is to be right, 0 to 1
    reference: str = ""  # the wording that decided it
    matched: tuple[tuple[str, str], ...] = ()  # (the student's words, the reference's words)
    conflicts: tuple[str, ...] = ()  # each a short sentence
    signals: Mapping[str, float] = field(default_factory=dict)  # the figures behind the label
    computed: bool = False  # a check of form decided it, so no reading of the same words should overrule it
    advice: str = ""  # a sentence for the student, which gives no answer away: "One is missing."

    @property
    def reasons(self) -> str:
        """The matches and conflicts in one line."""
        pairs = (said if said.lower() == wanted.lower() else f"{said} ~ {wanted}" for said, wanted in self.matched)
        matched = f"Matched: {', '.join(pairs)}." if self.matched else "No words matched."
        return " ".join([matched, *self.conflicts])


class Matcher(Protocol):
    """Judges answers. Safe to share between threads; a verdict depends on its own arguments alone."""

    name: str

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        """One verdict for each target. `context` is what was said since the question, oldest first."""
        ...
