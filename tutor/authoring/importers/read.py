"""A teacher's files, each given to the importer for its kind."""

from collections.abc import Sequence
from pathlib import Path

from tutor.authoring.importers.material import MAX_MB, MAX_QUESTIONS, Material
from tutor.authoring.importers.opentutor import import_lesson
from tutor.authoring.importers.quizzes.anki import has_anki_header, read_anki
from tutor.authoring.importers.quizzes.gift import is_gift, read_gift
from tutor.authoring.importers.quizzes.package import read_package, read_xml_quiz
from tutor.authoring.importers.sheet import has_headings, read_sheet
from tutor.authoring.importers.worksheets.lines import document_lines, text_lines
from tutor.authoring.importers.worksheets.read import read_worksheet
from tutor.curriculum.load import SHEET_SUFFIXES
from tutor.errors import TutorError
from tutor.files import read_text
from tutor.text import BULLET, one_line

_REMEDIES = {
    **dict.fromkeys((".doc", ".odt", ".rtf", ".pages"), "Save it as a Word document (.docx)."),
    **dict.fromkeys((".ppt", ".pptx", ".odp", ".key"), "Save the slides as a PDF."),
    **dict.fromkeys((".xls", ".ods", ".numbers"), "Save it as .xlsx or .csv."),
    **dict.fromkeys((".apkg", ".colpkg"), "In Anki, export the deck as 'Notes in Plain Text'."),
    ".mbz": "In Moodle, export the question bank as Moodle XML.",
}
_REASONS_SHOWN = 20
_PDF_REMARK = "Only the text of a PDF is read. Check its formulas and tables, and add any pictures yourself."


def read_material(paths: Sequence[Path], graded: Path | None = None) -> Material:
    """All that the files hold. `graded` is a table of an OpenTutor lesson's graded answers."""
    whole, *others = parts = [_read_one(path, graded) for path in paths]
    for part in parts if others else ():
        _name_the_file(part)
    for part in others:
        whole.items += part.items
        whole.notes = f"{whole.notes}\n\n{part.notes}".strip()
        whole.glossary |= part.glossary
        whole.files |= part.files
        whole.skipped += part.skipped
        whole.remarks += part.remarks
    whole.name = ", ".join(part.name for part in parts)
    if len(whole.items) > MAX_QUESTIONS:
        raise TutorError(f"{whole.name} is over the limit of {MAX_QUESTIONS:,} questions. Make several lessons of it.")
    name = one_line(paths[0].stem.replace("_", " ").replace("-", " "))
    whole.title = whole.title or name[:1].upper() + name[1:]
    return whole


def _read_one(path: Path, graded: Path | None) -> Material:
    if path.is_dir():
        raise TutorError(f"{path} is a folder. Give the files that hold the questions or the notes.")
    if path.suffix.lower() == ".json":
        return import_lesson(path, graded)
    if graded:
        raise TutorError(f"Graded answers go with an OpenTutor lesson, and {path} is not one. Leave out {graded}.")
    material = _read_by_kind(path)
    if not material.items and not material.notes:
        reasons = [str(one) for one in material.skipped[:_REASONS_SHOWN]] or ["Check that it is the right file."]
        raise TutorError("\n".join([f"{path} has no notes, and no question that can be used.", *reasons]))
    return material


def _read_by_kind(path: Path) -> Material:
    match suffix := path.suffix.lower():
        case ".csv" | ".tsv" | ".xlsx" | ".jsonl" | ".ndjson":
            return read_sheet(path)
        case ".docx" | ".pdf":
            material = read_worksheet(path, document_lines(path))
            material.remarks += [_PDF_REMARK] if suffix == ".pdf" else []
            return material
        case ".xml":
            return read_xml_quiz(path)
        case ".zip" | ".imscc":
            return read_package(path)
        case ".gift":
            return read_gift(path, read_text(path, MAX_MB))
        case ".md" | ".markdown":
            return read_worksheet(path, text_lines(path, read_text(path, MAX_MB)))
        case ".txt":
            return _read_text(path, read_text(path, MAX_MB))
    remedy = _REMEDIES.get(suffix, f"Use one of these kinds: {', '.join(SHEET_SUFFIXES)}.")
    raise TutorError(f"{path} is a kind of file that the tutor cannot read. {remedy}")


def _read_text(path: Path, text: str) -> Material:
    """Anki, Moodle, spreadsheets and people all save .txt, so its content says what it is."""
    if has_anki_header(text):
        return read_anki(path, text)
    if has_headings(text):
        return read_sheet(path)
    if is_gift(text):
        return read_gift(path, text)
    worksheet = read_worksheet(path, text_lines(path, text))
    lines = [line for line in text.splitlines() if line.strip()]
    is_deck = not worksheet.items and lines and all("\t" in line.strip() and not BULLET.match(line) for line in lines)
    return read_anki(path, text) if is_deck else worksheet


def _name_the_file(part: Material) -> None:
    part.skipped = [one._replace(what=f"{part.name}: {one.what}") for one in part.skipped]
    part.remarks = [f"{part.name}: {remark}" for remark in part.remarks]
    for item in part.items:
        item.place += f" of {part.name}"
