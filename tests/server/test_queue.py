import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from tutor.server.queue import LONG_TURN_CHARACTERS, ReaderQueue

LONG = "a" * (LONG_TURN_CHARACTERS + 1)


def test_turns_go_in_order_and_before_long_ones_and_homework():
    queue, order = ReaderQueue(places=1), []

    def take(name, place):
        with place:
            order.append(name)

    with ThreadPoolExecutor(5) as pool, ExitStack() as long_turn:
        long_turn.enter_context(queue.turn("Eve", LONG))
        with queue.turn("Ada", "a long turn does not hold this one up"):
            pool.submit(take, "homework", queue.background())
            for ahead, (name, text) in enumerate([("Fay", LONG), ("Ben", "b"), ("Cy", "c")], 2):
                last = pool.submit(take, name, queue.turn(name, text, name))
                while queue.ahead_of(name) != ahead:
                    time.sleep(0.001)
        last.result(timeout=30)
        assert order == ["Ben", "Cy"]
    assert order == ["Ben", "Cy", "Fay", "homework"]
