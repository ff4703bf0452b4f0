"""Help for an expectation whose author gave none, made by quoting parts of it.

A quotation is grammatical whatever the parser thinks, so a misreading can make this help less apt but never garbled.
"""

import re
from collections.abc import Iterator, Sequence

from tutor.authoring.claims.overlap import mentions
from tutor.authoring.help.forms import with_form_help
from tutor.authoring.help.keyword import Word, key_words, main_words
from tutor.curriculum.schema import Expectation, Hint, Prompt, Question
from tutor.language.words.labels import LEADING_LABEL
from tutor.language.words.tokens import content_words
from tutor.matching.verdict import FormKind
from tutor.text import one_line

BLANK = "____"
LONGEST_CLAIM = 600  # characters; of a longer text, only the start is used
MOST_BLANKS = 3
LEAST_SHOWN = 2  # content words, in a hint
LONGEST_OPENING = 0.6  # of the claim

_PAIRS = (("(", ")"), ("[", "]"), ("“", "”"), ("{", "}"))
# For a claim with no part to spare. Any one word is absent from at least one of these.
_BARE_HINTS = ("The answer is very short. What do you think it is?", "Any ideas?")
_BARE_PROMPTS = ("What is your best guess, in a word or two?", "Can you name that?")


def with_help(question: Question) -> Question:
    """The question with a prompt for each expectation, and a hint unless that would show next to nothing."""
    used = {hint.ask for one in question.expectations for hint in one.hints}
    expectations = []
    for one in question.expectations:
        expectations.append(one if one.hints and one.prompts else _helped(one, question, used))
        used.update(hint.ask for hint in expectations[-1].hints[:1])
    return question.model_copy(update={"expectations": tuple(expectations)})


def _helped(expectation: Expectation, question: Question, used: set[str]) -> Expectation:
    if expectation.form and expectation.form.kind is not FormKind.PHRASE:
        return with_form_help(expectation, expectation.form, question.ask, used)
    claim = one_line(_one_alternative(expectation))[:LONGEST_CLAIM]
    earlier = [one.text for one in question.expectations[: question.expectations.index(expectation)]]
    keys = key_words(claim, question.ask, earlier)
    secret = keys[0].text if keys else claim.rstrip(".") or claim
    quotations = list(_hints(claim, keys)) if keys else []
    hints = [*quotations, *_by_shape(secret), *_BARE_HINTS]
    hint = min(hints, key=lambda ask: (mentions(ask, secret), ask in used))
    # The blanks after the first are spares, for a student who has just typed the word of the first.
    blanks = [_blank(claim, key, hint) for key in keys[:MOST_BLANKS]]
    prompts = [one for one in blanks if one and not mentions(one.ask, one.answer[0])]
    others = [ask for ask in (*_by_shape(secret), *_BARE_PROMPTS) if ask != hint]
    last_resort = Prompt(ask=min(others, key=lambda ask: mentions(ask, secret)), answer=(secret,))
    update = {
        "hints": expectation.hints or ([Hint(ask=hint)] if quotations or not prompts else []),
        "prompts": expectation.prompts or prompts or [last_resort],
    }
    return expectation.model_copy(update={name: tuple(aids) for name, aids in update.items()})


def _one_alternative(expectation: Expectation) -> str:
    """Help for a point such as "more jobs or higher wages" quotes one half, since the other would earn it."""
    text = expectation.text
    halves = [one for one in expectation.also if " or " not in one and mentions(text, one)]
    return max(halves, key=len) if expectation.form and " or " in text and halves else text


def _hints(claim: str, keys: Sequence[Word]) -> Iterator[str]:
    """The most open first. Each keeps the key word back."""
    words = main_words(claim)
    if opening := _opening(claim, keys[0], words):
        yield f"One part of the answer starts “{opening} …”. How might it go on?"
    frame = _with_gap(claim, keys[0])
    if len(content_words(LEADING_LABEL.sub("", frame, count=1))) >= LEAST_SHOWN:
        yield f"One part of the answer goes like this: “{frame}” How would you say it in full?"


def _opening(claim: str, key: Word, words: Sequence[Word]) -> str:
    """The start of the claim, before its key word. Nothing if that shows too little."""
    limit = min(LONGEST_OPENING * len(claim), key.start)
    shown = [word for word in words if word.end < limit]
    if len(shown) < LEAST_SHOWN:
        return ""
    opening = claim[: shown[-1].end]
    is_whole = all(opening.count(left) == opening.count(right) for left, right in _PAIRS)
    is_whole &= all(opening.count(mark) % 2 == 0 for mark in '"`$')
    return opening if is_whole and claim[shown[-1].end] in " ," else ""


def _with_gap(claim: str, hidden: Word) -> str:
    return re.sub(r"…\.$", "…", f"{claim[: hidden.start]}…{claim[hidden.end :]}")


def _blank(claim: str, key: Word, hint: str) -> Prompt | None:
    """The claim with a blank for the key, and its first letter if other words would fit or the hint showed as much."""
    before, after = claim[: key.start], claim[key.end :]
    if not re.search(r"\w", before + after):
        return None
    is_number = key.text[0].isdigit() or key.token.pos_ == "NUM"
    is_clear = (key.is_polar or len(key.text) <= 3) and _with_gap(claim, key) not in hint
    initial = "" if is_number or is_clear else f", starting with “{key.text[0]}”,"
    what = f"words{initial} are" if " " in key.text else f"{'number' if is_number else 'word'}{initial} is"
    return Prompt(ask=f"“{before}{BLANK}{after}” Which {what} missing?", answer=(key.text,))


def _by_shape(answer: str) -> Iterator[str]:
    """For a claim that is all key."""
    if answer.lower() in ("yes", "no", "true", "false"):
        yield "Which way would you decide, in one word?"
    elif answer[0].isalpha() and len(answer) > 3:
        thing = "phrase" if " " in answer else "word"
        yield f"The {thing} that I have in mind starts with “{answer[0]}”. What could it be?"
        yield f"I am after a {thing} starting with “{answer[: max(2, len(answer.split()[0]) // 3)]}”. What is it?"
    elif any(map(str.isdigit, answer)):
        yield "I am after a number. What is it?"
