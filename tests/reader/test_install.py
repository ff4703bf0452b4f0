"""Fetching and preparing the large reader, with a toy model on a stand-in for the hub."""

import errno
import hashlib
import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from types import SimpleNamespace

import numpy as np
import pytest
from huggingface_hub import constants
from safetensors.numpy import load_file, save_file

from tutor import Tutor, TutorError
from tutor.matching.reader import choice, install
from tutor.matching.reader.choice import choose_reader, weights_of
from tutor.matching.reader.manifest import ADAPTER_FILE, Base, folder_of, manifest_of

REVISION = "a" * 40


@pytest.fixture
def hub(toy_base, tmp_path, monkeypatch):
    """Its `files` are what it serves, and `fetched` lists the downloads."""
    files = {name: (toy_base / name).read_bytes() for name in ("tokenizer.json", "model.safetensors")}
    state = SimpleNamespace(files=files, fetched=[], cache=tmp_path / "cache")

    class Handler(BaseHTTPRequestHandler):
        def do_HEAD(self):
            content = files.get(self.path.removeprefix(f"/toy/model/resolve/{REVISION}/"))
            self.send_response(200 if content else 403)
            self.send_header("X-Repo-Commit", REVISION)
            self.send_header("ETag", hashlib.sha1(content or b"").hexdigest())
            self.send_header("Content-Length", len(content or b""))
            self.end_headers()
            return content

        def do_GET(self):
            state.fetched.append(self.path.rpartition("/")[2])
            self.wfile.write(self.do_HEAD() or b"")

        def log_message(self, *_):
            pass

    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
    address = f"http://127.0.0.1:{server.server_port}"
    monkeypatch.setattr(constants, "ENDPOINT", address)
    monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", address + "/{repo_id}/resolve/{revision}/{filename}")
    monkeypatch.setattr(constants, "HF_HUB_CACHE", str(tmp_path / "hub"))
    monkeypatch.setattr(constants, "HF_HUB_OFFLINE", False)
    monkeypatch.setattr(constants, "HF_HUB_DISABLE_TELEMETRY", True)  # as it is when `tutor` is imported first
    sums = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    manifest = replace(manifest_of("large"), layers=2, base=Base("toy/model", REVISION, sums, 6))
    adapter = {"1.mix.weight.up": np.ones((64, 1)), "1.mix.weight.down": np.ones((1, 64)), "classify.bias": np.ones(10)}
    save_file(adapter, tmp_path / ADAPTER_FILE)
    monkeypatch.setattr(install, "manifest_of", lambda _: manifest)
    monkeypatch.setattr(install, "folder_of", lambda _: tmp_path)
    monkeypatch.setattr(choice, "cache_dir", lambda: state.cache)
    monkeypatch.delenv("TUTOR_READER")
    choice._best_reader.cache_clear()
    yield state
    choice._best_reader.cache_clear()
    server.shutdown()
    server.server_close()


def stored(hub):
    return [path.name for path in hub.cache.iterdir() if path.suffix != ".lock"]


def test_the_large_reader_is_the_default_and_is_fetched_once_with_its_size_announced(hub, capsys):
    assert choose_reader() == "large"
    assert "(6 MB) from huggingface.co" in capsys.readouterr().err
    tensors = load_file(weights_of("large"))
    assert tensors["1.mix.scales"].min() > 5 * tensors["0.mix.scales"].max(), "the adapter is merged"
    assert tensors["0.mix.codes"].dtype == np.int8 and tensors["classify.bias"].tolist() == [1] * 10
    assert sorted(hub.fetched) == ["model.safetensors", "tokenizer.json"]


def test_a_reader_is_prepared_again_without_the_hub(hub):
    weights_of("large").unlink()
    hub.files.clear()
    assert weights_of("large").is_file()


def test_two_first_runs_at_once_do_the_work_once(hub, capsys):
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(choose_reader, ["large"] * 2)) == ["large"] * 2
    assert len(hub.fetched) == 2 and len(stored(hub)) == capsys.readouterr().err.count("Preparing") == 1


def test_without_the_hub_the_tutor_says_so_in_one_line_and_uses_the_small_reader(hub, capsys):
    hub.files.clear()
    assert Tutor.load("heart").reader == Tutor.load("circuits").reader == "small"
    [line] = capsys.readouterr().err.splitlines()
    assert line.startswith("Using the small reader") and "huggingface.co" in line


def test_a_reader_that_is_named_is_never_replaced(hub, monkeypatch):
    hub.files.clear()
    monkeypatch.setenv("TUTOR_READER", "Large")
    with pytest.raises(TutorError, match="--reader small"):
        choose_reader()
    assert choose_reader("small") == "small"


def test_an_unknown_reader_is_refused():
    with pytest.raises(TutorError, match="Did you mean 'large'"):
        Tutor.load("heart", reader="larg")


def test_a_damaged_download_is_refused_and_fetched_again(hub):
    good = hub.files["model.safetensors"]
    hub.files["model.safetensors"] = good[:-1] + b"?"
    with pytest.raises(TutorError, match="damaged"):
        choose_reader("large")
    assert stored(hub) == []
    hub.files["model.safetensors"] = good
    assert choose_reader("large") == "large"


@pytest.mark.parametrize(
    ("fault", "raised"), [(KeyboardInterrupt(), KeyboardInterrupt), (OSError(errno.ENOSPC, "Full"), TutorError)]
)
def test_a_run_that_stops_halfway_leaves_nothing_and_the_next_finishes(hub, monkeypatch, fault, raised):
    def write_half(_, path):
        path.write_bytes(b"half")
        raise fault

    with monkeypatch.context() as patched, pytest.raises(raised):
        patched.setattr(install, "save_file", write_half)
        choose_reader("large")
    assert stored(hub) == []
    assert choose_reader("large") == "large" and len(hub.fetched) == 2


def test_a_full_disk_is_noticed_before_anything_is_fetched(hub, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**6))
    with pytest.raises(TutorError, match=r"MB free.*TUTOR_CACHE_DIR"):
        choose_reader("large")
    assert hub.fetched == []


@pytest.mark.parametrize(("reader", "megabytes"), [("large", 30), ("small", 45)])
def test_the_packaged_files_stay_small(reader, megabytes):
    assert sum(path.stat().st_size for path in folder_of(reader).iterdir()) <= megabytes * 10**6
