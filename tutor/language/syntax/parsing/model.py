"""Finding spaCy's English model, and fetching it the first time."""

import hashlib
import os
import shutil
from contextlib import suppress
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from tutor.errors import TutorError
from tutor.files import cache_dir

if TYPE_CHECKING:
    from spacy.language import Language

# The medium model misreads fewer verbs, but takes 220 MB more memory and four times as long to load.
NAME = "en_core_web_sm"
VERSION = "3.8.0"
ARCHIVE = f"spacy-model-{NAME}-{VERSION}-pyhd8ed1ab_0.conda"
SHA256 = "27649bd0e680285e186c71d8e3e7ac393a6ead2b857b5fb45e391579280e4121"
CONDA_HOST = "https://conda.anaconda.org"
MEGABYTES = 13
UNUSED = ("ner", "senter")


def is_at_hand() -> bool:
    """Whether a model is there to load with no download."""
    return bool(_named()) or _folder().is_dir()


def load_model() -> "Language":
    """The model that TUTOR_SPACY_MODEL names, else an installed one, else the one in the cache."""
    if name := _named():
        if model := _try_to_load(name):
            return model
        raise TutorError(
            f"Cannot load the spaCy model {name!r}. Install it again, or set TUTOR_SPACY_MODEL to the name or folder "
            "of an English model with a parser."
        )
    return _try_to_load(_folder()) or _install(_folder())


def _named() -> str:
    return os.environ.get("TUTOR_SPACY_MODEL") or (NAME if find_spec(NAME) else "")


def _folder() -> Path:
    return cache_dir() / f"{NAME}-{VERSION}"


def _try_to_load(name: str | Path) -> "Language | None":
    import spacy

    with suppress(Exception):  # a missing or damaged file raises whatever its own reader does
        model = spacy.load(name, exclude=UNUSED)
        if model("It works.").has_annotation("DEP"):
            return model
    return None


def _install(folder: Path) -> "Language":
    """Fetch the model into `folder`, in place of any damaged copy. The folder appears whole or not at all."""
    from filelock import FileLock

    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if model := _try_to_load(folder):  # another first run got here before us
                return model
            _unpack(_download(), folder)
    except OSError as error:
        raise TutorError(
            f"Cannot save the English model in {folder.parent}: {error.strerror or error}. "
            "Set TUTOR_CACHE_DIR to a folder that you can write to and that has 50 MB free."
        ) from error
    if model := _try_to_load(folder):
        return model
    raise TutorError(f"This version of spaCy cannot load {NAME} {VERSION}. Install the tutor again.")


def _channel() -> str:
    """The address of conda-forge, on the mirror that conda itself is told to use, if there is one."""
    host = os.environ.get("CONDA_CHANNEL_ALIAS", "").strip().rstrip("/") or CONDA_HOST
    return f"{host}/conda-forge/"


def _download() -> bytes:
    import requests
    from rich.console import Console
    from rich.progress import track

    errors = Console(stderr=True)
    errors.print(f"Fetching the English model ({MEGABYTES} MB). This happens only once.", highlight=False)
    url = f"{_channel()}noarch/{ARCHIVE}"
    content = b""
    with suppress(requests.RequestException), requests.get(url, stream=True, timeout=30) as response:
        chunks = response.iter_content(10**5)
        content = b"".join(track(chunks, NAME, MEGABYTES * 10, console=errors, disable=not errors.is_terminal))
    if hashlib.sha256(content).hexdigest() != SHA256:
        raise TutorError(
            "Cannot fetch the English model from conda-forge. Connect to the internet and try again (it is needed "
            "only once), check that CONDA_CHANNEL_ALIAS is unset or is the address of a conda mirror, or set "
            f"TUTOR_SPACY_MODEL to a folder that holds spaCy's {NAME}."
        )
    return content


def _unpack(content: bytes, folder: Path) -> None:
    from conda_package_streaming.extract import extract

    with TemporaryDirectory(dir=folder.parent) as scratch:
        extract(ARCHIVE, Path(scratch), BytesIO(content))
        shutil.rmtree(folder, ignore_errors=True)
        Path(scratch, "site-packages", NAME, folder.name).rename(folder)
