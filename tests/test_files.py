import pytest

from tutor import TutorError
from tutor.files import read_text, replacing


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


def test_a_failed_write_leaves_the_old_file(tmp_path):
    path = tmp_path / "a.txt"
    path.write_text("old")
    with pytest.raises(TutorError, match="No space"), replacing(path) as scratch:
        scratch.write_text("ne")
        raise OSError(28, "No space left on device")
    assert [(file, file.read_text()) for file in tmp_path.iterdir()] == [(path, "old")]
