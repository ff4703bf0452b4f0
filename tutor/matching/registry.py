"""The matchers by name. Importing this loads no model."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from tutor.errors import TutorError, unknown
from tutor.matching.reader.choice import choose_reader

if TYPE_CHECKING:
    from tutor.lsa.space import Space
    from tutor.matching.verdict import Matcher

PAPER_MATCHERS = ("whole-sentence", "component-average", "given-new-split", "given-new")
MATCHERS = (*PAPER_MATCHERS, "calibrated")
DEFAULT_MATCHER = "calibrated"


def check_matcher(name: str, threshold: float | None = None) -> None:
    """Refuse a bad choice before anything slow is loaded."""
    if name not in MATCHERS:
        raise unknown("matcher", name, MATCHERS)
    if threshold is not None and not 0 <= threshold <= 1:
        raise TutorError(f"The threshold is {threshold}. Choose a number from 0 to 1.")


def make_matcher(
    name: str = DEFAULT_MATCHER,
    space: "Space | None" = None,
    threshold: float | None = None,
    course_text: Iterable[str] = (),
    reader: str | None = None,
) -> "Matcher":
    """A matcher over `space` (the general one by default). Spelling is repaired toward the words of `course_text`."""
    from tutor.lsa.store import general_space
    from tutor.matching.paper import PaperMatcher

    check_matcher(name, threshold)
    if name in PAPER_MATCHERS:
        return PaperMatcher(name, space or general_space(), threshold)

    from tutor.matching.calibrated import CalibratedMatcher

    return CalibratedMatcher(space or general_space(), choose_reader(reader), threshold, course_text)
