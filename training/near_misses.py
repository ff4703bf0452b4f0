"""Pairs in which a good answer to the question is no statement of the reference.

Without them the model learns to praise whatever answers the question well, whichever claim it is compared with.
"""

from collections.abc import Iterator
from random import Random

from training.corpus import Block, Graded
from tutor.language.syntax.parsing.parser import parse
from tutor.language.words.lexicon import stem
from tutor.language.words.tokens import content_words
from tutor.matching.alignment import stems
from tutor.matching.verdict import Label

SHARE_OF_LINES = 0.6
SHARE_OF_CLAIMS = 0.5


def near_misses(blocks: list[Block], rng: Random) -> Iterator[Graded]:
    for block in blocks:
        for answer, reference, label in (*_against_siblings(block, rng), *_one_noun_changed(block, rng)):
            yield Graded("written", block.question, answer, (reference,), label)


def _against_siblings(block: Block, rng: Random) -> Iterator[tuple[str, str, Label]]:
    """An answer that states one part, against every part."""
    for line in block.lines:
        labels = [line.label(part) for part in block.parts]
        if {Label.CORRECT, Label.IRRELEVANT} <= set(labels) and rng.random() < SHARE_OF_LINES:
            for part, label in zip(block.parts, labels, strict=True):
                yield line.text, rng.choice(block.claims[part]), label


def _one_noun_changed(block: Block, rng: Random) -> Iterator[tuple[str, str, Label]]:
    """A claim with its news replaced by another noun of the block, as the answer and as the reference."""
    texts = [block.question, *(wordings[0] for wordings in block.claims.values())]
    nouns = [word for text in texts for word in parse(text) if word.pos_ == "NOUN" and content_words(word.text)]
    for part in block.parts:
        claim = block.claims[part][0]
        objects = [word for word in parse(claim) if word.pos_ == "NOUN" and word.dep_ in ("dobj", "pobj", "attr")]
        news = [word for word in objects if stem(word.lower_) not in stems(block.question)]
        others = [word.lower_ for word in nouns if stem(word.lower_) not in stems(claim)]
        if not (news and others) or len(claim.split()) > 12 or rng.random() > SHARE_OF_CLAIMS:
            continue
        old, new = news[-1], rng.choice(others)
        changed = claim[: old.idx] + new + claim[old.idx + len(old) :]
        yield changed, claim, Label.CONTRADICTORY
        right = [line.text for line in block.lines if line.label(part) == Label.CORRECT]
        fitting = [text for text in right if stem(old.lower_) in stems(text) and stem(new) not in stems(text)]
        answer = rng.choice(fitting or [claim])
        yield from ((answer, changed, Label.CONTRADICTORY), (rng.choice(right or [claim]), claim, Label.CORRECT))
