"""What every command shares: how it ends when its surroundings fail."""

import os
import resource
import shutil
import signal
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import pytest

from tutor.cli import app
from tutor.files import bundled, data_dir

ROOT = Path(__file__).parents[2]
COMPARE = ("space", "compare", "heart", "心脏")


def spawn(*args, env=None, **options):
    """In a process of its own, whose output is buffered as a user's would be."""
    env = os.environ | {"PYTHONUNBUFFERED": ""} | (env or {})
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | options
    return subprocess.run([sys.executable, "-m", "tutor", *map(str, args)], env=env, text=True, **options)


def room(size):
    """For `preexec_fn`: a disk on which no file can grow past this many bytes."""
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def as_in_a_terminal():
    """For `preexec_fn`: heed Ctrl-C, even if the tests are a background job."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def test_version_and_short_help(run):
    assert run("--version").stdout == f"lsa-tutor {version('lsa-tutor')}\n"
    assert run("chat", "-h").stdout == run("chat", "--help").stdout != ""


def test_what_a_pipe_cannot_encode_is_replaced():
    result = spawn(*COMPARE, env={"PYTHONIOENCODING": "cp1252"})
    assert (result.returncode, result.stderr) == (0, "")
    assert "themselves: ??" in result.stdout


def test_a_closed_pipe_ends_the_command_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    with os.fdopen(writer) as pipe:
        assert spawn(*COMPARE, stdout=pipe).stderr == ""


@pytest.mark.parametrize(
    ("fault", "status", "message"),
    [(KeyboardInterrupt, 130, ""), (MemoryError, 2, "Out of memory"), (PermissionError, 2, "permissions")],
)
def test_a_fault_from_outside_leaves_no_traceback(run, monkeypatch, fault, status, message):
    def fail(*_):
        raise fault

    monkeypatch.setattr(app, "import_module", fail)
    result = run("chat")
    assert result.returncode == status
    assert message in result.stderr


CTRL_C = "signal.raise_signal(signal.SIGINT)"
CALLBACK = f"import weakref; weakref.ref(set(), eval(compile('lambda _: {CTRL_C}', '<frozen importlib>', 'eval')))"


@pytest.mark.parametrize(
    "library",
    [CTRL_C, f"try: {CTRL_C}\nfinally: raise ImportError('initialization failed')", CALLBACK],
    ids=["plain", "as another error", "in the import machinery's callback"],
)
def test_ctrl_c_while_the_first_library_loads_ends_quietly(tmp_path, library):
    (tmp_path / "typer.py").write_text(f"import signal\n{library}")
    result = spawn("chat", env={"PYTHONPATH": str(tmp_path)}, preexec_fn=as_in_a_terminal)
    assert (result.returncode, result.stderr) == (130, "")


def test_a_full_disk_is_one_line_and_the_old_workbook_stays(tmp_path):
    output = tmp_path / "class.xlsx"
    output.write_text("old")
    result = spawn("report", bundled("transcripts") / "heart-weak.jsonl", "--output", output, preexec_fn=room(3000))
    (line,) = result.stderr.splitlines()
    assert line.startswith("Error: Cannot ") and "space" in line
    assert output.read_text() == "old"


def test_a_full_disk_leaves_no_empty_token_to_stop_the_next_start():
    result = spawn("serve", "heart", "--port", 0, env={"TUTOR_TOKEN": ""}, preexec_fn=room(0), timeout=60)
    assert "Cannot write" in result.stderr
    assert not (data_dir() / "token").exists()


def test_the_model_runtime_keeps_no_telemetry(tmp_path):
    program = "from tutor.matching.reader.model import load_reader; load_reader('small')"
    subprocess.run([sys.executable, "-c", program], env={"HOME": str(tmp_path)}, check=True)
    assert not any(tmp_path.iterdir())


def test_essays_refuses_an_unknown_matcher_even_where_it_needs_none(run, tmp_path):
    essays = ROOT / "examples/essays/graded.csv"
    result = run("essays", essays, "--graded", essays, "--matcher", "nope", "--output", tmp_path / "out.csv")
    assert "There is no matcher 'nope'" in result.stderr


def test_grade_does_not_claim_rows_that_it_could_not_save(run, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError

    monkeypatch.setattr("pathlib.Path.replace", fail)
    answers = ROOT / "examples/rated-answers.csv"
    result = run("grade", answers, "--matcher", "whole-sentence", "--output", tmp_path / "out.xlsx")
    assert (result.returncode, result.stdout) == (2, "")


@pytest.mark.skipif(not shutil.which("make"), reason="needs make")
def test_make_says_when_python_is_too_old(tmp_path):
    for name in ("Makefile", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    result = subprocess.run(["make", "chat", "PYTHON=false"], cwd=tmp_path, capture_output=True, text=True)
    assert "needs Python 3.11 to 3.14" in result.stderr
    assert not (tmp_path / ".venv").exists()
