"""An ONNX graph together with its weights."""

from collections.abc import Mapping

from onnxruntime import InferenceSession, OrtValue, SessionOptions

from tutor.matching.reader.weights import Array


def open_session(graph: bytes, weights: Mapping[str, Array], threads: int = 1) -> InferenceSession:
    """The session keeps its own copy of the weights."""
    options = SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False
    options.enable_cpu_mem_arena = False  # or the longest text ever read would keep its memory
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    values = [OrtValue.ortvalue_from_numpy(weight) for weight in weights.values()]
    options.add_external_initializers(list(weights), values)
    return InferenceSession(graph, options, ["CPUExecutionProvider"])
