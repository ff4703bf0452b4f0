"""A curriculum with the models that teach it. Each loads once, when first needed, from whichever thread asks."""

from collections.abc import Callable
from threading import RLock
from typing import TYPE_CHECKING, Any, TypeVar, cast

from tutor.curriculum.resources import authored_text, space_for
from tutor.curriculum.schema import Aid, Curriculum, Question
from tutor.dialogue.state import Kind, Work
from tutor.dialogue.tutoring.ladder import Ladder, build_ladders
from tutor.lsa.corpus import split_sentences
from tutor.matching.reader.choice import choose_reader, named_reader
from tutor.matching.registry import PAPER_MATCHERS, make_matcher
from tutor.matching.verdict import Label, Matcher

if TYPE_CHECKING:
    from tutor.dialogue.understanding.library import Library
    from tutor.language.spelling import Speller
    from tutor.lsa.space import Space

QUESTIONS_READ_AHEAD = 25

T = TypeVar("T")


class Course:
    def __init__(
        self, curriculum: Curriculum, matcher: str | Matcher, threshold: float | None, reader: str | None = None
    ) -> None:
        self.curriculum = curriculum
        self.questions = {question.id: question for question in curriculum.questions}
        self._matcher = matcher
        self._threshold = threshold
        self._reader = named_reader(reader)
        self._made: dict[object, Any] = {}
        self._lock = RLock()

    @property
    def space(self) -> "Space":
        return self._once("space", lambda: space_for(self.curriculum))

    @property
    def reader(self) -> str:
        return self._once("reader", lambda: choose_reader(self._reader))

    @property
    def matcher(self) -> Matcher:
        return self._once("matcher", self._make_matcher)

    @property
    def likeness_only(self) -> bool:
        """Whether the matcher is one of the papers', which know only how alike two texts are."""
        return self._matcher in PAPER_MATCHERS

    @property
    def speller(self) -> "Speller":
        from tutor.language.spelling import Speller

        return self._once("speller", lambda: Speller(authored_text(self.curriculum), frozenset(self.space.words)))

    @property
    def library(self) -> "Library":
        from tutor.dialogue.understanding.library import Library

        return self._once("library", lambda: Library(self.curriculum, self.space))

    def is_answer(self, question: Question, text: str) -> bool:
        """Whether a text states one of the question's expectations or misconceptions, or a part of one."""
        verdicts = self.matcher.judge(question.ask, text, [claim.target for claim in question.claims])
        return any(verdict.label in (Label.CORRECT, Label.PARTIAL) for verdict in verdicts)

    def ladders(self, question: Question) -> dict[str, Ladder]:
        return self._once(("ladders", question.id), lambda: build_ladders(question))

    def open_aid(self, work: Work) -> Aid | None:
        """The hint or prompt that awaits a reply."""
        if not (part := work.focus):
            return None
        ladder = self.ladders(self.questions[work.visit.question])[part.id]
        given = ladder.hints[: part.hints] if work.request.kind is Kind.HINT else ladder.prompts[: part.prompts]
        return given[-1] if given else None

    def read_ahead(self) -> None:
        """Parse the first questions' texts in one batch, which is quicker than each as a turn needs it."""
        from tutor.language.syntax.parsing.reading import read_ahead
        from tutor.language.syntax.segmenter import segment

        questions = self.curriculum.questions[:QUESTIONS_READ_AHEAD]
        claims = [(claim, one.ask) for one in questions for claim in one.claims]
        wordings = [(wording, ask) for claim, ask in claims for wording in claim.target.wordings]
        ladders = [ladder for one in questions for ladder in self.ladders(one).values()]
        requests = [aid.ask for ladder in ladders for aid in (*ladder.hints, *ladder.prompts)]
        openings = [first for one in questions for first in split_sentences(one.summary)[:1]]  # for `script.inline`
        read_ahead([*(text for pair in wordings for text in pair), *requests, *openings])
        for wording, ask in wordings:
            segment(wording, ask)

    def _make_matcher(self) -> Matcher:
        from tutor.assessment.referee import Referee
        from tutor.matching.paper import PaperMatcher

        if not isinstance(self._matcher, str):
            return self._matcher
        text = list(authored_text(self.curriculum))
        matcher = make_matcher(self._matcher, self.space, self._threshold, text, self.reader)
        return Referee(matcher) if isinstance(matcher, PaperMatcher) else matcher

    def _once(self, name: object, make: Callable[[], T]) -> T:
        if name not in self._made:
            with self._lock:
                if name not in self._made:
                    self._made[name] = make()
        return cast(T, self._made[name])
