"""`tutor replay`"""

from collections.abc import Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import say
from tutor.cli.options import ThresholdOption
from tutor.errors import TutorError
from tutor.matching.registry import MATCHERS
from tutor.text import counted

if TYPE_CHECKING:
    from tutor.evaluation.replay.playback import Playback, Player
    from tutor.evaluation.replay.steps import Step

app = typer.Typer()
HEADINGS = (
    *("file", "conversation", "turn", "asked", "said", "changed", "recorded_reply", "reply"),
    *("speech_act", "feedback", "covered", "misconceptions", "student", "reader"),
)


@app.command()
def replay(
    sources: Annotated[
        list[str],
        typer.Argument(help="Transcripts, folders of them, a database's file or URL, or other systems' logs."),
    ],
    curriculum: Annotated[str | None, typer.Option(metavar="NAME", help="In place of the recorded one.")] = None,
    matcher: Annotated[
        str | None, typer.Option(metavar="NAME", help=f"In place of the recorded one: {', '.join(MATCHERS)}.")
    ] = None,
    threshold: ThresholdOption = None,
    reader: Annotated[
        str | None, typer.Option(metavar="NAME", help="In place of the recorded one: large or small.")
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Show unchanged turns too.")] = False,
    ignore_wording: Annotated[
        bool, typer.Option("--ignore-wording", help="Other words for the same moves are no change.")
    ] = False,
    output: Annotated[
        Path | None, typer.Option("--output", "-o", metavar="FILE", help="Write every turn to .jsonl, .csv or .xlsx.")
    ] = None,
    update: Annotated[
        bool,
        typer.Option("--update", help="Accept the changes: record the transcripts again from their student turns."),
    ] = False,
) -> None:
    """Run recorded conversations again and show what changed. Exits with 1 if anything did."""
    from tutor.cli.terminal.replaying import show
    from tutor.evaluation.recordings import input_files, is_transcript
    from tutor.evaluation.replay.playback import Player
    from tutor.school import is_database
    from tutor.tables.write import table_writer

    urls = list(dict.fromkeys(source for source in sources if "://" in source))
    paths = input_files(Path(source) for source in sources if source not in urls)
    player = Player(curriculum, matcher, threshold, reader)
    if update and any(map(is_database, sources)):
        raise TutorError(
            "A database is the record of what students were told, and is never rewritten. Leave out --update."
        )
    if update and (foreign := [path for path in paths if not is_transcript(path)]):
        raise TutorError(f"{foreign[0]} is not a transcript of ours, so it cannot be updated. Leave out --update.")
    turns = changed = 0
    with table_writer(output, HEADINGS, paths) if output else nullcontext(lambda row: None) as write:
        for source in [*map(str, paths), *urls]:
            for playback in player.play(source, wording=not ignore_wording):
                show(playback, everything)
                turns += len(playback.steps) * playback.is_ours
                changed += playback.changed
                for step in playback.steps:
                    write(_row(playback, step))
    if turns:
        print(f"{changed} of {counted(turns, 'turn')} changed.")
    if update:
        _update(paths, player)
    elif changed:
        raise typer.Exit(1)


def _row(playback: "Playback", step: "Step") -> dict[str, object]:
    changed = [change.aspect for change in step.changes]
    now = step.now.to_dict() if step.now else {}
    own = playback.source, playback.number, step.number, step.asked, step.said, changed, step.before, now.get("text")
    return now | dict(zip(HEADINGS, own, strict=False)) | {"student": playback.student, "reader": playback.tutor.reader}


def _update(paths: Sequence[Path], player: "Player") -> None:
    from tutor.evaluation.replay.rerecord import rerecord

    for path in paths:
        strays = rerecord(path, player.tutor_for)
        warning = f" Read it: {counted(strays, 'student turn')} no longer fell on the same question." if strays else ""
        say(f"Updated {path}.{warning}")
