"""Keys in note form that give no marks: causes joined by arrows, or points with alternatives."""

import re

from tutor.authoring.claims.overlap import mentions
from tutor.authoring.keys.alternatives import outside_brackets, without_brackets
from tutor.authoring.keys.asking import Asking
from tutor.authoring.keys.key import Fields
from tutor.authoring.keys.kinds.items import items_of
from tutor.authoring.keys.kinds.worded import phrased
from tutor.authoring.keys.scheme import SENTENCE_END, Scheme
from tutor.authoring.keys.shorthand import ARROW, written_out
from tutor.text import punctuated

_JOTTED = re.compile(rf"{ARROW.pattern}|[↑↓]|[a-z]{{4}} \+ [A-Za-z]{{4}}")


def read_causes(scheme: Scheme, asking: Asking) -> Fields | None:
    """Each link is a point, unless the question gives it."""
    if not any(_JOTTED.search(without_brackets(point.text)) for point in scheme.points):
        return None
    sentences = [one for point in scheme.points for one in outside_brackets(point.text, f"{SENTENCE_END.pattern}|; ")]
    chains = [outside_brackets(sentence.strip(" ."), ARROW.pattern) for sentence in sentences]
    links = [link for chain in chains for link in chain]
    wanted = [link for place, link in enumerate(links) if not _is_given(link, place, len(links), asking)]
    parts = [part for link in wanted for part in outside_brackets(link, r" \+ ")]
    told = (", so ".join(phrased(link.replace(" + ", " and "), (), asking)["text"] for link in one) for one in chains)
    summary = re.sub(r"; (?=[A-Z][a-z])", ". ", "; ".join(told))
    return {"expectations": [phrased(part, (), asking) for part in parts], "summary": punctuated(summary)}


def _is_given(link: str, place: int, links: int, asking: Asking) -> bool:
    """A chain often starts from the question's premise ("temp ↑") and ends at what it asks about ("warmer")."""
    if links <= 2 or place not in (0, links - 1):
        return False
    bare = without_brackets(link)
    subject = re.sub(r" go(?:es)? (?:up|down)$", "", written_out(bare, asking.text))
    is_slight = " " not in bare if place else bool(re.fullmatch(r"\S+ ?[↑↓]|[↑↓] ?\S+", bare))
    return is_slight or mentions(asking.text, subject)


def read_alternatives(scheme: Scheme, asking: Asking) -> Fields | None:
    has_alternatives = scheme.allowed or any(re.search(r"[a-z] (?://?|OR) [a-z]", one.text) for one in scheme.points)
    if not has_alternatives or any(SENTENCE_END.search(point.text) for point in scheme.points):
        return None
    points = items_of(scheme.points) if ";" in scheme.points[0].text else scheme.points
    return {"expectations": [phrased(point.text, point.allowed, asking) for point in points]}
