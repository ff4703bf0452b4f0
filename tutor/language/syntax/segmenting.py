"""The public `tutor.segment`, which enforces the limit on a text's length before it calls the segmenter."""

from collections.abc import Sequence

from tutor.language.syntax import segmenter
from tutor.language.syntax.parsing.parser import within_limit
from tutor.language.syntax.proposition import Proposition


def segment(text: str, question: str = "", context: Sequence[str] = ()) -> tuple[Proposition, ...]:
    """The atomic claims of a text. `context` is what was said since the question, oldest first."""
    return segmenter.segment(within_limit(text), within_limit(question), context)
