"""Recording a transcript afresh from its student turns, so that it shows the tutor as it is now."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError
from tutor.evaluation.replay.steps import reply, start
from tutor.files import replacing
from tutor.school.transcript import Entry, Header, Transcript, append, read_transcripts


def rerecord(path: Path, tutor_for: Callable[[Header, Path], Tutor]) -> int:
    """Replace the file, whole or not at all. Returns how many student turns now answer another question, or none.

    Every student turn is kept, with its time and whatever people added to it.
    """
    again: list[Transcript] = []
    strays = 0
    for old in read_transcripts(path):
        new = _converse(tutor_for(old.header, path), old, path)
        strays += sum(1 for _ in _strays(old, new, path))
        again.append(new)
    with replacing(path) as scratch:
        for one in again:
            append(scratch, one.header, *one.entries, conversation=one.header.conversation)
    return strays


def _converse(tutor: Tutor, old: Transcript, path: Path) -> Transcript:
    opening = start(tutor, old.header)
    if not opening:
        raise TutorError(f"{path} is not updated: {tutor.curriculum.name} has none of its questions. Record it anew.")
    entries: list[Entry] = []
    for entry in old.entries:
        turn = reply(tutor, entries[-1].turn.state, entry.said) if entries else opening
        entries.append(replace(entry, turn=turn))
    kept = {name: getattr(old.header, name) for name in ("conversation", "learner", "assigned")}
    return Transcript(replace(Header.of(tutor, opening, old.header.student, old.header.started), **kept), entries)


def _strays(old: Transcript, new: Transcript, path: Path) -> Iterator[Entry]:
    """The turns that now answer another question. A rated one is an error: its rating would no longer apply."""
    for before, now in zip(old.entries, new.entries, strict=True):
        if before.turn.question != now.turn.question:
            if before.extra and now.turn.question:
                raise TutorError(
                    f"{path} is not updated: the rated turn {str(before.said)[:60]!r} would now answer the question "
                    f"{now.turn.question!r}. Remove its rating, or record the conversation anew."
                )
            yield now
