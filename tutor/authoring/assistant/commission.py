"""A lesson that a language model is writing: what it has been asked for, and what of its work has passed.

A pasted reply and an endpoint's both come through `Commission.take`, so they meet the same checks.
"""

import json
from collections.abc import Callable, Sequence
from hashlib import sha256
from typing import Any, Literal

from pydantic import BaseModel

from tutor.authoring.assistant.assignment import Assignment
from tutor.authoring.assistant.brief import EXAMPLE, write_brief, write_follow_up
from tutor.authoring.assistant.reply import find_blocks
from tutor.authoring.assistant.review import Review, is_fatal, review
from tutor.authoring.check.fault import Fault
from tutor.authoring.check.source import Reading
from tutor.authoring.draft import Draft, read_keys
from tutor.authoring.help.generate import with_help
from tutor.authoring.importers.material import Material
from tutor.curriculum.schema import Curriculum, Question
from tutor.errors import TutorError
from tutor.language.words.tokens import tokenize
from tutor.lsa.corpus import split_passages, strip_markdown
from tutor.matching.verdict import Matcher

DEFAULT_COUNT = 8  # questions to write from notes
MAX_COUNT = 50  # in one brief or follow-up
MAX_NOTES = 60_000  # characters
AGES = range(3, 100)
_VERSIONS_READ = 3  # of one question in one reply


class Work(BaseModel):
    """All that must be kept between one reply and the next. It can be stored as JSON."""

    version: Literal[1] = 1
    age: int | None = None
    count: int = DEFAULT_COUNT
    reviews: dict[str, Review] = {}  # by a fingerprint of what was asked, so that a changed question is asked again


