"""The sentences of an ideal answer, without its bullets and its opening "Yes"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tutor.language.words.tokens import STOP_WORDS
from tutor.lsa.corpus import split_sentences
from tutor.text import BULLET, one_line

_WRAPPED_LINE = 60  # characters; a line this long with no full stop was broken by the margin
_VERDICT = re.compile(r"(?:(?i:yes|no|true|false|(?:i )?(?:dis)?agree)\s*[.,;:!–-]|[A-Z]\w+['’]s\.)\s+(?=\w)")
_OPTION = re.compile(r"\(?([A-Z])[.)]\s+(?=[A-Z\d])")
_MARKS = re.compile(r" [(\[](?:\d+ (?:marks?|points?|pts?)|[1-3](?=[)\]] ?(?:[.;,]|$)))[)\]]")  # "(2 marks)", "(1)."
_SHORT_FORM = re.compile(r"(\b(?:v|c|ca|pp?|No|Mt|Jr|Gen|Lt|Col|Capt|Sgt|Rev)\.)\n")  # "Marbury v. Madison"
_CHANGES_THE_SENSE = re.compile(r"\b(?:not|never|avoid|without|if|unless|otherwise|myths?)\b|n['’]t\b", re.IGNORECASE)
_STEP = re.compile(r"^\d{1,2}[:)]\s+")
_BRACKETED_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))[(\[]([A-Z][^\[\]]*?[.!?])[)\]](?= |$)")


def as_sentence(words: str) -> str:
    """Words with a capital and a full stop. A first word such as "pH", or the x of "x = 2", keeps its case."""
    text = words.strip(" ,;:–—")
    text = (
        text[0].upper() + text[1:] if re.match(r"(?:a|[a-z]{2,})(?:['’]\w+|-\w+)?(?:$|[ ,.](?![=(]))", text) else text
    )
    return text if re.search(r"[.?!。！？][\"”’)]?$", text) else f"{text}."


def whole_answer(answer: str) -> str:
    """An answer as one paragraph."""
    return " ".join(map(as_sentence, _points(answer)))


def sentences_of(answer: str, question: str) -> Iterator[str]:
    for point in _points(answer):
        plain = _BRACKETED_SENTENCE.sub(r"\1", _without_verdict(point, question))
        lines = _SHORT_FORM.sub(r"\1 ", "\n".join(split_sentences(plain))).splitlines()
        yield from (_STEP.sub("", sentence) for sentence in lines)


def _without_verdict(point: str, question: str) -> str:
    """A letter is a choice only if the question has it: the E of "E. Coli" stays."""
    option = _OPTION.match(point)
    verdict = option if option and re.search(rf"\b{option[1]}\b", question) else _VERDICT.match(point)
    return point[verdict.end() :] if verdict else point


def _points(answer: str) -> list[str]:
    """The paragraphs and list items of an answer, each on one line."""
    lines = [one_line(line) for line in re.sub(r" (?=•)", "\n", answer).splitlines()]
    lines = [_MARKS.sub("", line) for line in lines]
    points: list[str] = []
    for before, line in pairwise(["", *lines]):
        bullet = BULLET.match(line) if len(lines) > 1 else None
        runs_on = len(before) >= _WRAPPED_LINE or before.endswith(",") or before.rpartition(" ")[2] in STOP_WORDS
        if before and line and not bullet and runs_on:
            points[-1] += f" {line}"
        elif line:
            points.append(line[bullet.end() :] if bullet else line)
    return list(_without_lead_ins(points)) or points


def _without_lead_ins(points: list[str]) -> Iterator[str]:
    """A line such as "Three causes:" is no point. One such as "You must never:" is part of each point below it."""
    lead_in = ""
    for point in points:
        if point.endswith(":"):
            lead_in = f"{point} " if _CHANGES_THE_SENSE.search(point) else ""
        else:
            yield lead_in + point
