"""Essays, and reading them from a table or a folder."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean

from tutor import documents
from tutor.errors import TutorError
from tutor.evaluation.agreement.ratings import RATINGS, SCORE, rater_columns, rating_columns, read_column, side_by_side
from tutor.files import folder_files
from tutor.homework.responses import carried_cells
from tutor.homework.students import identifies
from tutor.lsa.corpus import MARKDOWN_SUFFIXES, TEXT_SUFFIXES, read_prose, unread_documents
from tutor.tables.headings import RESPONSE_HEADINGS
from tutor.tables.read import read_table
from tutor.tables.row import Column, Row

MAX_CHARACTERS = 100_000
_LETTER_POINTS = {
    letter + sign: float(3 * place + step)
    for place, letter in enumerate("FEDCBA")
    for sign, step in {"-": -1, "": 0, "+": 1, "*": 2}.items()
    if sign != "*" or letter == "A"
}
_ESSAY_COLUMNS = (
    Column("id", ("essay id", "student id", "student", "name"), required=False),
    Column("answer", ("essay", "essay text", "text", *RESPONSE_HEADINGS)),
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
    letter: str = ""  # the grade as written, if the score stands for a letter
    student: Mapping[str, object] = field(default_factory=dict, compare=False)  # identifying cells, by heading

    def __post_init__(self) -> None:
        if len(self.text) > MAX_CHARACTERS:
            raise TutorError(
                f"An essay is over the limit of {MAX_CHARACTERS:,} characters. Shorten it or leave it out."
            )


def read_essays(path: Path | str) -> list[Essay]:
    """The essays to score: a table's, a folder's or one document's. An essay in a file is known by the file's name."""
    path = Path(path)
    if path.is_dir():
        return _from_folder(path)
    if path.suffix.lower() in (*documents.SUFFIXES, *MARKDOWN_SUFFIXES):
        return [_from_file(path, path.name)]
    return [_from_row(row) for row in read_table(path, _ESSAY_COLUMNS)]


def read_graded(path: Path | str, raters: Sequence[str] = ()) -> list[Essay]:
    """A table's graded essays. With no `score`, an essay's grade is the mean of its readers' ratings.

    `raters` names the readers' columns, if their headings do not show it.
    """
    if Path(path).is_dir():
        raise TutorError(f"{path} is a folder. Graded essays must be in a table, with `answer` and `score` columns.")
    rows = side_by_side(list(read_table(path, (*_ESSAY_COLUMNS, SCORE, RATINGS, _CRITERION))))
    columns = rating_columns(rows, raters)[1] if raters else rater_columns(rows)
    readers = [read_column(rows, column) for column in columns]
    in_letters = all(_letter(row) in _LETTER_POINTS for row in rows if "score" in row)
    essays = []
    for row, *given in zip(rows, *readers, strict=True):
        ratings = tuple(rating for rating in given if isinstance(rating, float))
        letter = _letter(row) if in_letters else ""
        score = _LETTER_POINTS[letter] if letter else row.number("score")
        score = fmean(ratings) if score is None and ratings else score
        if score is not None and "answer" in row:  # a blank essay teaches nothing, and a row of totals has none
            criterion = row.number("criterion")
            essays.append(replace(_from_row(row), score=score, ratings=ratings, criterion=criterion, letter=letter))
    if not essays:
        raise TutorError(f"No essay in {path} has a grade. Put the grades in a column called 'score'.")
    return essays


def by_question(essays: Iterable[Essay]) -> dict[str, list[Essay]]:
    groups: dict[str, list[Essay]] = {}
    for essay in essays:
        groups.setdefault(essay.question, []).append(essay)
    return groups


def _letter(row: Row) -> str:
    return row.text("score").upper().replace("−", "-").replace("–", "-")


def _from_row(row: Row) -> Essay:
    text, name, question = row.text("answer"), row.identity(), row.text("question")
    student = carried_cells(row, (column for column, heading in row.headings.items() if identifies(heading)))
    try:
        return Essay(text, id=name, question=question, student=student)
    except TutorError as error:
        raise row.error(str(error)) from error


def _from_folder(folder: Path) -> list[Essay]:
    """A document with a plain copy beside it is read once. Word keeps a ~$ file beside each that is open."""
    formatted = [file for file in unread_documents(folder) if not file.name.startswith("~$")]
    for file in formatted:
        if file.suffix.lower() not in documents.SUFFIXES:
            raise TutorError(f"{file} cannot be read, and would go unscored. Save it as .docx or .txt, or move it.")
    files = sorted([*formatted, *(file for file in folder_files(folder) if file.suffix.lower() in TEXT_SUFFIXES)])
    if not files:
        raise TutorError(f"{folder} holds no essays. Put each in a .docx, .pdf, .txt or .md file.")
    return [_from_file(file, file.relative_to(folder).as_posix()) for file in files]


def _from_file(file: Path, name: str) -> Essay:
    text = read_prose(file)
    try:
        return Essay(text, id=name)
    except TutorError as error:
        raise TutorError(f"{file}: {error}") from error
