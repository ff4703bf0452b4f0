"""An expert text as a list of claims to mark by."""

import re
from collections.abc import Iterable
from functools import lru_cache

from tutor.assessment.attempt import Assessment
from tutor.authoring.claims.split import split_claims
from tutor.curriculum.schema import MAX_PER_QUESTION, MAX_TEXT, Curriculum, Question
from tutor.errors import TutorError
from tutor.essays.feedback import Rubric
from tutor.essays.sentences import essay_sentences
from tutor.homework.points import read_reference
from tutor.lsa.store import general_space
from tutor.matching.verdict import Matcher

ASK = "What do you know about this topic?"  # the reader reads every answer after a question
_POINTS_BACK = re.compile(
    r"(This|That|These|Those|It|Its|They|Their|He|She|His|Her|Here|There(?! (is|are|was|were)))\b"
)


class ExpertRubric(Rubric):
    def __init__(self, text: str, matcher: str | Matcher, threshold: float | None, reader: str | None) -> None:
        super().__init__(Curriculum(questions=(_question(text),)), "", matcher, threshold, reader)

    def _denied(self, found: Iterable[tuple[str, Assessment]]) -> dict[str, str]:
        """A claim such as "This loop is short" is never denied: the essay's sentence may be about another loop."""
        denied = super()._denied(found).items()
        return {id: text for id, text in denied if not _POINTS_BACK.match(self._question.expectation(id).text)}


@lru_cache(maxsize=8)
def _question(text: str) -> Question:
    """A mark scheme is read as one. Of a long text, the claims that LSA finds nearest to the whole are kept."""
    key = read_reference(text, ASK)
    if key.question:
        return key.question
    sentences = [one for one in essay_sentences(text) if len(one) < MAX_TEXT and not one.endswith("?")]
    if not sentences:
        raise TutorError("The expert text states nothing. Put a model essay, in whole sentences, in it.")
    central = _central(sentences, text)
    claims = split_claims("\n\n".join(central), ASK) if sum(map(len, central)) < 2 * MAX_TEXT else central
    return Question.model_validate({"ask": ASK, "expectations": _central(claims, text)})


def _central(pieces: list[str], text: str) -> list[str]:
    nearest = (-general_space().cosines([text], pieces)[0]).argsort(kind="stable")[:MAX_PER_QUESTION]
    return [pieces[place] for place in sorted(nearest)]
