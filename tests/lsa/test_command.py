import pytest

from tutor.lsa.store import load_space

CORPUS = "The cats chase mice.\n\nThe dogs chase cats. Mice eat cheese.\n\nDogs eat meat.\n"


@pytest.fixture(autouse=True)
def corpus(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "pets.md").write_text(CORPUS)
    (tmp_path / "stop.txt").write_text("Cats, the\n")


def test_build_and_explore(run):
    built = run("space", "build", "pets.md", "--output", "pets.npz", "--passage", "sentence", "--dimensions", 2)
    assert built.stdout == "Saved pets.npz: 4 passages, 7 words, 2 dimensions.\n"
    assert "4 passages, 7 words, 2 dimensions" in run("space", "info", "pets.npz").stdout
    assert "chase" in run("space", "neighbors", "cats", "--space", "pets.npz", "-n", 1).stdout
    compared = run("space", "compare", "cats zebras", "Zebras, cats", "--space", "pets.npz").stdout
    assert "Cosine: 1.00" in compared and "only themselves: zebras" in compared


def test_the_general_space_is_the_default(run):
    assert "200 dimensions" in run("space", "info").stdout
    assert "cardiac" in run("space", "neighbors", "heart").stdout


def test_stop_list_options(run):
    assert "too small for 200" in run("space", "build", "pets.md", "-o", "a", "--no-stop-list").stdout
    assert "the" in load_space("a")
    run("space", "build", "pets.md", "-o", "a", "--stop-list", "stop.txt")
    assert load_space("a").stop_words == {"cats", "the"}


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("build missing.txt -o a", "Cannot read missing.txt"),
        ("build . -o pets.md", "would be lost"),
        ("build stop.txt -o a", "too small"),
        ("build pets.md -o stop.txt", "not text"),
        ("build notes.rtf -o a", "formatted document"),
        ("build pets.md -o a --weighting tfidf", "Choose from: log-entropy, none"),
        ("build pets.md -o a --stop-list stop.txt --no-stop-list", "Give one of them"),
        ("info pets.md", "not a space"),
        ("neighbors the", "common words"),
    ],
)
def test_bad_input_gets_a_message(run, args, message):
    result = run("space", *args.split())
    assert result.returncode == 2 and message in result.stderr


def test_a_document_that_is_left_out_is_named(run, tmp_path):
    for name in ("pets.docx", "farm.pdf"):
        (tmp_path / name).touch()
    printed = run("space", "build", ".", "-o", "a").stdout
    assert "Left out farm.pdf" in printed and "pets.docx" not in printed
