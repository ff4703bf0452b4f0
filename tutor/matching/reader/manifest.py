"""What describes a reader: where it comes from, and how sure it must be."""

import json
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path

VERSION = 1
MANIFEST_FILE = "manifest.json"
WEIGHTS_FILE = "weights.safetensors"  # the small reader's, whole
ADAPTER_FILE = "adapter.safetensors"  # the large reader's changes to its base model
DISTRESS_FILE = "distress.json"
HALVES = ("lower", "upper")  # each has a graph in NAME.onnx


@dataclass(frozen=True)
class Base:
    """The pretrained model, on huggingface.co."""

    repository: str
    revision: str
    sha256: dict[str, str]  # of each file that is needed
    megabytes: int


@dataclass(frozen=True)
class Thresholds:
    """The least chance at which the reader's opinion is acted on."""

    praise: float
    blame: float


@dataclass(frozen=True)
class Manifest:
    layers: int
    base: Base
    claim: Thresholds  # for one claim among several
    whole: Thresholds  # for a whole answer
    distress: float  # the log odds at which an adult should see a turn
    weights_id: str  # changes with the weights, and names the large reader's file in the cache
    version: int = VERSION


def folder_of(reader: str) -> Path:
    return Path(__file__).with_name(reader)


@cache
def manifest_of(reader: str) -> Manifest:
    fields = json.loads((folder_of(reader) / MANIFEST_FILE).read_text("utf-8"))
    kinds = {"base": Base, "claim": Thresholds, "whole": Thresholds}
    return Manifest(**fields | {name: kind(**fields[name]) for name, kind in kinds.items()})


def write_manifest(reader: str, manifest: Manifest) -> None:
    (folder_of(reader) / MANIFEST_FILE).write_text(json.dumps(asdict(manifest), indent=2) + "\n", "utf-8")
    manifest_of.cache_clear()
