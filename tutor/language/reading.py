"""A parse that holds up on students' writing: each clause is parsed alone, with plain words for those misread."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

from tutor.language.chat import write_out
from tutor.language.clauses import Clause, find_clauses
from tutor.language.lexicon import function_words, lemmas, verb_tags, word_set
from tutor.language.parser import parse, parse_many, within_limit
from tutor.language.word_kinds import LINKS, Kind

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

MAX_SENTENCE = 100  # tokens; a longer one is cut, which bounds the depth of every tree

# Words that the parser never misreads: for a verb, one that takes an object and one that does not.
_VERB_STAND_INS = {
    Kind.VERB_S: ("contains", "occurs"),
    Kind.VERB: ("contain", "occur"),
    Kind.PAST: ("took", "came"),
}
_STAND_INS = {Kind.NOUN: "equipment", Kind.PLURAL: "students", Kind.ADJECTIVE: "important"}
_OBJECT_STARTS = (Kind.NOUN, Kind.PLURAL, Kind.PRONOUN, Kind.NUMBER, Kind.DETERMINER, Kind.ADJECTIVE)
_AFTER_IT_IS = word_set("a an the not because in on at to too so just really like also still about from when how")
_ITS = re.compile(r"(?:(\w+) )?\b(it)s(?= (\w+)(?: (\w+))?)", re.I)


@lru_cache(maxsize=1024)
def read(text: str) -> Doc:
    """The parse of a text, tidied. Each of its sentences is a main or a subordinate clause."""
    first = parse(_tidy(within_limit(text)))
    clauses = [clause for sentence in _sentences(first) for clause in find_clauses(sentence)]
    trees = _parse_clauses(clauses, thorough=False)
    doubtful = [i for i, clause in enumerate(clauses) if not _is_sound(clause, trees[i])]
    for i, tree in zip(doubtful, _parse_clauses([clauses[i] for i in doubtful], thorough=True), strict=True):
        if _is_sound(clauses[i], tree):
            trees[i] = tree
    return _join(first, clauses, trees)


def _tidy(text: str) -> str:
    text = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", text.strip()).replace("’", "'")
    shouted = text.isupper() and len(text.split()) > 2
    return _ITS.sub(_with_apostrophe, write_out(text.lower() if shouted else text))


def _with_apostrophe(match: re.Match[str]) -> str:
    """Tells "its cold" from "its shape"."""
    before, _, word, after = (part.lower() for part in match.groups(""))
    opens_clause = not before or before in LINKS or before in ("and", "think", "that", "means")
    describes = bool(lemmas(word).keys() & {"ADJ", "ADV"} or verb_tags(word) & {"VBN", "VBG"})
    no_noun_follows = not after or "ADJ" in lemmas(after) or (after in function_words() and not verb_tags(after))
    is_verb = word in _AFTER_IT_IS or (describes and no_noun_follows and (opens_clause or "NOUN" not in lemmas(word)))
    return f"{match[0][:-1]}'s" if is_verb else match[0]


def _sentences(doc: Doc) -> Iterator[Span]:
    start = 0
    for token in doc:
        ends = token.is_space or not token.text.strip(".!?;…")
        goes_on = token.i + 1 < len(doc) and doc[token.i + 1].is_punct and not token.whitespace_
        if (ends and not goes_on) or token.i + 1 in (len(doc), start + MAX_SENTENCE):
            yield doc[start : token.i + 1]
            start = token.i + 1


def _parse_clauses(clauses: list[Clause], thorough: bool) -> list[Doc]:
    """A tree for each clause, token for token."""
    texts = [
        "".join(_stand_in(clause, i, thorough) + token.whitespace_ for i, token in enumerate(clause.tokens)).rstrip(" ")
        for clause in clauses
    ]
    return [
        tree if len(tree) == len(clause.tokens) else clause.tokens[0].doc[clause.tokens[0].i : clause.tokens[-1].i + 1].as_doc()
        for clause, tree in zip(clauses, parse_many(texts), strict=True)
    ]


def _stand_in(clause: Clause, i: int, thorough: bool) -> str:
    """The word to show the parser: a plain one for a word that it misread, or, if `thorough`, might misread."""
    token, kind = clause.tokens[i], clause.kinds[i]
    if not token.is_alpha or token.pos_ == "AUX":
        return token.text
    if kind in _VERB_STAND_INS and (token.pos_ != "VERB" or (thorough and token in clause.verbs)):
        following = next((kind for kind in clause.kinds[i + 1 :] if kind is not Kind.OTHER), None)
        return _VERB_STAND_INS[kind][following not in _OBJECT_STARTS]
    misread = token.pos_ == "VERB" and token.tag_ not in ("VBG", "VBN")
    return _STAND_INS[kind] if kind in _STAND_INS and (misread or thorough) else token.text


def _is_sound(clause: Clause, tree: Doc) -> bool:
    """Whether the tree has the verbs that the clause does, and a subject before the first."""
    verbs = [tree[verb.i - clause.tokens[0].i] for verb in clause.verbs]
    if not verbs:
        return True
    if any(verb.pos_ not in ("VERB", "AUX") or verb.dep_ in ("amod", "compound", "acl", "nsubj", "dobj") for verb in verbs):
        return False
    roots = [token for token in tree if token.dep_ == "ROOT"]
    needs_subject = any(kind in _OBJECT_STARTS for kind in clause.kinds[: verbs[0].i])
    has_subject = any("subj" in child.dep_ or child.dep_ == "expl" for child in roots[0].children)
    return len(roots) == 1 and roots[0].pos_ in ("VERB", "AUX") and (has_subject or not needs_subject)


def _join(first: Doc, clauses: list[Clause], trees: list[Doc]) -> Doc:
    """The words of the first parse under the trees of its clauses."""
    from spacy.tokens import Doc

    parsed = [token for tree in trees for token in tree]
    return Doc(
        first.vocab,
        words=[token.text for token in first],
        spaces=[bool(token.whitespace_) for token in first],
        tags=[token.tag_ for token in parsed],
        pos=[token.pos_ for token in parsed],
        deps=[token.dep_ for token in parsed],
        heads=[i + token.head.i - token.i for i, token in enumerate(parsed)],
        lemmas=[_lemma(word, token) for word, token in zip(first, parsed, strict=True)],
    )


def _lemma(word: Token, parsed: Token) -> str:
    if word.text == parsed.text and parsed.pos_ != "VERB":
        return parsed.lemma_.lower()
    forms = lemmas(word.text).get(parsed.pos_, ())
    return parsed.lemma_ if word.text == parsed.text and (parsed.lemma_ in forms or not forms) else (*forms, word.lower_)[0]
