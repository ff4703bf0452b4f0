"""Replayed conversations on the screen."""

from rich.table import Column, Table
from rich.text import Text

from tutor.cli.console import console, printable
from tutor.evaluation.replay.playback import Playback
from tutor.evaluation.replay.steps import NOTHING, WORDING, Step, aspects
from tutor.text import counted, one_line

_COLOURS = {"was": "red", "now": "green"}


def show(playback: Playback, everything: bool) -> None:
    """A line for the conversation, and its changed turns. All of another system's turns are shown."""
    screen, tutor, changed = console(), playback.tutor, playback.changed
    outcome = "another system's log" if not playback.is_ours else f"{changed} changed" if changed else "unchanged"
    name = playback.source + f", conversation {playback.number}" * (playback.number > 1)
    name += f", with {playback.student}" * bool(playback.student)
    settings = [tutor.curriculum.source, tutor.matcher, *([] if tutor.threshold is None else [f"{tutor.threshold:g}"])]
    settings.append(f"{tutor.reader} reader")
    line = f"{name} ({', '.join(settings)}): {counted(len(playback.steps), 'turn')}, {outcome}"
    screen.print(printable(line), style="bold" if changed else "", soft_wrap=True)
    shown = [step for step in playback.steps if step.changes or everything or not playback.is_ours]
    for step in shown:
        screen.print(f"\nTurn {step.number}", style="cyan")
        grid = Table.grid(Column(justify="right", width=14, style="dim"), Column(overflow="fold"), padding=(0, 2))
        for label, text in _lines(step, playback.is_ours):
            if text:
                grid.add_row(label, Text(printable(one_line(text)), _COLOURS.get(label, "")))
        screen.print(grid)
    if shown:
        screen.print()


def _lines(step: Step, is_ours: bool) -> list[tuple[str, str]]:
    lines = [("asked", step.asked), ("student", step.said or "")]
    if step.changes:
        lines += [(one.aspect, f"{one.before} → {one.after}") for one in step.changes if one.aspect != WORDING]
        return [*lines, ("was", step.before), ("now", step.now.text if step.now else "")]
    if not step.now:
        return [*lines, ("not judged", "No question of the curriculum has been asked yet.")]
    decided = {name: value for name, value in aspects(step.now).items() if value != NOTHING}
    lines += [(name, decided.get(name, "")) for name in ("speech act", "feedback", "covered", "misconceptions")]
    replies = [("tutor", step.now.text)] if is_ours else [("their reply", step.before), ("our reply", step.now.text)]
    return lines + replies
