"""Help for an answer that is a name, a list, a number or a formula. It never shows the result."""

import re
from collections.abc import Collection

from tutor.curriculum.schema import Expectation, Form, Hint, Prompt
from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.forms import settle
from tutor.matching.forms.reactions import ARROW
from tutor.matching.forms.words.finding import shown
from tutor.matching.verdict import MATHEMATICAL, FormKind, Label, Written
from tutor.text import counted

_FIRST_MOVES = {
    Written.FACTORISED: "Look for what the terms have in common. What can you take outside a bracket?",
    Written.EXPANDED: "Multiply out one term at a time, and then collect like terms. What do you get?",
    Written.SIMPLIFIED: "Look for what cancels or can be collected. What is left?",
}


def with_form_help(expectation: Expectation, form: Form, ask: str, used: Collection[str]) -> Expectation:
    """The expectation with a hint and a prompt. Each asks for the whole answer, so its form judges the reply."""
    if form.kind in MATHEMATICAL:
        hint, prompt = _for_working(expectation, form, ask)
    elif form.kind is FormKind.REACTION:
        reactants = ARROW.split(expectation.text)[0].strip()
        hint = "Think about what is used up and what is made. How would you write that, with an arrow?"
        prompt = f"It is the equation starting with {reactants} → ____. What is the whole equation?"
    elif form.items:
        hint, prompt = _for_items(form)
    else:
        hint, prompt = _for_name(expectation.text, form.kind, used)
    hints = expectation.hints or (Hint(ask=hint, answer=(expectation.text,)),)
    prompts = expectation.prompts or (Prompt(ask=prompt, answer=(expectation.text,)),)
    return expectation.model_copy(update={"hints": hints, "prompts": prompts})


def _for_working(expectation: Expectation, form: Form, ask: str) -> tuple[str, str]:
    """The hint gives the first step of the key's method, and the prompt the last."""
    steps = [step for step in form.working if step not in ask and not _shows_result(step, expectation, form, ask)]
    hint = _FIRST_MOVES.get(form.written) if form.written and form.kind is FormKind.ALGEBRA else None
    hint = hint or "Find the rule that links what you are given to what you need, and use it. What is your answer?"
    if len(steps) > 1:
        hint = f"Here is a first step: {steps[0]}. What answer does that lead to?"
    if steps:
        return hint, f"The working comes to this: {steps[-1]}. What is the final answer?"
    return hint, "Take it one step at a time, and check each step. What is your final answer?"


def _shows_result(step: str, expectation: Expectation, form: Form, ask: str) -> bool:
    """Whether the step, or one side of it, would pass as the answer. A number shows in whatever form it is written."""
    is_number = form.kind is FormKind.NUMBER
    loose = expectation.model_copy(
        update={"form": Form(kind=form.kind, tolerance=form.tolerance) if is_number else form}
    )
    texts = (step, *step.split("="))
    verdicts = (settle("" if is_number else ask, text, [loose.target], lambda *_: [])[0] for text in texts)
    return any(one and one.label is Label.CORRECT for one in verdicts)


def _for_items(form: Form) -> tuple[str, str]:
    order = ", in order" if form.kind is FormKind.SEQUENCE else ""
    hint = f"I am after {counted(len(form.items), 'thing')}{order}. What are they?"
    starts = [_initial(shown(item)) for item in form.items]
    if all(starts):
        letters = ", ".join(f"{start}…" for start in starts)
        return hint, f"They are the ones starting with these letters: {letters} What are they{order}?"
    return hint, f"Start with the one that you are surest of, and fit the others round it. What are they{order}?"


def _for_name(name: str, kind: FormKind, used: Collection[str]) -> tuple[str, str]:
    """A hint that is `used` for another name gets a second letter."""
    words = name.split()
    if not _initial(name):
        return "Read the question again, and rule out what cannot be right. What is left?", "What is your best guess?"
    outline = " ".join(word if word.lower() in STOP_WORDS else _blanked(word) for word in words)
    what = "a name" if kind is FormKind.NAME else "a word" if len(words) == 1 else "a few words"
    hints = [f"I am after {what} starting with “{_initial(name, size)}”. What could it be?" for size in (1, 2)]
    hint = hints[hints[0] in used]
    return hint, f"It is the one starting with these letters: {outline}. What is it?"


def _initial(name: str, size: int = 1) -> str:
    """The first letter of the first main word; none for a word so short that it would give it away."""
    word = next((word for word in name.split() if word.lower() not in STOP_WORDS), "")
    return word[:size] if len(word) > 2 and word[0].isalpha() else ""


def _blanked(word: str) -> str:
    kept = (len(word) + 1) // 3 if word[0].isalpha() else 0
    return word[:kept] + re.sub(r"\w", "_", word[kept:])
