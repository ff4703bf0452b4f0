"""The table of results, with a row for each answer."""

from collections.abc import Iterable, Mapping

from tutor.homework.marked import Marked
from tutor.homework.responses import Homework, Response
from tutor.tables.row import heading_key

HEADINGS = (
    *("question", "answer", "marks", "out_of", "review", "label", "score", "confidence"),
    *("met", "missed", "misconceptions", "reasons", "reader"),
)
NO_KEY = "No right answer is given: mark it yourself."


def result_headings(homework: Homework) -> list[str]:
    return ["id", *beside(HEADINGS, homework.carried_headings), *HEADINGS]


def result_row(response: Response, marked: Marked | None, reader: str) -> dict[str, object]:
    """A row by its headings. `met`, `missed` and `misconceptions` are lists."""
    row = {**response.carried, **dict.fromkeys(HEADINGS)}
    row |= {"id": response.id, "question": response.question or response.title, "answer": response.answer}
    if not marked:
        return row | {"review": NO_KEY if response.answer else ""}
    verdict = marked.verdict
    row |= {"marks": plain_number(marked.marks), "out_of": plain_number(marked.out_of), "review": marked.review}
    row |= {"label": verdict.label.value, "score": verdict.score, "confidence": verdict.confidence}
    row |= {name: list(getattr(marked, name)) for name in ("met", "missed", "misconceptions")}
    return row | {"reasons": verdict.reasons, "reader": reader}


def for_people(row: Mapping[str, object]) -> dict[str, object]:
    """A row for a spreadsheet, with a line of its cell for each point."""
    return {
        name: "\n".join(cell) if name in HEADINGS and isinstance(cell, list) else cell for name, cell in row.items()
    }


def beside(ours: Iterable[str], carried: Iterable[str]) -> list[str]:
    """The carried headings that would not be mistaken for one of ours."""
    taken = set(map(heading_key, ours))
    return [heading for heading in carried if heading_key(heading) not in taken]


def plain_number(number: float) -> float:
    return int(number) if number == int(number) else round(number, 2)
