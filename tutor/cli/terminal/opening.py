"""From the command's options to a sitting: the menu, which questions come next, and resuming."""

import shlex
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tutor.authoring.load import load_curriculum
from tutor.cli.terminal.keyboard import Keyboard
from tutor.cli.terminal.screen import Screen
from tutor.cli.terminal.sitting import COMMANDS, Sitting
from tutor.curriculum.load import bundled_names
from tutor.curriculum.schema import Curriculum
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.errors import TutorError
from tutor.matching.registry import DEFAULT_MATCHER
from tutor.school import bookmarks
from tutor.school.bookmarks import DEFAULT_STUDENT, Bookmark
from tutor.school.sitting import SIZE, Plan, plan
from tutor.school.transcript import now, read_transcripts
from tutor.text import counted

if TYPE_CHECKING:
    from tutor.cli.terminal.keeping import Keeper


@dataclass(frozen=True)
class Options:
    curriculum: str | None
    student: str | None
    code: str | None
    questions: int | None
    start: int | None
    transcript: Path | None
    resume: bool
    teacher: bool
    matcher: str | None
    threshold: float | None
    reader: str | None
    seed: int


class TerminalChat:
    def __init__(self, options: Options) -> None:
        self.options = options
        self.student = (options.student or "").strip() or DEFAULT_STUDENT
        self.screen = Screen()
        self.keyboard = Keyboard(self.screen)
        self._opened: Keeper | None = None
        self._closing = ExitStack()

    def run(self) -> None:
        named = load_curriculum(self.options.curriculum) if self.options.curriculum else None
        with self._closing:
            turn = self._resumed(named) if self.options.resume else self._fresh(named or self._menu())
            Sitting(self._keeper, turn, self.screen, self.keyboard, self.options.teacher).run()
            self._sign_off(self._keeper)

    @property
    def _keeper(self) -> "Keeper":
        if not self._opened:
            from tutor.cli.terminal.keeping import Keeper

            self._opened = Keeper(self.student, self.options.code)
            self._closing.enter_context(self._opened.db)
        return self._opened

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
        done = total - len(self._bookmark(curriculum).whole_place.left(_ids(curriculum)))
        count = f"{done} of {total} questions done" if done else f"{total} questions"
        return f"{curriculum.title} ({curriculum.name}, {count})\n{curriculum.description}"

    def _bookmark(self, curriculum: Curriculum) -> Bookmark:
        if self._opened or self.options.code:
            return self._keeper.bookmark(curriculum)
        return bookmarks.read(self.student, curriculum.source) or Bookmark()

    def _fresh(self, curriculum: Curriculum, note: str = "") -> Turn:
        options = self.options
        tutor = Tutor(curriculum, options.matcher or DEFAULT_MATCHER, options.threshold, options.reader)
        if options.transcript and _has_content(options.transcript):
            read_transcripts(options.transcript)  # so that no other kind of file is added to
        bookmark = self._bookmark(curriculum)
        planned = self._plan(curriculum, bookmark)
        opening = tutor.start(options.seed, planned.asked)
        self._open(curriculum, opening, note or self._news(curriculum, bookmark, planned))
        self._keeper.begin(tutor, opening, planned, options.transcript)
        return opening

    def _plan(self, curriculum: Curriculum, bookmark: Bookmark) -> Plan:
        """With --start or --questions, only the questions that they pick are set."""
        ids, start, size = _ids(curriculum), self.options.start, self.options.questions
        if start and start > len(ids):
            raise TutorError(f"{curriculum.name} has {len(ids)} questions. Choose a --start from 1 to {len(ids)}.")
        if start:
            asked = ids[start - 1 :][: size or SIZE]
            return Plan(asked, asked, 0, is_practice=False)
        usual = plan(bookmark.whole_place, ids, None, now(), size or SIZE)
        return Plan(usual.asked, usual.asked, usual.revised, usual.is_practice) if size else usual

    def _news(self, curriculum: Curriculum, bookmark: Bookmark, planned: Plan) -> str:
        ids = _ids(curriculum)
        done = len(ids) - len(bookmark.whole_place.left(ids))
        if planned.is_practice:
            return "You have been through all these questions, so this is a new round, for practice."
        if bookmark.unfinished and not self.options.resume:
            return "Your last sitting was not finished. To pick it up where you left it, use --resume."
        revision = f" First, {counted(planned.revised, 'question')} to revise." if planned.revised else ""
        return (
            f"Going on from last time: {done} of {len(ids)} done.{revision}" if done and not self.options.start else ""
        )

    def _resumed(self, named: Curriculum | None) -> Turn:
        from tutor.cli.terminal.keeping import latest_in

        path, latest = self.options.transcript, None
        if not path:
            latest = self._keeper.latest(named)
        elif _has_content(path):
            latest = latest_in(path, self.options.student)
            self.student = latest[1].student
        if not latest:
            return self._fresh(named or self._menu(), "There is nothing to resume, so this is a new sitting.")
        id, header = latest
        if path and named and named.source != header.curriculum and named.digest != header.digest:
            raise TutorError(f"{path} ends with a sitting on {header.curriculum}. Name that, or leave out --resume.")
        for option in ("matcher", "threshold"):
            if getattr(self.options, option) not in (None, getattr(header, option)):
                raise TutorError(f"That sitting began with another {option}. Leave out --{option} to resume.")
        turn = self._keeper.pick_up(id, header, path, named, self.options.reader)
        if not turn:
            return self._fresh(named or load_curriculum(header.curriculum))
        self._open(self._keeper.tutor.curriculum, turn, "")
        return turn

    def _open(self, curriculum: Curriculum, turn: Turn, note: str) -> None:
        self.screen.title(curriculum.title_or_name)
        self.screen.note(f"Commands: {'  '.join(COMMANDS)}")
        self.screen.note("What you type is saved, and a teacher can read it.")
        if note:
            self.screen.note(note)
        self.screen.turn(turn)

    def _sign_off(self, keeper: "Keeper") -> None:
        curriculum = keeper.tutor.curriculum
        command = ["tutor", "chat", curriculum.source]
        command += ["--student", self.student] if self.student != DEFAULT_STUDENT else []
        command += ["--code", "YOUR-CODE"] if self.options.code else []
        command += ["--transcript", str(self.options.transcript)] if self.options.transcript else []
        self.screen.note(f"Saved in {keeper.path}")
        if keeper.state.work:
            self.screen.note(f"To pick up from here: {shlex.join([*command, '--resume'])}")
        elif left := keeper.bookmark(curriculum).whole_place.left(_ids(curriculum)):
            self.screen.note(f"{counted(len(left), 'more question')} to go: {shlex.join(command)}")


def _ids(curriculum: Curriculum) -> list[str]:
    return [question.id for question in curriculum.questions]


def _has_content(path: Path) -> bool:
    return path.is_file() and path.stat().st_size > 0
