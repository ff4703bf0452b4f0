"""An expert text as a list of claims to mark by."""

import re
from functools import lru_cache

from tutor.assessment.words import keys
from tutor.authoring.claims.split import split_claims
from tutor.curriculum.schema import MAX_PER_QUESTION, MAX_TEXT, Claim, Curriculum, Question
from tutor.errors import TutorError
from tutor.essays.feedback import Feedback, Rubric, has_most_words
from tutor.essays.sentences import essay_sentences
from tutor.homework.points import read_reference
from tutor.lsa.store import general_space
from tutor.matching.verdict import Matcher, Verdict
from tutor.text import one_line, punctuated

ASK = "What do you know about this topic?"  # the reader reads every answer after a question
_TELLING_WORDS = 4
_POINTS_BACK = re.compile(
    r"(This|That|These|Those|It|Its|They|Their|He|She|His|Her|Here|There(?! (is|are|was|were)))\b"
)


class ExpertRubric(Rubric):
    def __init__(self, text: str, matcher: str | Matcher, threshold: float | None, reader: str | None) -> None:
        scheme = _mark_scheme(text)
        super().__init__(Curriculum(questions=(scheme or _claims(text),)), "", matcher, threshold, reader)
        self._is_mark_scheme = scheme is not None

    def score(self, feedback: Feedback) -> float:
        """The share of the claims earned, from 0 to 1.

        A claim that is partly stated earns half, because a sentence of prose often makes several points. Each false
        sentence costs one claim. A mark scheme is simply marked as it says.
        """
        if self._is_mark_scheme:
            return feedback.coverage
        false_sentences = {point.sentence for point in feedback.contradicted}
        earned = len(feedback.covered) + len(feedback.partly) / 2 - len(false_sentences)
        return max(0, earned) / len(self._question.expectations)

    def _is_proved(self, claim: Claim, verdict: Verdict, sentence: str) -> bool:
        """A claim such as "It is short" does not name its subject, so a denial must also share most of its words."""
        if _POINTS_BACK.match(claim.text):
            return len(keys(claim.text)) >= _TELLING_WORDS and has_most_words(sentence, claim)
        return super()._is_proved(claim, verdict, sentence)


def _mark_scheme(text: str) -> Question | None:
    """The text as a mark scheme, or None if it is prose.

    A model essay can look like a list or a calculation. So the text counts as a scheme only if most of its lines are
    notes with no full stop, or it offers a choice such as "any two from".
    """
    reference = read_reference(text, ASK)
    if reference.is_prose or not reference.question:
        return None
    sentences = list(map(one_line, essay_sentences(text)))
    is_notes = sum(one != punctuated(one) for one in sentences) > len(sentences) / 2
    return reference.question if is_notes or reference.question.need else None


@lru_cache(maxsize=8)
def _claims(text: str) -> Question:
    """Of a long text, the claims that LSA finds nearest to the whole are kept."""
    sentences = [one for one in essay_sentences(text) if len(one) < MAX_TEXT and not one.endswith("?")]
    if not sentences:
        raise TutorError("The expert text states nothing. Put a model essay, in whole sentences, in it.")
    central = _central(sentences, text)
    claims = split_claims("\n\n".join(central), ASK) if sum(map(len, central)) < 2 * MAX_TEXT else central
    return Question.model_validate({"ask": ASK, "expectations": _central(claims, text)})


def _central(pieces: list[str], text: str) -> list[str]:
    nearest = (-general_space().cosines([text], pieces)[0]).argsort(kind="stable")[:MAX_PER_QUESTION]
    return [pieces[place] for place in sorted(nearest)]
