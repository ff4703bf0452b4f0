"""Options that several commands share."""

from typing import Annotated

import typer

from tutor.matching.registry import MATCHERS

MatcherOption = Annotated[str, typer.Option("--matcher", metavar="NAME", help=f"One of {', '.join(MATCHERS)}.")]
ThresholdOption = Annotated[
    float | None,
    typer.Option("--threshold", help="How good a match must be, 0 to 1. Each matcher has its own default."),
]
ReaderOption = Annotated[
    str | None,
    typer.Option(
        "--reader",
        metavar="NAME",
        help="The model that reads answers: large, or small, which is quicker and needs no download.  [default: large]",
    ),
]
