"""Moodle's questions that have fixed answers. A wrong choice is written to look right, so it is compared, not read.

In its table of responses, Moodle lists a question's choices after it ("Which is a gas?: Neon; Iron"), and writes an
answer in parts as "Neon; Argon", "Neon -> gas; Iron -> solid" or "part 1: gas; part 2: solid".
"""

import re

from tutor.homework.marked import Marked
from tutor.matching.verdict import Label, Verdict
from tutor.text import one_line

_GAP = re.compile(r"; (?=part \d+: )")


def mark_choice(question: str, right: str, answer: str) -> Marked | None:
    """None if the question is one that students answer in their own words."""
    question, right, answer = (
        one_line(text).replace(" ;", ";").replace(" :", ":") for text in (question, right, answer)
    )
    parts = right.split("; ")
    if right.startswith("part 1: "):
        return _by_parts(_GAP.split(right), _GAP.split(answer))
    if len(parts) > 1 and all(" -> " in part for part in parts):
        return _by_parts(parts, answer.split("; "))
    is_listed = all(
        f"; {part};" in f"{question};".replace(": ", "; ") for part in right.replace(": ", "; ").split("; ")
    )
    if right.casefold() in ("true", "false") or (is_listed and "; " in question):
        return _by_parts(
            [right], [right] if set(answer.casefold().split("; ")) == set(right.casefold().split("; ")) else [answer]
        )
    return None


def _by_parts(wanted: list[str], given: list[str]) -> Marked:
    chosen = {part.casefold() for part in given}
    met = tuple(part for part in wanted if part.casefold() in chosen)
    missed = tuple(part for part in wanted if part not in met)
    wrong = Label.CONTRADICTORY if any(given) else Label.NON_DOMAIN
    label = Label.CORRECT if not missed else Label.PARTIAL if met else wrong
    conflicts = tuple(f"The right answer is {part!r}." for part in missed)
    verdict = Verdict(label, len(met) / len(wanted), 1.0, matched=tuple((one, one) for one in met), conflicts=conflicts)
    return Marked(verdict, len(met), len(wanted), met, missed)
