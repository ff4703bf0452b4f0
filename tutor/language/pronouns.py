"""Replacing pronouns by what they stand for."""

from collections.abc import Sequence

from tutor.language.parser import parse


def resolve_pronouns(text: str, question: str = "", context: Sequence[str] = ()) -> str:
    """The text with each pronoun replaced by its antecedent."""
    chunks = [chunk for chunk in parse(question).noun_chunks if chunk.root.pos_ != "PRON"]
    return "".join(
        (chunks[0].text if chunks and token.lower_ in ("it", "they") else token.text) + token.whitespace_
        for token in parse(text)
    )
