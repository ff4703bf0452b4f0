"""Sharing the reader. No test measures a wait: each holds turns open and looks at the order."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from threading import Event

import pytest

from tutor.pauses import pause
from tutor.server import queue as queues
from tutor.server.queue import SHARE_CHARACTERS, SHARE_STEPS, ReaderQueue

LONG = "a" * (SHARE_CHARACTERS + 1)
PATIENCE = 30  # seconds before a test that is stuck fails


@pytest.fixture
def queue(monkeypatch):
    monkeypatch.setattr(queues, "LONGEST_PAUSE", PATIENCE)
    monkeypatch.setattr(queues, "PAUSE_FACTOR", 1e12)
    return ReaderQueue(places=1)


@pytest.fixture
def pool():
    with ThreadPoolExecutor(8) as made:
        yield made


def until(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end
        time.sleep(0.001)


def take(place, order, name):
    with place:
        order.append(name)


def test_turns_go_in_order_and_before_long_ones_and_homework(queue, pool):
    order = []
    with ExitStack() as long_turn:
        long_turn.enter_context(queue.turn("Eve", LONG))
        with queue.turn("Ada", "a long turn does not hold this one up"):
            homework = pool.submit(take, queue.background(), order, "homework")
            for name, text, ahead in [("Fay", LONG, 1), ("Ben", "b", 1), ("Cy", "c", 2)]:
                last = pool.submit(take, queue.turn(name, text, name), order, name)
                until(lambda name=name, ahead=ahead: queue.ahead_of(name) == ahead)
            assert queue.ahead_of("Fay") == 1
        last.result(PATIENCE)
        assert order == ["Ben", "Cy"]
    homework.result(PATIENCE)
    assert order == ["Ben", "Cy", "Fay", "homework"]


def test_a_student_has_one_turn_read_at_a_time(pool):
    queue, order = ReaderQueue(places=3), []
    with queue.turn("Eve", "first"):
        second = pool.submit(take, queue.turn("Eve", "second", "Eve"), order, "Eve")
        until(lambda: queue.ahead_of("Eve"))
        pool.submit(take, queue.turn("Ada", "later"), order, "Ada").result(PATIENCE)
    second.result(PATIENCE)
    assert order == ["Ada", "Eve"]


def test_a_turn_that_is_sent_again_keeps_its_place(queue, pool):
    order = []
    with queue.turn("Ada", "first"):
        for name, next_one, ahead in [("Ben", "Ben", 1), ("Cy", "Cy", 2), ("Ben", "Cy", 3)]:
            pool.submit(take, queue.turn(name, "b", name), order, name)
            until(lambda next_one=next_one, ahead=ahead: queue.ahead_of(next_one) == ahead)
    until(lambda: len(order) == 3)
    assert order == ["Ben", "Ben", "Cy"]


def many_short_turns(queue):
    for _ in range(5):
        with queue.turn("Eve", "a" * (SHARE_CHARACTERS // 5)):
            pass
    return queue.turn("Eve", "one more")


@pytest.mark.parametrize(
    ("place", "steps"),
    [
        (lambda queue: queue.turn("Eve", LONG), 0),
        (many_short_turns, 0),
        (lambda queue: queue.turn("Eve", "a short turn after a long history"), SHARE_STEPS + 1),
        (lambda queue: queue.background(), 0),
    ],
    ids=["a long turn", "many short turns", "many steps", "homework"],
)
def test_long_work_that_has_begun_gives_way(queue, pool, place, steps):
    order, begun, overtaken = [], Event(), Event()

    def work():
        with place(queue):
            for _ in range(steps):
                pause()
            begun.set()
            overtaken.wait(PATIENCE)
            pause()
            order.append("long")

    long_work = pool.submit(work)
    assert begun.wait(PATIENCE)
    with queue.turn("Ada", "short"):
        overtaken.set()
        with pytest.raises(TimeoutError):
            long_work.result(0.1)
        order.append("Ada")
    long_work.result(PATIENCE)
    assert order == ["Ada", "long"]


@pytest.mark.parametrize(("bound", "value"), [("LONGEST_PAUSE", 0.01), ("PAUSE_FACTOR", queues.PAUSE_FACTOR)])
def test_a_long_turn_ends_even_if_the_server_is_never_idle(queue, pool, monkeypatch, bound, value):
    monkeypatch.setattr(queues, bound, value)

    def work():
        with queue.turn("Eve", LONG):
            pause()
            pause()
            return "done"

    with queue.turn("Ada", "short"):
        assert pool.submit(work).result(PATIENCE) == "done"


def test_a_students_share_comes_back(queue, pool, monkeypatch):
    monkeypatch.setattr(queues, "SHARE_SECONDS", 0.01)
    order = []
    take(queue.turn("Eve", LONG), order, "long")
    time.sleep(0.02)
    with queue.turn("Fay", LONG):  # which takes the only place for a long turn
        pool.submit(take, queue.turn("Eve", "short"), order, "short").result(PATIENCE)
    assert order == ["long", "short"]


def test_a_turn_that_fails_frees_its_place(queue, pool):
    order = []
    with pytest.raises(ValueError, match="broken"), queue.turn("Eve", "a"):
        raise ValueError("broken")
    pool.submit(take, queue.turn("Eve", "b"), order, "next").result(PATIENCE)
    assert order == ["next"]
