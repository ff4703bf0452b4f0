"""An ONNX graph together with its weights."""

from collections.abc import Mapping

from onnxruntime import InferenceSession, OrtValue, SessionOptions

from tutor.matching.reader.weights import Array


def open_session(graph: bytes, weights: Mapping[str, Array], threads: int = 1) -> InferenceSession:
    """The session keeps its own copy of the weights."""
    options = SessionOptions()
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False
    options.add_session_config_entry("session.force_spinning_stop", "1")  # so that the threads sleep between runs
    values = [OrtValue.ortvalue_from_numpy(weight) for weight in weights.values()]
    options.add_external_initializers(list(weights), values)
    return InferenceSession(graph, options, ["CPUExecutionProvider"])
