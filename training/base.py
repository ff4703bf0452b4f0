"""The pretrained model that the judge starts from, with its vocabulary cut to fit the package."""

import json
from pathlib import Path

from tokenizers import Tokenizer
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from training.network import Network

BASE_MODEL = "cross-encoder/nli-deberta-v3-xsmall"
SPECIAL_PIECES = 4
PIECES = 41_000


def load_base(data: Path) -> tuple[Network, Tokenizer]:
    full = AutoTokenizer.from_pretrained(BASE_MODEL).backend_tokenizer
    description = json.loads(full.to_str())
    vocabulary = description["model"]["vocab"]
    kept = _kept_ids(full, [piece for piece, _ in vocabulary], data)
    description["model"]["vocab"] = [vocabulary[i] for i in kept]
    description.update(added_tokens=[], normalizer={"type": "NFKC"}, post_processor=None)
    pretrained = AutoModelForSequenceClassification.from_pretrained(BASE_MODEL).float()
    return Network(pretrained, kept), Tokenizer.from_str(json.dumps(description))


def _kept_ids(tokenizer: Tokenizer, pieces: list[str], data: Path) -> list[int]:
    """The textbooks' pieces and single letters, then the commonest other lower-case pieces."""
    needed = set(range(SPECIAL_PIECES))
    for path in data.glob("textbook-*/text.txt"):
        for line in tokenizer.encode_batch(path.read_text("utf-8").lower().splitlines(), add_special_tokens=False):
            needed.update(line.ids)
    lower = [i for i, piece in enumerate(pieces) if piece == piece.lower() and not piece.startswith("<0x")]
    needed.update(i for i in lower if len(pieces[i]) == 1 and ord(pieces[i]) < 0x2300)
    others = [i for i in lower if i not in needed]
    return sorted([*needed, *others[: PIECES - len(needed)]])
