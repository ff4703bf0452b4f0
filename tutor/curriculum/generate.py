"""Help made from an expectation's own words: a hint that names its given part, and a prompt for its new part."""

import re
from typing import TYPE_CHECKING

from tutor.curriculum.keyword import key_phrase, mentions
from tutor.curriculum.schema import MAX_TEXT, Prompt
from tutor.language.parser import parse
from tutor.language.proposition import as_sentence

if TYPE_CHECKING:
    pass

BLANK = "____"


def make_hint(expectation_text: str, question: str) -> str:
    doc = parse(expectation_text)
    key = key_phrase(doc, question)
    for chunk in doc.noun_chunks:
        if chunk.root.pos_ != "PRON" and not (key and mentions(chunk.text, key.text)):
            return f"What can you say about {chunk.text[0].lower()}{chunk.text[1:]}?"
    return "What is the main idea here?"


def make_prompt(expectation_text: str, question: str) -> Prompt:
    doc = parse(expectation_text)
    key = key_phrase(doc, question)
    if key is None or not re.search(r"\w", doc[: key.start].text + doc[key.end :].text):
        return Prompt(ask="In short, what would you say?", answer=(key.text if key else expectation_text,))
    gapped = doc.text[: key.start_char] + BLANK + doc.text[key.end_char :]
    return Prompt(ask=f"{as_sentence(gapped)} What is missing?"[-MAX_TEXT:], answer=(key.text,))
