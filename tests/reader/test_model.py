"""Running the small reader: batches, and the bounds on a reading's work."""

import pytest

from tutor.matching.reader.encoding import TEXT_TOKENS
from tutor.matching.reader.model import load_reader
from tutor.pauses import pausing

QUESTION, ANSWER = "Why does ice float?", "its less dense than the water around it"
CLAIMS = [
    "Ice is less dense than water.",
    "Air.",
    "Hydrogen bonds hold the molecules in an open lattice, which takes more room than the liquid does.",
]


def steps(pairs):
    """How often reading these lets other work go first."""
    pauses = []
    with pausing(lambda: pauses.append(1)):
        assert len(load_reader("small").read(QUESTION, pairs)) == len(pairs)
    return len(pauses)


def test_a_claim_is_read_alike_alone_and_among_others():
    reader, pairs = load_reader("small"), [(answer, claim) for claim in CLAIMS for answer in (ANSWER, "bubbles")]
    for pair, among_others in zip(pairs, reader.read(QUESTION, pairs), strict=True):
        assert reader.read(QUESTION, [pair])[0].logits == pytest.approx(among_others.logits, abs=0.02)


def test_short_claims_share_a_step_and_long_ones_do_not():
    assert steps([("it weighs less", claim) for claim in CLAIMS]) == 2  # the answer, and then its claims
    assert steps([("it weighs far less", f"{n} {'ice and water ' * TEXT_TOKENS}") for n in range(5)]) == 1 + 5


def test_the_reader_reads_only_so_much_of_one_long_word():
    readings = load_reader("small").read("Why?", [("(" * length, "(" * length) for length in (4 * TEXT_TOKENS, 20_000)])
    assert (readings[0].logits == readings[1].logits).all()
