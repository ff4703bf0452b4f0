"""Words that turn a claim into its opposite."""

from collections.abc import Sequence, Set
from itertools import product

from rapidfuzz.distance import OSA

from tutor.language.words.contrasts import rivals
from tutor.language.words.negation import is_negated
from tutor.language.words.tokens import content_words, tokenize

SHORT_ANSWER = 2  # main words; a longer answer may rightly say the converse
TERM_LETTERS = 7
_OPPOSED = """
more/less higher/lower faster/slower larger/smaller bigger/smaller longer/shorter hotter/colder warmer/cooler
heavier/lighter stronger/weaker thicker/thinner wider/narrower louder/quieter brighter/dimmer older/younger
easier/harder better/worse earlier/later closer/farther high/low fast/slow large/small long/short hot/cold strong/weak
increases/decreases increase/decrease rises/falls rise/fall gains/loses gain/lose absorbs/releases absorb/release
expands/contracts attract/repel attracts/repels raises/lowers opens/closes open/closed enters/leaves sinks/floats
before/after above/below inside/outside positive/negative north/south east/west same/different most/least
always/never toward/away allows/prevents adds/removes acidic/alkaline dominant/recessive input/output public/private
"""
_PAIRS = [pair.split("/") for pair in _OPPOSED.split()]
OPPOSITES = {b: a for a, b in _PAIRS} | dict(_PAIRS)
_EVERY_WAY = {frozenset(pair) for pair in [*_PAIRS, ("up", "down"), ("on", "off"), ("left", "right")]}


def opposed_words(said: Set[str], wanted: Set[str]) -> tuple[str, str] | None:
    """A word of one text that stands where the other has its opposite, with that opposite."""
    missing = sorted(wanted - said)
    for word in sorted(said - wanted):
        terms = set(rivals(word)) if len(word) > 5 else set()
        for other in missing:
            if frozenset((word, other)) in _EVERY_WAY or (other in terms and len(other) > 5):
                return word, other
    return None


def rival_term(answer: str, wordings: Sequence[str]) -> str:
    """A sentence naming a look-alike term, however spelt, that a short answer gives for the right one, or ""."""
    said, wanted = content_words(answer), set(content_words(" ".join(wordings)))
    is_measurement = not all(map(str.isalpha, said))  # units compare by value
    if len(said) > SHORT_ANSWER or is_measurement or is_negated(tokenize(" ".join([answer, *wordings]))):
        return ""
    for word, term in product(said, sorted(wanted)):
        if word not in wanted and min(len(word), len(term)) >= TERM_LETTERS:
            nearest = min(OSA.distance(word, rival) for rival in rivals(term))
            if nearest <= 1 and nearest < OSA.distance(word, term):
                return f"The answer has {word} where {term} is expected."
    return ""
