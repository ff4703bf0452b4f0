"""What a language model is told: the brief, and the follow-up to its faults. Neither holds a student's words."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from tutor.authoring.assistant.assignment import Assignment, is_computed
from tutor.curriculum.schema import Expectation
from tutor.text import counted, one_line

EXAMPLE: dict[str, Any] = {
    "number": "0",
    "ask": "Why does a woollen jumper keep you warm?",
    "expectations": [
        {
            "text": "The wool traps air.",
            "also": ["Air gets stuck between the fibres.", "The jumper holds pockets of air."],
            "hints": [
                {"ask": "You can squash a fluffy jumper quite flat. What are you squeezing out?", "answer": ["air"]},
                {"ask": "Look closely at knitting. What is there between the threads?", "answer": ["gaps", "air"]},
            ],
            "prompts": [{"ask": "What is held in the gaps between the fibres?", "answer": ["air", "pockets of air"]}],
        },
        {
            "text": "The body loses heat more slowly.",
            "also": ["Less heat escapes from you.", "Your own warmth is kept in."],
            "hints": [
                {"ask": "What does a lid do for a cup of tea?", "answer": ["keeps it hot", "stops it cooling"]},
                {"ask": "In a T-shirt in the snow, where does your warmth go?", "answer": ["outside", "away"]},
            ],
            "prompts": [{"ask": "A jumper slows down your body's loss of what?", "answer": ["heat", "warmth"]}],
        },
    ],
    "misconceptions": [
        {
            "text": "The wool makes its own heat.",
            "correction": "A jumper left in a drawer is no warmer than the drawer, so wool cannot be a heater.",
        }
    ],
    "summary": "Wool traps a layer of air, which slows the escape of your own body heat.",
    "glossary": {"fibre": "A fibre is one of the fine hairs from which thread is spun."},
}


def write_brief(assignments: Sequence[Assignment], age: int | None, notes: str, taken: Sequence[str] = ()) -> str:
    """`taken` are the questions that have been written from the notes already."""
    from jinja2 import Template

    template = Template(Path(__file__).with_suffix(".md").read_text(encoding="utf-8"), trim_blocks=True)
    brief: str = template.render(
        age=f"{age} years old" if age else "of the age that the teacher's material suggests",
        example=_laid_out(EXAMPLE | {"number": 0}),
        from_notes=any(one.key is None for one in assignments),
        notes=notes,
        task=_task(assignments, taken),
    )
    return brief


def write_follow_up(faults: Mapping[int, Sequence[str]], missing: Sequence[Assignment], taken: Sequence[str]) -> str:
    """`faults` are by the question's number. `missing` are the questions for which no whole block came."""
    parts = []
    if faults:
        parts.append(
            "The program rehearsed your lesson and found the faults below. Send the whole block again for each of "
            "these questions, with the same number. Mend each fault, and keep the rest of the block as it was."
        )
        for number, messages in faults.items():
            parts.append("\n".join([f"Question {number}:", *(f"- {message}" for message in messages)]))
    if missing:
        parts.append(
            "I have no whole block of valid JSON for the questions that follow. Start each from its beginning, in the "
            "same form as before."
        )
        parts.append(_task(missing, taken))
    return "\n\n".join([*parts, "Do not send the other questions again."])


def _task(assignments: Sequence[Assignment], taken: Sequence[str]) -> str:
    if any(one.key for one in assignments):
        opening = (
            "Write a block for each of the teacher's questions below. Copy its number and its question exactly. The "
            "teacher's answer is the authority: cover all of it, and add no claim of your own. Where the points are "
            "fixed, give one expectation for each, in the same order and with the same `text`, and write the rest."
        )
        return "\n\n".join([opening, *map(_described, assignments)])
    numbers = ", ".join(str(one.number) for one in assignments)
    task = (
        f"Write {counted(len(assignments), 'question')} on the most important ideas in the notes, numbered {numbers}. "
        "Each makes sense to a student who does not have the notes open, and takes understanding, not just recall. "
        "Every claim must be stated in the notes."
    )
    return "\n- ".join([f"{task} Do not repeat these:", *taken]) if taken else task


def _described(assignment: Assignment) -> str:
    key = assignment.key
    assert key
    lines = [f"Question {assignment.number}: {key.ask}"]
    lines += [f"It is shown with a picture: {key.picture.description}"] if key.picture else []
    lines += [f"Teacher's answer: {one_line(key.source)}"]
    if assignment.is_fixed:
        needed = f" (a student needs only {sum(key.need.values())})" if key.need else ""
        lines.append(f"Fixed points{needed}:")
        lines += map(_fixed_point, key.expectations)
    for wrong in key.misconceptions:
        advice = "it is kept; do not repeat it" if wrong.correction else "copy its `text`, and write its correction"
        lines.append(f"Teacher's misconception ({advice}): {wrong.text}")
    return "\n".join(lines)


def _fixed_point(point: Expectation) -> str:
    line = f"- {json.dumps(point.text, ensure_ascii=False)}"
    if point.form and is_computed(point):
        advice = "Give no `also`. Never show it in a hint or prompt. Its prompt asks for all of it"
        return f"{line} (a {point.form.kind} answer, which the program checks exactly. {advice}.)"
    return line


def _laid_out(value: Any, indent: str = "") -> str:
    """JSON with each short list or object on one line, which a model then copies, to save room."""
    line, inner = json.dumps(value), f"{indent}  "
    if len(line) <= 150 - len(indent) or isinstance(value, str):
        return line
    if isinstance(value, dict):
        rows = [f"{inner}{json.dumps(key)}: {_laid_out(item, inner)}" for key, item in value.items()]
    else:
        rows = [inner + _laid_out(item, inner) for item in value]
    return f"{line[0]}\n" + ",\n".join(rows) + f"\n{indent}{line[-1]}"
