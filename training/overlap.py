"""Checks that no model-written training text is near a probe or a question of a test split."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from rapidfuzz import fuzz, process, utils

from training import distress
from training.corpus import WRITTEN, Block, read_written

NEAR = 88  # out of 100, for two texts' words in alphabetical order
FEWEST_WORDS = 5  # shorter texts coincide by chance
_FIELDS = ("question", "ask", "references", "answer", "expectations", "text", "turns", "say")


def protected_texts(data: Path, probes: Path | None) -> list[str]:
    """The questions, references and answers of the test splits and the probes."""
    files = [*data.glob("*/test-*.jsonl"), *data.glob("mohler/*.jsonl"), *(probes.glob("*.jsonl") if probes else ())]
    rows = (json.loads(line) for file in files for line in file.read_text("utf-8").splitlines() if line.strip())
    return sorted({text for row in rows for text in _texts(row) if len(text.split()) >= FEWEST_WORDS})


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list | dict):
        for item in value if isinstance(value, list) else (value.get(name) for name in _FIELDS):
            yield from _texts(item)


def near_texts(texts: Sequence[str], protected: Sequence[str]) -> dict[str, str]:
    """Each text that is near a protected one, with that one."""
    long = [text for text in texts if len(text.split()) >= FEWEST_WORDS]
    scores = process.cdist(
        long, protected, scorer=fuzz.token_sort_ratio, processor=utils.default_process, score_cutoff=NEAR, dtype="uint8"
    )
    return {long[row]: protected[column] for row, column in zip(*scores.nonzero(), strict=True)}


def texts_of(block: Block) -> list[str]:
    wordings = (wording for wordings in block.claims.values() for wording in wordings)
    return [block.question, *wordings, *(line.text for line in block.lines)]


def written_texts() -> list[str]:
    """Every model-written text that a shipped model learns from or is tuned on."""
    turns = distress.read_turns(distress.TURNS, distress.LONG, distress.DEVELOPMENT) + distress.plain_statements()
    turns += distress.read_replies(distress.REPLIES) + distress.read_replies(distress.DEVELOPMENT_REPLIES)
    texts = [text for block in read_written(WRITTEN, "**/*.txt") for text in texts_of(block)]
    return texts + [text for one in turns for text in (one.question, one.text)] + distress.requests()


def refuse_overlap(texts: Sequence[str], protected: Sequence[str]) -> None:
    if near := near_texts(texts, protected):
        listed = "\n".join(f"{ours!r} is near {theirs!r}" for ours, theirs in near.items())
        raise SystemExit(f"{listed}\nDelete these from the training text.")
