"""The ONNX graphs of a reader. They hold no weights: the tutor supplies those by name when it loads them."""

from collections.abc import Mapping

import numpy as np
from onnx import ModelProto, TensorProto, helper, numpy_helper

from tutor.matching.reader.weights import BLOCK, EPSILON, HEAD_SIZE, Array, rotation

CONTRIB = "com.microsoft"
SCORE_SCALE = (3 * HEAD_SIZE) ** -0.5


class Graph:
    """Gathers nodes. An input that names one of `tensors` becomes a weight, and an array becomes a constant."""

    def __init__(self, tensors: Mapping[str, Array]) -> None:
        self.tensors = tensors
        self.nodes, self.constants, self.weights = [], {}, {}

    def __call__(self, operator: str, *inputs: str | Array, output: str = "", **attributes: object) -> str:
        output = output or f"t{len(self.nodes)}"
        self.nodes.append(helper.make_node(operator, list(map(self._name, inputs)), [output], **attributes))
        return output

    def _name(self, value: str | Array) -> str:
        if not isinstance(value, str):
            key = value.dtype.str, value.shape, value.tobytes()
            return self.constants.setdefault(key, numpy_helper.from_array(value, f"c{len(self.constants)}")).name
        if (tensor := self.tensors.get(value)) is not None:
            kind = helper.np_dtype_to_tensor_dtype(tensor.dtype)
            weight = TensorProto(name=value, dims=tensor.shape, data_type=kind, data_location=TensorProto.EXTERNAL)
            weight.external_data.add(key="location", value="supplied")
            self.weights[value] = weight
        return value

    def product(self, rows: str, name: str, output: str = "") -> str:
        """A matrix product in integers. Each token is rounded on a scale of its own."""
        width = len(self.tensors[f"{name}.codes"])
        turned = self("MatMul", self("Reshape", rows, np.array([-1, BLOCK])), rotation())
        turned = self("Reshape", turned, np.array([-1, width]))
        largest = self("Add", self("ReduceMax", self("Abs", turned), np.array([1])), np.array(1e-20, np.float32))
        step, zero = np.array(1 / 127, np.float32), np.array(128, np.uint8)
        codes = self("QuantizeLinear", self("Div", turned, largest), step, zero)
        whole = self("MatMulIntegerToFloat", codes, f"{name}.codes", step, f"{name}.scales", zero, domain=CONTRIB)
        return self("Mul", whole, largest, output=output)

    def linear(self, rows: str, name: str) -> str:
        return self("Add", self.product(rows, name), f"{name}.bias")

    def norm(self, rows: str, change: str, name: str) -> str:
        return self("LayerNormalization", self("Add", rows, change), f"{name}.weight", f"{name}.bias", epsilon=EPSILON)

    def rows(self, value: str, start: int, end: int, axis: int = 0) -> str:
        return self("Slice", value, np.array([start]), np.array([end]), np.array([axis]))

    def model(self, inputs: dict[str, tuple[int, list]], outputs: list[str]) -> ModelProto:
        graph = helper.make_graph(
            self.nodes,
            "reader",
            [helper.make_tensor_value_info(name, *kind) for name, kind in inputs.items()],
            [helper.make_tensor_value_info(name, TensorProto.FLOAT, None) for name in outputs],
            [*self.constants.values(), *self.weights.values()],
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid(CONTRIB, 1)]
        return helper.make_model(graph, ir_version=9, opset_imports=opsets)


def product_graph(tensors: Mapping[str, Array], name: str) -> ModelProto:
    graph = Graph(tensors)
    graph.product("rows", name, output="product")
    return graph.model({"rows": (TensorProto.FLOAT, ["tokens", len(tensors[f"{name}.codes"])])}, ["product"])


