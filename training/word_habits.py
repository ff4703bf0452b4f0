"""Count how words are used, for the segmenter: `python -m training.word_habits DATA`.

The parser is right far more often on textbooks than on students' turns, so what it finds there serves as a prior.
"""

import json
from collections import Counter, defaultdict
from collections.abc import Iterable
from pathlib import Path

import typer

from training.corpus import read_written
from tutor.language.syntax.parsing.habits import TABLE, USUAL, usual_verb_share
from tutor.language.syntax.parsing.model import load_model
from tutor.language.syntax.phrases import children
from tutor.language.words.lexicon import inflect, lemmas, stem

PRIOR_WEIGHT = 3  # a share is smoothed as if its usual value had been seen this many times
LEAST_SHARE = 0.001
LEAST_COUNT = 3

Counts = defaultdict[str, Counter]  # for each use, how often each word had it


def read_texts(data: Path) -> list[str]:
    books = sorted(data.glob("textbook-*/text.txt"))
    if not books:
        raise SystemExit(f"{data} holds no textbook-*/text.txt. Name the folder that has the textbooks.")
    claims = [text for block in read_written() for wordings in block.claims.values() for text in wordings]
    return [line for book in books for line in book.read_text("utf-8").splitlines()] + claims


def count(texts: Iterable[str]) -> Counts:
    counts: Counts = defaultdict(Counter)
    for token in (token for doc in load_model().pipe(texts) for token in doc if token.is_alpha):
        word = token.lower_
        counts["any"][word] += 1
        if token.pos_ == "VERB":
            counts["verb"][word] += 1
            if token.tag_ != "VBN" or (children(token, "aux") and not children(token, "auxpass")):
                counts["active"][stem(word)] += 1
                counts["object"][stem(word)] += bool(children(token, "dobj", "attr", "acomp", "oprd"))
        elif token.pos_ in ("NOUN", "PROPN"):
            counts["noun"][word] += 1
            if token.dep_ == "compound" and token.head.i == token.i + 1:
                counts["modifier"][word] += 1
                counts["compound"][f"{word} {stem(token.head.lower_)}"] += 1
    return counts


def smoothed(part: int, whole: int, usual: float) -> float:
    share = round((part + PRIOR_WEIGHT * usual) / (whole + PRIOR_WEIGHT), 3)
    return min(max(share, LEAST_SHARE), 1 - LEAST_SHARE)


def verb_shares(verbs: Counter, uses: Counter) -> dict[str, float]:
    """Each form's share leans on that of both forms together, so that "flows" learns from "flow"."""
    shares = {}
    for lemma in sorted({lemma for word in uses for lemma in lemmas(word).get("VERB", ())}):
        forms = [lemma, *inflect(lemma, "VBZ")]
        usual = smoothed(sum(verbs[f] for f in forms), sum(uses[f] for f in forms), usual_verb_share(lemma))
        shares |= {form: smoothed(verbs[form], uses[form], usual) for form in forms}
    others = verbs.keys() - shares.keys()
    return shares | {word: smoothed(verbs[word], uses[word], usual_verb_share(word)) for word in others}


def table_of(counts: Counts) -> dict:
    def shares(use: str, among: str) -> dict[str, float]:
        seen = counts[among].items()
        return {word: smoothed(counts[use][word], n, USUAL[use]) for word, n in seen if n >= LEAST_COUNT}

    found = verb_shares(counts["verb"], counts["any"])
    verbs = {word: share for word, share in found.items() if len(lemmas(word)) > 1 or share < 0.5}  # the doubtful ones
    return {
        "version": 1,
        "shares": {"verb": verbs, "object": shares("object", "active"), "modifier": shares("modifier", "noun")},
        "compounds": sorted(pair for pair, n in counts["compound"].items() if n >= LEAST_COUNT),
    }


def build(data: Path) -> None:
    table = table_of(count(read_texts(data)))
    TABLE.write_text(json.dumps(table, separators=(",", ":"), sort_keys=True) + "\n", encoding="utf-8")


if __name__ == "__main__":
    typer.run(build)
