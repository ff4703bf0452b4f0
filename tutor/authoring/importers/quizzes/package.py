"""XML quizzes, alone or in a zip package, within limits. A package is read in memory and never unpacked."""

import io
import posixpath
import zipfile
from functools import partial
from pathlib import Path
from urllib.parse import unquote
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from tutor.authoring.importers.entry import image_beside
from tutor.authoring.importers.material import Material, Skipped
from tutor.authoring.importers.quizzes.moodle import read_moodle
from tutor.authoring.importers.quizzes.parts import Finder
from tutor.authoring.importers.quizzes.qti1 import read_qti1
from tutor.authoring.importers.quizzes.qti2 import read_qti2
from tutor.errors import TutorError
from tutor.files import MEGABYTE, read_bytes, reporting_damage

XML_LIMIT_MB = 20
PACKAGE_LIMIT_MB = 100  # packed or unpacked
MAX_FILES = 5000
MAX_ELEMENTS = 300_000
MAX_DEPTH = 100

_XML_SUFFIXES = (".xml", ".qti", ".dat")
_EXPORT_AGAIN = "Export the quiz again as Moodle XML, QTI 1.2 or QTI 2.1."


def read_xml_quiz(path: Path) -> Material:
    material = Material(str(path))
    root = _parse(read_bytes(path, XML_LIMIT_MB), str(path))
    if not _read_quiz(root, material, lambda source: image_beside(path, source, "").content, ""):
        raise TutorError(f"{path} is XML, but no quiz that the tutor knows: it starts <{root.tag}>. {_EXPORT_AGAIN}")
    return material


def read_package(path: Path) -> Material:
    material = Material(str(path))
    files = _unpack(path)
    documents = {name: content for name, content in files.items() if name.lower().endswith(_XML_SUFFIXES)}
    if sum(map(len, documents.values())) > XML_LIMIT_MB * MEGABYTE:
        raise TutorError(f"{path} holds over the limit of {XML_LIMIT_MB} MB of XML. Export fewer questions at a time.")
    roots = {}
    for name, content in documents.items():
        try:
            roots[name] = _parse(content, "it")
        except TutorError as fault:
            material.skipped.append(Skipped(f"The file {name}", str(fault)))
    read = [_read_quiz(roots[name], material, partial(_find, files, name), name) for name in _in_order(roots)]
    if not any(read):
        raise TutorError(f"{path} holds no quiz. {material.skipped[0] if material.skipped else _EXPORT_AGAIN}")
    tests = (root.get("title", "") for root in roots.values() if root.tag == "assessmentTest")
    material.title = material.title or next(tests, "")
    # A course's package holds each quiz twice, in Common Cartridge's dialect and in its maker's.
    material.items = list(
        {(item.ask, item.answer, str(item.fields.get("picture"))): item for item in material.items}.values()
    )
    return material


def _read_quiz(root: Element, material: Material, find: Finder, name: str) -> bool:
    """Add what the document asks, if it is a quiz. `name` is its own in a package."""
    match root.tag:
        case "quiz" if not name or root.find("question") is not None:  # Canvas keeps a quiz's settings under this name
            read_moodle(root, material)
        case "questestinterop":
            read_qti1(root, material, find, name and f" of {posixpath.basename(name)}")
        case "assessmentItem":
            read_qti2(root, material, find, f"the item {posixpath.basename(name)}".strip())
        case _:
            return False
    return True


def _unpack(path: Path) -> dict[str, bytes]:
    """Each file by its name. zipfile reads no more of one than its stated size."""
    content = io.BytesIO(read_bytes(path, PACKAGE_LIMIT_MB))
    with reporting_damage(f"{path} is damaged, has a password or is not a zip file. {_EXPORT_AGAIN}"):
        archive = zipfile.ZipFile(content)
        members = [one for one in archive.infolist() if not one.is_dir() and "__MACOSX/" not in one.filename]
        if len(members) > MAX_FILES or sum(one.file_size for one in members) > PACKAGE_LIMIT_MB * MEGABYTE:
            limit = f"{MAX_FILES:,} files or {PACKAGE_LIMIT_MB} MB unpacked"
            raise TutorError(f"{path} is over the limit of {limit}. Export the quiz alone, without the course.")
        if any(one.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for one in members):
            raise TutorError(f"{path} is compressed in an unusual way. {_EXPORT_AGAIN}")  # and without that bound
        return {one.filename.replace("\\", "/"): archive.open(one).read(one.file_size) for one in members}


def _parse(content: bytes, name: str) -> Element:
    """The document without its namespaces, which differ between versions."""
    depth, elements = 0, []
    try:
        for event, element in iterparse(io.BytesIO(content.lstrip()), events=("start", "end")):
            depth += 1 if event == "start" else -1
            if event == "end":
                element.tag = element.tag.rpartition("}")[2]
                elements.append(element)
            if depth > MAX_DEPTH or len(elements) > MAX_ELEMENTS:
                limit = f"{MAX_ELEMENTS:,} elements, nested {MAX_DEPTH} deep"
                raise TutorError(f"{name} is over the limit of {limit}. Export fewer questions at a time.")
    except DefusedXmlException as error:
        raise TutorError(f"{name} declares XML entities, which are not safe to expand. {_EXPORT_AGAIN}") from error
    except (ParseError, LookupError, ValueError) as error:  # the last two for an unknown encoding
        raise TutorError(f"{name} is not well-formed XML ({error}). {_EXPORT_AGAIN}") from error
    root: Element = elements[-1]
    return root


def _in_order(roots: dict[str, Element]) -> list[str]:
    """The files as the test lists them, then as the manifest does."""
    lists = [root for tag in ("assessmentTest", "manifest") for root in roots.values() if root.tag == tag]
    listed = [unquote(one.get("href", "")) for root in lists for one in root.iter() if one.get("href")]
    places = {tail: place for place, href in reversed(list(enumerate(listed))) if (tail := _tail(href))}
    return sorted(roots, key=lambda name: places.get(_tail(name), places.get(posixpath.basename(name), len(listed))))


def _tail(name: str) -> str:
    """A file's name with its folder's, since a package may call every item qti.xml."""
    return "/".join([step for step in name.split("/") if step != ".."][-2:])


def _find(files: dict[str, bytes], document: str, source: str) -> bytes | None:
    """The picture that a document in the package names. Canvas starts its address with $IMS-CC-FILEBASE$."""
    address = unquote(source.partition("?")[0])
    if address.startswith("$"):
        return next((files[name] for name in files if f"/{name}".endswith(address.rpartition("$")[2])), None)
    return files.get(posixpath.normpath(posixpath.join(posixpath.dirname(document), address)), files.get(address))
