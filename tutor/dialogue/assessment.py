"""What judging finds in one turn, for the policy to act on."""

from dataclasses import dataclass, field

from tutor.dialogue.turn import Trace


@dataclass(frozen=True)
class Assessment:
    covered: tuple[str, ...] = ()  # open expectations that the student has now stated
    near: tuple[str, ...] = ()  # open ones that they may have meant, the nearest first
    contradicted: tuple[str, ...] = ()
    misconceptions: tuple[str, ...] = ()
    sure: bool = True  # of all that is covered and of every misconception
    on_the_way: bool = False  # the nearest match is surely a part of the answer
    replied: bool | None = None  # whether this is the reply that the hint or prompt was after, where that is clear
    relevant: bool = False  # it says something new on the subject
    repeated: bool = False  # it says again what the student has said
    parroted: bool = False
    yes_or_no: bool = False  # it is nothing more than that
    advice: str = ""  # what a check of form has to tell the student: "One is missing."
    trace: Trace = field(default_factory=Trace)
