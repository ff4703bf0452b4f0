"""A teacher's work: making lessons, and marking homework by them."""

import csv
import json
import random
from collections.abc import Iterable, Iterator
from pathlib import Path

from load import compose

from timing.bench import Bench, Row, apart, growth, seconds_of, timed
from timing.starts import EXAMPLES
from tutor import Tutor, load_curriculum
from tutor.curriculum.schema import Question
from tutor.matching.reader.choice import READERS

LESSON = "heart"
# Each way of writing a question with its answer, by the ending of its file's name.
FORMATS = {
    "worksheet": (".txt", "{number}. {ask}\nAnswer: {answer}\n"),
    "GIFT file": (".gift", "::Q{number}:: {ask} {{={answer}}}\n"),
}
FORMULAS = (
    "Expand (x + 3)(x - 2).",
    "x^2 + x - 6",
    ("x*x - 6 + x", "(x+3)(x-2) = x^2 - 2x + 3x - 6", "x^2 - 6", "9^9^9"),
)


def lessons(bench: Bench) -> Iterator[Row]:
    keys = _real_keys(bench)
    for name, (suffix, form) in FORMATS.items():
        items = [
            form.format(number=n, ask=f"Week {n}. {ask}", answer=answer) for n, (ask, answer) in enumerate(keys, 1)
        ]
        seconds = [
            _draft(bench, bench.write(f"questions{suffix}", some)) for some in (items[: len(items) // 10], items)
        ]
        yield growth(f"`tutor draft`, a {name} of {len(items) // 10} and {len(items)} questions", *seconds)
    questions = load_curriculum(LESSON).questions
    sheet = _table(bench, "sheet.csv", [("Question", "Answer"), *((one.ask, _ideal(one)) for one in questions)])
    reply = bench.write("reply.txt", [_block(number, one) for number, one in enumerate(questions, 1)])
    for reader in READERS:
        checked = bench.tutor("check", LESSON, "--reader", reader)
        yield timed(f"`tutor check`, {reader} reader, {len(questions)} questions", checked.seconds)
        sheet.with_name(f"{sheet.name}.assistant.json").unlink(missing_ok=True)
        yield timed("`tutor draft --reply` on the same", _draft(bench, sheet, "--reply", reply, "--reader", reader))


def _real_keys(bench: Bench) -> list[tuple[str, str]]:
    """Mohler's questions and answers, over and over, without those that GIFT would need to escape."""
    rows = map(json.loads, bench.sample("mohler/all.jsonl", 2273))
    keys = [(row["question"], row["references"][0]["text"]) for row in rows]
    return [key for key in keys if not set("".join(key)) & set("{}=~#:")][: bench.size(500)]


def _draft(bench: Bench, source: Path, *options: object) -> float:
    """Status 1 says that the assistant has something to mend."""
    output = ("-o", bench.scratch / "draft.yaml", "--force")
    return bench.tutor("draft", source, *output, *options, allowed=(0, 1) if options else (0,)).seconds


def _ideal(question: Question) -> str:
    return " ".join(one.text for one in question.expectations)


def _block(number: int, question: Question) -> str:
    """The question as an assistant would send it."""
    block = {"number": number} | question.model_dump(mode="json", exclude_defaults=True)
    return f"```json\n{json.dumps(block)}\n```"


def _table(bench: Bench, name: str, rows: Iterable[Iterable[str]]) -> Path:
    with (bench.scratch / name).open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return bench.scratch / name


def homework(bench: Bench) -> Iterator[Row]:
    lesson, dice = load_curriculum(LESSON), random.Random(0)
    questions = lesson.questions[:5]
    pupils = [[f"Student {n}", *(compose(lesson, one, dice) for one in questions)] for n in range(bench.size(30))]
    responses = _table(bench, "responses.csv", [["Name", *(one.ask for one in questions)], *pupils])
    essays = (EXAMPLES / "essays/essays.csv", "--expert", EXAMPLES / "essays/expert.md", "-o", bench.scratch / "e.csv")
    for reader in READERS:
        outputs = ("-o", bench.scratch / "marked.xlsx", "--gradebook", bench.scratch / "gradebook.xlsx")
        marked = bench.tutor("grade", responses, "--curriculum", LESSON, *outputs, "--reader", reader)
        yield timed(f"`tutor grade --curriculum`, {reader} reader, {len(pupils)} students, 5 questions", marked.seconds)
        scored = bench.tutor("essays", *essays, "--reader", reader)
        yield timed(f"`tutor essays --expert`, {reader} reader, the example essays", scored.seconds)
    sheet = _table(bench, "algebra.csv", [("Question", "Answer"), FORMULAS[:2]])
    yield timed("A turn against an algebra key, the slowest of four", apart(_slowest_formula, sheet), "ms")


def _slowest_formula(sheet: Path) -> float:
    tutor = Tutor.load(sheet)
    tutor.warm()
    return 1000 * max(seconds_of(tutor.respond, tutor.start().state, answer) for answer in FORMULAS[2])
