"""What counts as a word, and which words are too common to carry meaning."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache

# A number keeps its sign and its point, so that 2.5 and 25, or -5 and 5, stay different words.
_WORD = re.compile(r"(?:(?<![\w)-])-)?(?:\d+(?:[.,]\d+)*|(?<![\w.])\.\d+)|[^\W_]+(?:'[^\W_]+)?")

# Words of direction, order and amount (up, off, before, more, all) are not listed: an answer often turns on them.
_STOP_LIST = """
a an the this that these those some any each every either neither both another other others such own
i me my mine myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself
it its itself they them their theirs themselves who whom whose which what whatever whichever whoever
someone somebody something somehow somewhere anyone anybody anything anyway anywhere everyone everybody everything
thing things stuff
am is are was were be been being have has had having do does did doing done get gets got getting
can could may might must shall should will would ought let
i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll they're they've they'd they'll
he'd he'll she'd she'll it'd it'll that'll could've should've would've
not no nor cannot can't couldn't don't doesn't didn't isn't aren't wasn't weren't hasn't haven't hadn't
won't wouldn't shouldn't mustn't cant dont doesnt didnt isnt arent wont im ive thats
about across along among amongst around as at beside besides between by despite during for from in into of on onto per
regarding through throughout to toward towards upon via with within
and or but so yet if then than because since although though unless until whether while whereas when whenever where
wherever whereby why how however therefore thus hence moreover furthermore nevertheless nonetheless otherwise meanwhile
also too very quite rather just really actually basically simply indeed even ever else already still again here there
now perhaps maybe probably certainly usually often sometimes instead well much many lot lots several various etc
"""
STOP_WORDS = frozenset(_STOP_LIST.split())
_SHORTEST_LIST = 4  # fewer may be one term


def tokenize(text: str) -> list[str]:
    """The words of a text in lower case, without the possessive ending."""
    if text.isascii() and text.isalpha():  # one plain word, as most are when a space is built
        return [text.lower()]
    return list(_words_in(text))


@lru_cache(maxsize=256)  # a turn asks again and again about the same few texts
def _words_in(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).lower().replace("’", "'").replace("−", "-")
    return [word.removesuffix("'s") for word in _WORD.findall(plain)]


def content_words(text: str) -> list[str]:
    """The words of a text that are not on the stop list."""
    return [word for word in tokenize(text) if word not in STOP_WORDS]


def is_bare_list(words: Sequence[str], leeway: float = 0) -> bool:
    """Whether these are several words with no stop word or number among them, or at most the share `leeway`."""
    others = sum(not word.isalpha() or word in STOP_WORDS for word in words)
    return len(words) >= _SHORTEST_LIST and others <= leeway * len(words)
