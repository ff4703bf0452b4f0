"""LSA against people's judgements of how alike two news items are: `python benchmarks/lee.py DATA`.

DATA holds `lee/{background,documents,pairs}.jsonl` (Lee, Pincombe and Welsh 2005).
"""

from pathlib import Path

import numpy as np
import typer
from scipy.stats import pearsonr
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.metrics.pairwise import cosine_similarity

from tutor.cli.console import console, table
from tutor.evaluation.agreement.report.figures import figure
from tutor.lsa.build import build_space
from tutor.lsa.store import general_space
from tutor.tables.read import Column, read_table


def texts_in(path):
    return [row.text("text") for row in read_table(path, [Column("text")])]


def main(data: Path):
    background, documents = (texts_in(data / "lee" / f"{name}.jsonl") for name in ("background", "documents"))
    pairs = list(read_table(data / "lee" / "pairs.jsonl", [Column("a"), Column("b"), Column("score")]))
    first, second = (np.array([row.cells[side] for row in pairs]) for side in "ab")
    people = [row.number("score") for row in pairs]

    def r(cosines):
        return figure(pearsonr(cosines[first, second], people).statistic)

    spaces = {
        "LSA of the 300 background items": build_space(background),
        "The same, without words of one item": build_space(background, min_passages=2),
        "LSA of the background and the 50 items": build_space(background + documents),
        "The general space, of textbooks": general_space(),
    }
    rows = [
        [name, *(r(space.cosines(documents, documents, match_unknown)) for match_unknown in (False, True))]
        for name, space in spaces.items()
    ]
    words = TfidfVectorizer(stop_words="english", sublinear_tf=True).fit(background + documents)
    rows.append(["Shared words (tf-idf), no LSA", "", r(cosine_similarity(words.transform(documents)))])
    headings = ["Method", "Unknown words ignored", "Unknown words match"]
    console().print(table(headings, rows, f"Pearson's r with people, {len(pairs):,} pairs, 200 dimensions"))


if __name__ == "__main__":
    typer.run(main)
