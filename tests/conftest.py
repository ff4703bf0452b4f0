import os
import subprocess
import sys

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=25, database=None)
settings.register_profile("long", deadline=None, max_examples=1000, database=None)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.fixture(autouse=True)
def private_data(tmp_path, monkeypatch):
    """No test touches the user's own transcripts or database."""
    monkeypatch.setenv("TUTOR_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture
def run(capsys, monkeypatch):
    """Run `tutor ARGS...` in this process, so that models load once, with `typed` as standard input."""
    from io import BytesIO, TextIOWrapper

    from tutor.cli.main import main

    def call(*args, typed=""):
        monkeypatch.setattr(sys, "argv", ["tutor", *map(str, args)])
        monkeypatch.setattr(sys, "stdin", TextIOWrapper(BytesIO(typed.encode()), encoding="utf-8"))
        with pytest.raises(SystemExit) as stopped:
            main()
        return subprocess.CompletedProcess(args, stopped.value.code or 0, *capsys.readouterr())

    return call
