"""Which parts of an answer the reader reads."""

import re
from itertools import pairwise

from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import split_sentences
from tutor.lsa.space import Space
from tutor.matching.alignment import align

WINDOW_WORDS = 50  # a reader overlooks a claim that is buried in more
WHOLE_WORDS = 150  # but a claim may be spread over this many
NEAREST_WINDOWS = 2


def without_question(answer: str, question: str) -> str:
    """The answer without the question, if that was pasted in word for word."""
    words = tokenize(question)
    if len(words) < 3 or words[-1] not in tokenize(answer):
        return answer
    pasted = r"(?<!\w)" + r"(?:['’]s)?\W+".join(map(re.escape, words))
    return re.sub(rf"^\W*{pasted}(?:\W*$|\s*[?:\n]\W*)|{pasted}\s*\?", " ", answer, flags=re.I).strip()


def excerpts(answer: str, reference: str, space: Space) -> list[str]:
    """A short answer whole. Of a long one, also the windows nearest to the reference, by LSA and by words."""
    length = len(answer.split())
    windows = _windows(answer) if length > WINDOW_WORDS else []
    if len(windows) > NEAREST_WINDOWS:
        cosines = space.cosines([reference], windows)[0] + [align("", one, reference).recall for one in windows]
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
