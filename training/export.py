"""The trained network as an int8 ONNX file."""

import tempfile
from pathlib import Path

import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from tokenizers import Tokenizer
from torch import Tensor, nn

from training.network import Network, distance_index
from tutor.matching.entailment import MODEL_FILE, TOKENIZER_FILE


class Remembering(nn.Module):
    """Reads one sequence after another, whose keys and values (`memory`) it is given; returns its own as well."""

    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network
        tables = [torch.stack(layer.split(network.distances)[:2]) for layer in network.layers]
        self.register_buffer("by_distance", torch.stack(tables).detach().half())
        words = network.words.weight.detach()
        self.register_buffer("word_scales", words.abs().amax(1, keepdim=True) / 127)
        self.register_buffer("word_codes", (words / self.word_scales).round().to(torch.int8))

    def forward(self, ids: Tensor, roles: Tensor, *memory: Tensor) -> tuple[Tensor, ...]:
        network = self.network
        hidden = network.words_norm(self.word_codes[ids].float() * self.word_scales[ids]) + network.roles(roles)
        earlier = memory[0].shape[1]
        positions = torch.arange(earlier + ids.shape[0])
        index = distance_index(positions[earlier:], positions).expand(network.layers[0].heads, -1, -1)
        remembered = []
        for i, layer in enumerate(network.layers):
            queries, keys, values = layer.split(hidden)
            keys, values = torch.cat([memory[2 * i], keys], 1), torch.cat([memory[2 * i + 1], values], 1)
            remembered += [keys, values]
            if layer is network.layers[-1]:  # only the first token is read after this
                hidden, queries, index = hidden[:1], queries[:, :1], index[:, :1]
            scores = layer.scores(queries, keys, self.by_distance[i].float().unbind(), index)
            hidden = layer.update(hidden, scores, values)
        return network.logits(hidden)[0], hidden[0], *remembered


def export(network: Network, tokenizer: Tokenizer, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    layer = network.layers[0]
    slots = [f"memory{i}" for i in range(2 * len(network.layers))]
    example = (*torch.ones(2, 7, dtype=torch.long), *torch.zeros(len(slots), layer.heads, 5, layer.size))
    with tempfile.TemporaryDirectory() as scratch:
        full = Path(scratch, "full.onnx")
        torch.onnx.export(
            Remembering(network).eval(),
            example,
            full,
            input_names=["ids", "roles", *slots],
            output_names=["logits", "summary", *(f"next_{slot}" for slot in slots)],
            dynamic_axes={"ids": {0: "tokens"}, "roles": {0: "tokens"}} | {slot: {1: "earlier"} for slot in slots},
            opset_version=20,
            dynamo=False,
        )
        # Seven-bit weights, because processors without VNNI overflow on eight.
        quantize_dynamic(
            full,
            folder / MODEL_FILE,
            op_types_to_quantize=["MatMul", "Gemm"],
            per_channel=True,
            reduce_range=True,
            weight_type=QuantType.QInt8,
        )
