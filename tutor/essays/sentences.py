"""An essay's sentences, as students type them."""

import re

from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import split_sentences
from tutor.text import BULLET

_MISSING_SPACE = re.compile(r"(?<=[a-z]{2}[.!?])(?=[A-Z][a-z ])")
_WRAPPED_LINE = re.compile(r"\n[ \t]*[a-z]")


def essay_sentences(essay: str) -> list[str]:
    """Each item of a list is one. So is each line with no full stop, unless the lines were wrapped to a width."""
    text = essay if _WRAPPED_LINE.search(essay) else essay.replace("\n", "\n\n")
    lines = (f"\n\n{line[item.end() :]}" if (item := BULLET.match(line)) else line for line in text.split("\n"))
    return list(filter(tokenize, split_sentences(_MISSING_SPACE.sub(" ", "\n".join(lines)))))
