"""`tutor space`: build an LSA space, and look around in one."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from tutor.cli.console import console, progress, say, table
from tutor.errors import TutorError
from tutor.lsa import DEFAULT_DIMENSIONS

if TYPE_CHECKING:
    from tutor.lsa.space import Space

app = typer.Typer()
space_app = typer.Typer(help="Build an LSA space from course text, or explore one.", no_args_is_help=True)
app.add_typer(space_app, name="space")

_WHICH_SPACE = "A space that `tutor space build` made. By default, the general one."
SpaceOption = Annotated[Path | None, typer.Option("--space", metavar="FILE", help=_WHICH_SPACE)]


@space_app.command()
def build(
    corpus: Annotated[list[Path], typer.Argument(help="Text or Markdown files, or folders of them.")],
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="Where to save the space.")],
    dimensions: Annotated[int, typer.Option(min=1, metavar="N", help="How many to keep.")] = DEFAULT_DIMENSIONS,
    passage: Annotated[str, typer.Option(metavar="KIND", help="paragraph, line or sentence.")] = "paragraph",
    stop_list: Annotated[Path | None, typer.Option(metavar="FILE", help="Words to ignore, in place of ours.")] = None,
    no_stop_list: Annotated[bool, typer.Option("--no-stop-list", help="Ignore no words.")] = False,
    min_passages: Annotated[int | None, typer.Option(min=1, metavar="N", help="Leave out words in fewer.")] = None,
    weighting: Annotated[str, typer.Option(metavar="KIND", help="log-entropy, or none.")] = "log-entropy",
) -> None:
    """Build a space from a corpus."""
    from tutor.lsa.build import build_space
    from tutor.lsa.corpus import TEXT_SUFFIXES, read_passages, text_files, unread_documents
    from tutor.lsa.store import save_space
    from tutor.tables.write import check_output

    files = text_files(corpus)
    check_output(output, [*files, stop_list] if stop_list else files)
    if output.suffix.lower() in TEXT_SUFFIXES:
        raise TutorError(f"A space is not text, and cannot be saved as {output}. Name a file such as space.npz.")
    stop_words = _stop_words(stop_list, no_stop_list)
    with progress() as display:
        task = display.add_task("Reading", total=3)
        space = build_space(
            read_passages(files, passage),
            dimensions,
            stop_words,
            min_passages,
            weighting,
            on_step=lambda step: display.update(task, description=step, advance=1, refresh=True),
        )
        save_space(space, output)
    say(f"Saved {output}: {_size(space)}.")
    for document in (one for folder in corpus if folder.is_dir() for one in unread_documents(folder)):
        say(f"Left out {document}. To include it, save it as plain text (.txt).")
    if space.dimensions < dimensions:
        print(f"The corpus is too small for {dimensions}. More text, or shorter passages (--passage), would give more.")


@space_app.command()
def info(file: Annotated[Path | None, typer.Argument(help=_WHICH_SPACE)] = None) -> None:
    """Show a space's size and how it was built."""
    space = _load(file)
    say(f"{file or 'The general space'}: {_size(space)}")
    say(f"Weighting: {space.weighting}")
    print(f"Stop list: {len(space.stop_words)} words")
    print(f"Singular values: {space.singular_values[0]:.2f} down to {space.singular_values[-1]:.2f}")


@space_app.command()
def neighbors(
    word: Annotated[str, typer.Argument(help="A word, or a phrase in quotation marks.")],
    space: SpaceOption = None,
    count: Annotated[int, typer.Option("--count", "-n", min=1, metavar="N", help="How many to show.")] = 10,
) -> None:
    """List the words nearest in meaning to a word."""
    found = _load(space).neighbors(word, count)
    console().print(table(["Word", "Cosine"], [(neighbor, f"{cosine:.2f}") for neighbor, cosine in found]))


@space_app.command()
def compare(first: str, second: str, space: SpaceOption = None) -> None:
    """Show the cosine of two texts, and the length of each one's vector."""
    loaded = _load(space)
    print(f"Cosine: {loaded.cosine(first, second):.2f}")
    print(f"Vector lengths: {loaded.length(first):.2f} and {loaded.length(second):.2f}")
    if unknown := {word for word in loaded.content_words(f"{first}\n{second}") if word not in loaded}:
        print(f"Not in this space, so matching only themselves: {', '.join(sorted(unknown))}")
    for text in (first, second):
        if not loaded.content_words(text):
            print(f"{text!r} has no word that is not on the stop list, so it matches nothing.")


def _stop_words(stop_list: Path | None, no_stop_list: bool) -> frozenset[str]:
    from tutor.files import read_text
    from tutor.language.words.tokens import STOP_WORDS, tokenize

    if stop_list and no_stop_list:
        raise TutorError("--stop-list and --no-stop-list contradict each other. Give one of them.")
    if stop_list:
        return frozenset(tokenize(read_text(stop_list, limit_mb=10)))
    return frozenset() if no_stop_list else STOP_WORDS


def _load(file: Path | None) -> "Space":
    from tutor.lsa.store import general_space, load_space

    return load_space(file) if file else general_space()


def _size(space: "Space") -> str:
    return f"{space.passages:,} passages, {len(space.words):,} words, {space.dimensions} dimensions"
