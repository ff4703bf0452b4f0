"""Making the large reader on first use: fetch its base model, add the packaged adapter, and round it to integers."""

import hashlib
import logging
import shutil
import sys
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from filelock import FileLock
from safetensors import SafetensorError
from safetensors.numpy import load_file, save_file

from tutor.errors import TutorError
from tutor.files import MEGABYTE, replacing
from tutor.matching.reader.manifest import ADAPTER_FILE, Base, folder_of, manifest_of
from tutor.matching.reader.weights import Array, merged, pretrained, quantised

CHECKPOINT, TOKENIZER = "model.safetensors", "tokenizer.json"
STORED_MEGABYTES = 460


def install(reader: str, path: Path) -> None:
    """The file appears whole or not at all. Of two first runs at once, one does the work and the other waits."""
    manifest = manifest_of(reader)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock")):
            if path.is_file():
                return
            for scratch in path.parent.glob(f".*.{path.name}"):  # left by a run that was killed
                scratch.unlink()
            _require_space(path.parent, STORED_MEGABYTES, "TUTOR_CACHE_DIR")
            files = _fetch(manifest.base)
            print(f"Preparing the {reader} reader. This takes under a minute, and happens only once.", file=sys.stderr)
            tensors = merged(
                pretrained(files[CHECKPOINT], manifest.layers), load_file(folder_of(reader) / ADAPTER_FILE)
            )
            store(tensors, files[TOKENIZER].read_bytes(), path)
    except (OSError, SafetensorError) as error:
        raise TutorError(
            f"Cannot save the {reader} reader in {path.parent}: {getattr(error, 'strerror', None) or error}. "
            f"Set TUTOR_CACHE_DIR to a folder that you can write to and that has {STORED_MEGABYTES} MB free."
        ) from error


def store(tensors: Iterable[tuple[str, Array]], tokenizer: bytes, path: Path) -> None:
    with replacing(path) as scratch:
        save_file(dict(quantised(tensors), tokenizer=np.frombuffer(tokenizer, np.uint8)), scratch)


def _fetch(base: Base) -> dict[str, Path]:
    """The base model's files, checked. They stay in Hugging Face's cache, so an upgrade need not fetch them again."""
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_download, hf_hub_url, try_to_load_from_cache

    logging.getLogger("huggingface_hub").setLevel(logging.ERROR)  # it warns of each retry, and of having no account
    try:
        if not try_to_load_from_cache(base.repository, CHECKPOINT, revision=base.revision):
            # One request without retries, so that an offline machine finds out at once.
            get_hf_file_metadata(
                hf_hub_url(base.repository, CHECKPOINT, revision=base.revision), token=False, timeout=8
            )
            Path(constants.HF_HUB_CACHE).mkdir(parents=True, exist_ok=True)
            _require_space(Path(constants.HF_HUB_CACHE), base.megabytes + STORED_MEGABYTES, "HF_HOME")
            print(
                f"Fetching the large reader ({base.megabytes} MB) from huggingface.co. This happens only once. "
                "To go without it, press Ctrl-C and add --reader small.",
                file=sys.stderr,
            )
        paths = {
            name: hf_hub_download(base.repository, name, revision=base.revision, token=False) for name in base.sha256
        }
    except TutorError:
        raise
    except Exception as error:  # the hub passes on the errors of whichever HTTP library its version uses
        cause = getattr(error, "strerror", None) or "no connection"
        raise TutorError(
            f"Cannot fetch the large reader from huggingface.co ({cause}). "
            "Connect to the internet once, or choose --reader small."
        ) from error
    return {name: _checked(Path(path), base.sha256[name]) for name, path in paths.items()}


def _checked(path: Path, sha256: str) -> Path:
    with path.open("rb") as file:
        if hashlib.file_digest(file, "sha256").hexdigest() == sha256:
            return path
    path.resolve().unlink()
    path.unlink(missing_ok=True)
    raise TutorError(f"The large reader's {path.name} arrived damaged, and was deleted. Run the command again.")


def _require_space(folder: Path, megabytes: int, setting: str) -> None:
    if shutil.disk_usage(folder).free < megabytes * MEGABYTE:
        raise TutorError(
            f"The large reader needs {megabytes:,} MB free in {folder}. "
            f"Free some space, set {setting} to another folder, or choose --reader small."
        )
