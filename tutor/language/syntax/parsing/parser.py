"""Text to dependency trees: one shared model, and a cache of recent parses."""

import re
from collections.abc import Iterable, Sequence
from threading import Lock
from typing import TYPE_CHECKING, cast

from tutor.errors import TutorError
from tutor.language.syntax.parsing.cache import ParseCache
from tutor.language.syntax.parsing.model import load_model
from tutor.pauses import pause

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.pipeline import Tagger
    from spacy.tokens import Doc, Token

MAX_CHARACTERS = 20_000
REWRITTEN_GROWTH = 4  # a text grows on its way to the parser, as "u" becomes "you" and "5m" "500 centimetres"
BATCH = 32
MAX_STRINGS = 250_000  # spaCy keeps every word that it meets, so past this many the model is loaded afresh

_SURROGATE = re.compile("[\ud800-\udfff]")


class _Parser:
    """The model, used by one thread at a time."""

    def __init__(self) -> None:
        self._lock = Lock()
        self._model: Language | None = None

    def parse_texts(self, texts: list[str]) -> list["Doc"]:
        with self._lock:
            model = self._fresh_model()
            docs = list(model.pipe((_SURROGATE.sub("\ufffd", text) for text in texts), batch_size=BATCH))
            for doc in docs:
                doc.user_data["tags"] = _tag_probabilities(model, doc)
                doc.tensor = doc.tensor[:0].copy()  # most of a parse's memory, and of no further use
            return docs

    def parse_sentences(self, sentences: Sequence[Sequence[tuple[str, bool]]]) -> list["Doc"]:
        from spacy.tokens import Doc

        with self._lock:
            model = self._fresh_model()
            docs = (
                Doc(
                    model.vocab,
                    words=[word for word, _ in sentence],
                    spaces=[space for _, space in sentence],
                    sent_starts=[i == 0 for i in range(len(sentence))],
                )
                for sentence in sentences
            )
            return list(model.pipe(docs))

    def _fresh_model(self) -> "Language":
        if self._model is None or len(self._model.vocab.strings) > MAX_STRINGS:
            self._model = load_model()
        return self._model


def _tag_probabilities(model: "Language", doc: "Doc") -> list[dict[str, float]]:
    import numpy as np

    tagger = cast("Tagger", model.get_pipe("tagger"))
    scores = tagger.model.predict([doc])[0] if len(doc) else np.zeros((0, 1))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    rows = (odds / odds.sum(axis=1, keepdims=True)).tolist()
    labels = tagger.labels
    return [{tag: p for tag, p in zip(labels, row, strict=True) if p > 1e-5} for row in rows]


_PARSER = _Parser()
_CACHE = ParseCache(_PARSER.parse_texts)


def parse(text: str) -> "Doc":
    """The parse of a text. It is shared with other callers, so do not change it."""
    return parse_many([text])[0]


def parse_many(texts: Iterable[str]) -> list["Doc"]:
    """Parse texts in batches, which is faster, and keep them for `parse`."""
    return _CACHE.get([within_limit(text, REWRITTEN_GROWTH) for text in texts])


def parse_sentences(sentences: Sequence[Sequence[tuple[str, bool]]]) -> list["Doc"]:
    """One tree for each row of words, where each word comes with whether a space follows it. Not cached."""
    docs: list[Doc] = []
    for start in range(0, len(sentences), BATCH):
        if len(sentences) > BATCH:
            pause()
        docs += _PARSER.parse_sentences(sentences[start : start + BATCH])
    return docs


def possible_tags(token: "Token") -> dict[str, float]:
    """How likely the tagger finds each Penn tag for a token of a parse."""
    return cast("dict[str, float]", token.doc.user_data["tags"][token.i])


def beside(token: "Token", step: int) -> "Token":
    """The next token (1) or the last (-1). At either end of the text, the token itself."""
    return token.nbor(step) if 0 <= token.i + step < len(token.doc) else token


def within_limit(text: str, growth: int = 1) -> str:
    """The text, unless it is too long to parse."""
    if len(text) > growth * MAX_CHARACTERS:
        raise TutorError(f"A text of {len(text):,} characters is over the limit of {MAX_CHARACTERS:,}. Shorten it.")
    return text
