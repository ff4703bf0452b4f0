"""Whole tables and corpora. Heavy imports stay inside the functions that run `apart`."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import tutor
from timing.bench import Bench, Row, against, apart, growth, seconds_of, timed
from timing.peers import DIMENSIONS, MIN_PASSAGES
from tutor.homework.reading import read_homework
from tutor.matching.reader.choice import LARGE, READERS
from tutor.matching.reader.manifest import manifest_of
from tutor.matching.registry import PAPER_MATCHERS


def grade(bench: Bench) -> Iterator[Row]:
    for reader in READERS:
        base = manifest_of(reader).base.repository
        bench.peer("grade", bench.write("pairs.jsonl", ['["Fetch the model.", "Compile the modules."]']), base)
        scattered = bench.sample("scientsbank/train.jsonl", 100)
        yield _against_cross_encoder(bench, reader, scattered, "answers to nearly as many questions", least=5)
        table = (bench.data / "scientsbank/train.jsonl").read_text("utf-8").splitlines()[: bench.size(150)]
        yield _against_cross_encoder(bench, reader, table, "answers of a class", least=10)


def _against_cross_encoder(bench: Bench, reader: str, lines: list[str], what: str, least: int) -> Row:
    """The peer runs the model that the reader was trained from."""
    table = bench.write("answers.jsonl", lines)
    pairs = [json.dumps([f"{one.question} {one.answer}", text]) for one in _answers(table) for text in one.references]
    ours = bench.tutor("grade", table, "-o", bench.scratch / "graded.jsonl", "--reader", reader)
    theirs, _ = bench.peer("grade", bench.write("pairs.jsonl", pairs), manifest_of(reader).base.repository)
    work = f"`tutor grade`, {reader} reader, {len(lines)} {what}, against `CrossEncoder`"
    return against(work, ours.seconds, theirs.seconds, least if reader == LARGE else None)


def _answers(table: Path) -> list[tutor.Answer]:
    return [tutor.Answer(one.question, one.references, one.answer) for one in read_homework(table).responses]


def space(bench: Bench) -> Iterator[Row]:
    books = sorted(bench.data.glob("textbook-*/text.txt"))
    lines = [line for book in books for line in book.read_text("utf-8").splitlines() if line.strip()]
    lines = lines[: bench.size(len(lines))]
    bench.peer("space", bench.write("corpus.txt", lines[:50]))
    saved = bench.scratch / "space.npz"
    recipe = ("--passage", "line", "--dimensions", DIMENSIONS, "--min-passages", MIN_PASSAGES)
    for passages, least in ((lines[::10], None), (lines, 3)):
        corpus = bench.write("corpus.txt", passages)
        ours = bench.tutor("space", "build", corpus, "-o", saved, *recipe)
        theirs, _ = bench.peer("space", corpus)
        work = f"`tutor space build`, {len(passages):,} passages, against gensim"
        yield against(work, ours.seconds, theirs.seconds, least)
    yield timed("Its worst singular value's error", 100 * apart(_worst_error, lines, saved), "%", most=2)
    yield growth("`build_space`, a tenth of those passages and all", *apart(_building, lines[::10], lines))


def _worst_error(passages: list[str], saved: Path) -> float:
    from scipy.sparse.linalg import svds

    from tutor.lsa.build import count_words, log_entropy
    from tutor.lsa.store import load_space

    matrix, _ = log_entropy(count_words(passages, min_passages=MIN_PASSAGES)[1])
    ours = load_space(saved).singular_values
    exact = svds(matrix.astype(float), len(ours), solver="propack", return_singular_vectors=False, random_state=0)
    return float(abs(ours / sorted(exact, reverse=True) - 1).max())


def _building(*corpora: list[str]) -> list[float]:
    from tutor.lsa.build import build_space

    return [seconds_of(partial(build_space, min_passages=MIN_PASSAGES), one, DIMENSIONS) for one in corpora]


def essays(bench: Bench) -> Iterator[Row]:
    lines = bench.sample("asap-aes/set5.jsonl", 1800)
    seconds = []
    for some in (lines[::10], lines):
        cut = len(some) * 7 // 9
        graded, unseen = bench.write("graded.jsonl", some[:cut]), bench.write("essays.jsonl", some[cut:])
        seconds.append(bench.tutor("essays", unseen, "--graded", graded, "-o", bench.scratch / "scores.csv").seconds)
    yield timed(f"`tutor essays`, fitting on {cut:,} and scoring {len(lines) - cut}", seconds[-1], most=15)
    yield growth("`tutor essays`, a tenth of those essays and all", *seconds)


def evaluate(bench: Bench) -> Iterator[Row]:
    lines = bench.sample("mohler/all.jsonl", 2273)
    matchers = [word for name in PAPER_MATCHERS for word in ("--matcher", name)]
    seconds = [
        bench.tutor("evaluate", bench.write("rated.jsonl", some), *matchers).seconds for some in (lines[::10], lines)
    ]
    yield timed(f"`tutor evaluate`, the four LSA matchers on {len(lines):,} of Mohler's answers", seconds[-1], most=20)
    yield growth("`tutor evaluate`, a tenth of those answers and all", *seconds)


def segment(bench: Bench) -> Iterator[Row]:
    answers = _answers(bench.write("answers.jsonl", bench.sample("scientsbank/train.jsonl", 200)))
    each = 1000 * apart(_segmenting, answers) / len(answers)
    yield timed(f"`segment`, the mean of {len(answers)} real answers, one at a time", each, "ms")


def _segmenting(answers: list[tutor.Answer]) -> float:
    tutor.segment("RAM stores programs.")
    return sum(seconds_of(tutor.segment, one.answer, one.question) for one in answers)
