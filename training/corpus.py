"""The graded answers: the public training splits, and the model-written blocks in `written/`."""

import json
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from tutor.homework.answers import full_references
from tutor.matching.verdict import Label

WRITTEN = Path(__file__).with_name("written")
PUBLIC_SETS = ("beetle", "scientsbank")
CLASSROOM = WRITTEN / "classroom"
DEVELOPMENT = WRITTEN / "development"
FOLDS = {"beetle": 4, "scientsbank": 8}  # one question in this many is held out
SIGNS = {"+": Label.CORRECT, "~": Label.PARTIAL, "-": Label.CONTRADICTORY}


@dataclass(frozen=True)
class Graded:
    source: str
    question: str
    answer: str
    references: tuple[str, ...]
    label: Label
    matched: str = ""  # the reference that the annotator had in mind, if recorded
    whole: bool = False  # the reference is a whole answer, and not one claim among several

    @property
    def reference(self) -> str:
        return self.matched or self.references[0]


@dataclass(frozen=True)
class Line:
    """A model-written answer, with its label for each claim that it touches."""

    text: str
    labels: dict[str, Label]
    otherwise: Label = Label.IRRELEVANT

    def label(self, claim: str) -> Label:
        return self.labels.get(claim, self.otherwise)


@dataclass(frozen=True)
class Block:
    """A model-written question. Claims A to D make up the good answer; M and N are misconceptions."""

    question: str
    claims: dict[str, tuple[str, ...]]
    lines: tuple[Line, ...]

    @property
    def parts(self) -> list[str]:
        return [claim for claim in self.claims if claim < "M"]


def is_held_out(item: Graded) -> bool:
    """Whether its question is in the fold that is kept out of training, to choose designs and thresholds on."""
    return zlib.crc32(" ".join((item.question, *item.references)).encode()) % FOLDS[item.source] == 0


def read_public(data: Path) -> list[Graded]:
    return [
        _graded(source, json.loads(line))
        for source in PUBLIC_SETS
        for line in (data / source / "train.jsonl").read_text("utf-8").splitlines()
    ]


def _graded(source: str, row: dict) -> Graded:
    listed = row["references"]
    full = full_references(listed)
    index = row.get("matched_reference")
    matched = listed[index]["text"] if index is not None and listed[index] in full else ""
    references = tuple(one["text"] for one in full)
    return Graded(source, row["question"], row["answer"], references, Label(row["label"]), matched, whole=True)


def read_written(folder: Path = WRITTEN, files: str = "*.txt") -> list[Block]:
    texts = (path.read_text("utf-8") for path in sorted(folder.glob(files)))
    return [_block(block) for text in texts for block in re.split(r"^Q: ", text, flags=re.MULTILINE)[1:]]


def _block(text: str) -> Block:
    question, *rows = filter(None, map(str.strip, text.splitlines()))
    claims: dict[str, tuple[str, ...]] = {}
    lines = []
    for row in rows:
        if claim := re.fullmatch(r"([A-Z])\d?: (.+)", row):
            claims[claim[1]] = (*claims.get(claim[1], ()), claim[2])
            continue
        tags, _, answer = row.partition(" | ")
        labels = {name: SIGNS[sign] for sign, name in re.findall(r"([-+~])([A-Z])", tags)}
        if not answer or not labels.keys() <= claims.keys() or not (labels or tags in ("0", "x")):
            raise ValueError(f"Cannot read {row!r} under {question!r}; training/README.md gives the format.")
        lines.append(Line(answer, labels, Label.NON_DOMAIN if tags == "x" else Label.IRRELEVANT))
    return Block(question, claims, tuple(lines))
