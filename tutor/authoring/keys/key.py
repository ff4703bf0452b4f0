"""What a cell is read as."""

from dataclasses import dataclass, field
from typing import Any

from pydantic import ValidationError

from tutor.curriculum.schema import MAX_PER_QUESTION, Question
from tutor.errors import TutorError
from tutor.language.words.tokens import content_words
from tutor.matching.verdict import FormKind

Fields = dict[str, Any]  # of an expectation, a misconception or a question, as a curriculum file has them

_WORDS_IN_NAME = 3


@dataclass(frozen=True)
class Key:
    fields: Fields  # a question's expectations, misconceptions, need and summary
    remarks: list[str] = field(default_factory=list)  # how it was read, for the teacher to check
    is_prose: bool = False  # ordinary sentences, with no marks, notes or answers to compute

    def misconception(self, text: str) -> Fields:
        """A wrong answer that was written beside the key, such as a quiz's distractor. It is checked as the key is."""
        kinds = kinds_of(self.fields["expectations"])
        is_computed = (
            len(kinds) == 1 and kinds < {FormKind.NUMBER, FormKind.ALGEBRA, FormKind.SPELLING} and len(text.split()) < 8
        )
        is_bare = kinds <= {FormKind.NAME, FormKind.TERM} and len(text.split()) <= _WORDS_IN_NAME
        form = kinds.pop() if is_computed else FormKind.NAME if is_bare else None
        return {"id": short_name(text), "text": text, "form": form}

    def question(self, ask: str) -> Question:
        """The question with this key, and with no hints or prompts."""
        if len(self.fields["expectations"]) > MAX_PER_QUESTION:
            raise TutorError(f"The answer key has over {MAX_PER_QUESTION} points. Split the question.")
        try:
            return Question.model_validate({"ask": ask.strip() or "?"} | self.fields)
        except ValidationError as error:
            raise TutorError(f"The answer key cannot be used ({error.errors()[0]['msg']}). Correct it.") from error


def kinds_of(expectations: list[Fields]) -> set[str | None]:
    return {one["form"]["kind"] if isinstance(one.get("form"), dict) else one.get("form") for one in expectations}


def short_name(text: str) -> str:
    """An id. It is written into the file, so that students' progress survives a rewording."""
    return "-".join(content_words(text)[:_WORDS_IN_NAME])
