"""The command line: finds the subcommand, and turns errors into messages."""

import atexit
import gc
import io
import sys
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated, NoReturn

import typer

from tutor.cli import commands
from tutor.cli.console import say_error
from tutor.errors import TutorError


def _print_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print(f"lsa-tutor {version('lsa-tutor')}")
        raise typer.Exit


def _options(
    version: Annotated[
        bool, typer.Option("--version", is_eager=True, callback=_print_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """A conversational tutor. Start with `tutor chat`."""


def build_app(wanted: str = "") -> typer.Typer:
    """The command line, with only the `wanted` command loaded if that names one."""
    app = typer.Typer(
        callback=_options,
        context_settings={"help_option_names": ["-h", "--help"]},
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    names = [module.name for module in iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        app.add_typer(import_module(f"{commands.__name__}.{name}").app)
    return app


def _collect_garbage_seldom() -> None:
    """Models are many objects that live to the end, so searching them for cycles only slows the start and the exit."""
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)


def run() -> None:
    _collect_garbage_seldom()
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Line by line, so that a closed pipe is met inside the command, which then ends quietly, and not at exit.
        sys.stdout.reconfigure(errors="replace", line_buffering=True)
    try:
        build_app(*sys.argv[1:2])(prog_name="tutor")
    except TutorError as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"{error}. Check the file's name and permissions, and that the disk has space.")
    except MemoryError:
        _fail("Out of memory. Split the input into smaller files, or close other programs.")


def _fail(message: str) -> NoReturn:
    say_error(message)
    sys.exit(2)
