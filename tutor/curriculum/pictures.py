"""Which files a lesson may show as pictures."""

import os
import re
from hashlib import sha256
from pathlib import Path

from tutor.curriculum.schema import Curriculum, Picture
from tutor.errors import TutorError
from tutor.files import read_bytes

LIMIT_MB = 5
MEDIA_TYPES = {".png": "image/png", ".jpg": "image/jpeg", ".gif": "image/gif", ".webp": "image/webp"}
MEDIA_TYPES |= {".svg": "image/svg+xml"}
KINDS = "PNG, JPEG, GIF, WebP or SVG"

_SIGNATURES = {
    ".png": rb"\x89PNG\r\n",
    ".jpg": rb"\xff\xd8\xff",
    ".gif": rb"GIF8[79]a",
    ".webp": rb"RIFF....WEBP",
    ".svg": rb"(?:\xef\xbb\xbf)?(?>\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^>\[]*>)*+<svg[\s>]",
}


def pictures_in(curriculum: Curriculum) -> list[Picture]:
    aids = [aid for question in curriculum.questions for one in question.expectations for aid in one.aids]
    return list(filter(None, [*(one.picture for one in curriculum.questions), *(one.picture for one in aids)]))


def picture_key(curriculum: Curriculum, picture: Picture) -> str:
    """What names a picture to a student. Its file's name could give the answer away."""
    return sha256(f"{curriculum.source} {picture.digest}".encode(errors="replace")).hexdigest()[:32]


def picture_suffix(content: bytes) -> str | None:
    """The kind of picture that a file holds, whatever its name says."""
    return next((suffix for suffix, start in _SIGNATURES.items() if re.match(start, content[:4096], re.DOTALL)), None)


def read_picture(folder: Path, name: str) -> tuple[bytes, str]:
    """The content and media type of a picture in `folder` or below it. No path or link may lead outside."""
    root = Path(os.path.realpath(folder))
    path = None if "\0" in name or "://" in name else Path(os.path.realpath(root / name))
    if path is None or not path.is_relative_to(root):
        raise TutorError(f"the picture {name!r} is outside the lesson's folder. Copy it there, and give its new path.")
    if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
        raise TutorError(f"there is no picture {name!r}. Give its path from the lesson's folder.")
    content = read_bytes(path, LIMIT_MB, "Save the picture at a smaller size.")
    if not (suffix := picture_suffix(content)):
        raise TutorError(f"{name!r} is not a {KINDS} picture. Save it as one of those.")
    return content, MEDIA_TYPES[suffix]
