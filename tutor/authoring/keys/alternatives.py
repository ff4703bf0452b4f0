"""The wordings that one point stands for: its alternatives, with and without its optional words."""

import re
from collections.abc import Iterable

from tutor.language.syntax.parsing.parser import parse
from tutor.language.words.lexicon import lemmas, verb_tags
from tutor.text import one_line

MAX_WORDINGS = 8
BRACKETS = re.compile(r" ?[(\[]([^()\[\]]*)[)\]]")
QUOTED = re.compile(r"(?<!\w)['\"“‘](.+?)['\"”’](?!\w)")
_EITHER = re.compile(r" /+ | OR |(?<=[^\W\d]{3})/(?=[^\W\d]{3})")  # not the slash of km/h or 1/2
_EXAMPLES = re.compile(r"^(?:e\.?g\.?|i\.?e\.?|such as|like|or|aka),? ")
_LINK = re.compile(
    r"^(?:(?:and|also|so|which|therefore|thus|hence|then|because|this means(?: that)?|meaning),? )+", re.I
)
_ALIKE = {"PROPN": "NOUN", "PRON": "NOUN", "AUX": "VERB", "ADV": "ADJ", "NUM": "NOUN"}


def outside_brackets(text: str, separator: str) -> list[str]:
    """The pieces between the matches of a pattern, which counts for nothing inside brackets."""
    masked = BRACKETS.sub(lambda aside: re.sub(r"\S", "_", aside[0]), text)
    cuts = [0, *(edge for cut in re.finditer(separator, masked) for edge in cut.span()), len(text)]
    return [piece for start, end in zip(cuts[::2], cuts[1::2], strict=True) if (piece := text[start:end].strip(" ,;"))]


def either(text: str) -> list[str]:
    return outside_brackets(text, _EITHER.pattern)


def without_brackets(text: str) -> str:
    """Brackets within a word stay, as in Ca(OH)2; the s of "cell(s)" goes."""
    rest = BRACKETS.sub(
        lambda aside: "" if aside[0][0] == " " or not aside.start() or aside[1] == "s" else aside[0], text
    )
    return one_line(rest) or one_line(re.sub(r"[()\[\]]", "", text))


def unquoted(text: str) -> list[str]:
    """The answers that a note names: those in quotation marks, and those between its slashes and "or"s."""
    text = re.sub(r"^(?:any )?(?:references?|refs?\.?|mentions?|answers?) (?:to|of|about|in terms of) ", "", text)
    bare = (one for one in outside_brackets(QUOTED.sub("\0", text), rf"{_EITHER.pattern}|,? or |, ") if "\0" not in one)
    pieces = [*bare, *QUOTED.findall(text)]
    return [piece for one in pieces if re.search(r"\w", piece := without_brackets(one).strip(" ."))]


def phrase_wordings(point: str) -> list[str]:
    """First the wording to show, with "or" for each slash and nothing in brackets; then each way to earn the point."""
    point = point.strip(" .;")
    bare = _LINK.sub("", without_brackets(point)).rstrip(".")
    wordings = [one_line(_EITHER.sub(" or ", bare)), *_spelt_out(bare)]
    for aside in BRACKETS.finditer(point):
        before = _LINK.sub("", without_brackets(point[: aside.start()]))
        follows_noun = "NOUN" in lemmas(before.rpartition(" ")[2]) and not before.endswith("er")
        if follows_noun and (_EXAMPLES.match(aside[1]) or "," in aside[1]) and len(aside[1].split()) <= 6:
            wordings += [_in_place_of_last(before, one) for one in unquoted(_EXAMPLES.sub("", aside[1]))]
    return distinct(wordings)


def distinct(wordings: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(filter(None, wordings)))[:MAX_WORDINGS]


def _spelt_out(text: str) -> list[str]:
    """Each alternative whole: "data / pages are moved" gives "data are moved" and "pages are moved"."""
    first, *others = either(text) or [text]
    if not others:
        return [first]
    head, _, tail = others[-1].partition(" ")
    # "denatures / active site changes shape" shares nothing, nor does "unreliable / only works when windy"
    if (first.endswith("s") and "ADJ" in lemmas(head)) or head in ("only", "no", "not", "can", "cannot"):
        tail = ""
    are_adjectives = "ADJ" in lemmas(first) and "ADJ" in lemmas(head)  # "long / shallow roots"
    is_shared = (len(tail.split()) > 1 and not tail.startswith("of ")) or (tail and are_adjectives)
    if all(" " not in one for one in (first, *others[:-1])) and is_shared:
        return [*(f"{one} {tail}" for one in (first, *others[:-1])), others[-1]]
    return [first, *(_in_place_of_last(first, one) for one in others)]


def _in_place_of_last(first: str, other: str) -> str:
    """The other alternative, after as much of the first as they share: up to its last word of the same class."""
    if " " in other and all("VBZ" in verb_tags(one.partition(" ")[0]) for one in (first, other)):
        return other  # "speeds up a reaction / acts as a catalyst"
    words = parse(f"{first} or {other}")
    ours = [word for word in words if word.idx < len(first)]
    start = next((word for word in words if word.idx >= len(first) + len(" or ")), None)
    if not start or len(ours) < 2:
        return other
    kind = _ALIKE.get(start.pos_, start.pos_)
    is_one_word = " " not in other and bool(set(lemmas(other) or [kind]) & set(lemmas(ours[-1].text) or [kind]))
    alike = ours[-1:] if is_one_word else [word for word in ours if _ALIKE.get(word.pos_, word.pos_) == kind]
    place = (alike[0] if kind in ("VERB", "ADJ") else alike[-1]) if alike else ours[0]
    if place.lower_ == "to" and start.lower_ not in ("to", "into", "towards"):  # "from a to b" is one phrase
        place = next((word for word in ours[: place.i] if word.lower_ == "from"), place)
    while place.i and ours[place.i - 1].dep_ in ("compound", "det", "aux", "neg") and ours[place.i - 1].lower_ != "no":
        place = ours[place.i - 1]
    is_denied = ours[0].lower_ == "no" and not place.i and kind != "VERB" and start.dep_ != "det"
    return ("no " if is_denied else first[: place.idx]) + other
