"""What a chat window needs beyond a lesson: it stays open after the end, and it can lose its place."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tutor.assessment.replies import yes_or_no
from tutor.curriculum.schema import Question
from tutor.dialogue.state import Kind, Request, State
from tutor.dialogue.turn import Move, Turn
from tutor.dialogue.tutor import Tutor
from tutor.dialogue.tutoring.lesson import progress
from tutor.dialogue.wording.showing import as_text, with_picture
from tutor.language.speech_acts import SpeechAct
from tutor.markup import markdown
from tutor.text import one_line

CONTINUE = "/continue"
LOST = (
    "I've lost track of our conversation, because its history was trimmed or changed. Let's start this question again."
)
_OFFER_REST = "Would you like to go on from where we stopped?"
_OFFER_AGAIN = "Would you like to go on, with another try at these questions?"
_GO_ON = re.compile(
    r"(?:(?:ok|okay|please|let'?s)\W+)*(?:ok|okay|sure|go on|carry on|continue|(?:try |start )?again)\W*"
)


def respond(tutor: Tutor, state: State, text: str) -> Turn:
    """As `Tutor.respond`, but a message after the end gets an offer to go on, which the next may take up."""
    if not state.done:
        return tutor.respond(state, text)
    if text == CONTINUE or (state.paused and (yes_or_no(text) or _GO_ON.fullmatch(text.lower()))):
        return _go_on(tutor, state)
    turn = tutor.respond(state, text)
    if turn.speech_act is SpeechAct.DISTRESS:
        return turn
    offer = Move(Kind.TRANSITION, "", _OFFER_REST if state.work else _OFFER_AGAIN)
    offered = replace(turn.state, paused=True)
    return replace(turn, text=f"{turn.text}\n\n{offer.text}", moves=(*turn.moves, offer), state=offered)


def _go_on(tutor: Tutor, state: State) -> Turn:
    if state.work:
        return tutor.resume(state)
    asked = {result.question for result in state.results}
    turn = tutor.start(state.seed + 1, [one.id for one in tutor.curriculum.questions if one.id in asked] or None)
    return replace(turn, state=replace(turn.state, first_round=state.first_round or state.results))


def restart(tutor: Tutor, replies: Sequence[str], known: State | None) -> Turn:
    """Say that the thread is lost, and ask the current question again. `known` is the last state that is certain."""
    known = known or State()
    questions, work = tutor.curriculum.questions, known.work
    in_hand = next((one for one in questions if work and one.id == work.visit.question), questions[0])
    question = question_in(tutor, replies) or in_hand
    fresh = tutor.start(known.seed, [one.id for one in questions[questions.index(question) :]]).state
    if work and work.visit.question == question.id:
        asked_again = replace(work, request=Request(Kind.QUESTION, question.id, question.ask))
        fresh = replace(fresh, work=asked_again if work.visit.again else fresh.work, agenda=known.agenda)
        state = replace(fresh, results=known.results)
    else:
        earlier = {one.id for one in questions[: questions.index(question)]}
        state = replace(fresh, results=tuple(one for one in known.results if one.question in earlier))
    asked = with_picture(Move(Kind.QUESTION, question.id, question.ask), tutor.curriculum, question)
    moves = Move(Kind.REMARK, "", LOST), asked
    return Turn(as_text(moves), moves, False, progress(state), state)


def question_in(tutor: Tutor, replies: Sequence[str]) -> Question | None:
    """The question that the tutor's replies were last about, by its own words or those of its hints and prompts."""
    questions = tutor.curriculum.questions
    asks = [(one_line(markdown(one.ask)), one) for one in questions]
    aids = [(one_line(markdown(aid.ask)), one) for one in questions for part in one.expectations for aid in part.aids]
    for clues in (asks, aids):  # two questions may share a hint, so it is the weaker clue
        for reply in reversed(replies):
            if found := [clue for clue in clues if clue[0] in reply]:
                return max(found, key=lambda clue: (reply.rfind(clue[0]) + len(clue[0]), len(clue[0])))[1]
    return None
