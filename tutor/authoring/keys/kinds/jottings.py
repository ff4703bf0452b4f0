"""Keys in note form that give no marks: causes joined by arrows, or points with alternatives."""

import re

from tutor.authoring.claims.overlap import mentions
from tutor.authoring.keys.alternatives import outside_brackets, without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.kinds.items import items_of
from tutor.authoring.keys.kinds.worded import named, phrased
from tutor.authoring.keys.scheme import SENTENCE_END, Scheme
from tutor.authoring.keys.shorthand import ARROW, with_initials_in_full, written_out
from tutor.language.syntax.parsing.habits import verb_share
from tutor.language.words.lexicon import lemmas, verb_tags
from tutor.matching.verdict import FormKind
from tutor.text import punctuated

_DEFINITION = re.compile(r"^([A-Za-z][A-Za-z -]*[a-z]{2}) = (?=[a-z]+ [a-z]{2}[a-z (),']*(?:\([A-Z]\))?$)")
_JOTTED = re.compile(rf"{ARROW.pattern}|[↑↓]|(?:[a-z]{{4}}|[A-Z]\d) \+ [A-Za-z]{{4}}")
_SEMICOLONS = re.compile(r"[a-z]{2}[^=]*[a-z]; [a-z]{2}[^=]*[a-z]")
_GRAMMAR = re.compile(r"\b(?:the|is|are|was|were|when|if|which)\b")  # notes leave these out
_CHANGE = r" ?(?:[↑↓]|\b(?:(?:go(?:es)? )?(?:up|down)|rises?|falls?|(?:in|de)creases?)\b) ?"
_QUESTION_CHANGES = re.compile(r"\b(?:if|when|as|of|ris\w+|fall\w*|\w\wcreas\w+|higher|lower|more|less)\b", re.I)
_LONGEST_JOTTING = 5  # words
_WORDS = r"(?:[\w.]+ )"
# The arrows that join no cause to its effect.
_NO_LINKS = {
    rf"\b((?:converts?|converted|turns?|turned|broken down|breaks? down) {_WORDS}{{0,2}}?)→": r"\1into",
    rf"^([^→]*\bfrom {_WORDS}{{1,3}})→(?= (?:the )?\w+ $)": r"\1to",
    rf"\b(from (?:high|low)(?:er)? {_WORDS}{{0,2}})→(?= (?:high|low))": r"\1to",
    rf"\b((?:high|low)(?:er)? ({_WORDS}{{0,2}}))→(?= (?:high|low)(?:er)?\b ?\2)": r"\1to",
}


def read_causes(scheme: Scheme, asking: Asking) -> Fields | None:
    """Each link is a point, unless the question gives it."""
    lines = [_with_arrows(point.text, asking) for point in scheme.points]
    sentences = [one.strip(" .") for line in lines for one in outside_brackets(line, f"{SENTENCE_END.pattern}|; ")]
    are_definitions = len(sentences) > 1 and all(map(_DEFINITION.match, sentences))
    sentences = [piece for one in sentences for piece in _jotted_list(one) or _dashed(one, asking) or [one]]
    has_semicolons = _SEMICOLONS.fullmatch(lines[0]) and not _GRAMMAR.search(lines[0])
    is_listed = has_semicolons or _jotted_list(lines[0]) or _dashed(lines[0], asking)
    if not (are_definitions or is_listed or any(_JOTTED.search(without_brackets(line)) for line in lines)):
        return None
    chains = [_links(with_initials_in_full(sentence, asking.text, " ".join(lines))) for sentence in sentences]
    links = [link for chain in chains for link in chain]
    if not links:
        return None
    ends = [place for place, chain in ((0, chains[0]), (len(links) - 1, chains[-1])) if len(chain) > 1]
    wanted = [link for at, link in enumerate(links) if not (at in ends and _is_given(link, at, len(links), asking))]
    parts = [part for link in wanted for part in outside_brackets(link, r" (?:\+|b/c|because(?! of)) ")]
    told = (_told([phrased(link.replace(" + ", " and "), (), asking)["text"] for link in one]) for one in chains)
    summary = re.sub(r"; (?=[A-Z][a-z])", ". ", "; ".join(told))
    return {"expectations": [_point(part, asking) for part in parts], "summary": punctuated(summary)}


def _told(links: list[str]) -> str:
    """A longer chain is numbered, since jottings joined by "so" again and again make no sentence."""
    if len(links) <= 2:
        return ", so ".join(links)
    return ", ".join(f"({number}) {link}" for number, link in enumerate(links, 1))


