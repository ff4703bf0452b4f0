"""The sentences of an ideal answer, without its bullets and its opening "Yes"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tutor.authoring.claims.outline import as_claim, read_prose
from tutor.lsa.words import STOP_WORDS
from tutor.text import BULLET, one_line

_WRAPPED_LINE = 60  # characters; a line this long with no full stop was broken by the margin
_VERDICT = re.compile(r"(?:(?i:yes|no|true|false|(?:i )?(?:dis)?agree)\s*[.,;:!–-]|[A-Z]\w+['’]s\.)\s+(?=\w)")
_OPTION = re.compile(r"\(?([A-Z])[.)]\s+(?=[A-Z\d])")
_MARKS = re.compile(r" [(\[](?:\d+ (?:marks?|points?|pts?)|[1-3](?=[)\]] ?(?:[.;,]|$)))[)\]]")  # "(2 marks)", "(1)."
_STEP = re.compile(r"^\d{1,2}[:)]\s+")
_BRACKETED_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))[(\[]([A-Z][^\[\]]*?[.!?])[)\]](?= |$)")
_SENTENCE_END = re.compile(r"[.!?][\"”')]*\s*$")
_UNIT_THEN_SENTENCE = re.compile(r"(\d ?[a-zA-Z]{1,2}\.) (?=[A-Z][a-z]* [a-z])")  # the tokenizer keeps "mL." whole


def whole_answer(answer: str) -> str:
    """An answer as one paragraph."""
    return " ".join(map(as_claim, _points(answer)))


def sentences_of(answer: str, question: str) -> Iterator[str]:
    for point in _points(answer):
        plain = _BRACKETED_SENTENCE.sub(r"\1", _without_verdict(point, question))
        for stretch in _UNIT_THEN_SENTENCE.sub("\\1\n", plain).splitlines():
            yield from (_STEP.sub("", sentence) for sentence in _by_full_stop(stretch))


def _by_full_stop(text: str) -> Iterator[str]:
    """By the parser's clauses, which "U.S." and "J. K. Rowling" do not end."""
    sentence = ""
    for clause in (doc := read_prose(text)).sents:
        sentence += clause.text_with_ws
        if clause.end == len(doc) or _SENTENCE_END.search(sentence):
            yield sentence.strip()
            sentence = ""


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
    return [point for point in points if not point.endswith(":")] or points
