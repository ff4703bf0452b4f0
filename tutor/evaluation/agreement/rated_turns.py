"""The student turns of transcripts, as rows of answers with whatever ratings people added to them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from tutor.curriculum.schema import Question
from tutor.dialogue.state import Work
from tutor.evaluation.agreement.rated import NOT_AN_ANSWER
from tutor.evaluation.recordings import Curricula
from tutor.homework.answers import MAX_REFERENCES
from tutor.language.speech_acts import SpeechAct
from tutor.language.syntax.parsing.parser import MAX_CHARACTERS
from tutor.language.syntax.pronouns import resolve_pronouns
from tutor.school.transcript import read_transcripts
from tutor.tables.row import Row, heading_key


def turn_rows(paths: Iterable[Path], curriculum: str | None = None) -> Iterator[Row]:
    """A row for each student turn that was typed while a question was open."""
    curricula = Curricula(curriculum)
    for path in paths:
        line = 1
        for transcript in read_transcripts(path):
            questions = {one.id: one for one in curricula.of(transcript.header, path).questions}
            for at, (before, entry) in enumerate(pairwise(transcript.entries), line + 2):
                if entry.said is not None and (work := before.turn.state.work) and not before.turn.done:
                    row = Row(path, at, {"id": f"{path.name}:{at}", "answer": entry.said[:MAX_CHARACTERS]})
                    if entry.turn.speech_act is not SpeechAct.CONTRIBUTION:  # the tutor never shows it to a matcher
                        yield replace(row, cells={**row.cells, NOT_AN_ANSWER: "yes"})
                    else:
                        yield _with_ratings(row, entry.extra, questions, work) if entry.extra else row
            line += 1 + len(transcript.entries)


def _with_ratings(row: Row, added: Mapping[str, object], questions: Mapping[str, Question], work: Work) -> Row:
    if work.visit.question not in questions:
        raise row.error(f"the question {work.visit.question!r} is gone. Name a file that has it with --curriculum.")
    context = _in_context(row.text("answer"), questions[work.visit.question], work)
    return replace(row, cells={**{heading_key(key): value for key, value in added.items()}, **row.cells, **context})


def _in_context(said: str, question: Question, work: Work) -> dict[str, object]:
    """A turn's question, references and answer. Every expectation is a reference.

    After a hint or a prompt, that takes the place of the question, and the reply that it expects is a reference too.
    """
    asked, references = question.ask, [wording for one in question.expectations for wording in one.target.wordings]
    if work.focus:
        asked = work.request.text
        aids = (aid for one in question.expectations for aid in one.aids)
        references += [answer for aid in aids if aid.ask in asked for answer in aid.answer]
    answer = resolve_pronouns(said, asked, work.said) if work.said else said
    return {"question": asked, "references": references[:MAX_REFERENCES], "answer": answer}
