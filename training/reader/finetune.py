"""The training loop. It saves its place every few minutes, and a stopped run goes on from there."""

import json
import time
from collections.abc import Callable, Sequence
from dataclasses import asdict
from pathlib import Path
from random import Random

import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn import functional

from training.corpus import Graded
from training.reader.batches import batch, steps
from training.reader.network import Network
from tutor.files import replacing, write_text
from tutor.matching.reader.encoding import Encoder
from tutor.matching.verdict import Label

STEP_WORDS = 520
WARM_UP_STEPS = 15
SMOOTHING = 0.03
OTHER_KIND = 0.3  # how much a pair with one claim teaches the outputs for a whole answer, and the reverse
TEACHER_SHARE = 0.5
LAYER_DECAY = 0.9  # in a model without adapters, each layer learns this much more slowly than the one above it
SAVE_SECONDS = 120
HAS_BFLOAT16 = torch.cpu.get_capabilities().get("avx512_bf16", False)  # without it, bfloat16 is slower than float32


def kept_pairs(path: Path, draw: Callable[[], list[Graded]]) -> list[Graded]:
    """A round's pairs, drawn once, so that a resumed run meets the same ones."""
    if not path.exists():
        write_text(path, json.dumps([asdict(item) for item in draw()]))
    rows = json.loads(path.read_text("utf-8"))
    return [Graded(**row | {"references": tuple(row["references"]), "label": Label(row["label"])}) for row in rows]


def finetune(
    network: Network,
    encoder: Encoder,
    items: Sequence[Graded],
    rates: tuple[float, float],
    checkpoint: Path,
    teacher: Tensor | None = None,
) -> Tensor:
    """One pass, with the learning rate going from the first of `rates` to the second.

    It gives the chances that the network saw for each pair just before learning from it. `teacher` holds a larger
    network's, for the first of the items.
    """
    plan = steps(items, STEP_WORDS, Random(0))
    targets = functional.one_hot(torch.tensor([list(Label).index(item.label) for item in items]), len(Label)).float()
    targets = targets[:, None].repeat(1, 2, 1)
    if teacher is not None:
        targets[: len(teacher)].lerp_(teacher, TEACHER_SHARE)
    weights = torch.tensor([(OTHER_KIND, 1.0) if item.whole else (1.0, OTHER_KIND) for item in items])
    optimizer = torch.optim.AdamW(_parameter_groups(network), betas=(0.9, 0.99), weight_decay=0.01, fused=True)
    first, opinions = _restore(checkpoint, network, optimizer) if checkpoint.exists() else (0, targets * 0)
    saved, losses = time.monotonic(), []
    for step, groups in enumerate(plan[first:], first + 1):
        rate = min(1, step / WARM_UP_STEPS) * (rates[0] + (rates[1] - rates[0]) * (step - 1) / len(plan))
        for group in optimizer.param_groups:
            group["lr"] = rate * group["share"]
        numbers = [number for group in groups for number in group]
        with torch.autocast("cpu", enabled=HAS_BFLOAT16):
            outputs = network(batch([[items[number] for number in group] for group in groups], encoder))
        logits = outputs.float().unflatten(1, (2, -1))
        opinions[numbers] = logits.detach().softmax(-1)
        each = functional.cross_entropy(logits.mT, targets[numbers].mT, reduction="none", label_smoothing=SMOOTHING)
        loss = (each * weights[numbers]).sum() / weights[numbers].sum()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(network.learned.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if time.monotonic() - saved > SAVE_SECONDS or step == len(plan):
            _save(checkpoint, network, optimizer, step, opinions)
            print(f"{checkpoint.stem}: step {step} of {len(plan)}, loss {sum(losses) / len(losses):.3f}", flush=True)
            saved, losses = time.monotonic(), []
    return opinions


def _parameter_groups(network: Network) -> list[dict]:
    def share(name: str) -> float:
        layer = name.partition(".")[0]
        return LAYER_DECAY ** (network.depth - 1 - int(layer)) if layer.isdigit() and not network.sessions else 1

    return [{"params": [tensor], "share": share(name)} for name, tensor in network.learned.items()]


def _save(path: Path, network: Network, optimizer: torch.optim.Optimizer, step: int, opinions: Tensor) -> None:
    tensors = {"step": torch.tensor(step), "opinions": opinions}
    for name, tensor in network.learned.items():
        tensors |= {name: tensor.detach()} | {f"{name}/{key}": one for key, one in optimizer.state[tensor].items()}
    with replacing(path) as scratch:
        save_file(tensors, scratch)


def _restore(path: Path, network: Network, optimizer: torch.optim.Optimizer) -> tuple[int, Tensor]:
    tensors = {name: tensor.clone() for name, tensor in load_file(path).items()}
    for name, tensor in network.learned.items():
        tensor.data.copy_(tensors[name])
        optimizer.state[tensor] = {key: tensors[f"{name}/{key}"] for key in ("step", "exp_avg", "exp_avg_sq")}
    return int(tensors["step"]), tensors["opinions"]
