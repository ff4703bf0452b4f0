"""Finding the question of a lesson that a heading or a cell names."""

import re
import unicodedata
from difflib import get_close_matches
from functools import lru_cache

from tutor.curriculum.schema import Curriculum, Question
from tutor.markup import plain

_NUMBERING = re.compile(r"^(?:(?:q|question) ?\d+[a-z]?[.):]?|\d+[a-z]?[.):])\s+")
_MARKS_NOTE = re.compile(r"[(\[]\s*\d+\s*(?:marks?|points?|pts?)\s*[)\]]|\*$|(?<=[?.])\s+[(\[]\d\d?[)\]]$")
_PIECE = re.compile(r"\d+(?:\.\d+)?|[^\W_]+|[-+*/^=<>%×÷−≤≥]")
_NOT_A_SIGN = re.compile(r"'|’|(?<=[a-z]{2})-(?=[a-z]{2})")
_SENTENCE_END = re.compile(r"(?<=[?.:])\s")
_SIMILAR = 0.85  # difflib's ratio


class LessonQuestions:
    """A question is found by its id or its own words. One that is merely alike may ask the opposite, so it is not."""

    def __init__(self, lesson: Curriculum) -> None:
        self._by_id = {question.id.casefold(): question for question in lesson.questions}
        self._by_wording: dict[str, list[Question]] = {}
        for question in lesson.questions:
            self._by_wording.setdefault(_wording(question.ask), []).append(question)
        self.find = lru_cache(maxsize=None)(self._find)

    def _find(self, text: str) -> Question | None:
        """The text may have a number, a note of its marks and further sentences, such as "Explain your answer"."""
        if question := self._by_id.get(text.casefold()):
            return question
        beginnings = [text, *(text[: end.start()] for end in reversed(list(_SENTENCE_END.finditer(text))))]
        found = next(filter(None, (self._by_wording.get(_wording(one)) for one in beginnings)), [])
        return found[0] if len(found) == 1 else None

    def suggestion(self, text: str) -> str:
        """What to do about a text that was not found but is close to a question; "" if it is close to none."""
        for wording in get_close_matches(_wording(text), self._by_wording, 1, _SIMILAR):
            question = self._by_wording[wording][0]
            return f"If it is the lesson's {plain(question.ask)!r}, put that question's id in its place: {question.id}"
        return ""


def _wording(text: str) -> str:
    """A question's words and mathematical signs."""
    words = unicodedata.normalize("NFKC", plain(text)).casefold().strip()
    words = _NOT_A_SIGN.sub(lambda found: " " * (found[0] == "-"), _MARKS_NOTE.sub("", _NUMBERING.sub("", words)))
    return " ".join(piece for piece in _PIECE.findall(words) if piece != "the")
