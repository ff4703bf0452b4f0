"""The training loop."""

import time
from collections.abc import Iterator
from dataclasses import replace
from random import Random

import torch
from torch.nn import functional

from training.augment import draw_all, noisy
from training.corpus import Block, Graded
from training.network import Network
from training.packing import Row, pack, tensors
from tutor.matching.encoding import Encoder

ROWS_A_STEP = 12
LAYER_DECAY = 0.9  # each layer learns this much more slowly than the one above it
WARM_UP = 0.06
SMOOTHING = 0.05


def epoch(public: list[Graded], blocks: list[Block], rng: Random) -> Iterator[Graded]:
    yield from (replace(item, answer=noisy(item.answer, rng)) for item in public)
    yield from draw_all(blocks, rng)


def schedule(public: list[Graded], blocks: list[Block], encoder: Encoder, epochs: int, seed: int) -> list[Row]:
    rng = Random(seed)
    return [row for _ in range(epochs) for row in pack(epoch(public, blocks, rng), encoder, rng)]


def finetune(network: Network, rows: list[Row], rate: float) -> None:
    steps = len(rows) // ROWS_A_STEP
    optimizer = torch.optim.AdamW(_parameter_groups(network, rate), weight_decay=0.01, fused=True)
    rates = torch.optim.lr_scheduler.LambdaLR(optimizer, lambda i: min((i + 1) / (WARM_UP * steps), 1 - i / steps))
    network.step = torch.compile(Network.step, dynamic=False)
    started, losses = time.monotonic(), []
    for step in range(steps):
        arguments, starts, classes = tensors(rows[step * ROWS_A_STEP : (step + 1) * ROWS_A_STEP])
        with torch.autocast("cpu", torch.bfloat16):
            logits = network.logits(network(*arguments).flatten(0, 1)[starts])
        loss = functional.cross_entropy(logits.float(), classes, label_smoothing=SMOOTHING)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        rates.step()
        losses.append(loss.item())
        if len(losses) == 50:
            print(
                f"step {step + 1}/{steps}, loss {sum(losses) / 50:.3f}, {time.monotonic() - started:.0f} s", flush=True
            )
            losses.clear()
    del network.step


def _parameter_groups(network: Network, rate: float) -> list[dict]:
    groups = [
        {"params": list(layer.parameters()), "lr": rate * LAYER_DECAY**depth}
        for depth, layer in enumerate(reversed(network.layers))
    ]
    rest = [p for name, p in network.named_parameters() if p.requires_grad and not name.startswith("layers.")]
    return [*groups, {"params": rest, "lr": rate}]
