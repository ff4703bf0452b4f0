import io
import zipfile

import docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls
from hypothesis import given
from hypothesis import strategies as st
from pypdf import PdfWriter
from pypdf.generic import DictionaryObject, NameObject, StreamObject

from tutor import TutorError, documents
from tutor.documents import Block, document_prose, read_blocks

NUMBERED = f'<w:numPr {nsdecls("w")}><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>'


def word_file():
    document = docx.Document()
    document.add_heading("The heart", 0)
    paragraph = document.add_paragraph("It pumps\n70 cm")
    paragraph.add_run("3").font.superscript = True
    paragraph._p.append(parse_xml(f"<w:ins {nsdecls('w')}><w:r><w:t> a beat.</w:t></w:r></w:ins>"))
    paragraph._p.append(parse_xml(f"<w:del {nsdecls('w')}><w:r><w:delText>No.</w:delText></w:r></w:del>"))
    document.add_paragraph("Valves shut.")._p.get_or_add_pPr().append(parse_xml(NUMBERED))
    for cell, text in zip(document.add_table(1, 2).rows[0].cells, ["Why?", "Because."], strict=True):
        cell.text = text
    document.save(content := io.BytesIO())
    return content.getvalue()


def pdf_file(text="", password=""):
    writer = PdfWriter()
    page = writer.add_blank_page(200, 200)
    page[NameObject("/Resources")] = DictionaryObject({NameObject("/Font"): DictionaryObject()})
    stream = StreamObject()
    stream.set_data(f"BT 10 100 Td ({text}) Tj ET".encode())
    page.replace_contents(stream)
    if password:
        writer.encrypt(password)
    writer.write(content := io.BytesIO())
    return content.getvalue()


def saved(folder, name, content):
    (folder / name).write_bytes(content)
    return folder / name


def test_a_word_file_keeps_its_structure_with_changes_accepted(tmp_path):
    path = saved(tmp_path, "a.DOCX", word_file())
    assert read_blocks(path) == [
        Block("heading", "The heart"),
        Block("paragraph", "It pumps\n70 cm^3 a beat."),
        Block("bullet", "Valves shut.", depth=1),
        Block("row", "Why?\tBecause.", ("Why?", "Because.")),
    ]
    assert document_prose(path).startswith("It pumps")


def test_a_pdf_gives_its_pages(tmp_path):
    assert read_blocks(saved(tmp_path, "a.pdf", pdf_file("It pumps."))) == [Block("page", "It pumps.")]


@pytest.mark.parametrize(("password", "message"), [("", "no text"), ("secret", "has a password")])
def test_a_pdf_that_cannot_be_read(tmp_path, password, message):
    with pytest.raises(TutorError, match=message):
        read_blocks(saved(tmp_path, "a.pdf", pdf_file(password=password)))


def test_limits(tmp_path, monkeypatch):
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", " " * 11 * 2**20)
    with pytest.raises(TutorError, match="unpacks to over the limit"):
        read_blocks(tmp_path / "a.docx")
    for limit in ("MAX_CHARACTERS", "MAX_PAGES"):
        monkeypatch.setattr(documents, limit, 0)
        with pytest.raises(TutorError, match=f"limit of 0 {limit[4:].lower()}"):
            read_blocks(saved(tmp_path, "a.pdf", pdf_file("It pumps.")))


FILES = {"a.docx": word_file(), "a.pdf": pdf_file("It pumps.")}


@given(st.sampled_from(list(FILES)), st.floats(0, 1), st.binary(min_size=1))
def test_a_damaged_file_gives_text_or_a_message(tmp_path_factory, name, where, junk):
    cut = int(where * len(FILES[name]))
    path = saved(tmp_path_factory.mktemp("fuzz"), name, FILES[name][:cut] + junk + FILES[name][cut + 1 :])
    try:
        assert all(block.text for block in read_blocks(path))
    except TutorError as error:
        assert name in str(error)
