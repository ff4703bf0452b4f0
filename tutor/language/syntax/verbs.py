"""Making a verb group agree, deny or turn active."""

from tutor.language.words.lexicon import inflect

_SINGULAR = {"are": "is", "were": "was", "have": "has", "do": "does"}
_TENSED = {"is": "VBZ", "are": "VBZ", "am": "VBZ", "get": "VBZ", "gets": "VBZ", "has": "VBD", "have": "VBD"}
_TENSED |= dict.fromkeys(("was", "were", "got", "had", "did"), "VBD") | {"do": "VBZ", "does": "VBZ"}


def singular(word: str, lemma: str, tag: str) -> str:
    """A verb as it goes with one conjunct of its subject: "wind and water erode" gives "wind erodes"."""
    if word.lower() in _SINGULAR:
        return _SINGULAR[word.lower()]
    return (*inflect(lemma, "VBZ"), word)[0] if tag in ("VBP", "VB") else word


def active(auxiliaries: list[str], lemma: str, participle: str, plural: bool) -> list[str]:
    """The active verb group for a passive one: "was not carried" gives "did not carry"."""
    words = [word.lower() for word in auxiliaries]
    negation = [word for word in words if word in ("not", "never")]
    first = next((word for word in words if word not in negation), "is")
    if first not in _TENSED:  # a modal
        return [first, *negation, *(["have", participle] if "have" in words else [lemma])]
    tense = _TENSED[first]
    if negation == ["not"]:
        return ["did" if tense == "VBD" else "do" if plural else "does", "not", lemma]
    if tense == "VBD":
        return [*negation, (*inflect(lemma, "VBD"), participle)[0]]
    return [*negation, lemma if plural else (*inflect(lemma, "VBZ"), f"{lemma}s")[0]]


def negative(group: list[str], lemma: str) -> list[str]:
    """A verb group with "not": "carries" gives "does not carry"."""
    if len(group) > 1 or lemma == "be":
        return [group[0], "not", *group[1:]]
    word = group[0].lower()
    return ["do" if word == lemma else "does" if word.endswith("s") else "did", "not", lemma]