def _with_arrows(text: str, asking: Asking) -> str:
    """A ">" is an arrow before a verb. So are several of it, or of "=", that run through an explanation."""
    if asking.wants_causes and re.fullmatch(r"(?:[a-zA-Z]{2}[\w ']* = ){2,}[a-zA-Z]{2}[\w ']*\.?", text):
        return text.replace(" = ", " → ")
    if not asking.wants_causes and (change := re.fullmatch(rf"(\w+){ARROW.pattern}(\w+(?: \(\w+\))?)", text)):
        return f"{change[1]} turned → {change[2]}"  # "starch → sugar"
    signs = list(re.finditer(r"(?<=[\w)]) > (?=([a-z]{2,}))", text))
    before_verb = any("VBZ" in verb_tags(sign[1]) and verb_share(sign[1]) > 0.5 for sign in signs)
    return text.replace(" > ", " → ") if before_verb or (len(signs) > 1 and asking.wants_causes) else text


def _jotted_list(text: str) -> list[str]:
    """The points of "good conductor, ductile, cheap", which has no capital, no "and" and no full stop."""
    pieces = outside_brackets(text, ", ")
    are_short = all(len(one.split()) <= _LONGEST_JOTTING and re.match("[a-z]", one) for one in pieces)
    is_bare = not (_GRAMMAR.search(text) or re.search(r"\b(?:and|or|but|so|then)\b|[:=]|\.$", text))
    is_sentence = (
        len(pieces[0].split()) > max(2, *(len(one.split()) for one in pieces[1:] or pieces)) if pieces else True
    )
    return pieces if len(pieces) > 2 and are_short and is_bare and not is_sentence else []


def _dashed(text: str, asking: Asking) -> list[str]:
    """The points of "thin walls - short path" or "thin walls: short path". One word before them may be a label."""
    pieces = outside_brackets(text, " [-–—] |: ")
    are_short = all(len(one.split()) <= _LONGEST_JOTTING and re.search("[a-z]{3}", one) for one in pieces)
    is_bare = not (_GRAMMAR.search(text.lower()) or re.search(r"[=,→]|\.$", text))
    is_list = len(pieces) > 2 or (len(pieces) == 2 and " " in pieces[0] and asking.wants_explanation)
    return [one for one in pieces if not mentions(asking.text, one)] if is_list and are_short and is_bare else []


def _links(sentence: str) -> list[str]:
    sentence = ARROW.sub(" → ", sentence) + " "
    for pattern, words in _NO_LINKS.items():
        sentence = re.sub(pattern, words, sentence)
    return [_DEFINITION.sub(r"\1 is ", link) for link in outside_brackets(sentence, " → ")]


def _point(text: str, asking: Asking) -> Fields:
    """A lone noun earns its point wherever the answer has it."""
    is_noun = text.isalpha() and "NOUN" in lemmas(text) and ("VERB" not in lemmas(text) or verb_share(text) < 0.5)
    return named(text, (), FormKind.TERM, asking) if is_noun else phrased(text, (), asking)


def _is_given(link: str, place: int, links: int, asking: Asking) -> bool:
    """A chain often starts from the question's premise ("temp ↑") and ends at what it asks about ("warmer")."""
    is_first, is_last = place == 0, place > 0
    if is_last and (links == 2 or asking.wants_outcome):
        return False
    bare = without_brackets(link)
    is_slight = " " not in bare if is_last else bool(re.fullmatch(r"\S+ ?[↑↓]|[↑↓] ?\S+", bare))
    if is_first and re.search(_CHANGE, bare) and asking.wants_outcome and not _QUESTION_CHANGES.search(asking.text):
        return False  # "What happens to blood glucose?" has not said that it rises
    subject = written_out(re.sub(_CHANGE, " ", bare).strip() or bare, asking.text)
    return (is_slight and links > 2) or mentions(asking.text, subject)


def read_alternatives(scheme: Scheme, asking: Asking) -> Fields | None:
    has_alternatives = scheme.allowed or any(re.search(r"[a-z] (?://?|OR) [a-z]", one.text) for one in scheme.points)
    if not has_alternatives or any(SENTENCE_END.search(point.text) for point in scheme.points):
        return None
    points = items_of(scheme.points) if ";" in scheme.points[0].text else scheme.points
    return {"expectations": [phrased(point.text, point.allowed, asking) for point in points]}
