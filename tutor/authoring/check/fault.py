"""One warning, and how sure the judge must be before one is given."""

from collections.abc import Iterable
from dataclasses import dataclass

from tutor.curriculum.document import Place
from tutor.matching.verdict import Label, Verdict

# Above the judge's own thresholds, so that a borderline verdict does not come and go between releases.
SURE = 0.85


@dataclass(frozen=True)
class Fault:
    place: Place  # the path of its field: ("questions", 0, "expectations", 1, "hints", 0)
    rule: str
    message: str  # what is wrong, and what to do
    keep: bool = False  # until it is mended, the lesson is better with the field than without


def one_for_each_field(faults: Iterable[Fault]) -> list[Fault]:
    """The first fault found in each field, in the order of the fields."""
    first = {fault.place: fault for fault in reversed(list(faults))}
    return sorted(first.values(), key=lambda fault: [str(step).zfill(4) for step in fault.place])


def is_surely(verdict: Verdict, label: Label) -> bool:
    return verdict.label is label and verdict.confidence >= SURE
