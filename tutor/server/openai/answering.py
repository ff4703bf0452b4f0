"""What both OpenAI routes do with a request, whatever its form."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from fastapi import HTTPException

from tutor.chat.history import History, Message
from tutor.chat.messages import Chat
from tutor.chat.steps import shown
from tutor.school import sitting
from tutor.school.record import places
from tutor.school.teaching.lessons import Lesson
from tutor.school.transcript import now
from tutor.server.limits import check_history
from tutor.server.openai.caller import Caller, LessonRequest
from tutor.server.openai.memory import StoredSteps, TurnId
from tutor.server.school import School
from tutor.server.student.pictures import public_address


@dataclass(frozen=True)
class Reply:
    text: str
    id: TurnId | None  # None for a front-end's hidden request, which is not stored

    @property
    def sentences(self) -> list[str]:
        """The pieces of a stream. The reply is whole and stored before the first is sent."""
        return re.split(r"(?<=[.?!])(?=\s)", self.text)


def answer(
    school: School, caller: Caller, request: LessonRequest, messages: Sequence[Message], previous: TurnId | None = None
) -> Reply:
    """The reply to a history; or with `previous`, to the messages that follow that turn."""
    lesson, speaker = school.lesson(request.model), caller.speaker(request)
    check_history(len(messages) + (2 * previous.number if previous else 0))
    history = History.read(messages)
    if not previous and (hidden := history.hidden_answer(lesson.title)) is not None:
        return Reply(hidden, None)
    allowance = f"chat {speaker.is_vouched} {speaker.id.casefold()}"
    if speaker.id:
        school.rate.count_student(allowance)
    else:
        school.rate.count_address("chat", caller.address)
    memory = StoredSteps(school, lesson, speaker)
    chat = Chat(memory.tutor, memory)
    position = memory.at(previous) if previous else None
    if previous and not position:
        raise HTTPException(404, "This student has no such response in this lesson. Start a new conversation.")
    with school.queue.turn(allowance if speaker.id else str(id(memory)), history.said):
        if position:
            turn = chat.follow(position, history.said, speaker.id)
        else:
            student = memory.student.id if memory.student and not history.exchanges else None
            turn = chat.answer(history, speaker.id, _still_to_do(school, lesson, student) if student else None)
    return Reply(shown(turn, public_address()), memory.kept)


def _still_to_do(school: School, lesson: Lesson, student: int) -> list[str] | None:
    """For a known student's new chat: what is due for revision and what is left; or else the whole lesson again."""
    with school.db.reading() as connection:
        place = places.place(connection, student, lesson.id)
    questions = list(lesson.questions)
    plan = sitting.plan(place, questions, questions, now(), size=len(questions))
    return None if plan.is_practice else plan.asked
