import json

import numpy as np
import pytest
from safetensors.numpy import load_file, save_file

from tutor.matching.reader.choice import weights_of

WIDTH, LAYERS = 64, 2


@pytest.fixture(scope="session")
def toy_base(tmp_path_factory):
    """The folder of a DeBERTa-v3 checkpoint with two narrow layers and random weights."""
    folder, rng = tmp_path_factory.mktemp("base"), np.random.default_rng(0)
    small = load_file(weights_of("small"))
    maps = {"pooler.dense": (WIDTH, WIDTH), "classifier": (3, WIDTH)}
    norms = ["deberta.embeddings.LayerNorm", "deberta.encoder.LayerNorm"]
    for layer in (f"deberta.encoder.layer.{i}" for i in range(LAYERS)):
        square = ["attention.output.dense", *(f"attention.self.{one}_proj" for one in ("query", "key", "value"))]
        maps |= {f"{layer}.{name}": (WIDTH, WIDTH) for name in square}
        maps |= {f"{layer}.intermediate.dense": (2 * WIDTH, WIDTH), f"{layer}.output.dense": (WIDTH, 2 * WIDTH)}
        norms += [f"{layer}.attention.output.LayerNorm", f"{layer}.output.LayerNorm"]
    shapes = {f"{name}.weight": shape for name, shape in maps.items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in maps.items()} | {f"{name}.bias": (WIDTH,) for name in norms}
    shapes["deberta.embeddings.word_embeddings.weight"] = len(small["words"]), WIDTH
    shapes["deberta.encoder.rel_embeddings.weight"] = 512, WIDTH
    tensors = {name: rng.normal(0, 0.15, shape) for name, shape in shapes.items()}
    tensors |= {f"{name}.weight": np.ones(WIDTH) for name in norms}
    save_file({name: one.astype(np.float16) for name, one in tensors.items()}, folder / "model.safetensors")
    (folder / "tokenizer.json").write_bytes(small["tokenizer"].tobytes())
    config = {"num_hidden_layers": LAYERS, "label2id": {"entailment": 0, "neutral": 1, "contradiction": 2}}
    (folder / "config.json").write_text(json.dumps(config))
    return folder
