"""What we are timed against, in an environment of its own: `python peers.py OUTPUT.json grade|space FILE [MODEL]`."""

import json
import sys
from pathlib import Path
from time import perf_counter

BATCH = 32
DIMENSIONS = 300
MIN_PASSAGES = 2


def load_cross_encoder(name: str):
    from sentence_transformers import CrossEncoder

    try:
        return CrossEncoder(name, device="cpu", local_files_only=True).float()
    except OSError:
        return CrossEncoder(name, device="cpu").float()


def grade(path: Path, base_model: str) -> dict:
    """Each line is a pair of texts. They go in by length, so that little of a batch is padding."""
    model = load_cross_encoder(base_model)
    start = perf_counter()
    pairs = sorted(map(json.loads, path.read_text("utf-8").splitlines()), key=lambda pair: len("".join(pair)))
    logits = model.predict(pairs, batch_size=BATCH, show_progress_bar=False)
    return {"logits": logits.tolist(), "seconds": perf_counter() - start}


def space(path: Path) -> dict:
    """The same recipe as ours: a stop list, words in two passages or more, log-entropy weights."""
    from gensim.corpora import Dictionary
    from gensim.models import LogEntropyModel, LsiModel
    from gensim.parsing.preprocessing import STOPWORDS
    from gensim.utils import simple_preprocess

    lines = path.read_text("utf-8").splitlines()
    passages = [[word for word in simple_preprocess(line) if word not in STOPWORDS] for line in lines]
    words = Dictionary(passages)
    words.filter_extremes(no_below=MIN_PASSAGES, no_above=1, keep_n=None)
    counts = [words.doc2bow(passage) for passage in passages]
    weighted = LogEntropyModel(counts, normalize=False)[counts]
    model = LsiModel(weighted, DIMENSIONS, words, random_seed=0)
    model.save(str(path.with_suffix(".lsi")))
    return {"words": len(words)}


if __name__ == "__main__":
    output, job, source, *options = sys.argv[1:]
    Path(output).write_text(json.dumps({"grade": grade, "space": space}[job](Path(source), *options)))
