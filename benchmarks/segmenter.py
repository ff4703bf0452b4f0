"""The segmenter against people's annotations: `python benchmarks/segmenter.py DATA`.

DATA holds `carb/dev.jsonl` (Bhardwaj, Aggarwal and Mausam 2019) and `gum-pronouns/{train,dev}.jsonl` (Zeldes 2017).
"""

import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import typer
from scipy.optimize import linear_sum_assignment

from tutor.cli.console import console, table
from tutor.language.syntax.parsing.parser import parse
from tutor.language.syntax.parsing.reading import read
from tutor.language.syntax.phrases import is_plural
from tutor.language.syntax.pronouns import RECENT_TURNS, antecedents
from tutor.language.syntax.segmenter import segment


def rows_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def bag(text):
    return Counter(re.findall(r"\w+", text.lower()))


def our_triples(sentence):
    return [(claim.subject, claim.verb, claim.object) for claim in segment(sentence)]


def naive_triples(sentence):
    """Each verb that has a subject, with its subject's subtree and all that hangs to its right."""

    def words(heads):
        return " ".join(token.text for head in heads for token in head.subtree)

    return [
        (words([token]), token.head.text, words(token.head.rights))
        for token in parse(sentence)
        if token.dep_ in ("nsubj", "nsubjpass")
    ]


def overlap(found, gold):
    """Precision and recall of words, slot by slot, for one pair of triples. Their relations must share a word."""
    shared = [(bag(ours) & bag(theirs)).total() for ours, theirs in zip(found, gold, strict=True)]
    if not shared[1]:
        return 0, 0
    return sum(shared) / bag(" ".join(found)).total(), sum(shared) / bag(" ".join(gold)).total()


def score_carb(rows, extract):
    """As CaRB scores: precision pairs triples off one to one, and recall gives each gold triple its best match."""
    precision = recall = found_count = gold_count = 0
    for row in rows:
        gold = [(one["subject"], one["relation"], " ".join(one["objects"])) for one in row["tuples"]]
        found = extract(row["sentence"])
        found_count, gold_count = found_count + len(found), gold_count + len(gold)
        if found:
            scores = np.array([[overlap(ours, theirs) for theirs in gold] for ours in found])
            precision += scores[..., 0][linear_sum_assignment(scores[..., 0], maximize=True)].sum()
            recall += scores[..., 1].max(axis=0).sum()
    precision, recall = precision / found_count, recall / gold_count
    return precision, recall, 2 * precision * recall / (precision + recall)


def our_antecedent(pronoun, earlier):
    mention = antecedents(pronoun.doc, context=earlier).get(pronoun.i)
    return mention and mention.head


def nearest_noun(pronoun, earlier):
    """The last noun before the pronoun that agrees with it in number."""
    tokens = [*(token for sentence in earlier for token in read(sentence)), *pronoun.doc[: pronoun.i]]
    nouns = (token for token in reversed(tokens) if token.pos_ in ("NOUN", "PROPN") and token.dep_ != "compound")
    return next((noun for noun in nouns if is_plural(noun) == is_plural(pronoun)), None)


def pronouns_of(documents):
    """Each pronoun as a token, with the sentences before it and the words of its gold antecedents."""
    for document in documents:
        sentences = document["sentences"]
        for gold in document["pronouns"]:
            at = gold["sentence"]
            word = sentences[at][gold["start"] : gold["end"]].lower()
            before = len(re.findall(rf"\b{word}\b", sentences[at][: gold["start"]].lower()))
            tokens = [token for token in read(sentences[at]) if token.lower_ == word]
            mentions = [sentences[one["sentence"]][one["start"] : one["end"]] for one in gold["antecedents"]]
            yield tokens[before] if tokens[before:] else None, sentences[max(at - RECENT_TURNS, 0) : at], mentions


def score_pronouns(documents, resolve):
    """The share of pronouns given a noun from a gold antecedent, and of those without one that are left alone."""
    referring, empty = [], []
    for pronoun, earlier, mentions in pronouns_of(documents):
        noun = pronoun and resolve(pronoun, earlier)
        if mentions:
            referring.append(noun is not None and bag(noun.text) <= bag(" ".join(mentions)))
        else:
            empty.append(noun is None)
    return f"{np.mean(referring):.2f} of {len(referring)}", f"{np.mean(empty):.2f} of {len(empty)}"


def main(data: Path):
    carb = rows_of(data / "carb" / "dev.jsonl")
    systems = {"segmenter": our_triples, "subject-verb-object walk": naive_triples}
    rows = [(name, *(f"{x:.2f}" for x in score_carb(carb, extract))) for name, extract in systems.items()]
    console().print(table(["System", "Precision", "Recall", "F1"], rows, f"CaRB dev, {len(carb)} sentences"))
    rows = [
        (split, name, *score_pronouns(rows_of(data / "gum-pronouns" / f"{split}.jsonl"), resolve))
        for split in ("train", "dev")
        for name, resolve in {"segmenter": our_antecedent, "nearest agreeing noun": nearest_noun}.items()
    ]
    console().print(table(["Split", "System", "Right antecedent", "Rightly left alone"], rows, "GUM pronouns"))


if __name__ == "__main__":
    typer.run(main)
