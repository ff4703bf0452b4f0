"""Running recorded conversations again.

Each student turn is given to the tutor in the state that was recorded before it, whatever the tutor would now have said
earlier. So one changed verdict shows as one changed turn, and a "no" is read as the reply to the hint that it answered.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.chat import chat_window
from tutor.curriculum.schema import Aid, Question
from tutor.dialogue.state import Kind, Part, Request, State, Work
from tutor.dialogue.turn import Turn
from tutor.dialogue.tutor import Tutor
from tutor.dialogue.tutoring.ladder import Ladder, build_ladders
from tutor.school.transcript import Entry, Header, Transcript

WORDING = "wording"
NOTHING = "none"


@dataclass(frozen=True)
class Change:
    aspect: str
    before: str
    after: str


@dataclass(frozen=True)
class Step:
    """One turn, then and now."""

    number: int  # how many turns the student has typed, with this one
    asked: str  # what the student was replying to
    said: str | None  # None where the tutor spoke first
    before: str  # the recorded reply
    now: Turn | None  # None if the curriculum no longer has, or never had, the question
    changes: tuple[Change, ...] = ()


def replay(transcript: Transcript, tutor: Tutor, wording: bool = True) -> Iterator[Step]:
    """Each turn. Without `wording`, other words for the same moves are no change."""
    number, state = 0, None
    for entry in transcript.entries:
        number += entry.said is not None
        asked = state.work.request.text if state and state.work and entry.said is not None else ""
        now = _again(tutor, transcript.header, state, entry)
        about = [state.work.visit.question] if state and state.work else transcript.header.questions
        changes = compare(entry.turn, now) if now else [Change("question", ", ".join(about), "not in the curriculum")]
        kept = tuple(change for change in changes if wording or change.aspect != WORDING)
        yield Step(number, asked, entry.said, entry.turn.text, now, kept)
        state = entry.turn.state


def aspects(turn: Turn) -> dict[str, str]:
    """What a turn decided, for comparing.

    The trace's figures are left out, because they vary a little between processors. So is the closing report, whose
    mark depends on the student's other conversations too.
    """
    report = next((move.text for move in turn.moves if move.kind is Kind.REPORT), "")
    return {
        "speech act": turn.speech_act or NOTHING,
        "feedback": turn.feedback or NOTHING,
        "covered": ", ".join(sorted(turn.covered)) or NOTHING,
        "misconceptions": ", ".join(sorted(turn.misconceptions)) or NOTHING,
        "credit": f"{turn.result.credit:.0%}" if turn.result else NOTHING,
        "moves": ", ".join(_moves(turn)) or NOTHING,
        WORDING: turn.text.replace(report, ""),
    }


def compare(before: Turn, now: Turn) -> list[Change]:
    old, new = aspects(before), aspects(now)
    return [Change(aspect, old[aspect], new[aspect]) for aspect in old if old[aspect] != new[aspect]]


def start(tutor: Tutor, header: Header) -> Turn | None:
    """The recorded conversation's opening, with those of its questions that the curriculum still has."""
    known = {question.id for question in tutor.curriculum.questions}
    questions = [id for id in header.questions if id in known]
    return tutor.start(header.seed, questions) if questions else None


def reply(tutor: Tutor, state: State, said: str | None) -> Turn:
    """The tutor's turn for any entry but the first."""
    return tutor.resume(state) if said is None else chat_window.respond(tutor, state, said)


def _moves(turn: Turn) -> Iterator[str]:
    for move in turn.moves:
        if move.kind not in (Kind.FEEDBACK, Kind.REMARK, Kind.TRANSITION):
            yield f"{move.kind} {move.target}".strip()


def _again(tutor: Tutor, header: Header, state: State | None, entry: Entry) -> Turn | None:
    if state is None:
        return start(tutor, header)
    if entry.said is not None and entry.turn.speech_act is None and not state.done:
        return entry.turn  # a chat window lost its place, and nothing was judged
    if state.work:
        question = next((one for one in tutor.curriculum.questions if one.id == state.work.visit.question), None)
        if not question or not (work := _carry_over(state.work, question)):
            return None
        state = replace(state, work=work)
    return reply(tutor, state, entry.said)


def _carry_over(work: Work, question: Question) -> Work | None:
    """The recorded progress, fitted to a question that may have been edited. None if nothing is left to ask."""
    if work.digest == question.digest:
        return work
    ladders, recorded = build_ladders(question), {part.id: part for part in work.parts}
    parts = tuple(_on_ladder(recorded.get(id, Part(id)), ladder, work.request) for id, ladder in ladders.items())
    request = work.request
    if request.kind in (Kind.HINT, Kind.PROMPT) and request.target not in ladders:
        request = Request(Kind.PUMP, question.id, request.text)
    last_settled = work.last_settled if work.last_settled in ladders else ""
    work = replace(work, digest=question.digest, parts=parts, request=request, last_settled=last_settled)
    return work if work.open else None


def _on_ladder(part: Part, ladder: Ladder, request: Request) -> Part:
    """The part with its counts of hints and prompts adjusted, in case the author has reordered or removed some."""

    def rung(aids: Sequence[Aid], given: int) -> int:
        moved = (place for place, aid in enumerate(aids, 1) if request.target == part.id and aid.ask in request.text)
        return next(moved, min(given, len(aids)))

    return replace(part, hints=rung(ladder.hints, part.hints), prompts=rung(ladder.prompts, part.prompts))