def stack_graph(tensors: Mapping[str, Array], layers: range, first_token_only: bool) -> ModelProto:
    """Layers that read some texts, each after the same earlier tokens, whose keys and values (`memory`) they are given.

    The texts' tokens come end to end, and only attention pads them: `tutor.matching.reader.layout` makes the indices.
    The outputs are the last hidden states, and each layer's memory with these tokens added.
    """
    g, heads = Graph(tensors), len(tensors["0.distance_keys"])
    hidden, askers = "hidden", "askers"
    picks = {"to_distance": "to_distance", "from_distance": "from_distance"}
    for i in layers:
        projected = g("Reshape", g.linear(hidden, f"{i}.project"), np.array([-1, 3 * heads, HEAD_SIZE]))
        projected = g("Transpose", projected, perm=[1, 0, 2])
        memory = g("Concat", f"memory{i}", g.rows(projected, heads, 3 * heads), axis=1, output=f"next_memory{i}")
        queries, keys, values = g.rows(projected, 0, heads), g.rows(memory, 0, heads), g.rows(memory, heads, 2 * heads)
        is_last = first_token_only and i == layers[-1]
        if is_last:
            askers, picks = g.rows(askers, 0, 1, axis=1), {name: g.rows(name, 0, 1, axis=1) for name in picks}
        if is_last or i == layers[0]:
            flat = {name: g("Expand", g("Flatten", one, axis=0), np.array([heads, 1])) for name, one in picks.items()}
        # Disentangled attention: content to content, content to distance, and distance to content.
        padded = g("Gather", queries, askers, axis=1), g("Gather", keys, "seen", axis=1)
        by_content = g("FusedMatMul", *padded, transB=1, domain=CONTRIB)
        tables = [
            g("MatMul", rows, g("Slice", f"{i}.distance_{name}", "span_start", "span_end", np.array([2])))
            for rows, name in ((queries, "keys"), (keys, "queries"))
        ]
        by_distance = [
            g("Reshape", g("GatherElements", g("Flatten", table), index, axis=1), g("Shape", by_content))
            for table, index in zip(tables, flat.values(), strict=True)
        ]
        scores = g("Mul", g("Sum", by_content, *by_distance), np.array(SCORE_SCALE, np.float32))
        attended = g("MatMul", g("Softmax", g("Add", scores, "mask")), g("Gather", values, "seen", axis=1))
        attended = g("Reshape", g("Transpose", attended, perm=[1, 2, 0, 3]), np.array([-1, heads * HEAD_SIZE]))
        if is_last:
            hidden = g("Gather", hidden, g("Reshape", askers, np.array([-1])))
        else:
            attended = g("Gather", attended, "unpadded")
        hidden = g.norm(hidden, g.linear(attended, f"{i}.mix"), f"{i}.mix_norm")
        # Not Add, which ONNX Runtime would fuse with Gelu into an operator that is slower than the two.
        wide = g("Gelu", g("Sum", g.product(hidden, f"{i}.widen"), f"{i}.widen.bias"))
        hidden = g.norm(hidden, g.linear(wide, f"{i}.narrow"), f"{i}.narrow_norm")
    g("Identity", hidden, output="output")
    inputs = {
        "hidden": (TensorProto.FLOAT, ["tokens", heads * HEAD_SIZE]),
        "askers": (TensorProto.INT64, ["texts", "longest"]),
        "unpadded": (TensorProto.INT64, ["tokens"]),
        "seen": (TensorProto.INT64, ["texts", "all"]),
        "mask": (TensorProto.FLOAT, ["texts", 1, "all"]),
        "span_start": (TensorProto.INT64, [1]),
        "span_end": (TensorProto.INT64, [1]),
        "to_distance": (TensorProto.INT32, ["texts", "longest", "all"]),
        "from_distance": (TensorProto.INT32, ["texts", "longest", "all"]),
        **{f"memory{i}": (TensorProto.FLOAT, [2 * heads, "earlier", HEAD_SIZE]) for i in layers},
    }
    return g.model(inputs, ["output", *(f"next_memory{i}" for i in layers)])
