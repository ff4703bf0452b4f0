"""DeBERTa-v3's arithmetic, arranged for a CPU: packed sequences in training, a remembered question in use."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from tutor.matching.encoding import ROLES
from tutor.matching.verdict import Label

REACH = 64  # tokens farther apart than this all count as equally far
NLI_CLASS = {Label.CORRECT: "entailment", Label.CONTRADICTORY: "contradiction"}


def distance_index(queries: Tensor, keys: Tensor) -> Tensor:
    """For token positions, the row of the distance table that each query and key use."""
    return (queries.unsqueeze(-1) - keys.unsqueeze(-2)).clamp(-REACH, REACH).unsqueeze(-3) + REACH


class Layer(nn.Module):
    def __init__(self, pretrained: nn.Module) -> None:
        super().__init__()
        attention = pretrained.attention.self
        parts = (attention.query_proj, attention.key_proj, attention.value_proj)
        self.heads = attention.num_attention_heads
        self.size = attention.attention_head_size
        self.project = nn.Linear(self.heads * self.size, 3 * self.heads * self.size)
        self.project.weight.data = torch.cat([part.weight.data for part in parts])
        self.project.bias.data = torch.cat([part.bias.data for part in parts])
        self.mix, self.mix_norm = pretrained.attention.output.dense, pretrained.attention.output.LayerNorm
        self.widen = pretrained.intermediate.dense
        self.narrow, self.narrow_norm = pretrained.output.dense, pretrained.output.LayerNorm

    def split(self, hidden: Tensor) -> tuple[Tensor, ...]:
        """Queries, keys and values, each (..., heads, tokens, size)."""
        return self.project(hidden).unflatten(-1, (3 * self.heads, self.size)).transpose(-2, -3).split(self.heads, -3)

    def scores(self, queries: Tensor, keys: Tensor, by_distance: tuple[Tensor, ...], index: Tensor) -> Tensor:
        """Disentangled attention: content to content, content to distance, and distance to content."""
        distance_queries, distance_keys = by_distance[:2]
        keys = keys.transpose(-1, -2)
        to_distance = (queries @ distance_keys.transpose(-1, -2)).gather(-1, index)
        from_distance = (distance_queries @ keys).gather(-2, index)
        return (queries @ keys + to_distance + from_distance) * (3 * self.size) ** -0.5

    def update(self, hidden: Tensor, scores: Tensor, values: Tensor) -> Tensor:
        attended = (scores.softmax(-1) @ values).transpose(-2, -3).flatten(-2)
        hidden = self.mix_norm(hidden + self.mix(attended))
        return self.narrow_norm(hidden + self.narrow(functional.gelu(self.widen(hidden))))


class Network(nn.Module):
    """A pretrained NLI model with a cut vocabulary, role embeddings, and one output for each label."""

    def __init__(self, pretrained: nn.Module, kept_ids: list[int]) -> None:
        super().__init__()
        embeddings, encoder = pretrained.deberta.embeddings, pretrained.deberta.encoder
        width, middle = pretrained.config.hidden_size, pretrained.config.position_buckets
        self.words = nn.Embedding.from_pretrained(embeddings.word_embeddings.weight.data[kept_ids])
        self.words_norm = embeddings.LayerNorm
        self.roles = nn.Embedding.from_pretrained(torch.zeros(len(ROLES), width), freeze=False)
        self.distances = nn.Parameter(encoder.get_rel_embedding().data[middle - REACH : middle + REACH + 1].clone())
        self.layers = nn.ModuleList(map(Layer, encoder.layer))
        self.pool = pretrained.pooler.dense
        rows = [pretrained.config.label2id[NLI_CLASS.get(label, "neutral")] for label in Label]
        self.classify = nn.Linear(width, len(Label))
        self.classify.weight.data = pretrained.classifier.weight.data[rows]
        self.classify.bias.data = pretrained.classifier.bias.data[rows]

    def embed(self, ids: Tensor, roles: Tensor) -> Tensor:
        return self.words_norm(self.words(ids)) + self.roles(roles)

    def logits(self, first_tokens: Tensor) -> Tensor:
        return self.classify(functional.gelu(self.pool(first_tokens)))

    def forward(self, ids: Tensor, roles: Tensor, positions: Tensor, visible: Tensor) -> Tensor:
        """Hidden states of packed rows, in which `visible` says which tokens each token may attend to."""
        hidden = self.embed(ids, roles)
        index = distance_index(positions, positions).expand(-1, self.layers[0].heads, -1, -1)
        for layer in self.layers:
            hidden = self.step(layer, hidden, self.distances, index, visible.unsqueeze(1))
        return hidden

    @staticmethod
    def step(layer: Layer, hidden: Tensor, distances: Tensor, index: Tensor, visible: Tensor) -> Tensor:
        queries, keys, values = layer.split(hidden)
        scores = layer.scores(queries, keys, layer.split(distances), index)
        return layer.update(hidden, scores.masked_fill(~visible, -1e4), values)
