"""The time of a turn, and how a conversation's time and memory grow."""

import random
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

from load import compose
from ruamel.yaml import YAML

from timing.bench import MOST_GROWTH, Bench, Row, apart, figure, growth, seconds_of, timed
from timing.starts import CURRICULUM
from tutor import Curriculum, Tutor, load_curriculum
from tutor.curriculum.load import bundled_names
from tutor.matching.reader.choice import LARGE, SMALL
from tutor.matching.registry import DEFAULT_MATCHER

MOST_WORDS = 25
LONG_WORDS = 18
SETTINGS = ((DEFAULT_MATCHER, LARGE, 400), (DEFAULT_MATCHER, SMALL, 70), ("given-new", SMALL, 70))  # with targets in ms
SIX_CLAIMS = Path(__file__).with_name("six-claims.yaml")


def turns(bench: Bench) -> Iterator[Row]:
    for matcher, reader, most in SETTINGS:
        kinds = ("the bundled lessons", "four expectations and two misconceptions")
        for kind, waits in zip(kinds, apart(_waits, matcher, reader, bench.size(60)), strict=True):
            slow = quantiles(waits, n=20, method="inclusive")[-1]
            result = f"{figure(slow, 'ms')} (median {figure(median(waits), 'ms')})"
            yield Row(
                f"A turn, 95th percentile: `{matcher}`, {reader} reader, {kind}", result, f"{most} ms", slow <= most
            )


def _waits(matcher: str, reader: str, count: int) -> tuple[list[float], list[float]]:
    tutors = (_warm(name, matcher, reader) for name in bundled_names())
    lessons = [wait for tutor in tutors for _, wait in islice(_conversation(tutor), count // 4)]
    tutor, dice = _warm(SIX_CLAIMS, matcher, reader), random.Random(0)
    answers: dict[str, None] = {}
    while len(answers) < count:
        answer = compose(tutor.curriculum, tutor.curriculum.questions[0], dice)
        if LONG_WORDS <= len(answer.split()) <= MOST_WORDS:
            answers[answer] = None
    opening = tutor.start().state
    return lessons, [1000 * seconds_of(tutor.respond, opening, answer) for answer in answers]


def _warm(curriculum: str | Path, matcher: str = DEFAULT_MATCHER, reader: str = SMALL) -> Tutor:
    tutor = Tutor.load(curriculum, matcher, reader=reader)
    tutor.warm()
    return tutor


def _conversation(tutor: Tutor) -> Iterator[tuple[str, float]]:
    """What a made-up student says through a whole lesson, with each wait in milliseconds."""
    dice, turn = random.Random(0), tutor.start()
    questions = {question.id: question for question in tutor.curriculum.questions}
    while not turn.done:
        words = compose(tutor.curriculum, questions[turn.state.work.visit.question], dice).split()
        said, begin = " ".join(words[:MOST_WORDS]), perf_counter()
        turn = tutor.respond(turn.state, said)
        yield said, 1000 * (perf_counter() - begin)


def conversation(bench: Bench) -> Iterator[Row]:
    usual = load_curriculum(CURRICULUM)
    size = len(usual.questions)
    small, large = (_repeated(usual, size, times, bench.scratch) for times in (1, 10))
    yield growth(f"`Tutor.load`, {size} and {10 * size} questions", *apart(_loading, small, large))
    rounds = _repeated(usual, bench.size(5), 10, bench.scratch)  # so that every tenth of the turns is alike
    said, waits = zip(*apart(_whole_conversation, rounds), strict=True)
    tenth = len(waits) // 10
    yield growth(f"`Tutor.respond`, {tenth} and {len(waits)} turns", sum(waits[:tenth]) / 1000, sum(waits) / 1000)
    third = len(waits) // 3
    medians = median(waits[:third]), median(waits[-third:])
    yield growth("The median turn, first and last third of those", *medians, "ms", most=MOST_GROWTH / 10)
    chat = bench.tutor("chat", rounds, "--questions", 10 * size, "--start", 1, "--reader", SMALL, typed=list(said))
    yield timed(f"`tutor chat`, those {len(said)} turns piped in", chat.seconds)
    yield timed("Peak memory of that chat", chat.megabytes, "MB", most=400)


def _repeated(curriculum: Curriculum, count: int, times: int, folder: Path) -> Path:
    """A curriculum of the first `count` questions, over and over."""
    cut = curriculum.model_copy(update={"questions": curriculum.questions[:count]})
    copies = [cut.model_dump(mode="json", exclude_defaults=True) for _ in range(times)]
    questions = [one | {"id": f"{one['id']}-{n}"} for n, copy in enumerate(copies) for one in copy["questions"]]
    path = folder / f"{count}-times-{times}.yaml"
    YAML().dump(copies[0] | {"reading": list(map(str, curriculum.reading_paths)), "questions": questions}, path)
    return path


def _loading(*paths: Path) -> list[float]:
    return [median(seconds_of(Tutor.load, path) for _ in range(3)) for path in paths]


def _whole_conversation(curriculum: Path) -> list[tuple[str, float]]:
    return list(_conversation(_warm(curriculum)))
