"""One question for a model to write, and how its block is joined to what the teacher wrote."""

from dataclasses import dataclass
from typing import Any

from tutor.authoring.claims.split import split_claims
from tutor.authoring.keys import short_name
from tutor.curriculum.schema import Expectation, Misconception, Question
from tutor.language.words.tokens import tokenize
from tutor.matching.verdict import FormKind

# All that is taken from a block. It cannot name a file, grade an example or rewrite a source.
_PROSE_KEYS = ("text", "also", "hints", "prompts")
_EXPECTATION_KEYS = (*_PROSE_KEYS, "form", "marks")
_MISCONCEPTION_KEYS = ("text", "also", "correction", "form")
_AID_KEYS = ("ask", "answer")


class UnusableError(ValueError):
    """A block cannot be made into a question. The message is for its writer."""


@dataclass(frozen=True)
class Assignment:
    number: int  # from 1, as the brief gives it
    key: Question | None = None  # the teacher's question with its key; None for one to be written from the notes

    @property
    def is_fixed(self) -> bool:
        """Whether the key says what each point is, as a mark scheme does. Plain prose is the model's to cut up."""
        if not (key := self.key):
            return False
        prose = split_claims(key.source, key.ask)
        is_plain = all(
            one == Expectation(id=one.id, text=one.text, hints=one.hints) and one.text in prose
            for one in key.expectations
        )
        return bool(key.need) or not is_plain

    def question(self, block: dict[str, Any]) -> Question:
        """The block as a question, with the teacher's own words wherever they have any. May raise ValidationError."""
        keys = _PROSE_KEYS if self.key else _EXPECTATION_KEYS
        expectations = [_claim(one, keys) for one in _listed(block["expectations"])]
        wrong = [_claim(one, _MISCONCEPTION_KEYS) for one in _listed(block.get("misconceptions", []))]
        data = _only(block, ("ask", "need", "summary")) | {"expectations": expectations, "misconceptions": wrong}
        if not self.key:
            return Question.model_validate(data | {"id": short_name(str(block.get("ask", "")))})
        written = Question.model_validate(data | {"ask": self.key.ask, "need": {}})
        update = {
            "expectations": self._with_fixed_points(written) if self.is_fixed else _hinted(written, self.key),
            "misconceptions": _merged(self.key.misconceptions, written.misconceptions),
            "summary": written.summary or self.key.summary,
        }
        return Question.model_validate(self.key.model_dump() | update)

    def _with_fixed_points(self, written: Question) -> list[Expectation]:
        """The teacher's points, each with the model's help and wordings."""
        assert self.key
        points, given = self.key.expectations, written.expectations
        by_text = {_plain(one.text): one for one in given}
        if all(_plain(point.text) in by_text for point in points):
            given = tuple(by_text[_plain(point.text)] for point in points)
        elif len(given) != len(points):
            texts = "; ".join(repr(point.text) for point in points)
            raise UnusableError(f"Give exactly one expectation for each fixed point, in this order: {texts}.")
        return [
            point.model_copy(
                update={
                    "also": point.also if is_computed(point) else tuple(dict.fromkeys(point.also + one.also)),
                    "hints": point.hints + one.hints,
                    "prompts": point.prompts + one.prompts,
                }
            )
            for point, one in zip(points, given, strict=True)
        ]


def is_computed(expectation: Expectation) -> bool:
    """Whether its form alone decides what is right, as for a name or a number."""
    return expectation.form is not None and expectation.form.kind is not FormKind.PHRASE


def _hinted(written: Question, key: Question) -> list[Expectation]:
    """The model's claims, with the teacher's own hints before those of the first."""
    first, *rest = written.expectations
    own = tuple(hint for one in key.expectations for hint in one.hints)
    return [first.model_copy(update={"hints": own + first.hints}), *rest]


def _merged(own: tuple[Misconception, ...], written: tuple[Misconception, ...]) -> list[Misconception]:
    """The teacher's come first, and take only a missing correction from the model."""
    new = {_plain(one.text): one for one in written}
    kept = []
    for one in own:
        twin = new.pop(_plain(one.text), one)
        kept.append(one.model_copy(update={"correction": one.correction or twin.correction}))
    return [*kept, *new.values()]


def _claim(value: Any, keys: tuple[str, ...]) -> Any:
    claim = _only({"text": value} if isinstance(value, str) else value, keys)
    if not isinstance(claim, dict):
        return claim
    aids = {
        kind: [_only(aid, _AID_KEYS) for aid in _listed(claim[kind])] for kind in ("hints", "prompts") if kind in claim
    }
    return claim | aids | {"id": short_name(str(claim.get("text", "")))}


def _only(value: Any, keys: tuple[str, ...]) -> Any:
    return {key: value[key] for key in keys if key in value} if isinstance(value, dict) else value


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _plain(text: str) -> tuple[str, ...]:
    return tuple(tokenize(text))
