import os
import tracemalloc
from pathlib import Path

import pytest

from tutor import TutorError
from tutor.files import MEGABYTE, read_bytes, read_text, replacing, write_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", ["a", "Ú Ú Ú", "café “au lait” – 5 °C"])
def test_text_reads_alike_in_every_encoding(tmp_path, encoding, text):
    (tmp_path / "a.txt").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "a.txt", 1) == text


@pytest.mark.parametrize(
    ("content", "message"), [(b"PK\3\4\0\0", "not a text file"), (b"x" * 2**21, "limit of 1 MB")], ids=["zip", "large"]
)
def test_what_cannot_be_read_is_refused(tmp_path, content, message):
    (tmp_path / "a.txt").write_bytes(content)
    with pytest.raises(TutorError, match=message):
        read_text(tmp_path / "a.txt", 1)


@pytest.mark.parametrize("start", ["\ufeffa\n", "café\n"])
def test_one_windows_line_does_not_garble_a_utf8_file(tmp_path, start):
    (tmp_path / "a.txt").write_bytes(start.encode() + "it’s\n".encode("cp1252"))
    with pytest.raises(TutorError, match="line 2: this line is not UTF-8"):
        read_text(tmp_path / "a.txt", 1)


def test_a_file_that_never_ends_is_refused():
    with pytest.raises(TutorError, match="limit of 1 MB"):
        read_bytes(Path("/dev/zero"), 1)


def test_neither_a_small_file_nor_a_refused_one_takes_the_limit_in_memory(tmp_path):
    (tmp_path / "small").write_text("a")
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(101 * MEGABYTE)
    tracemalloc.start()
    try:
        assert read_bytes(tmp_path / "small", 100) == b"a"
        with pytest.raises(TutorError, match="limit of 100 MB"):
            read_bytes(tmp_path / "huge", 100)
        assert tracemalloc.get_traced_memory()[1] < MEGABYTE
    finally:
        tracemalloc.stop()


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with pytest.raises(TutorError, match="No space"), replacing(path) as scratch:
        scratch.write_text("ne")
        raise OSError(28, "No space left on device")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]


def test_a_private_file_stays_private_and_a_link_leads_to_it(tmp_path):
    path, link = tmp_path / "a.txt", tmp_path / "link.txt"
    path.touch(mode=0o600)
    link.symlink_to(path)
    write_text(link, "new")
    assert (link.is_symlink(), path.read_text(), path.stat().st_mode & 0o777) == (True, "new", 0o600)


def test_what_is_no_ordinary_file_is_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with pytest.raises(TutorError, match="not an ordinary file"):
        write_text(pipe, "new")
    assert pipe.is_fifo()
