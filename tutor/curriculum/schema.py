"""What a curriculum holds. The descriptions here are also those of the published JSON Schema."""

import re
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints

from tutor.files import bundled
from tutor.matching import verdict
from tutor.matching.verdict import Label, Target

FILE_NAME = "curriculum.yaml"
MAX_TEXT = 5000
MAX_PER_QUESTION = 30
_WORDS_IN_ID = 6


def _label(value: str) -> Label:
    """From Python 3.12, pydantic cannot read an enum's own signature as a validator's."""
    return Label(value)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _shorthand(key: str) -> Callable[[object], object]:
    """Read plain text as a mapping that has only `key`."""
    return lambda value: {key: value} if isinstance(value, str) else value


Text = Annotated[str, StringConstraints(min_length=1, max_length=MAX_TEXT)]
OptionalText = Annotated[str, StringConstraints(max_length=MAX_TEXT)]
Texts = Annotated[tuple[Text, ...], BeforeValidator(_listed, json_schema_input_type=str | list[str])]


class Part(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    @cached_property
    def digest(self) -> str:
        """A fingerprint of the content, the same whatever the file's layout, comments or place."""
        return sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:16]

    def model_copy(self, **options: Any) -> Self:
        copy = super().model_copy(**options)
        copy.__dict__.pop("digest", None)  # the copy's content may differ
        return copy


class Aid(Part):
    ask: Text
    answer: Texts = Field(default=(), description="The reply that it is after, such as yes or no.")


class Hint(Aid):
    """A nudge toward an expectation."""


class Prompt(Aid):
    """A question whose short answer is the key word of an expectation."""

    answer: Texts = Field(min_length=1, description="The answer, or a list of accepted answers, the main one first.")


class Example(Part):
    """An answer that a teacher has graded."""

    text: Text
    label: Annotated[Label, BeforeValidator(_label, json_schema_input_type=Label | Literal["right", "wrong"])]


class Claim(Part):
    id: OptionalText = Field(
        default="", description="Names it in transcripts and reports. Made from the text if absent."
    )
    text: Text = Field(description="One claim, as a full sentence.")
    also: Texts = Field(default=(), description="Other wordings of the same claim.")
    examples: tuple[Example, ...] = Field(default=(), description="Graded answers, from which the matcher learns.")

    @property
    def target(self) -> Target:
        """The claim as a matcher takes it."""
        return Target((self.text, *self.also), tuple(verdict.Example(one.text, one.label) for one in self.examples))


class Expectation(Claim):
    """One part of a good answer."""

    hints: Annotated[
        tuple[Annotated[Hint, BeforeValidator(_shorthand("ask"), json_schema_input_type=str | Hint)], ...],
        BeforeValidator(_listed),
    ] = ()
    prompts: tuple[Prompt, ...] = ()

    @property
    def aids(self) -> tuple[Aid, ...]:
        return (*self.hints, *self.prompts)


class Misconception(Claim):
    """A wrong belief that students bring."""

    correction: OptionalText = Field(default="", description="What the tutor says to a student who states it.")


_Named = TypeVar("_Named", "Question", Expectation, Misconception)


def _with_ids(items: tuple[_Named, ...]) -> tuple[_Named, ...]:
    """The items, each with an id of its own. One made from the first words survives a change of order."""
    reserved = {item.id for item in items}
    named: dict[str, _Named] = {}
    for item in items:
        words = re.findall(r"\w+", (item.ask if isinstance(item, Question) else item.text).lower())
        name = stem = item.id or "-".join(words[:_WORDS_IN_ID]) or "item"
        number = len(named)
        while name in named or (name != item.id and name in reserved):
            number += 1
            name = f"{stem}-{number}"
        named[name] = item if name == item.id else item.model_copy(update={"id": name})
    return tuple(named.values())


class Question(Part):
    """A deep question and what a good answer to it holds."""

    id: OptionalText = Field(default="", description="Names it in transcripts and reports. Made from `ask` if absent.")
    ask: Text
    expectations: Annotated[
        tuple[
            Annotated[Expectation, BeforeValidator(_shorthand("text"), json_schema_input_type=str | Expectation)], ...
        ],
        Field(min_length=1, max_length=MAX_PER_QUESTION),
        AfterValidator(_with_ids),
    ]
    misconceptions: Annotated[
        tuple[
            Annotated[Misconception, BeforeValidator(_shorthand("text"), json_schema_input_type=str | Misconception)],
            ...,
        ],
        Field(max_length=MAX_PER_QUESTION),
        AfterValidator(_with_ids),
    ] = ()
    summary: OptionalText = Field(
        default="", description="Closes the question. The expectations are read out if absent."
    )

    @property
    def claims(self) -> tuple[Claim, ...]:
        return (*self.expectations, *self.misconceptions)

    def expectation(self, id: str) -> Expectation:
        return next(one for one in self.expectations if one.id == id)


class Curriculum(Part):
    """Questions, and the course text behind them."""

    version: Annotated[Literal[1], BeforeValidator(lambda value: 1 if value == "1" else value)] = 1
    title: OptionalText = ""
    description: OptionalText = Field(default="", description="One line for a menu.")
    reading: Texts = Field(default=(), description="Text or Markdown files or folders, relative to this file.")
    space: OptionalText = Field(default="", description="A file made by `tutor space build`, relative to this file.")
    support: OptionalText = Field(
        default="", description="Whom a student in distress should talk to: 'the school nurse'."
    )
    glossary: dict[Text, Text] = Field(default_factory=dict, description="Terms and their definitions.")
    questions: Annotated[tuple[Question, ...], Field(min_length=1), AfterValidator(_with_ids)]

    _path: Path = Path(FILE_NAME)

    def at(self, path: Path) -> Self:
        """The same curriculum, as read from `path`."""
        copy = self.model_copy()
        copy._path = path.resolve()
        return copy

    @property
    def path(self) -> Path:
        """The file that it was read from."""
        return self._path

    @property
    def name(self) -> str:
        """A short name: its file's, or its folder's if the file has the usual name."""
        return (self.path.parent.name if self.path.name == FILE_NAME else "") or self.path.stem

    @property
    def title_or_name(self) -> str:
        return self.title or self.name

    @property
    def source(self) -> str:
        """What `load_curriculum` needs to find it again: a bundled name, or a full path."""
        return self.name if self.path == (bundled("curricula") / self.name / FILE_NAME).resolve() else str(self.path)

    @property
    def reading_paths(self) -> list[Path]:
        return [self.path.parent / name for name in self.reading]

    @property
    def space_path(self) -> Path | None:
        return self.path.parent / self.space if self.space else None
