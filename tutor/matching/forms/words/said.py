"""An answer as words, in the chunks that its commas and joining words make."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from tutor.language.words.hedges import GUESSING_VERBS
from tutor.language.words.lexicon import lemmas, word_set
from tutor.language.words.negation import is_negated
from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.forms.maths.signs import in_digits

FILLER = STOP_WORDS | GUESSING_VERBS | word_set("sure pretty called answer um er first next last finally like")
TITLES = word_set("mr mrs ms miss madame mme dr sir dame lord lady st saint prof")
_PAIRED = [
    word_set(words)
    for words in ("left right", "upper lower", "inner outer", "small large", "red white", "north south east west")
]
_OPENERS = word_set("because as since it its it's they i is")
_BEFORE_ITEM = word_set("the a or and maybe")
_TURNING = word_set("less lack except instead rather unlike")

_PIECE = re.compile(
    r"(?P<word>(?<![\w)])-?\d+(?:[./:]\d+)*(?!\w)|[^\W_]+(?:'[^\W_]+)?(?:[+#]+(?!\w))?)|[,;:.!?/&+•<>→()\n]| - "
)
_JOINS = word_set("and or then but")
_ENUMERATOR = re.compile(r"(?:^|(?<=\s))\d{1,2}[.)](?= +[^\W\d])")
_YEARS = re.compile(r"\b(\d\d)(\d\d) ?(?:[-–—]|to) ?(\d\d)?(\d\d)\b")
_UNACCENTED = str.maketrans("łøđðħı", "loddhi")


class Word(NamedTuple):
    text: str  # in lower case, with its accents
    plain: str  # without them, and with a number in digits
    chunk: int  # counts the commas and joining words before it


class Span(NamedTuple):
    start: int
    end: int


@dataclass(frozen=True)
class Said:
    """An answer's words, in chunks: the items of a list, or the clauses of a sentence."""

    words: tuple[Word, ...]

    @staticmethod
    def of(text: str) -> "Said":
        text = (
            unicodedata.normalize("NFKC", in_digits(_ENUMERATOR.sub(",", spelt_in_full(text))))
            .lower()
            .replace("’", "'")
        )
        text = _YEARS.sub(lambda years: f"{years[1]}{years[2]} to {years[3] or years[1]}{years[4]}", text)
        text = re.sub(r"(?<=\b[a-z])\.(?=[a-z]\b)|(?<=\b[a-z]\.[a-z])\.|(?<=\d),(?=\d{3}\b)", "", text)  # U.S.A.
        text = re.sub(r"\b([cdjlmnst]|qu)'(?=\w\w)", r"\1 ", text)  # l'eau
        text = re.sub(r"(?<![\w.)])\.(?=\d)", "0.", text)
        words: list[Word] = []
        chunk = 0
        for piece in _PIECE.finditer(text):
            is_initial = piece[0] == "." and bool(words) and words[-1].text in {*TITLES, *"bcdefghjklmnopqrstuvwxyz"}
            chunk += (not piece["word"] and not is_initial) or piece[0] in _JOINS
            if word := piece["word"]:
                words.append(Word(word.removesuffix("'s"), _plain(word.removesuffix("'s")), chunk))
        return Said(tuple(words))

    def text(self, span: Span) -> str:
        return " ".join(word.text for word in self.words[span.start : span.end])

    def chunks(self) -> list[Span]:
        starts = [at for at, word in enumerate(self.words) if not at or word.chunk != self.words[at - 1].chunk]
        return [Span(start, end) for start, end in zip(starts, [*starts[1:], len(self.words)], strict=False)]

    def content(self, span: Span) -> list[str]:
        return [word.plain for word in self.words[span.start : span.end] if word.plain not in FILLER]

    def before(self, span: Span) -> list[str]:
        """The words before a span in its chunk."""
        return [word.plain for word in self.words[: span.start] if word.chunk == self.words[span.start].chunk]

    def ends_clause(self, span: Span) -> bool:
        following = self.words[span.end : span.end + 1]
        return all(one.chunk != self.words[span.start].chunk or one.plain in _OPENERS for one in following)

    def is_bare_name(self, chunk: Span) -> bool:
        """Whether a chunk is a noun or two, as an item of a list is."""
        words = [word.plain for word in self.words[chunk.start : chunk.end] if word.plain not in _BEFORE_ITEM]
        is_short = 0 < len(words) <= 2 and words == self.content(chunk)
        kinds = set(lemmas(words[-1])) if is_short else set()
        return is_short and (kinds <= {"NOUN", "VERB"} or ("NOUN" in kinds and "ADV" not in kinds))

    def denies(self, span: Span) -> bool:
        near = self.before(span)[-3:]
        after = [
            word.plain for word in self.words[span.end : span.end + 2] if word.chunk == self.words[span.start].chunk
        ]
        return is_negated([*near, *after]) or not _TURNING.isdisjoint(near)


def spelt_in_full(text: str) -> str:
    """The text with a shared noun repeated: "left and right lungs" is "left lungs, right lungs"."""

    def repeated(pair: re.Match[str]) -> str:
        is_pair = any({pair[1].lower(), pair[2].lower()} <= words for words in _PAIRED) and pair[3] not in STOP_WORDS
        return f"{pair[1]} {pair[3]}, {pair[2]} {pair[3]}" if is_pair else pair[0]

    return re.sub(
        rf"(?i)\b({'|'.join(sorted(set().union(*_PAIRED)))}) (?:and|&) (\w+) (\w+(?: cells?\b)?)", repeated, text
    )


def _plain(word: str) -> str:
    letters = (
        one for one in unicodedata.normalize("NFKD", word.translate(_UNACCENTED)) if not unicodedata.combining(one)
    )
    return re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", "".join(letters))
