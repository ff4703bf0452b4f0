"""Judging the targets that have a form."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.language.repairs import final_claim
from tutor.language.words.hedges import without_hedges
from tutor.markup import plain
from tutor.matching.forms import verdicts
from tutor.matching.forms.maths.algebra import check_algebra
from tutor.matching.forms.maths.grammar import find_chains
from tutor.matching.forms.maths.numbers import check_number, read_number
from tutor.matching.forms.maths.word_formulas import check_word_formula, quantities_of
from tutor.matching.forms.reactions import check_reaction
from tutor.matching.forms.rewriting import as_in_key
from tutor.matching.forms.sentences.notation import as_typed
from tutor.matching.forms.words.lists import check_items
from tutor.matching.forms.words.names import WORDED, Naming, Read
from tutor.matching.verdict import MATHEMATICAL, Form, FormKind, Label, Target, Verdict
from tutor.pauses import pause

_CODE = re.compile(
    r"__\w|\bimport \w|\blambda\b.*:|\b(?:eval|exec|open|print|system|compile)\(|\w\.[a-z]\w+\(|</?\w+>|\$[({]"
)
_BEST_FIRST = (Label.CORRECT, Label.PARTIAL, Label.IRRELEVANT, Label.CONTRADICTORY)


def settle(question: str, answer: str, targets: Sequence[Target], read: Read, need: int = 0) -> list[Verdict | None]:
    """A verdict for each target that its form decides, and None for each that is to be read for its meaning.

    `read` judges part of the answer against targets with no form: a synonym of a term, or a step in other words.
    `need` is how many of the targets make a full answer, if fewer than all do.
    """
    if not any(target.form for target in targets):
        return [None] * len(targets)
    pause()
    question, meant = plain(question), without_hedges(final_claim(plain(answer)))
    targets = [replace(target, wordings=tuple(map(plain, target.wordings))) for target in targets]
    meant = as_in_key(question, meant, [text for one in targets if not one.misconception for text in one.wordings])
    naming = Naming(question, meant, targets, read, need)
    is_alone = sum(not target.misconception for target in targets) <= 1
    settled: list[Verdict | None] = []
    for target in targets:
        if not (form := target.form):
            verdict = None
        elif form.kind in WORDED:
            verdict = naming.verdict(target)
        else:
            found = filter(None, _checks(question, meant, target, form, is_alone, read))
            verdict = min(found, key=lambda one: _BEST_FIRST.index(one.label), default=None)
            verdict = verdict and _in_context(verdict, question, meant, target, is_alone)
        settled.append(verdict and replace(verdict, reference=verdict.reference or target.wordings[0]))
    return settled


def _checks(
    question: str, answer: str, target: Target, form: Form, is_alone: bool, read: Read
) -> Iterator[Verdict | None]:
    """The verdict for each way that the key can be met."""
    if typed := next((one for one in target.wordings if as_typed(one) == as_typed(answer)), None):
        yield None if form.needs_working else verdicts.right(answer, typed)
    if form.kind in MATHEMATICAL and _CODE.search(answer):
        yield verdicts.absent("It looks like code.", "I can only read numbers, letters and signs such as + and ^.")
    elif form.kind is FormKind.NUMBER:
        keys = [key for wording in target.wordings if (key := read_number(wording, form))]
        yield check_number(question, answer, keys, form, is_alone) if keys else None
    elif form.kind is FormKind.ALGEBRA:
        for one in target.wordings:
            yield (
                check_word_formula(answer, one, form)
                if quantities_of(one)
                else check_algebra(question, answer, one, form)
            )
    elif form.kind is FormKind.REACTION:
        yield from (check_reaction(answer, wording) for wording in target.wordings)
    else:
        yield check_items(question, answer, target.wordings[0], form, read, is_alone)


def _in_context(verdict: Verdict, question: str, answer: str, target: Target, is_alone: bool) -> Verdict:
    """Restating the question earns nothing. Where it asks for other things too, the answer may be about those."""
    is_mathematical = target.form is not None and target.form.kind in MATHEMATICAL
    said, given, key = (_formulas(one) for one in (answer, question, "; ".join(target.wordings)))
    is_copy = is_mathematical and bool(said) and said <= given - key and not all(map(str.isdigit, said))
    if target.misconception:
        return replace(verdict, advice="")
    if (
        is_copy
        and verdict.label is not Label.CONTRADICTORY
        and not (verdict.label is Label.CORRECT and " or " in question)
    ):
        return verdicts.absent(advice=verdicts.RESTATED)
    if verdict.label is Label.CONTRADICTORY and not is_alone and not verdict.advice:
        return verdicts.absent(verdict.conflicts[0])
    return verdict


def _formulas(text: str) -> set[str]:
    return {chain.text for chain in find_chains(text, units=True)}
