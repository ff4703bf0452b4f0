"""Spaces on disk: the file format, the general space that ships, and the cache of spaces built on first use.

A file is an uncompressed .npz archive of three numeric arrays and a JSON header. Nothing in it is a pickle.
"""

import hashlib
import io
import json
import zipfile
from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from tutor.errors import TutorError
from tutor.files import cache_dir, read_bytes, replacing
from tutor.language.words.tokens import STOP_WORDS
from tutor.lsa import DEFAULT_DIMENSIONS
from tutor.lsa.space import Space

VERSION = 1
FILE_LIMIT_MB = 1000
GENERAL_SPACE = Path(__file__).with_name("general.npz")
_METHOD = 2  # raise it when the same passages would give a different space, so that cached ones are built again
_HEADER = "header.json"
_ARRAYS = {"word_vectors": np.float16, "weights": np.float64, "singular_values": np.float64}


def save_space(space: Space, path: Path | str) -> None:
    """Write a space whole or not at all. The same space always gives the same bytes."""
    header = {
        "version": VERSION,
        "passages": space.passages,
        "weighting": space.weighting,
        "stop_words": sorted(space.stop_words),
        "words": space.words,
    }
    with replacing(Path(path)) as scratch, zipfile.ZipFile(scratch, "w") as archive:
        archive.writestr(zipfile.ZipInfo(_HEADER), json.dumps(header))
        for name in _ARRAYS:
            with archive.open(f"{name}.npy", "w") as member:
                np.save(member, np.ascontiguousarray(getattr(space, name)), allow_pickle=False)


def load_space(path: Path | str) -> Space:
    """A space that `save_space` wrote."""
    content = read_bytes(Path(path), FILE_LIMIT_MB)
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            return _unpack(archive, path)
    except (zipfile.BadZipFile, EOFError, KeyError, MemoryError, RuntimeError, TypeError, ValueError) as error:
        raise TutorError(f"{path} is damaged, or is not a space. Make one with `tutor space build`.") from error


def _unpack(archive: zipfile.ZipFile, path: Path | str) -> Space:
    if any(member.compress_type != zipfile.ZIP_STORED for member in archive.infolist()):
        raise ValueError("a compressed member could expand past the limit")
    header = json.loads(archive.read(_HEADER))
    if header["version"] != VERSION:
        raise TutorError(
            f"{path} has format {header['version']}, and this version of the tutor reads format {VERSION}. "
            "Make it again with `tutor space build`."
        )
    vectors, weights, values = (
        np.load(io.BytesIO(archive.read(f"{name}.npy")), allow_pickle=False).astype(kind, casting="equiv", copy=False)
        for name, kind in _ARRAYS.items()
    )
    words = tuple(header["words"])
    if not vectors.size or vectors.shape != (len(words), len(values)) or weights.shape != (len(words),):
        raise ValueError("the arrays' sizes disagree")
    return Space(
        words, vectors, weights, values, frozenset(header["stop_words"]), header["passages"], header["weighting"]
    )


@cache
def general_space() -> Space:
    """The space of seven open textbooks, for subjects that have none of their own."""
    return load_space(GENERAL_SPACE)


def cached_space(passages: Iterable[str], dimensions: int = DEFAULT_DIMENSIONS) -> Space:
    """The space of these passages, built on first use. A damaged or unwritable cache costs only time."""
    passages = list(passages)
    recipe = json.dumps([VERSION, _METHOD, dimensions, sorted(STOP_WORDS), passages])
    path = cache_dir() / "spaces" / f"{hashlib.sha256(recipe.encode()).hexdigest()[:32]}.npz"
    with suppress(TutorError):
        return load_space(path)

    from tutor.lsa.build import build_space

    space = build_space(passages, dimensions)
    with suppress(TutorError, OSError):
        save_space(space, path)  # two first runs each put the same whole file in place
    return space
