"""Pairs that differ by a synonym or by the order of their clauses, and say the same.

Without them, near misses and shuffled words teach the model that any small change is a wrong one.
"""

import re
from collections.abc import Iterator
from random import Random

from training.corpus import Block, Graded
from tutor.language.syntax.parsing.parser import parse
from tutor.matching.verdict import Label

_SYNONYMS = """
data/information contents/data contents/information amount/quantity speed/pace size/bigness rock/stone rocks/stones
soil/dirt ground/earth sea/ocean path/route way/method part/piece parts/pieces pieces/bits particles/bits object/thing
objects/items items/things material/stuff materials/substances substance/material food/nourishment sound/noise
price/cost prices/costs money/cash goods/products people/humans people/folk person/individual workers/employees
firm/company firms/businesses business/company country/nation countries/nations government/state law/rule laws/rules
king/monarch army/troops war/conflict tax/levy power/authority job/task error/mistake errors/bugs problem/trouble
result/outcome results/findings test/trial experiment/test change/alteration effect/impact reason/cause purpose/goal
program/app programs/applications computer/machine drive/disk file/document files/documents function/routine
value/number message/signal signals/messages copy/duplicate list/sequence image/picture screen/display wire/cable
bulb/lamp battery/cell gap/break hole/opening surface/face layer/coating edge/rim middle/centre top/peak bottom/base
heat/warmth light/sunlight air/atmosphere liquid/fluid gas/vapour force/push distance/length area/space weight/heaviness
animals/creatures organisms/creatures offspring/young disease/illness germs/microbes bacteria/germs stomach/belly
medicine/drug damage/harm danger/risk risk/chance chance/probability kind/type types/kinds shape/form car/vehicle
larger/bigger large/big small/little faster/quicker fast/quick quickly/fast higher/greater lower/smaller hot/warm
cold/cool same/identical equal/identical whole/entire main/chief harder/tougher easier/simpler expensive/costly
increases/rises decreases/falls decreases/drops increase/grow reduces/lowers reduces/cuts raises/increases
makes/produces make/create produces/creates gives/provides provides/supplies needs/requires need/require uses/employs
holds/contains stores/keeps keeps/retains carries/transports moves/travels move/travel stops/prevents blocks/stops
allows/lets releases/emits absorbs/soaks becomes/gets shows/reveals begins/starts ends/finishes stays/remains
changes/alters converts/turns sends/transmits removes/eliminates protects/guards controls/regulates breaks/splits
""".split()  # noqa: SIM905
SYNONYMS: dict[str, list[str]] = {}
for _pair in _SYNONYMS:
    for _word, _other in (_pair.split("/"), _pair.split("/")[::-1]):
        SYNONYMS.setdefault(_word, []).append(_other)
SHARE_WITH_SYNONYMS = 0.6


def near_hits(blocks: list[Block], rng: Random) -> Iterator[Graded]:
    for block in blocks:
        for claim in (wordings[0].rstrip(".") for wordings in block.claims.values()):
            synonymous = _with_synonym(claim, rng) if rng.random() < SHARE_WITH_SYNONYMS else ""
            for other in filter(None, (synonymous, _reordered(claim, rng))):
                answer, reference = rng.sample((claim, other), 2)
                yield Graded("written", block.question, answer, (reference,), Label.CORRECT)


def _with_synonym(claim: str, rng: Random) -> str:
    found = [word for word in re.finditer(r"\w+", claim) if word[0] in SYNONYMS]
    if not found:
        return ""
    word = rng.choice(found)
    return claim[: word.start()] + rng.choice(SYNONYMS[word[0]]) + claim[word.end() :]


def _reordered(claim: str, rng: Random) -> str:
    """The claim with its closing "when ..." or "in ..." put first, or an opening one put last."""
    doc = parse(claim)
    for head in next(doc.sents).root.children if ". " not in claim else ():
        start, end = head.left_edge.i, head.right_edge.i + 1
        opener = doc[start].lower_
        if opener in ("when", "if", "because", "as", "while", "after", "before", "in", "during", "at", "without"):
            rest = (doc[:start].text + doc[end:].text).strip(", ")
            if start == 0 and head.dep_ in ("advcl", "prep"):
                return f"{rest} {doc[:end]}"
            if end == len(doc) and (head.dep_ == "advcl" or (head.dep_ == "prep" and len(rest.split()) > 3)):
                return f"{doc[start:]}{rng.choice((' ', ', '))}{rest}"
    return ""
