"""The pretrained models that the readers start from."""

import json
from pathlib import Path

import numpy as np
from huggingface_hub import snapshot_download
from safetensors import safe_open
from tokenizers import Tokenizer

from tutor.matching.reader.weights import Array, pretrained
from tutor.matching.verdict import Label

LARGE = "MoritzLaurer/DeBERTa-v3-large-mnli-fever-anli-ling-wanli", "b3546ea6b0346eb6f8d5d68b13c7dc6d0376b3d7"
SMALL = "cross-encoder/nli-deberta-v3-xsmall", "a150876415327c80daeff35ca6f68f5ed8cf5c24"
SPECIAL_PIECES = 4
SMALL_PIECES = 41_000
# Each label's output starts as the mean of these outputs of the pretrained model, less a penalty for rare labels.
START = {
    Label.CORRECT: (["entailment"], 0),
    Label.PARTIAL: (["entailment", "neutral", "neutral"], 1),
    Label.CONTRADICTORY: (["contradiction"], 0),
    Label.IRRELEVANT: (["neutral"], 0.5),
    Label.NON_DOMAIN: (["neutral"], 3),
}


def fetch(base: tuple[str, str]) -> Path:
    files = ["config.json", "model.safetensors", "tokenizer.json"]
    return Path(snapshot_download(base[0], revision=base[1], allow_patterns=files))


def load(folder: Path) -> tuple[dict[str, Array], Tokenizer]:
    """The tensors have two sets of outputs: for one claim among several, and for a whole answer."""
    config = json.loads((folder / "config.json").read_text("utf-8"))
    tensors = dict(pretrained(folder / "model.safetensors", config["num_hidden_layers"]))
    with safe_open(folder / "model.safetensors", "numpy") as file:
        weight, bias = (file.get_tensor(f"classifier.{kind}").astype(np.float32) for kind in ("weight", "bias"))
    starts = [([config["label2id"][name] for name in START[label][0]], START[label][1]) for label in Label] * 2
    tensors["classify.weight"] = np.stack([weight[rows].mean(0) for rows, _ in starts])
    tensors["classify.bias"] = np.array([bias[rows].mean() - penalty for rows, penalty in starts], np.float32)
    return tensors, Tokenizer.from_file(str(folder / "tokenizer.json"))


def with_fewer_words(tensors: dict[str, Array], full: Tokenizer, data: Path) -> tuple[dict[str, Array], Tokenizer]:
    """The model with its vocabulary cut to fit the package."""
    description = json.loads(full.to_str())
    vocabulary = description["model"]["vocab"]
    kept = _kept_ids(full, [piece for piece, _ in vocabulary], data)
    description["model"]["vocab"] = [vocabulary[i] for i in kept]
    description.update(added_tokens=[], normalizer={"type": "NFKC"}, post_processor=None)
    return tensors | {"words": tensors["words"][kept]}, Tokenizer.from_str(json.dumps(description))


def _kept_ids(tokenizer: Tokenizer, pieces: list[str], data: Path) -> list[int]:
    """The textbooks' pieces and single letters, then the commonest other lower-case pieces."""
    needed = set(range(SPECIAL_PIECES))
    for path in data.glob("textbook-*/text.txt"):
        for line in tokenizer.encode_batch(path.read_text("utf-8").lower().splitlines(), add_special_tokens=False):
            needed.update(line.ids)
    lower = [i for i, piece in enumerate(pieces) if piece == piece.lower() and not piece.startswith("<0x")]
    needed.update(i for i in lower if len(pieces[i]) == 1 and ord(pieces[i]) < 0x2300)
    others = [i for i in lower if i not in needed]
    return sorted([*needed, *others[: SMALL_PIECES - len(needed)]])
