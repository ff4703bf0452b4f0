"""The tutor's choices: what feedback to give, and what to do next.

A question is a loop over its open expectations, and each of them is a ladder:

    question ─► pump ─► pump            while new parts of the answer arrive
                 │
                 ▼
    choose an expectation ─► hint ─► prompt ─► assertion
                 ▲            │        │          │
                 └────────────┴────────┴──────────┘  as soon as it is covered or told
                 │
                 ▼
              summary                   when none is open, or the student has as many as the question needs

Every step uses up a pump, a rung or an expectation, and a turn that takes no step uses up an aside, so every
question ends. Both choices are lists of rules, the first that applies wins, and its name goes into the trace.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.assessment.attempt import Assessment
from tutor.assessment.gaps import quotes_claim
from tutor.curriculum.schema import Prompt, Question
from tutor.dialogue.state import Kind, Part, Request, Work
from tutor.dialogue.turn import Feedback
from tutor.dialogue.tutoring.ladder import Ladder, next_prompt

if TYPE_CHECKING:
    from tutor.lsa.space import Space

MAX_PUMPS = 2
MAX_HINTS = 3  # for one expectation
MAX_PROMPTS = 2
MAX_ASIDES = 6  # in one question
MAX_ASIDES_IN_A_ROW = 2
MAX_WORRIES = 3  # turns of distress, after which the tutor stops the lesson
ABLE = 0.6  # the ability from which a student is offered a second hint before the prompt

_NOT_CUED = ("a", "an", "the", "it", "they", "more", "less")
_POINTS_BACK = re.compile(r"(?:it|its|they|their|he|his|she|her|this|that|these|those|then|otherwise)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Step:
    kind: Kind  # pump, hint, prompt, assertion or summary
    rule: str
    cue: bool = False  # it gives the first letter of the prompt's answer


def choose_feedback(turn: Assessment, request: Request) -> tuple[Feedback, str]:
    """The level, and the rule that chose it, which also names the phrases to use."""
    wrong = turn.misconceptions or turn.contradicted
    rules = [
        (turn.covered and turn.misconceptions, Feedback.NEUTRAL, "partly_right"),
        (turn.covered and turn.contradicted, Feedback.NEUTRAL, "that_much_right"),
        (turn.covered and turn.sure, Feedback.POSITIVE, "right"),
        (turn.covered, Feedback.NEUTRAL_POSITIVE, "probably_right"),
        (turn.misconceptions and turn.sure, Feedback.NEGATIVE, "misconception"),
        (turn.misconceptions, Feedback.NEUTRAL, "possible_misconception"),
        (turn.replied and not wrong, Feedback.NEUTRAL_POSITIVE, "right_reply"),
        (turn.replied is False and turn.yes_or_no, Feedback.NEUTRAL_NEGATIVE, "other_way"),
        (turn.contradicted or turn.true_remark is False, Feedback.NEGATIVE, "contradiction"),
        (turn.advice, Feedback.NEUTRAL, "advice"),
        (turn.parroted, Feedback.NEUTRAL, "parroted"),
        (turn.yes_or_no, Feedback.NEUTRAL, "noted"),
        (turn.repeated, Feedback.NEUTRAL, "repeated"),
        (turn.true_remark, Feedback.NEUTRAL, "true_remark"),
        (request.kind is Kind.PROMPT and request.target in turn.near, Feedback.NEUTRAL, "near_answer"),
        (turn.key_word and not turn.near and turn.replied is None, Feedback.NEUTRAL, "key_word"),
        (not turn.near and (request.kind is Kind.PROMPT or turn.replied is False), Feedback.NEUTRAL, "other_answer"),
        (turn.on_the_way, Feedback.NEUTRAL_POSITIVE, "on_the_way"),
        (turn.near, Feedback.NEUTRAL, "near"),
        (request.kind is Kind.HINT, Feedback.NEUTRAL, "other_answer"),
        (True, Feedback.NEUTRAL, "unmatched"),
    ]
    return next((level, rule) for applies, level, rule in rules if applies)


def may_digress(work: Work, on_task: bool = False) -> bool:
    """Whether a turn that is no attempt gets the same request again, or the next help."""
    return work.asides < MAX_ASIDES and (on_task or work.asides_in_a_row < MAX_ASIDES_IN_A_ROW)


def should_pump(work: Work, turn: Assessment) -> bool:
    if work.pumps >= MAX_PUMPS or work.request.kind not in (Kind.QUESTION, Kind.PUMP):
        return False
    first_try = work.pumps == 0 and (turn.parroted or turn.true_remark)
    can_mend = turn.advice and not turn.contradicted
    return bool(turn.covered or first_try or can_mend or (work.visit.again and (turn.near or turn.repeated)))


def should_ask_again(work: Work, turn: Assessment) -> bool:
    """Whether to repeat a prompt, because the student replied with a different part of the answer."""
    return bool(turn.covered and work.focus and work.request.kind is Kind.PROMPT and not work.visit.again)


def choose_help(work: Work, part: Part, ladder: Ladder, turn: Assessment, asked: bool, ability: float) -> Step:
    """The next hint, prompt or assertion for one expectation. `asked` says that the student wants a hint."""
    hints_left = part.hints < min(len(ladder.hints), MAX_HINTS)
    place = next_prompt(ladder, part, work)
    prompts_left = part.prompts < MAX_PROMPTS and place is not None
    # A drafted hint quotes less than its prompt. It is of use only before it, and if its word has not been typed.
    is_quotation = not ladder.hints or quotes_claim(ladder.hints[0])
    skips_hint = part.near and (part.hints or not is_quotation or place != 0)
    at_prompt = work.focus == part and work.request.kind is Kind.PROMPT
    can_cue = at_prompt and not work.request.cued and first_letter(ladder.prompts[part.prompts - 1])
    is_a_try = turn.verdicts and turn.replied is None and not (turn.contradicted or turn.misconceptions)
    engaged = turn.relevant or turn.near or turn.replied is not None or turn.contradicted
    first = Kind.HINT if ladder.hints else Kind.PROMPT
    rules = [
        (work.visit.again and asked and not work.focus, Step(first, "hint asked for")),
        (work.visit.again, Step(Kind.SUMMARY, "a second visit has no ladder")),
        (asked and can_cue, Step(Kind.HINT, "hint asked for at the prompt", cue=True)),
        (part.id in turn.near and can_cue, Step(Kind.PROMPT, "perhaps a synonym, so the first letter", cue=True)),
        (asked and hints_left and not part.prompts, Step(Kind.HINT, "hint asked for")),
        (skips_hint and prompts_left and not part.prompts, Step(Kind.PROMPT, "near match, so straight to the prompt")),
        (not part.hints and not part.prompts, Step(first, "first help")),
        (
            part.hints == 1 and hints_left and not part.prompts and engaged and not turn.replied and ability >= ABLE,
            Step(Kind.HINT, "an able student gets a second hint"),
        ),
        (prompts_left and not part.prompts, Step(Kind.PROMPT, "the hint was not enough")),
        (prompts_left and engaged, Step(Kind.PROMPT, "a real try gets a second prompt")),
        (not part.hints and not is_quotation, Step(Kind.HINT, "the match was not so near after all")),
        (can_cue and is_a_try, Step(Kind.PROMPT, "a real try gets the first letter", cue=True)),
        (True, Step(Kind.ASSERTION, "no help left")),
    ]
    return next(step for applies, step in rules if applies)


def choose_expectation(question: Question, work: Work, turn: Assessment, space: "Space") -> Part:
    """The expectation to help with next.

    The tutor stays with the one that it is helping with. Otherwise it prefers one that the student contradicted, then
    one that they came near, then the one that LSA finds closest to their words, to the last topic and to the others.
    """
    if work.focus:
        return work.focus
    parts = [part for part in work.open if not is_waiting(question, work, part.id)]
    parts = [part for part in parts if part.near or not _follows_an_open_part(question, work, part)] or parts
    texts = [question.expectation(part.id).text for part in parts]
    last = question.expectation(work.last_settled).text if work.last_settled else question.ask
    cosines = space.cosines(texts, [" ".join(work.said), last, *texts])
    merit = {
        part.id: 2 * row[0] + row[1] + (row[2:].sum() - 1) / len(parts) - 0.25 * place
        for place, (part, row) in enumerate(zip(parts, cosines, strict=True))  # the author's order counts a little
    }
    return max(parts, key=lambda part: (part.id in turn.contradicted, bool(part.near), merit[part.id]))


def is_waiting(question: Question, work: Work, id: str, stated: Collection[str] = ()) -> bool:
    """Whether an expectation depends on one that is still open, and not among those just `stated`."""
    first = question.expectation(id).depends_on
    return bool(first) and work.part(first).open and (first not in stated or is_waiting(question, work, first, stated))


def _follows_an_open_part(question: Question, work: Work, part: Part) -> bool:
    """A claim that starts with "It" or "This" makes sense only after the one before it."""
    place = work.parts.index(part)
    return place > 0 and work.parts[place - 1].open and bool(_POINTS_BACK.match(question.expectation(part.id).text))


def first_letter(prompt: Prompt) -> str:
    """The letter that can be given as a cue: none for a number or a very short word, or if the prompt gives it."""
    word = next((word for word in prompt.answer[0].split() if word.lower() not in _NOT_CUED), "")
    return word[0].upper() if len(word) > 3 and word.isalpha() and "starting with" not in prompt.ask else ""
