"""What a curriculum holds. The descriptions here are also those of the published JSON Schema."""

import re
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256
from pathlib import Path
from typing import Annotated, Any, Final, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    PlainSerializer,
    StringConstraints,
    model_validator,
)
from pydantic_core import PydanticCustomError

from tutor.files import bundled
from tutor.matching import verdict
from tutor.matching.verdict import FormKind, Label, Target, Written
from tutor.text import counted

FILE_NAME = "curriculum.yaml"
VERSION: Final = 2
MAX_TEXT = 5000
MAX_MARKS = 1000
MAX_PER_QUESTION = 30
_WORDS_IN_ID = 6
_FIGURE = r"[0-9]*\.?[0-9]+(?:e[-+]?[0-9]{1,2})?"
_TOLERANCE = re.compile(rf"{_FIGURE} ?%?|-?{_FIGURE} to -?{_FIGURE}")


def _label(value: str) -> Label:
    """From Python 3.12, pydantic cannot read an enum's own signature as a validator's."""
    return Label(value)


def _listed(value: object) -> object:
    return [value] if isinstance(value, str) else value


def _shorthand(key: str) -> Callable[[object], object]:
    """Read plain text as a mapping that has only `key`."""
    return lambda value: {key: value} if isinstance(value, str) else value


def _refusal(message: str) -> PydanticCustomError:
    """An error whose message is shown as it is."""
    return PydanticCustomError("refused", "{message}", {"message": message})


def _tolerance(text: str) -> str:
    if text and not _TOLERANCE.fullmatch(text):
        raise _refusal("write it as 0.5, as 2% or as 113 to 113.2, in the answer's own unit")
    return text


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


class Picture(Part):
    """A picture that is shown with a question, a hint or a prompt."""

    file: Text = Field(description="An image file, relative to the curriculum's file.")
    description: Text = Field(description="What it shows, for a student who cannot see it.")


class Aid(Part):
    ask: Text
    answer: Texts = Field(default=(), description="The reply that it is after, such as yes or no.")
    picture: Picture | None = None


class Hint(Aid):
    """A nudge toward an expectation."""


class Prompt(Aid):
    """A question whose short answer is the key word of an expectation."""

    answer: Texts = Field(min_length=1, description="The answer, or a list of accepted answers, the main one first.")


class Example(Part):
    """An answer that a teacher has graded."""

    text: Text
    label: Annotated[Label, BeforeValidator(_label, json_schema_input_type=Label | Literal["right", "wrong"])]


class Form(Part):
    """How an answer that is not an ordinary sentence is checked."""

    kind: FormKind
    items: Texts = Field(
        default=(),
        max_length=MAX_PER_QUESTION,
        description="The items of a list or a sequence. ' / ' parts alternatives, and brackets hold optional words.",
    )
    written: Written | None = Field(default=None, description="How a number or an expression must be written.")
    tolerance: Annotated[OptionalText, AfterValidator(_tolerance)] = Field(
        default="", description="How far off a number may be, in its own unit: 0.5, 2% or 113 to 113.2."
    )
    working: Texts = Field(default=(), description="The steps of one method, from which help is made.")
    needs_working: bool = Field(default=False, description="Whether a result with no working is incomplete.")

    @model_validator(mode="after")
    def _has_its_items(self) -> Self:
        if (self.kind in (FormKind.LIST, FormKind.SEQUENCE)) != bool(self.items):
            raise _refusal("a list or a sequence needs 'items', and no other kind has them")
        return self


class Claim(Part):
    id: OptionalText = Field(
        default="", description="Names it in transcripts and reports. Made from the text if absent."
    )
    text: Text = Field(description="One claim, as a full sentence; or, with a `form`, the answer itself.")
    also: Texts = Field(default=(), description="Other wordings of the same claim.")
    examples: tuple[Example, ...] = Field(default=(), description="Graded answers, from which the matcher learns.")
    form: Annotated[Form | None, BeforeValidator(_shorthand("kind"), json_schema_input_type=FormKind | Form)] = None

    @property
    def target(self) -> Target:
        """The claim as a matcher takes it."""
        examples = tuple(verdict.Example(one.text, one.label) for one in self.examples)
        form = verdict.Form(**self.form.model_dump()) if self.form else None
        return Target((self.text, *self.also), examples, form, misconception=isinstance(self, Misconception))


class Expectation(Claim):
    """One part of a good answer."""

    hints: Annotated[
        tuple[Annotated[Hint, BeforeValidator(_shorthand("ask"), json_schema_input_type=str | Hint)], ...],
        BeforeValidator(_listed),
    ] = ()
    prompts: tuple[Prompt, ...] = ()
    marks: float = Field(default=1, gt=0, le=MAX_MARKS, description="What it is worth beside the others.")
    group: OptionalText = Field(default="", description="Names a set of expectations, for the question's `need`.")
    depends_on: OptionalText = Field(
        default="", description="The id of an earlier expectation, without which this one earns nothing."
    )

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
    picture: Picture | None = None
    need: Annotated[
        dict[OptionalText, Annotated[int, Field(ge=1)]],
        BeforeValidator(
            lambda value: value if isinstance(value, dict) else {"": value}, json_schema_input_type=int | dict[str, int]
        ),
        PlainSerializer(lambda need: need[""] if list(need) == [""] else need),
    ] = Field(
        default_factory=dict,
        description="How many of the expectations that have no `group` make a full answer; or a number for each "
        "group. All are needed if absent.",
    )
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
    source: OptionalText = Field(
        default="",
        description="The teacher's answer or notes, as written. `tutor check` tests the claims against it; "
        "students never see it.",
    )

    @model_validator(mode="after")
    def _can_be_answered(self) -> Self:
        for group, need in self.need.items():
            if (size := sum(one.group == group for one in self.expectations)) < need:
                where = f"in the group {group!r}" if group else "outside any group"
                raise _refusal(f"'need' is {need}, with {counted(size, 'expectation')} {where}. Lower it, or add more")
        for place, one in enumerate(self.expectations):
            if one.depends_on and one.depends_on not in (earlier.id for earlier in self.expectations[:place]):
                raise _refusal(f"'depends_on' is {one.depends_on!r}. Give the id of an earlier expectation")
        return self

    @property
    def claims(self) -> tuple[Claim, ...]:
        return (*self.expectations, *self.misconceptions)

    def expectation(self, id: str) -> Expectation:
        return next(one for one in self.expectations if one.id == id)


class Curriculum(Part):
    """Questions, and the course text behind them."""

    # Version 2 only adds keys. The version is no part of the digest, so raising it keeps students' places.
    version: Annotated[Literal[1, 2], BeforeValidator(lambda value: int(value) if value in ("1", "2") else value)] = (
        Field(default=VERSION, exclude=True)
    )
    title: OptionalText = ""
    description: OptionalText = Field(default="", description="One line for a menu.")
    age: int | None = Field(default=None, ge=3, le=99, description="How old its students are, in years.")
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
