"""From the command's options to a sitting: the menu, which questions come next, and resuming."""

import os
import shlex
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from tutor.authoring.load import load_curriculum
from tutor.cli.terminal.bookmarks import Bookmark, file_name, read_bookmarks
from tutor.cli.terminal.keyboard import Keyboard
from tutor.cli.terminal.screen import Screen
from tutor.cli.terminal.sitting import COMMANDS, Sitting
from tutor.curriculum.load import bundled_names
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError
from tutor.files import data_dir
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.school.transcript import Entry, Header, Transcript, append, now, read_transcripts
from tutor.text import counted

DEFAULT_STUDENT = "student"


@dataclass(frozen=True)
class Options:
    curriculum: str | None
    student: str | None
    questions: int
    start: int | None
    transcript: Path | None
    resume: bool
    teacher: bool
    matcher: str | None
    threshold: float | None
    seed: int


class TerminalChat:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.student = (options.student or "").strip() or DEFAULT_STUDENT
        self.screen = Screen()
        self.keyboard = Keyboard(self.screen)

    def run(self) -> None:
        named = load_curriculum(self.options.curriculum) if self.options.curriculum else None
        sitting = self._resumed(named) if self.options.resume else self._fresh(named or self._menu())
        sitting.run()
        self._sign_off(sitting)

    def _menu(self) -> Curriculum:
        curricula = [load_curriculum(name) for name in bundled_names()]
        self.screen.title("What would you like to study?\n")
        self.screen.columns([(str(n), self._menu_line(one)) for n, one in enumerate(curricula, 1)], "bold cyan")
        self.screen.show()
        while True:
            try:
                typed = self.keyboard.read("Number or name > ").strip().lower()
            except (EOFError, KeyboardInterrupt):
                typed = "/quit"
            if typed in ("/quit", "quit", "q", "exit"):
                raise TutorError(f"No curriculum was chosen. Name one: tutor chat {'|'.join(bundled_names())}")
            for number, one in enumerate(curricula, 1):
                if typed in (str(number), one.title.lower()) or (len(typed) > 2 and one.name.startswith(typed)):
                    self.screen.show()
                    return one
            self.screen.note(f"Type a number from 1 to {len(curricula)}.")

    def _menu_line(self, curriculum: Curriculum) -> str:
        total = len(curriculum.questions)
        done = total - len(self._bookmark(curriculum).remaining(curriculum))
        count = f"{done} of {total} questions done" if done else f"{total} questions"
        return f"{curriculum.title} ({curriculum.name}, {count})\n{curriculum.description}"

    def _bookmark(self, curriculum: Curriculum) -> Bookmark:
        return read_bookmarks(self.student).get(curriculum.source, Bookmark())

    def _fresh(self, curriculum: Curriculum, note: str = "") -> Sitting:
        options, bookmark = self.options, self._bookmark(curriculum)
        tutor = Tutor(curriculum, options.matcher or DEFAULT_MATCHER, options.threshold)
        ids = [question.id for question in curriculum.questions]
        if options.start and options.start > len(ids):
            raise TutorError(f"{curriculum.name} has {len(ids)} questions. Choose a --start from 1 to {len(ids)}.")
        if not bookmark.remaining(curriculum):
            bookmark, note = Bookmark(), "You have been through all these questions, so this is a new round."
        elif bookmark.unfinished and not options.resume:
            note = "Your last sitting was not finished. To pick it up where you left it, use --resume."
        elif bookmark.closed and not options.start:
            note = f"Going on from last time: {len(ids) - len(bookmark.remaining(curriculum))} of {len(ids)} done."
        ahead = ids[options.start - 1 :] if options.start else bookmark.remaining(curriculum)
        opening = tutor.start(options.seed, ahead[: options.questions])
        path = options.transcript or self._new_path(curriculum)
        if _has_content(path):
            read_transcripts(path)  # so that no other kind of file is added to
        append(path, Header.of(tutor, opening, self.student, now()), Entry(None, opening, now()))
        return self._sitting(tutor, opening, path, bookmark, note)

    def _new_path(self, curriculum: Curriculum) -> Path:
        when = f"{datetime.now():%Y%m%d-%H%M%S}-{os.urandom(2).hex()}"
        return data_dir() / "transcripts" / f"{file_name(curriculum.name)}-{file_name(self.student)}-{when}.jsonl"

    def _resumed(self, named: Curriculum | None) -> Sitting:
        marks = read_bookmarks(self.student)
        latest = marks.get(named.source) if named else next(reversed(marks.values()), None)
        path = self.options.transcript or (latest.transcript if latest else None)
        if not path or not _has_content(path):
            return self._fresh(named or self._menu(), "There is nothing to resume, so this is a new sitting.")
        recorded = self._latest_in(path, named)
        header, self.student = recorded.header, recorded.header.student
        curriculum = named or load_curriculum(header.curriculum)
        if not recorded.entries or not recorded.entries[-1].turn.state.work:
            return self._fresh(curriculum)
        for option in ("matcher", "threshold"):
            if getattr(self.options, option) not in (None, getattr(header, option)):
                raise TutorError(f"The sitting in {path} began with another {option}. Leave out --{option} to resume.")
        tutor = Tutor(curriculum, header.matcher, header.threshold)
        turn = tutor.resume(recorded.entries[-1].turn.state)
        append(path, Entry(None, turn, now()))
        return self._sitting(tutor, turn, path, self._bookmark(curriculum), "")

    def _latest_in(self, path: Path, named: Curriculum | None) -> Transcript:
        """Only a file's last conversation can be added to."""
        recorded = read_transcripts(path)[-1]
        header = recorded.header
        if named and named.source != header.curriculum and named.digest != header.digest:
            raise TutorError(f"{path} ends with a sitting on {header.curriculum}. Name that, or leave out --resume.")
        if self.options.student and self.student.casefold() != header.student.casefold():
            raise TutorError(f"{path} ends with a sitting of {header.student}'s. Give another --transcript.")
        return recorded

    def _sitting(self, tutor: Tutor, turn: Turn, path: Path, bookmark: Bookmark, note: str) -> Sitting:
        self.screen.title(tutor.curriculum.title_or_name)
        self.screen.note(f"Commands: {'  '.join(COMMANDS)}")
        if note:
            self.screen.note(note)
        return Sitting(tutor, turn, self.student, path, bookmark, self.screen, self.keyboard, self.options.teacher)

    def _sign_off(self, sitting: Sitting) -> None:
        curriculum = sitting.tutor.curriculum
        command = ["tutor", "chat", curriculum.source]
        command += ["--student", self.student] if self.student != DEFAULT_STUDENT else []
        command += ["--transcript", str(self.options.transcript)] if self.options.transcript else []
        self.screen.note(f"Saved in {sitting.transcript}")
        if sitting.turn.state.work:
            self.screen.note(f"To pick up from here: {shlex.join([*command, '--resume'])}")
        elif sitting.bookmark and (left := len(sitting.bookmark.remaining(curriculum))):
            self.screen.note(f"{counted(left, 'more question')} to go: {shlex.join(command)}")


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
