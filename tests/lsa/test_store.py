import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from tutor.errors import TutorError
from tutor.lsa import build, store
from tutor.lsa.build import build_space
from tutor.lsa.store import GENERAL_SPACE, cached_space, load_space, save_space

PASSAGES = ["cats chase mice", "dogs chase cats", "mice eat cheese", "dogs eat meat"]
VECTOR = build_space(PASSAGES).vector("cats eat").tolist()


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("TUTOR_CACHE_DIR", str(tmp_path / "cache"))
    return tmp_path / "cache"


def test_the_same_corpus_gives_the_same_file_and_it_loads_unchanged(tmp_path):
    for name in "ab":
        save_space(build_space(PASSAGES), tmp_path / name)
    assert (tmp_path / "a").read_bytes() == (tmp_path / "b").read_bytes()
    assert load_space(tmp_path / "a").vector("cats eat").tolist() == VECTOR


def test_another_format_version_is_refused(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(store, "VERSION", 99)
        save_space(build_space(PASSAGES), tmp_path / "a")
    with pytest.raises(TutorError, match="has format 99"):
        load_space(tmp_path / "a")


def test_a_pickle_is_never_loaded(tmp_path, monkeypatch):
    save = np.save
    monkeypatch.setattr(np, "save", lambda file, array, allow_pickle: save(file, array.astype(object)))
    save_space(build_space(PASSAGES), tmp_path / "a")
    with pytest.raises(TutorError, match="is damaged"):
        load_space(tmp_path / "a")


@given(st.floats(0, 1), st.binary(max_size=4), st.booleans())
def test_a_damaged_file_never_gives_a_different_space(tmp_path_factory, where, junk, cut):
    path = tmp_path_factory.mktemp("fuzz") / "space"
    save_space(build_space(PASSAGES), path)
    content = path.read_bytes()
    at = int(where * len(content))
    path.write_bytes(content[:at] + junk + (b"" if cut else content[at + len(junk) :]))
    try:
        assert load_space(path).vector("cats eat").tolist() == VECTOR
    except TutorError as error:
        assert "is damaged" in str(error)


def test_the_general_space_is_small_and_needs_only_numpy():
    assert GENERAL_SPACE.stat().st_size < 10_000_000
    code = (
        "import sys; from tutor.lsa.store import general_space; general_space().cosine('a', 'b'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"scipy", "sklearn", "spacy"} & set(loaded)


def test_a_space_is_built_once_and_again_when_the_text_changes(cache, monkeypatch):
    assert cached_space(PASSAGES).passages == 4
    assert cached_space([*PASSAGES, "cats eat meat"]).passages == 5
    monkeypatch.delattr(build, "build_space")
    assert cached_space(PASSAGES).vector("cats eat").tolist() == VECTOR


def test_a_damaged_cache_is_mended(cache):
    cached_space(PASSAGES)
    (file,) = cache.rglob("*.npz")
    file.write_bytes(file.read_bytes()[:100])
    assert cached_space(PASSAGES).vector("cats eat").tolist() == VECTOR
    assert load_space(file).passages == 4


def test_an_unwritable_cache_does_no_harm(cache):
    cache.write_text("a file where the folder should be")
    assert cached_space(PASSAGES).vector("cats eat").tolist() == VECTOR


def test_first_runs_at_once(cache):
    with ThreadPoolExecutor(4) as pool:
        assert all(space.vector("cats eat").tolist() == VECTOR for space in pool.map(cached_space, [PASSAGES] * 4))
    assert [load_space(file).passages for file in (cache / "spaces").iterdir()] == [4]
