import os
import subprocess
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ["TUTOR_READER"] = "small"  # the tests of the large reader name it
os.environ["PYTHONDONTWRITEBYTECODE"] = "1"  # a child process on a "full disk" would leave half-written bytecode

UNTIMED = settings(deadline=None, suppress_health_check=[HealthCheck.too_slow], database=None)
settings.register_profile("quick", UNTIMED, derandomize=True, max_examples=25)
settings.register_profile("long", UNTIMED, max_examples=1000)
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
