"""Help made from an expectation's own words: a hint that names its given part, and a prompt for its new part."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from itertools import chain
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import Outline, as_claim, as_words, phrase_of
from tutor.authoring.claims.overlap import mentions
from tutor.authoring.help.hints import Cues
from tutor.authoring.help.key_traits import is_polar
from tutor.authoring.help.keyword import key_phrase
from tutor.curriculum.schema import Prompt
from tutor.language.lexicon import lemmas, word_set
from tutor.language.phrases import children
from tutor.lsa.words import content_words

if TYPE_CHECKING:
    from spacy.tokens import Span

BLANK = "____"

# Verbs for which "What does it ...?" asks too little.
_LIGHT = word_set("be have do make take get give put keep let mean set hold bring leave play pay cause")
_CAN_END_QUESTION = word_set("to from into during for in")
# For a claim with no part to spare. Any word is absent from at least one of each.
_BARE_HINTS = ("Look at the question again. What is the key idea behind it?", "Any more thoughts?", "So?")
_BARE_PROMPTS = ("What is it?", "Can you name that?", "Your guess?")


def make_hint(expectation_text: str, question: str, used: Collection[str] = ()) -> str:
    """A question that points at the expectation and keeps its key word back. One in `used` is a last resort."""
    key = key_phrase(expectation_text, question)
    prompt = make_prompt(expectation_text, question)
    repeat = ""
    for cue in chain(Cues(key, question) if key else (), _BARE_HINTS):
        is_early = not used and "What else" in cue
        if is_early or cue in (prompt.ask, question) or any(mentions(cue, one) for one in prompt.answer):
            continue
        if cue not in used:
            return cue
        repeat = repeat or cue
    return repeat or _BARE_HINTS[-1]


def make_prompt(expectation_text: str, question: str) -> Prompt:
    """A wh-question for the expectation's key word where the grammar is plain, and otherwise a gap."""
    key = key_phrase(expectation_text, question)
    answer, *others = _answers(key, expectation_text) if key else [expectation_text.strip() or "?"]
    asks = [*_wh_question(key, question), *_gaps(key, question)] if key else []
    safe = [ask for ask in (*asks, *_by_shape(answer)) if not mentions(ask, answer)] or _BARE_PROMPTS[-1:]
    return Prompt(ask=safe[0], answer=(answer, *(other for other in others if not mentions(safe[0], other))))


def _answers(key: Span, text: str) -> list[str]:
    """The key; each half of "iron or steel"; the teacher's gloss, as in "heat (energy)"."""
    gloss = re.search(rf"\b{re.escape(key.text)} \((?:or )?(\w+(?: \w+)?)\)", text)
    halves = [half for half in key.text.split(" or ") if half != key.text and content_words(half)]
    is_synonym = gloss and key.root.pos_ == "NOUN" and "NOUN" in lemmas(gloss[1].split()[-1])
    return [key.text, *halves, *([gloss[1]] if gloss and is_synonym else [])]


def _wh_question(key: Span, question: str) -> Iterator[str]:
    """Only for the whole object of a plain verb: "What does the cotyledon provide?"."""
    claim, noun, doc = Outline.of(key.doc), key.root, key.doc
    verb, subject, rest = claim.verb, claim.subject, doc[key.end :].text.strip(" .!")
    if not (subject and subject.start == 0 and claim.question_word and verb.sent == doc[:]) or claim.negated:
        return
    is_whole_object = phrase_of(noun).end == key.end and all(word.dep_ == "det" for word in doc[verb.i + 1 : key.start])
    is_plain = {word.dep_ for word in verb.children} <= {"nsubj", "aux", "dobj", "prep", "punct"}
    ends_well = not rest or rest.split()[0] in _CAN_END_QUESTION
    is_thing = noun in children(verb, "dobj") and noun.pos_ == "NOUN"
    if is_thing and is_whole_object and is_plain and ends_well and verb.lemma_ not in _LIGHT:
        yield f"What {claim.question_word} {as_words(subject, question)} {verb.lemma_} {rest}".strip() + "?"


def _gaps(key: Span, question: str) -> Iterator[str]:
    """The claim with a blank wherever the key stood, if that leaves something to go on."""
    again = re.compile(rf"(?<!\w){re.escape(key.text)}(?!\w)", re.IGNORECASE)
    text = key.doc.text.removesuffix(" .")
    sentence = BLANK.join(again.sub(BLANK, part) for part in (text[: key.start_char], text[key.end_char :]))
    if not content_words(sentence) and len(sentence.split()) < 3:
        return
    sentence = as_claim(sentence)
    initial = f', starting with "{key.text[0]}",' if _has_synonyms(key, question) else ""
    if " " in key.text:
        yield f"{sentence} Which words{initial} are missing?"
    else:
        yield f"{sentence} Which {'number' if key.root.like_num else 'word'}{initial} is missing?"
    yield f"{sentence} Can you fill that blank?"


def _has_synonyms(key: Span, question: str) -> bool:
    """Whether other words would fit the blank as well, so that it takes a first letter to leave one clear answer."""
    word = key.root
    classifies = word.dep_ == "attr" and word.head.lemma_ == "be" and not children(word.head, "expl")  # "X is a metal"
    is_term = classifies or word.pos_ in ("PROPN", "NUM") or not lemmas(word.text)
    return len(key.text) > 2 and not (is_term or is_polar(word) or mentions(question, key.text))


def _by_shape(answer: str) -> Iterator[str]:
    """For a claim that is all key."""
    if answer.lower() in ("yes", "no", "true", "false"):
        yield "Which way would you decide, in one word?"
    elif answer[0].isalpha() and len(answer) > 2:
        yield f'The {"term" if " " in answer else "word"} that I am after starts with "{answer[0]}". What is it?'
    elif any(map(str.isdigit, answer)):
        yield "I am after a number. What is it?"
    yield from _BARE_PROMPTS
