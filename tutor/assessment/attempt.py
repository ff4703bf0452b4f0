"""What goes into an assessment, and what comes out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tutor.curriculum.schema import Aid, Claim, Prompt, Question
from tutor.matching.verdict import Verdict


@dataclass(frozen=True)
class Attempt:
    """A student's answer. Homework has only the first two fields; the rest say where a conversation stands."""

    question: Question
    text: str
    closed: frozenset[str] = frozenset()  # the expectations that can no longer be earned
    aid: Aid | None = None  # the hint or prompt that the student is replying to
    focus: str = ""  # the expectation that it was for
    prompts: tuple[Prompt, ...] = ()  # that expectation's, whether or not they have been put
    said: tuple[str, ...] = ()  # the student's earlier attempts, oldest first
    near: Mapping[str, str] = field(default_factory=dict)  # by expectation, the earlier words that came near it
    told: str = ""  # the tutor's last words, which earn nothing if they are typed back


@dataclass(frozen=True)
class Assessment:
    answer: str = ""  # the words that were judged
    verdicts: tuple[tuple[Claim, Verdict], ...] = ()  # after the rules
    rules: tuple[str, ...] = ()  # those that changed a verdict
    covered: tuple[str, ...] = ()  # open expectations that the student has now stated
    near: tuple[str, ...] = ()  # open ones that they may have meant, the nearest first
    contradicted: tuple[str, ...] = ()
    misconceptions: tuple[str, ...] = ()
    sure: bool = True  # of all that is covered and of every misconception
    on_the_way: bool = False  # the nearest match is surely a part of the answer
    key_word: bool = False  # it is only a word or two, from an open expectation
    replied: bool | None = None  # whether this is the reply that the hint or prompt was after, where that is clear
    advice: str = ""  # what a check of form has to tell the student: "One is missing."
    relevant: bool = False  # it says something new on the subject
    repeated: bool = False  # it says again what the student has said
    parroted: bool = False
    yes_or_no: bool = False  # it is nothing more than that
    true_remark: bool | None = None  # for a remark that touches no claim, what the lesson's reading says of it
    quotation: str = ""  # the sentence of the reading that puts a false remark right