class Commission:
    def __init__(
        self, material: Material, age: int | None = None, count: int | None = None, work: Work | None = None
    ) -> None:
        """`count` is how many questions to write from notes. `work` is an earlier commission's, to go on from."""
        _check(material, age, count)
        self.material = material
        self.work = work = work or Work()
        if age and work.age not in (None, age):
            work.reviews = {}
        work.age, work.count = age or work.age, count or work.count
        self._keys = read_keys(material) if material.items else None
        self._notes = Reading(split_passages(strip_markdown(material.notes)))
        self._notes_digest = sha256(material.notes.encode(errors="replace")).hexdigest()[:16]

    @property
    def assignments(self) -> list[Assignment]:
        keys = self._keys.curriculum.questions if self._keys else [None] * self.work.count
        return [Assignment(number, key) for number, key in enumerate(keys, start=1)]

    @property
    def unfinished(self) -> list[Assignment]:
        """Those with no block yet, or with faults in it."""
        return [one for one in self.assignments if not (found := self.review_of(one)) or found.faults]

    @property
    def accepted(self) -> int:
        """How many questions the model has written well enough to be taught."""
        return sum(self._written(one) is not None for one in self.assignments)

    @property
    def course_text(self) -> list[str]:
        """The teacher's words, from which a matcher learns the subject's spellings."""
        return [self.material.notes, *(text for item in self.material.items for text in (item.ask, item.answer))]

    def review_of(self, assignment: Assignment) -> Review | None:
        return self.work.reviews.get(self._fingerprint(assignment))

    def brief(self, only: Sequence[Assignment] = ()) -> str:
        """The text to give a model, for the whole lesson or for `only` some of its questions."""
        notes = self.material.notes if len(self.material.notes) <= MAX_NOTES else ""
        wanted = (only or self.assignments)[:MAX_COUNT]
        return write_brief(wanted, self.work.age, notes, self._asked_besides(wanted))

    def follow_up(self, only: Sequence[Assignment] = ()) -> str:
        """The text to give the same model next. It is empty once the lesson is finished."""
        wanted = [one for one in self.unfinished if not only or one in only][:MAX_COUNT]
        reviews = {one.number: self.review_of(one) for one in wanted}
        faults = {number: [fault.message for fault in one.faults] for number, one in reviews.items() if one}
        missing = [one for one in wanted if one.number not in faults]
        return write_follow_up(faults, missing, self._asked_besides(missing)) if wanted else ""

    def take(
        self,
        reply: str | Sequence[str],
        matcher: Matcher,
        progress: Callable[[int, int], None] = lambda done, total: None,
        only: Assignment | None = None,
    ) -> int:
        """Check the whole blocks of a reply, keep what passes, and return for how many questions there was one.

        `progress` is told how many are done, and of how many. With `only`, the reply is to that one question.
        """
        blocks = [block for block in find_blocks([reply] if isinstance(reply, str) else reply) if block != EXAMPLE]
        versions: dict[int, list[dict[str, Any]]] = {}
        for block in blocks:
            if assignment := only or self._assignment_for(block):
                versions.setdefault(assignment.number, []).append(block)
        for done, (number, tries) in enumerate(versions.items(), start=1):
            self._keep_best(self.assignments[number - 1], tries[-_VERSIONS_READ:], matcher)
            progress(done, len(versions))
        return len(versions)

    def draft(self) -> Draft:
        """The lesson so far. A teacher's question that the model has not written is as the offline draft has it."""
        questions: list[Question] = []
        glossary: dict[str, tuple[str, str]] = {}
        remarks = list(self._keys.remarks) if self._keys else []
        for one in self.assignments:
            written, found = self._written(one), self.review_of(one)
            if question := written or one.key:
                questions.append(with_help(question))
            if found and not written:
                outcome = "is drafted offline" if one.key else "is left out"
                remarks.append(f"Question {one.number} {outcome}, as its block was refused: {_gravest(found).message}")
            for term, meaning in found.glossary.items() if found else ():
                glossary.setdefault(term.lower(), (term, meaning))
        if not questions:
            raise TutorError("No question has passed its checks yet. Give the assistant the follow-up.")
        glossary |= {term.lower(): (term, meaning) for term, meaning in self.material.glossary.items()}
        curriculum = Curriculum(
            title=self.material.title,
            description=self.material.description,
            age=self.work.age,
            glossary=dict(glossary[term] for term in sorted(glossary)),
            questions=tuple(questions),
        )
        return Draft(curriculum, self.material, remarks)

    def _keep_best(self, assignment: Assignment, blocks: list[dict[str, Any]], matcher: Matcher) -> None:
        """Of equally good blocks, the latest is kept. A worse one never displaces a better.

        A block that has been kept is not rehearsed again, so an interrupted reply goes on from where it stopped.
        """
        reviews, kept = [], self.review_of(assignment)
        for block in reversed(blocks):
            digest = sha256(json.dumps(block, sort_keys=True).encode()).hexdigest()[:16]
            found = (
                kept if kept and kept.question and kept.digest == digest else self._review(block, assignment, matcher)
            )
            reviews.append(found.model_copy(update={"digest": digest}))
            if not reviews[-1].faults:
                break
        reviews += filter(None, [kept])
        best = max(reviews, key=lambda one: (one.question is not None, not one.faults))
        self.work.reviews[self._fingerprint(assignment)] = best

    def _review(self, block: dict[str, Any], assignment: Assignment, matcher: Matcher) -> Review:
        if not assignment.key and tokenize(str(block.get("ask"))) in map(tokenize, self._asked_besides([assignment])):
            return Review(faults=[Fault(("ask",), "invalid", "This repeats another question. Ask something else.")])
        return review(block, assignment, matcher, self._notes)

    def _assignment_for(self, block: dict[str, Any]) -> Assignment | None:
        """The teacher's question that the block quotes, or else the one that its number names."""
        words, digits = tokenize(str(block.get("ask", ""))), str(block.get("number", "")).strip("Qq .")
        number = int(digits) if digits.isdecimal() and len(digits) <= 4 else 0
        if not self._keys and self.work.count < number <= MAX_COUNT:
            self.work.count = number
        numbered = [one for one in self.assignments if one.number == number]
        quoted = (one for one in (*numbered, *self.assignments) if one.key and tokenize(one.key.ask) == words)
        return next(quoted, numbered[0] if numbered else None)

    def _written(self, assignment: Assignment) -> Question | None:
        return found.question if (found := self.review_of(assignment)) else None

    def _asked_besides(self, wanted: Sequence[Assignment]) -> list[str]:
        others = [one for one in self.assignments if not one.key and one not in wanted]
        return [question.ask for question in map(self._written, others) if question]

    def _fingerprint(self, assignment: Assignment) -> str:
        return assignment.key.digest if assignment.key else f"{self._notes_digest}-{assignment.number}"


def _gravest(found: Review) -> Fault:
    return min(found.faults, key=lambda fault: not is_fatal(fault))


def _check(material: Material, age: int | None, count: int | None) -> None:
    if age is not None and age not in AGES:
        raise TutorError(f"The age is {age}. Give the students' age in years, from {AGES[0]} to {AGES[-1]}.")
    if count is not None and not 1 <= count <= MAX_COUNT:
        raise TutorError(f"A lesson from notes can have 1 to {MAX_COUNT} questions, not {count}. Choose again.")
    if not material.items and not material.notes:
        raise TutorError(f"{material.name} holds neither questions with answers nor notes. Give a file that does.")
    if not material.items and len(material.notes) > MAX_NOTES:
        raise TutorError(f"The notes are over the limit of {MAX_NOTES:,} characters. Make several lessons of them.")
