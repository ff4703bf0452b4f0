"""A rehearsal of a valid curriculum, which finds what would teach badly."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import chain

from tutor.authoring.check.fault import Fault, one_for_each_field
from tutor.authoring.check.leaks import find_leaks
from tutor.authoring.check.source import Reading, check_against_source
from tutor.authoring.check.students import Classroom
from tutor.authoring.check.wording import check_wording
from tutor.curriculum.schema import Curriculum, Question
from tutor.lsa.corpus import read_passages
from tutor.matching.verdict import Matcher, Target, Verdict


def find_faults(
    curriculum: Curriculum, matcher: Matcher, progress: Callable[[int], None] = lambda done: None
) -> Iterator[Fault]:
    """The faults, question by question. After each question, `progress` is told how many are done."""
    reading = Reading(read_passages(curriculum.reading_paths, "paragraph"))
    for number, question in enumerate(curriculum.questions):
        for fault in question_faults(question, matcher, reading):
            yield replace(fault, place=("questions", number, *fault.place))
        progress(number + 1)


def question_faults(question: Question, matcher: Matcher, reading: Reading) -> list[Fault]:
    """At most one fault for each field, the gravest. Places are relative to the question."""
    matcher = _Remembering(matcher)
    faults = chain(
        check_against_source(question, matcher, reading),
        check_wording(question, matcher),
        find_leaks(question, matcher),
        Classroom(question, matcher).faults(),
    )
    return one_for_each_field(faults)


class _Remembering:
    """A matcher that judges each pair once."""

    def __init__(self, matcher: Matcher) -> None:
        self.name = matcher.name
        self._matcher = matcher
        self._known: dict[tuple[str, str, tuple[str, ...]], dict[Target, Verdict]] = {}

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        known = self._known.setdefault((question, answer, tuple(context)), {})
        if new := [target for target in targets if target not in known]:
            known.update(zip(new, self._matcher.judge(question, answer, new, context), strict=True))
        return [known[target] for target in targets]
