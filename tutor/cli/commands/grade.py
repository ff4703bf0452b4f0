"""`tutor grade`"""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import progress, say
from tutor.cli.options import MatcherOption, ReaderOption, ThresholdOption
from tutor.cli.stopping import closing_files_when_killed
from tutor.errors import TutorError
from tutor.matching.registry import DEFAULT_MATCHER, check_matcher
from tutor.text import counted

if TYPE_CHECKING:
    from tutor.homework.marked import Marked
    from tutor.homework.responses import Response

app = typer.Typer()


@app.command()
def grade(
    file: Annotated[
        Path,
        typer.Argument(help="Responses from Google Forms, Microsoft Forms or Moodle; or a table of answers and keys."),
    ],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="Write a row for each answer: .csv, .xlsx or .jsonl.")
    ] = None,
    gradebook: Annotated[Path | None, typer.Option(help="Write a row for each student.")] = None,
    curriculum: Annotated[
        str, typer.Option(metavar="LESSON", help="The lesson, or the sheet of questions and answers, to mark by.")
    ] = "",
    examples: Annotated[Path | None, typer.Option(help="A table of question, answer and label to learn from.")] = None,
    matcher: MatcherOption = DEFAULT_MATCHER,
    threshold: ThresholdOption = None,
    reader: ReaderOption = None,
) -> None:
    """Mark a class's homework, or any table of short answers."""
    from tutor.authoring.load import load_curriculum
    from tutor.homework.answers import read_examples
    from tutor.homework.gradebook import Gradebook
    from tutor.homework.grading import mark_each
    from tutor.homework.marker import Marker
    from tutor.homework.reading import read_homework
    from tutor.homework.results import for_people, result_headings, result_row
    from tutor.matching.reader.budget import read_side_by_side
    from tutor.tables.formats import table_format
    from tutor.tables.write import table_writer

    check_matcher(matcher, threshold)
    lesson = load_curriculum(curriculum) if curriculum else None
    sources = [path for path in (file, examples, lesson.path if lesson else None) if path]
    homework = read_homework(file, lesson)
    output = _checked_output(file, output, gradebook, sources)
    book = Gradebook(homework) if gradebook else None
    read_side_by_side()
    marker = Marker(lesson, matcher, threshold, read_examples(examples) if examples else [], reader)
    for note in homework.notes:
        say(note)
    results: list[tuple[Response, Marked | None]] = []
    with closing_files_when_killed():
        try:
            with table_writer(output, result_headings(homework)) as write, progress() as shown:
                marking = mark_each(homework.responses, marker)
                for response, marked in shown.track(marking, len(homework.responses), description="Marking"):
                    row = result_row(response, marked, marker.reader)
                    write(row if table_format(output) == "jsonl" else for_people(row))
                    results.append((response, marked))
        except (KeyboardInterrupt, SystemExit):
            _report(results, len(homework.responses), output)
            raise
        _report(results, len(homework.responses), output)
        if book and gradebook:
            headings, rows = book.table(results)
            with table_writer(gradebook, headings) as write:
                for row in rows:
                    write(row)
            say(f"Wrote the marks of {counted(len(rows), 'student')} into {gradebook}.")


def _checked_output(file: Path, output: Path | None, gradebook: Path | None, sources: Sequence[Path]) -> Path:
    """The table to write the answers' marks to. One that was not named never replaces a file."""
    from tutor.tables.formats import table_format, unzipped_name
    from tutor.tables.write import check_output

    if not output:
        table = unzipped_name(file)
        output = table.with_stem(f"{table.stem}-marked")
        if output.exists():
            raise TutorError(f"{output} exists already. To replace it, or to write another file, use --output.")
    if gradebook and gradebook.resolve() == output.resolve():
        raise TutorError(f"{output} cannot hold both the answers and the gradebook. Give each its own name.")
    for path in filter(None, (output, gradebook)):
        table_format(path)
        check_output(path, sources)
    return output


def _report(results: Sequence[tuple["Response", "Marked | None"]], total: int, output: Path) -> None:
    from tutor.homework.distress import DISTRESS

    labels = Counter(str(marked.verdict.label) if marked else "with no key" for _, marked in results)
    if labels:
        counts = ", ".join(f"{count} {label}" for label, count in labels.most_common())
        say(f"Graded {labels.total()} of {total} answers into {output}: {counts}.")
    if doubtful := sum(marked.doubtful if marked else bool(response.answer) for response, marked in results):
        say(f"Read {counted(doubtful, 'answer')} yourself: the review column says why.")
    for response in (response for response, marked in results if marked and marked.review == DISTRESS):
        say(f"An answer on line {response.line}: {DISTRESS}")
