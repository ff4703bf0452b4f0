"""Essays, and reading them from a table or a folder."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean

from tutor.errors import TutorError
from tutor.evaluation.ratings import RATINGS, SCORE, rater_columns, read_column, side_by_side
from tutor.files import folder_files
from tutor.lsa.corpus import TEXT_SUFFIXES, read_prose
from tutor.tables.read import read_table
from tutor.tables.row import Column, Row

MAX_CHARACTERS = 100_000
_DOCUMENT_SUFFIXES = (".doc", ".docx", ".odt", ".pages", ".pdf", ".rtf")
_ESSAY_COLUMNS = (
    Column("id", ("essay id", "student id", "student", "name"), required=False),
    Column("answer", ("essay", "text", "response", "student answer", "essay text")),
    Column("question", ("question id", "prompt", "essay set"), required=False),
)
_CRITERION = Column("criterion", ("external criterion", "external", "test score"), required=False)


@dataclass(frozen=True)
class Essay:
    text: str
    score: float | None = None  # the teacher's grade
    id: str | int = ""
    question: str = ""  # tells apart the essays of a table that has several questions
    ratings: tuple[float, ...] = ()  # each reader's own grade
    criterion: float | None = None  # another measure of the same knowledge, such as a test

    def __post_init__(self) -> None:
        if len(self.text) > MAX_CHARACTERS:
            raise TutorError(
                f"An essay is over the limit of {MAX_CHARACTERS:,} characters. Shorten it or leave it out."
            )


def read_essays(path: Path | str) -> list[Essay]:
    """The essays to score: a table's, or a folder's text and Markdown files, each known by its name."""
    path = Path(path)
    if path.is_dir():
        return _from_folder(path)
    return [_from_row(row) for row in read_table(path, _ESSAY_COLUMNS)]


def read_graded(path: Path | str) -> list[Essay]:
    """A table's graded essays. With no `score`, an essay's grade is the mean of its readers' ratings."""
    if Path(path).is_dir():
        raise TutorError(f"{path} is a folder. Graded essays must be in a table, with `answer` and `score` columns.")
    rows = side_by_side(list(read_table(path, (*_ESSAY_COLUMNS, SCORE, RATINGS, _CRITERION))))
    readers = [read_column(rows, column) for column in rater_columns(rows)]
    essays = []
    for row, *given in zip(rows, *readers, strict=True):
        ratings = tuple(rating for rating in given if isinstance(rating, float))
        score = fmean(ratings) if ratings and "score" not in row else row.number("score")
        if score is not None and "answer" in row:  # a blank essay teaches nothing, and a row of totals has none
            essays.append(_from_row(row, score, ratings, row.number("criterion")))
    if not essays:
        raise TutorError(f"No essay in {path} has a grade. Put the grades in a column called 'score'.")
    return essays


def by_question(essays: Iterable[Essay]) -> dict[str, list[Essay]]:
    groups: dict[str, list[Essay]] = {}
    for essay in essays:
        groups.setdefault(essay.question, []).append(essay)
    return groups


def _from_row(
    row: Row, score: float | None = None, ratings: tuple[float, ...] = (), criterion: float | None = None
) -> Essay:
    text, name, question = row.text("answer"), row.identity(), row.text("question")
    try:
        return Essay(text, score, name, question, ratings, criterion)
    except TutorError as error:
        raise row.error(str(error)) from error


def _from_folder(folder: Path) -> list[Essay]:
    essays = []
    for file in folder_files(folder):
        if file.suffix.lower() in _DOCUMENT_SUFFIXES and not any(file.with_suffix(s).exists() for s in TEXT_SUFFIXES):
            raise TutorError(f"{file} cannot be read, and would go unscored. Save it as plain text (.txt), or move it.")
        if file.suffix.lower() in TEXT_SUFFIXES:
            text = read_prose(file)
            try:
                essays.append(Essay(text, id=file.relative_to(folder).as_posix()))
            except TutorError as error:
                raise TutorError(f"{file}: {error}") from error
    if not essays:
        raise TutorError(f"{folder} holds no essays. Put each in a .txt or .md file.")
    return essays
