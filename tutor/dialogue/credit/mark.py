"""The mark for a lesson. Every figure that a student, a report or an export shows comes from `mark_of`."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from tutor.dialogue.credit.student import report_line
from tutor.dialogue.state import Kind, Result
from tutor.dialogue.turn import Turn
from tutor.dialogue.wording.showing import as_text
from tutor.text import counted

_LEAD_IN = "Your mark"
_RULED = "It includes your teacher's corrections."
PRACTICE = "This try was practice: each idea counts as you first answered it."


@dataclass(frozen=True)
class Mark:
    credit: float  # from 0 to 1, over all the questions that were set
    done: int  # how many of those are closed
    questions: int

    @property
    def percent(self) -> int:
        return round(100 * self.credit)

    @property
    def sentence(self) -> str:
        """As the student is told it."""
        so_far = " so far" if self.done < self.questions else ""
        return f"{_LEAD_IN}{so_far} is {self.percent}%, with {self.done} of {counted(self.questions, 'question')} done."


def mark_of(questions: Collection[str], results: Iterable[Result]) -> Mark:
    """Each question that was set weighs the same. One that is under way has what it has earned so far."""
    counting = [result for result in results if result.question in questions]
    credit = sum(result.credit for result in counting) / len(questions) if questions else 0.0
    return Mark(round(credit, 9), sum(map(is_done, counting)), len(questions))


def is_done(result: Result) -> bool:
    return not any(part.open for part in result.parts)


def report(farewell: str, mark: Mark, results: Iterable[tuple[str, Result]], note: str = "") -> str:
    """The words that end a conversation. Each result comes after its question's wording."""
    head = " ".join(filter(None, [farewell, mark.sentence, note]))
    return "\n\n".join(filter(None, [head, "\n".join(report_line(*one) for one in results)]))


def with_mark(turn: Turn, mark: Mark, counting: Mapping[str, tuple[str, Result]], is_ruled: bool) -> Turn:
    """A turn whose report tells a mark that rests on more than this conversation. `counting` is by question.

    `is_ruled` says that a teacher has ruled on one of this conversation's answers.
    """
    old = next((move for move in turn.moves if move.kind is Kind.REPORT), None)
    if not old or _LEAD_IN not in old.text:
        return turn
    own, work = {one.question: one.credit for one in turn.state.results}, turn.state.work
    met = [id for id in {**own, **({work.visit.question: 0} if work else {})} if id in counting]
    shown = [counting[id] for id in met if not all(part.open for part in counting[id][1].parts)]
    is_practice = any(own.get(id, 0) > counting[id][1].credit for id in met)
    note = _RULED if is_ruled else PRACTICE if is_practice else ""
    text = report(old.text.partition(f" {_LEAD_IN}")[0], mark, shown, note)
    moves = tuple(replace(move, text=text) if move is old else move for move in turn.moves)
    return replace(turn, text=as_text(moves), moves=moves)
