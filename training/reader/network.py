"""A reader in torch, for training: the same arithmetic as `graph.py`, on many pairs at once."""

from collections.abc import Mapping

import numpy as np
import torch
from onnxruntime import InferenceSession
from torch import Tensor, nn
from torch.nn import functional

from training.reader.batches import Batch, View
from training.reader.graph import SCORE_SCALE, product_graph
from tutor.matching.reader.runtime import open_session
from tutor.matching.reader.weights import EPSILON, HEAD_SIZE, MAPS, Array, quantised_map

RANK = 16
ADAPTER_SCALE = 2


class IntegerProduct(torch.autograd.Function):
    """A frozen matrix, applied in integers both ways, which is at least twice as fast as float32."""

    @staticmethod
    def forward(context, rows: Tensor, forward: InferenceSession, backward: InferenceSession | None) -> Tensor:
        context.session = backward
        return _multiply(forward, rows)

    @staticmethod
    def backward(context, gradient: Tensor) -> tuple[Tensor, None, None]:
        return _multiply(context.session, gradient), None, None


def _multiply(session: InferenceSession, rows: Tensor) -> Tensor:
    return torch.from_numpy(session.run(None, {"rows": rows.detach().float().contiguous().numpy()})[0])


def _session(weight: Array) -> InferenceSession:
    tensors = dict(quantised_map("map", weight))
    return open_session(product_graph(tensors, "map").SerializeToString(), tensors, torch.get_num_threads())


class Network(nn.Module):
    """With `adapted`, the upper half gets low-rank adapters and all else is frozen. Otherwise every layer learns."""

    def __init__(self, tensors: Mapping[str, Array], adapted: bool) -> None:
        super().__init__()
        self.depth = sum(name.endswith("distance_keys") for name in tensors)
        self.sessions, self.tensors = {}, {}
        for name, array in tensors.items():
            layer, _, part = name.partition(".")
            if adapted and part.removesuffix(".weight") in MAPS:
                self._adapt(name, array, learns=int(layer) >= self.depth // 2)
                continue
            learns = layer == "classify" or not (adapted or name.startswith("words") or "distance" in name)
            self.tensors[name] = torch.tensor(array).requires_grad_(learns)

    def _adapt(self, name: str, weight: Array, learns: bool) -> None:
        self.sessions[name] = _session(weight), _session(np.ascontiguousarray(weight.T)) if learns else None
        if learns:
            outputs, inputs = weight.shape
            self.tensors[f"{name}.down"] = nn.Parameter(nn.init.kaiming_uniform_(torch.empty(RANK, inputs), 5**0.5))
            self.tensors[f"{name}.up"] = nn.Parameter(torch.zeros(outputs, RANK))

    @property
    def learned(self) -> dict[str, Tensor]:
        return {name: tensor for name, tensor in self.tensors.items() if tensor.requires_grad}

    def forward(self, batch: Batch) -> Tensor:
        """The logits of each pair."""
        hidden = self.norm(self.tensors["words"][batch.ids].float(), "words_norm")
        for i in range(self.depth // 2):
            hidden = self.layer(i, hidden, batch.lower)
        hidden = hidden[batch.copies]
        for i in range(self.depth // 2, self.depth):
            hidden = self.layer(i, hidden, batch.upper, batch.firsts if i == self.depth - 1 else slice(None))
        return self.linear(functional.gelu(self.linear(hidden, "pool")), "classify")

    def layer(self, i: int, hidden: Tensor, views: list[View], kept: Tensor | slice = slice(None)) -> Tensor:
        attended = self.attend(i, self.linear(hidden, f"{i}.project"), views)
        hidden = self.norm(hidden[kept] + self.linear(attended[kept], f"{i}.mix"), f"{i}.mix_norm")
        wide = functional.gelu(self.linear(hidden, f"{i}.widen"))
        return self.norm(hidden + self.linear(wide, f"{i}.narrow"), f"{i}.narrow_norm")

    def attend(self, i: int, projected: Tensor, views: list[View]) -> Tensor:
        queries, keys, values = projected.unflatten(1, (3, -1, HEAD_SIZE)).permute(1, 2, 0, 3).contiguous()
        queries = queries * SCORE_SCALE
        # One more column, to which `View` sends the tokens that may not be seen.
        to_distance = functional.pad(queries @ self.tensors[f"{i}.distance_keys"], (0, 1), value=-1e4)
        from_distance = keys @ (self.tensors[f"{i}.distance_queries"] * SCORE_SCALE)
        sizes = [len(view.masked) for view in views]
        parts = (one.split(sizes, 1) for one in (queries, keys, values, to_distance, from_distance))
        attended = []
        for view, q, k, v, forward, back in zip(views, *parts, strict=True):
            shape = len(q), -1, -1
            bias = forward.gather(2, view.masked.expand(shape)) + back.gather(2, view.reverse.expand(shape)).mT
            attended.append(torch.baddbmm(bias, q, k.mT).softmax(-1) @ v)
        return torch.cat(attended, 1).transpose(0, 1).flatten(1)

    def linear(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = f"{name}.weight", self.tensors[f"{name}.bias"]
        if weight not in self.sessions:
            return functional.linear(rows, self.tensors[weight], bias)
        result = IntegerProduct.apply(rows, *self.sessions[weight]) + bias
        if (down := self.tensors.get(f"{weight}.down")) is None:
            return result
        return torch.addmm(result, rows @ down.T, self.tensors[f"{weight}.up"].T, alpha=ADAPTER_SCALE)

    def norm(self, rows: Tensor, name: str) -> Tensor:
        weight, bias = self.tensors[f"{name}.weight"], self.tensors[f"{name}.bias"]
        return functional.layer_norm(rows, weight.shape, weight, bias, EPSILON)
