"""The `tutor` command: finds the subcommand, and turns errors into messages."""

import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from tutor.cli import commands
from tutor.errors import TutorError


def build_app(wanted: str = "") -> typer.Typer:
    """The command line, with only the `wanted` command loaded if that names one."""
    app = typer.Typer(
        help="A conversational tutor. Start with `tutor chat`.",
        callback=lambda: None,  # keeps a lone command a subcommand
        no_args_is_help=True,
        add_completion=False,
        pretty_exceptions_enable=False,
        rich_markup_mode=None,
    )
    names = [module.name for module in iter_modules(commands.__path__)]
    for name in [wanted] if wanted in names else names:
        app.add_typer(import_module(f"{commands.__name__}.{name}").app)
    return app


def main() -> None:
    try:
        build_app(*sys.argv[1:2])(prog_name="tutor")
    except (TutorError, OSError) as error:
        from tutor.cli.console import printable

        print(f"Error: {printable(str(error))}", file=sys.stderr)
        sys.exit(2)
