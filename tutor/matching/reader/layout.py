"""Where attention looks when several texts go through a reader's graph at once."""

from collections.abc import Sequence

import numpy as np

from tutor.matching.reader.encoding import distances
from tutor.matching.reader.weights import Array


def layout(texts: Sequence[tuple[int, ...]], earlier: tuple[int, ...]) -> dict[str, Array]:
    """The graph's indices, for texts at these positions that each see the earlier tokens and their own.

    Tokens are numbered end to end. Each index has a row for each text, which repeats its last token as padding.
    """
    lengths = np.array([[len(text)] for text in texts])
    places = np.arange(lengths.max())
    askers = lengths.cumsum(0) - lengths + np.minimum(places, lengths - 1)
    seen = np.hstack([np.tile(np.arange(len(earlier)), (len(texts), 1)), len(earlier) + askers])
    is_padding = np.arange(seen.shape[1]) >= len(earlier) + lengths
    positions = np.array([*earlier, *(position for text in texts for position in text)], np.int32)
    apart = distances(positions[len(earlier) + askers], positions[seen])
    # Each token gets a score for every distance in this span. The last two indices pick from those, laid end to end.
    start, end = int(apart.min()), int(apart.max()) + 1
    return {
        "askers": askers,
        "unpadded": np.flatnonzero(places < lengths),
        "seen": seen,
        "mask": np.where(is_padding, -np.inf, 0).astype(np.float32)[:, None],
        "span_start": np.array([start]),
        "span_end": np.array([end]),
        "to_distance": (askers * (end - start) - start).astype(np.int32)[:, :, None] + apart,
        "from_distance": (seen * (end - start) - start).astype(np.int32)[:, None] + apart,
    }
