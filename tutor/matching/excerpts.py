"""Which parts of an answer and a reference the model reads."""

import re
from itertools import pairwise

from tutor.lsa.corpus import split_sentences
from tutor.lsa.space import Space
from tutor.lsa.words import tokenize
from tutor.matching.alignment import stems

WINDOW_WORDS = 50  # the model overlooks a claim that is buried in more
WHOLE_WORDS = 150  # but a claim may be spread over this many
NEAREST_WINDOWS = 6
GIVEN_SHARE = 0.75  # of a clause's words, for the question to have said it already
_CLAUSE_BREAK = re.compile(r",? (?=because |so |since |if |when |by )|[,.;] ")


def without_question(answer: str, question: str) -> str:
    """The answer without the question, if that was pasted in word for word."""
    words = tokenize(question)
    if len(words) < 3 or words[-1] not in tokenize(answer):
        return answer
    pasted = r"(?<!\w)" + r"(?:['’]s)?\W+".join(map(re.escape, words))
    return re.sub(rf"^\W*{pasted}(?:\W*$|\s*[?:\n]\W*)|{pasted}\s*\?", " ", answer, flags=re.I).strip()


def new_part(reference: str, question: str) -> str:
    """The reference without a first or last clause that only repeats the question, or "" if it has none."""
    if len(reference.split()) > WHOLE_WORDS:
        return ""
    given = stems(question).keys()

    def is_given(clause: str) -> bool:
        words = stems(clause).keys()
        return len(words) > 1 and len(words & given) >= GIVEN_SHARE * len(words)

    splits = [(reference[: gap.start()], reference[gap.end() :]) for gap in _CLAUSE_BREAK.finditer(reference)]
    either_way = [*reversed(splits), *((tail, head) for head, tail in splits)]
    return next((new for old, new in either_way if is_given(old) and stems(new) and not is_given(new)), "")


def excerpts(answer: str, reference: str, space: Space) -> list[str]:
    """A short answer whole. Of a long one, also the windows that LSA finds nearest to the reference."""
    length = len(answer.split())
    windows = _windows(answer) if length > WINDOW_WORDS else []
    if len(windows) > NEAREST_WINDOWS:
        cosines = space.cosines([reference], windows)[0]
        windows = [windows[i] for i in (-cosines).argsort(kind="stable")[:NEAREST_WINDOWS]]
    return [answer, *windows] if length <= WHOLE_WORDS or not windows else windows


def _windows(answer: str) -> list[str]:
    """Overlapping runs of sentences."""
    half = WINDOW_WORDS // 2
    sentences = map(str.split, split_sentences(answer))
    runs: list[list[str]] = []
    for piece in (words[i : i + half] for words in sentences for i in range(0, len(words), half)):
        if runs and len(runs[-1]) + len(piece) <= half:
            runs[-1] += piece
        else:
            runs.append(piece)
    return list(dict.fromkeys(" ".join(first + second) for first, second in pairwise(runs)))
