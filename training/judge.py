"""The judge's recipe: train without a fold of the questions, fit the weights on that fold, then train on all."""

import copy
from collections.abc import Callable
from pathlib import Path
from random import Random

from safetensors.torch import load_model, save_model
from torch import Tensor

from training.base import load_base
from training.corpus import HELD_OUT, Block, Graded, is_held_out, read_public, read_written
from training.export import export
from training.finetune import epoch, finetune, schedule
from training.near_hits import near_hits
from training.near_misses import near_misses
from training.packing import Row, pack
from tutor.matching.encoding import Encoder

PUBLIC_REPEATS = 2  # real answers are fewer than written ones, and worth more


def train(data: Path, work: Path) -> None:
    """Leaves the models `fold` and `final` in `work`. A stage that is already there is not run again."""
    network, tokenizer = load_base(data)
    encoder, base = Encoder(tokenizer), copy.deepcopy(network.state_dict())
    public = read_public(data)
    written, held_out = read_written(), read_written(HELD_OUT)
    unseen = [item for item in public if is_held_out(item)]
    seen = [item for item in public if not is_held_out(item)]

    def stage(name: str, rate: float, rows: Callable[[], list[Row]]) -> dict[str, Tensor]:
        checkpoint = work / f"{name}.safetensors"
        if checkpoint.exists():
            load_model(network, checkpoint)
        else:
            finetune(network, rows(), rate)
            save_model(network, str(checkpoint))
        return copy.deepcopy(network.state_dict())

    work.mkdir(parents=True, exist_ok=True)
    stage("fold", 1.5e-4, lambda: schedule(seen * PUBLIC_REPEATS, written, encoder, epochs=3, seed=0))
    export(network, tokenizer, work / "fold")
    everything = (seen + unseen * 2) * PUBLIC_REPEATS
    trained = stage("all", 8e-5, lambda: schedule(everything, written + held_out * 2, encoder, epochs=1, seed=1))
    sharpened = stage("sharpened", 4e-5, lambda: sharpening(public, written + held_out, encoder))
    # The last stage tells neighbouring claims apart but rejects more paraphrases; the average keeps some of both.
    network.load_state_dict({key: 0.45 * (trained[key] + sharpened[key]) + 0.1 * base[key] for key in base})
    export(network, tokenizer, work / "final")


def sharpening(public: list[Graded], blocks: list[Block], encoder: Encoder) -> list[Row]:
    """Near misses and near hits, among enough ordinary pairs to keep what has been learned."""
    rng = Random(2)
    pairs = [
        *epoch(public, rng.sample(blocks, len(blocks) // 10), rng),
        *near_misses(blocks, rng),
        *near_hits(blocks, rng),
    ]
    return pack(pairs, encoder, rng)
