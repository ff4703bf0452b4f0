"""A point in words, as a name, a term or a phrase."""

import re
from collections.abc import Sequence
from itertools import pairwise, zip_longest

from tutor.authoring.claims.overlap import mentions, quotes
from tutor.authoring.keys.alternatives import (
    BRACKETS,
    QUOTED,
    distinct,
    either,
    outside_brackets,
    phrase_wordings,
    unquoted,
    without_brackets,
)
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.shorthand import written_out
from tutor.language.syntax.parsing.habits import verb_share
from tutor.language.syntax.parsing.parser import parse
from tutor.language.words.lexicon import lemmas, verb_tags, word_set
from tutor.language.words.tokens import STOP_WORDS, content_words, tokenize
from tutor.matching.forms.words.finding import shown
from tutor.matching.forms.words.symbols import other_names
from tutor.matching.forms.words.units import is_unit
from tutor.matching.verdict import FormKind

TERM_WORDS = 3
_IN_NAMES = word_set("the a an of and de la van von da del upon")
_CHANGES = word_set("more less fewer higher lower increase decrease increases decreases increased reduced same no none")
_SAME_COUNTRY = (
    ("UK", "United Kingdom", "Britain"),
    ("USA", "US", "United States", "America"),
    ("USSR", "Soviet Union"),
)
_GLOSS = re.compile(r"(?::| [-–—]) (?=[a-z])|,? (?:which|who) |(?:,| in) (?:c\. ?)?\d{4}$")
_ALSO_KNOWN = re.compile(r"^(?:or|aka|a\.k\.a\.?|also|also called|i\.e\.?),? ")


def is_name(text: str) -> bool:
    """Whether each alternative is a few words that name something, and no sentence or instruction."""
    return all(map(_is_one_name, outside_brackets(without_brackets(text), " / | or | OR ") or [""]))


def _is_one_name(text: str) -> bool:
    every = tokenize(text)
    words = [word for word in every if word not in _IN_NAMES] or every
    if len(words) > 1 and all(word[0].isupper() or word in _IN_NAMES for word in text.split()):
        return len(words) <= 2 * TERM_WORDS
    has_object = any(word in ("the", "a", "an") and before not in _IN_NAMES for before, word in pairwise(every[:-1]))
    has_verb = any(verb_tags(word) & {"VBZ", "VBD"} and verb_share(word) > 0.5 for word in words[1:])
    is_plain = STOP_WORDS.isdisjoint(words[:-1]) and _CHANGES.isdisjoint(words) and not re.search("[,;=<>→]", text)
    if not 0 < len(words) <= TERM_WORDS or not is_plain or has_object or has_verb:
        return False
    return len(every) <= 2 or not any(word.dep_.startswith("nsubj") for word in parse(text))


def without_gloss(text: str, asking: Asking) -> str:
    """The name in "Versailles, 1919", "igneous - from magma" or "The capital is Lima", if no more is asked for."""
    name = _GLOSS.split(text)[0]
    if (framed := re.fullmatch(r"(.+?) (?:is|was) ((?:the )?[A-Z].*)", name)) and (
        framed[1] == "It" or mentions(asking.text, framed[1])
    ):
        name = framed[2]
    return name if asking.wants_only_names and is_name(name) and not mentions(asking.text, name) else text


def is_proper(texts: Sequence[str], asking: Asking) -> bool:
    """A capital alone does not show it: teachers write "Osmosis" too."""
    names = [without_brackets(one).removeprefix("the ").removeprefix("The ") for text in texts for one in either(text)]
    is_capitalised = all(name[0].isupper() or name[0].isdigit() for name in names)
    are_unknown = len(texts) > 1 and not any(lemmas(word) for name in names for word in tokenize(name))
    is_dated = any(re.search(r"\b\d", name) for name in names)
    return is_capitalised and (asking.wants_proper_name or are_unknown or is_dated)


def named(text: str, allowed: Sequence[str], kind: FormKind, asking: Asking) -> Fields:
    """An expectation that is a name or a term."""
    text = text.strip(" .")
    own = outside_brackets(text, " / | or | OR ")
    own = [name for one in own for name in ([one] if is_unit(one) else outside_brackets(one, r" ?/ ?(?=\D)"))]
    names = [*own, *(one for note in allowed for one in unquoted(note))]
    wordings = [wording for name in names for wording in name_wordings(name, kind, asking)] or [text]
    wordings += [other for names in _SAME_COUNTRY if not set(names).isdisjoint(wordings) for other in names]
    wordings = with_formulas(wordings, asking) if kind is FormKind.TERM else wordings
    first = wordings[0]
    display = shown(first if first.startswith("(") else without_brackets(first))
    return _fields([display, *wordings], kind)


def with_formulas(wordings: list[str], asking: Asking) -> list[str]:
    """CH4 will do for methane, and methane for CH4, unless the question gives the one or asks for the formula."""
    others = (other for one in wordings for other in other_names(one) if not quotes(asking.text, other))
    return wordings if asking.wants_symbol else [*wordings, *others]


def name_wordings(name: str, kind: FormKind, asking: Asking) -> list[str]:
    """Brackets at the end hold either optional words or another name: "kinetic (energy)", "incus (anvil)"."""
    last = next((one for one in BRACKETS.finditer(name) if one.end() == len(name) and one[0][0] == " "), None)
    if not last:
        full = re.sub("[()]", "", name)
        is_person = (
            kind is FormKind.NAME
            and asking.wants_person
            and re.fullmatch(r"(?:[A-Z][\w.]* ){1,2}[A-Z][^\W\dA-Z]{3,}", full)
        )
        return ["({}) {}".format(*full.rsplit(" ", 1)) if is_person else name]
    main, aside = name[: last.start()], last[1]
    if (
        kind is FormKind.NAME
        and asking.wants_person
        and " " not in main
        and re.fullmatch(r"[A-Z][a-z]+(?: / [A-Z][a-z]+)*", aside)
    ):
        return [f"({first}) {main}" for first in aside.split(" / ")]  # "Gandhi (Mohandas / Mahatma)"
    is_initials = aside.isupper() and aside[0] == without_brackets(main)[:1].upper()
    is_adjective = set(lemmas(main.split()[-1])) == {"ADJ"} and "NOUN" in lemmas(aside) and not asking.wants_several
    is_given = set(content_words(aside)) <= set(tokenize(asking.text)) and not asking.wants_order
    is_other = (
        (kind is FormKind.TERM or asking.wants_several)
        and is_name(aside)
        and not (is_adjective or is_given or re.match(r"\W*\d", aside))
    )
    others = unquoted(_ALSO_KNOWN.sub("", aside)) if is_initials or is_other or _ALSO_KNOWN.match(aside) else []
    return [*name_wordings(main, kind, asking), *others]


def phrased(text: str, allowed: Sequence[str], asking: Asking) -> Fields:
    """An expectation in note form, with what the key allows in its place."""
    notes = [note for one in allowed for note in QUOTED.findall(one) or [one]]
    own, *others = (phrase_wordings(written_out(note, asking.text)) for note in (text, *notes))
    wordings = [*own, *(one for group in zip_longest(*others, fillvalue="") for one in group)]
    return _fields(wordings or [text], FormKind.PHRASE)


def _fields(wordings: list[str], kind: FormKind) -> Fields:
    text, *also = distinct(wordings)
    return {"text": text, "also": also, "form": kind.value}
