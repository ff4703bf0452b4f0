"""Terms that are spelt almost alike and mean different things."""

import re
from collections.abc import Iterator

# Each row: what must come before, the parts that contrast, and what must come after.
_FAMILIES = [
    ("^", "exo endo ecto meso", ""),
    ("^", "hypo hyper iso", ""),
    ("^", "inter intra extra intro", ""),
    ("^", "micro macro", ""),
    ("^", "milli mega micro kilo giga centi", ""),
    ("^", "homo hetero", ""),
    ("^", "mono di tri bi poly", "..."),
    ("^", "in im de ex", "..."),
    ("^", "im e", "mi"),
    ("^", "af ef", "fe"),
    ("^", "ab ad", "..."),
    ("^", "pre post pro retro re", "..."),
    ("^", "anti ante", ""),
    ("^", "sub super", ""),
    ("^", "con di", "verg"),
    ("^", "a de", "sc|c?cel"),
    ("^", "ana cata meta", ""),
    ("^", "an cat", "ion|h?ode"),
    ("^", "eu pro", "kary"),
    ("^", "de re hyper", "polar"),
    ("^", "mit mei", "o[st]i"),
    ("^", "sys dias", "tol"),
    ("^", "fis fu", "sion"),
    ("^", "meth eth", "an|en|yl"),
    ("^", "glycogen glucagon", ""),
    ("^", "ureter urethra", ""),
    ("^", "thymine thiamine", ""),
    ("^", "ileum ilium", ""),
    ("^", "protein proton photon", ""),
    ("^", "neuron neutron nephron neutrino", ""),
    ("^re", "fle fra", "ct"),
    ("^trans", "cription lation piration", ""),
    ("^iso", "tope mer bar", ""),
    ("", "phil phob", ""),
    ("...", "blast clast cyte plast plasm", ""),
    ("...", "ful less", "$"),
    ("..[^aeiou]", "ose ase", "s?$"),
    ("nitr|sulf|sulph|chlor|phosph|brom|iod|fluor", "ate ite ide ine ic ous", "s?$"),
    ("ferr|cupr", "ic ous", "$"),
    ("eth|prop|but|pent|hex|hept|oct|alk", "ane ene yne anol anal anone", "s?$"),
]
_NEGATING = ("un", "in", "im", "il", "ir", "non", "dis", "de", "anti", "an", "a", "ab", "mis")
_PATTERNS = [
    (re.compile(f"(?:{before})({'|'.join(parts.split())})(?={after})"), parts.split())
    for before, parts, after in _FAMILIES
]


def rivals(word: str) -> Iterator[str]:
    """Terms that would contrast with `word`, whether or not a dictionary has them."""
    for pattern, parts in _PATTERNS:
        if match := pattern.search(word):
            yield from (word[: match.start(1)] + part + word[match.end(1) :] for part in parts if part != match[1])
    for prefix in _NEGATING:
        yield prefix + word
        if word.startswith(prefix):
            yield word.removeprefix(prefix)
