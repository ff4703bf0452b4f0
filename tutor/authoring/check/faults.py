"""Faults of teaching in a curriculum that is otherwise valid."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from tutor.authoring.claims.overlap import forms, is_given, mentions, new_words
from tutor.authoring.claims.split import split_claims
from tutor.authoring.help.keyword import key_phrase, key_words
from tutor.curriculum.document import Place
from tutor.curriculum.schema import Claim, Curriculum, Expectation, Hint, Prompt, Question
from tutor.language.lexicon import word_set
from tutor.lsa.words import tokenize
from tutor.matching.forms import as_typed
from tutor.matching.verdict import Label, Matcher, Target

if TYPE_CHECKING:
    from tutor.lsa.space import Space

# Both are above the matcher's own threshold, so that a borderline verdict does not come and go between releases.
LIKELY = 0.6
SURE = 0.85
_STATES_TOO = re.compile(r"[.;:] | [–—-] |, (?:right|\w+n['’]t \w+)\?$")  # a statement, isn't it?
_VERDICTS = word_set("yes no true false")
_PRONOUNS = word_set("it they he she its their his her")


@dataclass(frozen=True)
class Fault:
    place: Place
    rule: str
    message: str


def find_faults(curriculum: Curriculum, matcher: Matcher, space: "Space") -> Iterator[Fault]:
    for number, question in enumerate(curriculum.questions):
        for fault in sorted(_Inspection(question, matcher, space).faults(), key=lambda one: one.place[:2]):
            yield replace(fault, place=("questions", number, *fault.place))


class _Inspection:
    """Of one question. Places are relative to it."""

    def __init__(self, question: Question, matcher: Matcher, space: "Space") -> None:
        self.question, self.matcher, self.space = question, matcher, space

    def faults(self) -> Iterator[Fault]:
        yield from self._confusions()
        yield from self._repeated_help()
        for number, expectation in enumerate(self.question.expectations):
            place = ("expectations", number)
            yield from self._wording(place, expectation)
            yield from self._unknown_words(place, expectation)
            yield from self._leaks(place, expectation)
            yield from self._examples(place, expectation)
        for number, misconception in enumerate(self.question.misconceptions):
            yield from self._examples(("misconceptions", number), misconception)

    def _stated(self, text: str, claims: Sequence[Claim]) -> list[float]:
        """For each claim, how sure the matcher is that the text states it; 0 if it does not think so."""
        verdicts = self.matcher.judge(self.question.ask, text, [claim.target for claim in claims]) if claims else []
        return [verdict.confidence if verdict.label is Label.CORRECT else 0 for verdict in verdicts]

    def _confused_with(self, claim: Claim, others: Sequence[Claim]) -> Iterator[str]:
        """A description of each pair in which one surely counts as the other, or each probably does."""
        for other, forward in zip(others, self._stated(claim.text, others), strict=True):
            (back,) = self._stated(other.text, [claim])
            if max(forward, back) >= SURE or min(forward, back) >= LIKELY:
                said, taken = (claim.id, other.id) if forward >= back else (other.id, claim.id)
                remedy = f"Reword or remove one, or add the text of the first to the 'examples' of {taken!r} as wrong."
                yield f"saying {said!r} counts as {taken!r}. {remedy}"

    def _confusions(self) -> Iterator[Fault]:
        expectations = self.question.expectations
        for number, one in enumerate(expectations):
            for confusion in self._confused_with(one, expectations[:number]):
                message = f"The matcher cannot tell two expectations apart: {confusion}"
                yield Fault(("expectations", number), "same-expectations", message)
        for number, wrong in enumerate(self.question.misconceptions):
            for confusion in self._confused_with(wrong, expectations):
                message = f"This misconception matches an expectation: {confusion}"
                yield Fault(("misconceptions", number), "misconception-matches", message)

    def _wording(self, place: Place, expectation: Expectation) -> Iterator[Fault]:
        text, ask = expectation.text, self.question.ask
        if is_given(text, ask):
            yield Fault(place, "already-stated", f"The question already states {text!r} Expect what it leaves out.")
        if len(claims := split_claims(text, ask).claims) > 1:
            parts = " and ".join(map(repr, claims))
            yield Fault(place, "two-claims", f"This expectation holds more than one claim. Split it into {parts}")
        elif (first := [*tokenize(text), ""][0]) in _PRONOUNS and not text.lower().startswith(("it is", "it takes")):
            yield Fault(place, "pronoun", f"This expectation starts with {first!r}. Name what that stands for.")

    def _unknown_words(self, place: Place, expectation: Expectation) -> Iterator[Fault]:
        words = key_words(expectation.text, self.question.ask)
        if unknown := [word for word in words if not any(form in self.space for form in forms(word))]:
            message = f"The space does not know {', '.join(map(repr, unknown))}."
            remedy = "Check the spelling, add reading on the subject, or give other wordings under 'also'."
            yield Fault(place, "unknown-words", f"{message} {remedy}")

    def _leaks(self, place: Place, expectation: Expectation) -> Iterator[Fault]:
        for number, hint in enumerate(expectation.hints):
            if _holds_its_answer(hint) or self._gives_away(hint.ask, expectation):
                message = f"This hint gives the answer away: {hint.ask!r} Point at the idea without stating it."
                yield Fault((*place, "hints", number), "hint-gives-answer", message)
        for number, prompt in enumerate(expectation.prompts):
            if _holds_its_answer(prompt):
                message = f"This prompt contains its own answer, {prompt.answer[0]!r}. Reword it."
                yield Fault((*place, "prompts", number), "prompt-gives-answer", message)

    def _gives_away(self, hint: str, expectation: Expectation) -> bool:
        """Whether the hint has the new words of a wording, or says something that the matcher takes for the answer."""
        key = key_phrase(expectation.text, self.question.ask)
        has_key = key is not None and mentions(hint, key.text)
        for wording in expectation.target.wordings:
            new = new_words(wording, self.question.ask)
            found = sum(mentions(hint, word) for word in new)
            if found + has_key >= 2 and found >= len(new) * (2 / 3 if has_key else 1):
                return True
        only_asks = hint.endswith("?") and not _STATES_TOO.search(hint)
        return not only_asks and self._stated(hint, [expectation])[0] >= SURE

    def _repeated_help(self) -> Iterator[Fault]:
        seen = set()
        for number, expectation in enumerate(self.question.expectations):
            for kind, aids in (("hints", expectation.hints), ("prompts", expectation.prompts)):
                for at, aid in enumerate(aids):
                    if aid.ask.lower() in seen:
                        message = f"{aid.ask!r} comes twice in this question, and is used only once. Reword one."
                        yield Fault(("expectations", number, kind, at), "repeated-help", message)
                    seen.add(aid.ask.lower())

    def _examples(self, place: Place, claim: Claim) -> Iterator[Fault]:
        """A teacher's grade always wins for its own answer, so each is tested against the other examples alone."""
        target = claim.target
        siblings = [one.text for one in self.question.claims if one is not claim]
        for number, example in enumerate(target.examples):
            others = tuple(one for one in target.examples if as_typed(one.text) != as_typed(example.text))
            here = (*place, "examples", number)
            if any(one not in others and one.label != example.label for one in target.examples[:number]):
                yield Fault(here, "example", f"{example.text!r} has two different grades. Remove one.")
                continue
            if example.label is not Label.CORRECT and as_typed(example.text) in map(as_typed, siblings):
                continue  # it is there to tell two claims apart
            (verdict,) = self.matcher.judge(self.question.ask, example.text, [Target(target.wordings, others)])
            if (verdict.label is Label.CORRECT) != (example.label is Label.CORRECT):
                message = f"The example {example.text!r} is graded {example.label}, but judged {verdict.label}"
                remedy = "Add it under 'also', or add" if example.label is Label.CORRECT else "Reword the claim, or add"
                yield Fault(here, "example", f"{message} without that grade. {remedy} more examples like it.")


def _holds_its_answer(aid: Hint | Prompt) -> bool:
    """A choice, as in "higher or lower?", may."""
    if not aid.answer or aid.answer[0].lower() in _VERDICTS or (" or " in aid.ask and "_" not in aid.ask):
        return False
    return mentions(aid.ask, aid.answer[0])
