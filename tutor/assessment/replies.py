"""Short replies to hints and prompts: yes, no, a word, a number."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from tutor.assessment.words import denies, keys
from tutor.language.quantities import find_quantities
from tutor.language.words.hedges import bare_reply
from tutor.language.words.lexicon import stem
from tutor.language.words.shorthand import write_out
from tutor.language.words.tokens import tokenize
from tutor.matching.forms import as_typed, conflict
from tutor.matching.verdict import Label

_YES = re.compile(r"y+e+[sap]+h?|yup|y|sure|true|correct|of course|i (?:think|guess|suppose) so|(?:it|they) \w+")
_NO = re.compile(
    r"no+|nope|nah|n|false|never|(?:of course |probably |i guess )?not(?: really| at all)?|i don'?t think so"
    r"|(?:it|they) \w+(?:n'?t| not)|it cannot"
)
_AUXILIARY = re.compile(r"\b(?:is|are|was|were|do|does|did|can|could|will|wo|would|has|have|must|should)")
_POLAR_QUESTION = re.compile(rf"(?:^|[.?,] ){_AUXILIARY.pattern}\w*\b[^.?]*\?", re.I)
_CLAUSE_END = re.compile(r"[;:!?]|[,.](?!\d)|(?<!thing )\bbut\b|(?=\b(?:rather than|instead of)\b)", re.I)
_SET_ASIDE = re.compile(
    r"\s*(?:rather than|instead of)\b|.*\b(?:\w+thing but|except|other than|opposite of|without)\b", re.I
)
_CHOICE = re.compile(r"(\w+),? or (?:(?:the|an?|to|in|by) )*(\w+)", re.I)
_LIST = re.compile(r"\b(?:or|and)\b|[,/;]", re.I)
_TOWARD = {"to", "into", "toward", "towards"}


class Fit(IntEnum):
    """How well a reply gives the answer that was wanted."""

    WRONG = 0  # denies it, or offers it among rivals
    ABSENT = 1
    AMONG_OTHER_WORDS = 2  # or it gives the expectation's own words instead
    AMONG_EXPECTED_WORDS = 3
    EXACT = 4


@dataclass(frozen=True)
class Reply:
    """How a turn stands to the reply that a hint or prompt was after."""

    fit: Fit = Fit.ABSENT  # by its words
    meaning: Label | None = None  # by the matcher, where it is sure
    may_be_right: bool = False  # by the matcher, however unsure
    completes: bool = False  # put in the place that the help asked about, it makes the expectation
    is_narrow: bool = False  # it makes sense only as a reply: a fragment, or the wrong one of yes and no

    @property
    def is_right(self) -> bool | None:
        """None where that is unclear."""
        by_words = {Fit.EXACT: True, Fit.WRONG: False}
        return by_words.get(
            self.fit, {Label.CORRECT: True, Label.CONTRADICTORY: False}.get(self.meaning or Label.PARTIAL)
        )


def yes_or_no(text: str) -> bool | None:
    """What a reply that is only a yes or a no says."""
    found = {_polarity(clause) for clause in _CLAUSE_END.split(text) if tokenize(bare_reply(clause))}
    found = found or {_polarity(text)}
    return found.pop() if len(found) == 1 else None


def opening_yes_or_no(text: str) -> bool | None:
    """The same for a reply that goes on, as in "no, it would be lighter"."""
    words = tokenize(text)
    return yes_or_no(text) if yes_or_no(text) is not None or not words else _polarity(words[0])


def invites_yes_or_no(request: str) -> bool:
    return bool(_POLAR_QUESTION.search(request))


def _polarity(clause: str) -> bool | None:
    for text in (clause, bare_reply(clause)):
        plain = " ".join(tokenize(text))
        rest = re.sub(r"^(?:yes|yeah|no|nope) (?=it |they )", "", plain)
        if rest.startswith(("it ", "they ")) and not _AUXILIARY.search(rest):
            continue
        if _NO.fullmatch(rest):
            return False
        if _YES.fullmatch(rest) and not keys(rest.partition(" ")[2] if rest.startswith(("it ", "they ")) else ""):
            return True
    return None


def fit(reply: str, answers: Sequence[str], ask: str, claim: str) -> Fit:
    """How a reply to `ask` stands to its accepted answers. `claim` is the expectation behind them."""
    if (wanted := yes_or_no(answers[0])) is not None and (given := opening_yes_or_no(reply)) is not None:
        return Fit.EXACT if given == wanted else Fit.WRONG
    if invites_yes_or_no(ask) and None not in (both := {opening_yes_or_no(answers[0]), opening_yes_or_no(reply)}):
        if len(both) > 1 or yes_or_no(reply) is not None:  # the answer gives a reason too: "no, it is too heavy"
            return Fit.EXACT if len(both) == 1 else Fit.WRONG
        reply, answers = _reason(reply), [_reason(one) for one in answers]
    if any(as_typed(reply) == as_typed(answer) != [] or reply == answer for answer in answers):
        return Fit.EXACT
    if all(conflict(ask, reply, answer) for answer in answers):
        return Fit.WRONG
    reply = _with_numbers_of(answers, bare_reply(write_out(reply.replace("’", "'"))).strip(" ,.?!"))
    fits = [_fit(reply, answer, ask, keys(" ".join(answers)), keys(claim)) for answer in answers]
    if Fit.WRONG in fits and Fit.EXACT not in fits:
        return Fit.WRONG
    own_words = keys(reply) - keys(ask)
    quotes_claim = len(own_words) > 1 and own_words <= keys(claim) and not (denies(reply) or _CHOICE.search(ask))
    return max(*fits, Fit.AMONG_OTHER_WORDS if quotes_claim else Fit.ABSENT)


def _reason(text: str) -> str:
    """A text without its opening yes or no."""
    return re.sub(r"^\W*\w+\W+(?=\w)", "", text) if opening_yes_or_no(text) is not None else text


def _fit(reply: str, answer: str, ask: str, synonyms: frozenset[str], claim: frozenset[str]) -> Fit:
    clauses = [clause for clause in _CLAUSE_END.split(reply) if tokenize(clause)]
    held = [clause for clause in clauses if denies(clause) == denies(answer) and not _SET_ASIDE.match(clause)]
    if not any(_gives(clause, answer, ask) for clause in held):
        return Fit.WRONG if not denies(answer) and _gives(reply, answer, ask) else Fit.ABSENT
    said = ", ".join(clause for clause in held if keys(clause) or _gives(clause, answer, ask))
    extra = keys(said) - synonyms
    choices = {stem(word.lower()) for pair in _CHOICE.findall(ask) for word in pair}
    foreign = extra - keys(ask) - claim
    if (extra and _CHOICE.search(said)) or (foreign and _is_list(said, len(foreign))):
        return Fit.WRONG
    if extra & choices:  # it names both of the options that the question offers
        return Fit.ABSENT
    if len(extra) <= 1 and extra <= keys(ask):
        return Fit.EXACT
    return Fit.AMONG_OTHER_WORDS if foreign else Fit.AMONG_EXPECTED_WORDS


def _gives(text: str, answer: str, ask: str) -> bool:
    """Whether a text has the answer's words. Those that the question supplies may be left out."""
    said, wanted = set(tokenize(text)), set(tokenize(answer))
    if ("from" in said - wanted and wanted & _TOWARD) or ("from" in wanted - said and said & _TOWARD):
        return False
    needed = keys(answer) - keys(ask) or keys(answer)
    return needed <= keys(text) if needed else bool(wanted) and wanted <= said


def _is_list(text: str, foreign_words: int) -> bool:
    """Short items between commas, or several new words with no grammar between them."""
    items = _LIST.split(text)
    if len(items) > 1:
        return all(len(keys(item)) <= 2 for item in items)
    return foreign_words > 1 and len(keys(text)) == len(tokenize(text))


def _with_numbers_of(answers: Sequence[str], reply: str) -> str:
    """The reply with each amount that is right written as the answers write it, and any other removed."""
    wanted = [amount for answer in answers for amount in find_quantities(answer)]
    measured = [amount for amount in wanted if amount.readings]
    for given in reversed(find_quantities(reply) if wanted else ()):
        same = [amount.text for amount in (given.readings and measured) or wanted if given.same_as(amount)]
        reply = reply[: given.start] + (same[0] if same else "other-amount") + reply[given.end :]
    return reply
