"""Which of an essay's words say something."""

from tutor.language.words.tokens import content_words

# Words for talking about an essay instead of its subject. None is a term of science, as "matter" and "time" are.
_FILLER_LIST = """
think thinks thought believe opinion personally honestly know knows knew known sure guess agree say saying tell talk
talking discuss discussed explain explained mention mentioned stated write writing wrote written consider understand
learn learned learnt studied essay topic subject question answer point points reason reasons idea ideas fact facts
issue aspect aspects detail details conclusion conclude summary summarize overall finally lastly firstly secondly
addition additionally important importance interesting significant great good nice best amazing clear clearly
obviously definitely truly extremely absolutely totally completely generally essentially literally all more most only
like kind sort way ways people person world today everyday want hope thank thanks please teacher school grade see show
shows showed shown example examples mean means said look looks looked looking noting worth views matters
"""
FILLER_WORDS = frozenset(_FILLER_LIST.split())
_PREFIX_LETTERS = 5


def telling_words(text: str) -> list[str]:
    """The words that are neither stop words nor filler."""
    return [word for word in content_words(text) if word not in FILLER_WORDS]


def prefix(word: str) -> str:
    """A word's first letters. Unlike its stem, they are the same for many of its misspellings and derived words."""
    return word.removesuffix("s")[:_PREFIX_LETTERS]


def prefixes(text: str) -> set[str]:
    return set(map(prefix, telling_words(text)))
