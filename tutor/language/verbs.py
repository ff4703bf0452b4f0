"""Verbs: which ones to expect, and making a verb group agree, deny or turn active."""

from tutor.language.lexicon import inflect, word_set

# Verbs that often stand with no object.
INTRANSITIVE = word_set(
    """adapt age be bend boil bounce break burn burst change clot close collapse collide come compete condense contract
    cool corrode crack crash crumble darken decay decline decrease deflate die differ diffuse dilate dim dissolve divide
    double drift drop dry end erupt escape evaporate evolve expand expire explode fade fail fall fight flee float flood
    flow fly freeze fuse glow go grow halve harden hatch improve increase jump last leak lose matter meet melt migrate
    move multiply narrow open overflow overheat protest react rebel recover relax remain rest revolt riot rise rot
    rotate run rust settle shake shift shine shrink sink sleep slide slip slow snap solidify spin split spread starve
    stay stop stretch strike struggle suffer surrender survive sweat swell swim thrive travel turn vary vibrate warm
    weaken widen wilt win work"""
)
# Verbs that are also nouns, and are often enough verbs that the tagger must not be allowed to rule it out.
OFTEN_VERBS = INTRANSITIVE | word_set(
    """access affect alert anchor attack balance ban beat benefit bind block blow bond boost borrow branch cache catch
    cause charge check clean code conduct control convert copy cost count cover cut damage deposit digest direct display
    drain draft drive dump elect empty exchange exit export feed fill filter fire fix focus force form forward fuel fund
    gain guard guide handle harm heat help hit hold host hunt import influence issue kill launch lead lift light limit
    link load lock lower make mark match measure mix need orbit output pass pay point power press print process produce
    pull pump push raise reach record release repair report return route rule save scan search seal separate share
    shield show signal sort speed squeeze start store supply support switch take target tax test track trade transfer
    transport trap trigger update use veto vote wash waste wear"""
)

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
