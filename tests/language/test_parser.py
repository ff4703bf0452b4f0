import time
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from threading import Event

import pytest
import requests

from tutor import TutorError
from tutor.language.syntax.parsing import cache, model, parser


@pytest.fixture(scope="module")
def real_model():
    return model.load_model()


@pytest.fixture
def first_run(monkeypatch, tmp_path):
    """An empty cache, and no model installed or named. Gives the folder that the model belongs in."""
    monkeypatch.setenv("TUTOR_CACHE_DIR", str(tmp_path))
    monkeypatch.delenv("TUTOR_SPACY_MODEL", raising=False)
    monkeypatch.setattr(model, "find_spec", lambda name: None)
    return tmp_path / f"{model.NAME}-{model.VERSION}"


@pytest.fixture
def downloads(real_model, first_run, monkeypatch):
    """Serves the real model in place of the archive, and counts how often."""
    calls = []

    def extract(name, scratch, content):
        time.sleep(0.1)
        (scratch / "site-packages" / model.NAME).mkdir(parents=True)
        real_model.to_disk(scratch / "site-packages" / model.NAME / first_run.name)

    monkeypatch.setattr(model, "_download", lambda: calls.append(1) or b"")
    monkeypatch.setattr("conda_package_streaming.extract.extract", extract)
    return calls


def test_two_first_runs_download_once(downloads):
    assert not model.is_at_hand()
    with ThreadPoolExecutor(2) as pool:
        loaded = list(pool.map(lambda _: model.load_model(), range(2)))
    assert [one("Ice melts.")[0].text for one in loaded] == ["Ice", "Ice"]
    assert len(downloads) == 1
    assert model.is_at_hand()


def test_a_damaged_cache_is_replaced(downloads, first_run):
    first_run.mkdir()
    (first_run / "meta.json").write_text("{")
    assert model.load_model().has_pipe("parser")
    assert len(downloads) == 1


@pytest.mark.parametrize("content", [None, b"a sign-in page"])
def test_no_network_or_a_wrong_file_leaves_nothing(first_run, monkeypatch, content):
    def get(url, **options):
        if content is None:
            raise requests.ConnectionError
        response = requests.Response()
        response.raw = BytesIO(content)
        return response

    monkeypatch.setattr(requests, "get", get)
    with pytest.raises(TutorError, match="Connect to the internet"):
        model.load_model()
    assert not first_run.exists()


@pytest.mark.parametrize("mirror", ["https://mirror.example.org/conda", "https://mirror.example.org/conda/"])
def test_the_model_comes_from_condas_mirror(first_run, monkeypatch, mirror):
    asked = []

    def get(url, **options):
        asked.append(url)
        raise requests.ConnectionError

    monkeypatch.setattr(requests, "get", get)
    monkeypatch.setenv("CONDA_CHANNEL_ALIAS", mirror)
    with pytest.raises(TutorError, match="CONDA_CHANNEL_ALIAS"):
        model.load_model()
    assert asked == [f"https://mirror.example.org/conda/conda-forge/noarch/{model.ARCHIVE}"]


def test_a_cache_that_cannot_be_written_names_the_remedy(first_run, monkeypatch):
    first_run.write_text("a file, not a folder")
    monkeypatch.setenv("TUTOR_CACHE_DIR", str(first_run / "cache"))
    with pytest.raises(TutorError, match="Set TUTOR_CACHE_DIR"):
        model.load_model()


def test_a_named_model_that_is_missing_is_an_error(monkeypatch):
    monkeypatch.setenv("TUTOR_SPACY_MODEL", "no_such_model")
    with pytest.raises(TutorError, match="no_such_model"):
        model.load_model()


def test_batches_fill_the_cache():
    first, second, again = parser.parse_many(["Ice melts.", "", "Ice melts."])
    assert first is again is parser.parse("Ice melts.")
    assert len(second) == 0


def test_a_slow_parse_holds_up_no_other():
    begun, other_is_done = Event(), Event()

    def make(texts):
        if texts == ["slow"]:
            begun.set()
            assert other_is_done.wait(30)
        return parser.parse_many(texts)

    parses = cache.ParseCache(make)
    with ThreadPoolExecutor(1) as pool:
        slow = pool.submit(parses.get, ["slow"])
        assert begun.wait(30)
        assert parses.get(["quick"])[0].text == "quick"
        other_is_done.set()
        assert slow.result()[0].text == "slow"


def test_the_cache_is_bounded(monkeypatch):
    monkeypatch.setattr(cache, "MAX_TOKENS", 8)
    old = parser.parse("Wax melts")
    parser.parse("six more words go in here")
    assert parser.parse("Wax melts") is not old


def test_the_vocabulary_is_bounded(monkeypatch):
    old = parser.parse("zxqv melts")
    monkeypatch.setattr(parser, "MAX_STRINGS", len(old.vocab.strings) - 1)
    assert "zxqv" not in parser.parse("a text that is not cached").vocab.strings
    assert old[0].text == "zxqv"
