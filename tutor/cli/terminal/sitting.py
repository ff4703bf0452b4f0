"""One sitting: the loop of reading, replying and saving."""

import re
import signal
from contextlib import suppress
from dataclasses import dataclass
from difflib import get_close_matches
from threading import Thread
from typing import TYPE_CHECKING

from tutor.cli.terminal.keyboard import Keyboard
from tutor.cli.terminal.screen import Screen
from tutor.cli.terminal.why import explain
from tutor.dialogue.turn import Progress, Turn
from tutor.errors import TutorError

if TYPE_CHECKING:
    from tutor.cli.terminal.keeping import Keeper

COMMANDS = {
    "/hint": "get a hint",
    "/skip": "see the answer and go to the next question",
    "/why": "see how your last answer was judged",
    "/quit": "stop here; your work is kept",
    "/help": "show this list",
}


@dataclass
class Sitting:
    keeper: "Keeper"
    turn: Turn  # the latest, which is already saved and on the screen
    screen: Screen
    keyboard: Keyboard
    teacher: bool = False

    def run(self) -> None:
        """Talk until the lesson ends or the student leaves."""
        try:
            self._converse()
        except (EOFError, KeyboardInterrupt):
            self.screen.turn(self.keeper.farewell())
        finally:
            if self.keyboard.live:  # exit waits for models that are still loading; Ctrl-C then ends it at once
                signal.signal(signal.SIGINT, signal.SIG_DFL)

    def _converse(self) -> None:
        warming = self._start_warming()
        while not self.turn.done:
            typed = self.keyboard.read(_prompt(self.turn.progress))
            if self._is_for_the_terminal(typed.strip().lower()):
                continue
            if warming and warming.is_alive():
                with self.screen.console.status("Getting ready"):
                    warming.join()
            self.turn = self.keeper.add(typed, self.keeper.tutor.respond(self.keeper.state, typed))
            self.screen.turn(self.turn)

    def _start_warming(self) -> Thread | None:
        """Load the models while the student reads. A download shows its progress, so it cannot share the prompt."""
        if not self.keyboard.live:
            return None
        from tutor.language.syntax.parsing.model import is_at_hand

        if not is_at_hand():
            self.keeper.tutor.warm(read_ahead=False)
            return None
        self.keyboard.editor  # noqa: B018 (imported first, so that the prompt does not wait on the models)
        thread = Thread(target=self._warm)
        thread.start()
        return thread

    def _warm(self) -> None:
        with suppress(TutorError, OSError, RuntimeError):  # the first turn meets the same fault, and reports it
            self.keeper.tutor.warm(read_ahead=False)

    def _is_for_the_terminal(self, typed: str) -> bool:
        """Carry out a command that is not a turn. "/home" may well be an answer, so only near misses are refused."""
        mistyped = typed not in COMMANDS and re.fullmatch(r"/\w+", typed) and get_close_matches(typed, COMMANDS, 1, 0.7)
        if typed != "/why" and typed not in ("/help", "/?", "/") and not mistyped:
            return False
        self.screen.show()
        if typed == "/why":
            explain(self.screen, self.turn.trace, self.teacher)
        else:
            self.screen.columns(list(COMMANDS.items()), "bold")
        self.screen.show()
        return True


def _prompt(progress: Progress) -> str:
    told, ahead = progress.settled - progress.stated, progress.parts - progress.settled
    return f"{'●' * progress.stated}{'·' * told}{'○' * ahead} > "
