"""The student turns of transcripts, as rows of answers with whatever ratings people added to them."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.curriculum.schema import Question
from tutor.dialogue.state import Work
from tutor.evaluation.ratings import LABEL, RATINGS, SCORE
from tutor.evaluation.recordings import Curricula
from tutor.evaluation.transcript import read_transcripts
from tutor.language.parser import MAX_CHARACTERS
from tutor.language.pronouns import resolve_pronouns
from tutor.matching.answers import MAX_REFERENCES
from tutor.tables.row import Row, find_columns, heading_key, line_error


def turn_rows(paths: Iterable[Path], curriculum: str | None = None) -> Iterator[Row]:
    """A row for each student turn that was typed while a question was open."""
    curricula = Curricula(curriculum)
    for path in paths:
        line = 0
        for transcript in read_transcripts(path):
            questions = {one.id: one for one in curricula.of(transcript.header, path).questions}
            lines = {id(entry): line + place for place, entry in enumerate(transcript.entries, 2)}
            line += 1 + len(lines)
            for state, said, entry in transcript.exchanges():
                if state.done or not state.work:
                    continue
                at, asked = lines[id(entry)], state.work.visit.question
                cells: dict[str, object] = {"id": f"{path.name}:{at}", "answer": said[:MAX_CHARACTERS]}
                if entry.extra and asked not in questions:
                    raise line_error(path, at, f"the question {asked!r} is gone. Name its old file with --curriculum.")
                if entry.extra:
                    cells = (
                        _added(entry.extra) | cells | _in_context(str(cells["answer"]), questions[asked], state.work)
                    )
                yield Row(path, at, cells)


def _added(extra: dict[str, object]) -> dict[str, object]:
    """The keys that people added, named as a table's columns would be."""
    names = [heading_key(key) for key in extra]
    for name, places in find_columns(extra, [SCORE, LABEL, RATINGS]).items():
        names[places[0]] = name
    return dict(zip(names, extra.values(), strict=True))


def _in_context(said: str, question: Question, work: Work) -> dict[str, object]:
    """A turn may state any expectation. After a hint or a prompt, that is the question, and its reply is good too."""
    asked, references = question.ask, [wording for one in question.expectations for wording in one.target.wordings]
    if work.focus:
        asked = work.request.text
        aids = (aid for one in question.expectations for aid in (*one.hints, *one.prompts))
        references += [answer for aid in aids if aid.ask in asked for answer in aid.answer]
    answer = resolve_pronouns(said, asked, work.said) if work.said else said
    return {"question": asked, "references": references[:MAX_REFERENCES], "answer": answer}
