"""The sentences of an ideal answer, without its bullets, its opening "Yes" and such frames as "This is because"."""

import re
from collections.abc import Iterator
from itertools import pairwise

from tutor.curriculum.effects import effect_from
from tutor.curriculum.outline import Outline, as_claim
from tutor.curriculum.sheet import BULLET
from tutor.language.reading import read
from tutor.lsa.words import STOP_WORDS

_WRAPPED_LINE = 60  # characters; a line this long with no full stop was broken by the margin
_VERDICT = re.compile(r"(?:(?i:yes|no|true|false|(?:i )?(?:dis)?agree)\s*[.,;:!–-]|[A-Z]\w+['’]s\.)\s+(?=\w)")
_OPTION = re.compile(r"\(?([A-Z])[.)]\s+(?=[A-Z\d])")
_FRAME = re.compile(
    r"(?:(?:this|that|it) is (?:because|why)|(?:this|that) means(?: that)?|so that|as a result,|for example,"
    r"|in addition,|(?:this|that) way,?(?! is)|\d{1,2}[:)])\s+",
    re.IGNORECASE,
)
_WHICH_MEANS = re.compile(r",? which means (?:that )?(?=(?:the|an?|it|they|there) )")
_BRACKETED_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))[(\[]([A-Z][^\[\]]*?[.!?])[)\]](?= |$)")
_SENTENCE_END = re.compile(r"[.!?][\"”')]*\s*$")
_UNIT_THEN_SENTENCE = re.compile(r"(\d ?[a-zA-Z]{1,2}\.) (?=[A-Z][a-z]* [a-z])")  # the tokenizer keeps "mL." whole
_SO = re.compile(r"so (?!that|as|long|much|many|far)\w+ \w+")


def whole_answer(answer: str) -> str:
    """An answer as one paragraph."""
    return " ".join(map(as_claim, _points(answer)))


def sentences_of(answer: str, question: str) -> Iterator[str]:
    for point in _points(answer):
        plain = _WHICH_MEANS.sub(". ", _BRACKETED_SENTENCE.sub(r"\1", _without_verdict(point, question)))
        for stretch in _UNIT_THEN_SENTENCE.sub("\\1\n", plain).splitlines():
            for sentence in _by_full_stop(stretch):
                yield from _loosened(sentence[frame.end() :] if (frame := _FRAME.match(sentence)) else sentence)


def _by_full_stop(text: str) -> Iterator[str]:
    """By the parser's clauses, which "U.S." and "J. K. Rowling" do not end."""
    sentence = ""
    for clause in (doc := read(text, chat=False)).sents:
        sentence += clause.text_with_ws
        if clause.end == len(doc) or _SENTENCE_END.search(sentence):
            yield sentence.strip()
            sentence = ""


def _loosened(sentence: str) -> list[str]:
    """Cut before a closing effect, and at a ", so" where the parser saw no new clause."""
    doc = read(sentence, chat=False)
    for word in doc[2:]:
        if effect := effect_from(word):
            return [*_loosened(f"{doc[: word.i - 1]}."), effect]
        if doc[word.i - 1].text == "," and word.i > word.sent.start + 1 and _SO.match(doc[word.i :].text):
            setting = Outline.of(doc).setting
            result = f"{setting or ''} {doc[word.i + 1 :]}".strip()
            return [f"{doc[: word.i - 1]}.", *_loosened(as_claim(result))]
    return [sentence]


def _without_verdict(point: str, question: str) -> str:
    """A letter is a choice only if the question has it: the E of "E. Coli" stays."""
    option = _OPTION.match(point)
    verdict = option if option and re.search(rf"\b{option[1]}\b", question) else _VERDICT.match(point)
    return point[verdict.end() :] if verdict else point


def _points(answer: str) -> list[str]:
    """The paragraphs and list items of an answer, each on one line."""
    lines = [" ".join(line.split()) for line in answer.splitlines()]
    points: list[str] = []
    for before, line in pairwise(["", *lines]):
        bullet = BULLET.match(line) if len(lines) > 1 else None
        runs_on = len(before) >= _WRAPPED_LINE or before.endswith(",") or before.rpartition(" ")[2] in STOP_WORDS
        if before and line and not bullet and runs_on:
            points[-1] += f" {line}"
        elif line:
            points.append(line[bullet.end() :] if bullet else line)
    return [point for point in points if not point.endswith(":")] or points
