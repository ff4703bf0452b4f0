"""A parse that holds up on students' writing: each clause is parsed alone, with plain words for those misread."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import TYPE_CHECKING

from tutor.language.syntax.parsing.attachments import attachment
from tutor.language.syntax.parsing.cache import ParseCache
from tutor.language.syntax.parsing.clauses import Clause, find_clauses
from tutor.language.syntax.parsing.parser import REWRITTEN_GROWTH, beside, parse_many, parse_sentences, within_limit
from tutor.language.syntax.parsing.word_kinds import LINKS, Kind, is_label
from tutor.language.words.hedges import without_hedges
from tutor.language.words.lexicon import function_words, lemmas, verb_tags, word_set
from tutor.language.words.shorthand import write_out

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

MAX_SENTENCE = 100  # tokens; a longer one is cut, which bounds the depth of every tree

# Words that the parser never misreads: for a verb, a mild and a strong one that take an object, and one that does not.
_VERB_STAND_INS = {
    Kind.VERB_S: ("contains", "has", "occurs"),
    Kind.VERB: ("contain", "have", "occur"),
    Kind.PAST: ("took", "had", "came"),
}
_STAND_INS = {Kind.NOUN: "equipment", Kind.PLURAL: "students", Kind.ADJECTIVE: "important"}
_OBJECT_STARTS = (Kind.NOUN, Kind.PLURAL, Kind.PRONOUN, Kind.NUMBER, Kind.DETERMINER, Kind.ADJECTIVE)
_NO_CLAUSE = ("amod", "compound", "acl", "nsubj", "dobj")
_AFTER_IT_IS = word_set(
    "a an the not because in on at to too so just really like also still about from when how less more very"
)
_LABEL_STOP = re.compile(r"(?<=[a-z,] [A-Z])\.(?= ([A-Z][a-z]*))")
_SIGN_RUN = re.compile(r"((?:[^\w\s]|_){20})(?:[^\w\s]|_)+")  # the tokenizer takes the square of its length
_ITS = re.compile(r"\b(?:(\w+) )?\b(it)s(?= (\w+)(?: (\w+))?)", re.I)


def read(text: str, chat: bool = True) -> Doc:
    """The parse of a text, each main or subordinate clause as a sentence. With `chat`, "u" is "you" and so on."""
    return _CACHE.get([(text, chat)])[0]


def read_ahead(texts: Iterable[str]) -> None:
    """Read a few hundred texts in one batch, which is faster, and keep them for `read`."""
    _CACHE.get([(text, True) for text in texts])


def _read_all(texts: list[tuple[str, bool]]) -> list[Doc]:
    firsts = parse_many(_from_chat(_spaced(text)) if chat else _spaced(text) for text, chat in texts)
    groups = [[clause for sentence in _sentences(first) for clause in find_clauses(sentence)] for first in firsts]
    trees = iter(_trees([clause for group in groups for clause in group]))
    return [_join(first, group, list(islice(trees, len(group)))) for first, group in zip(firsts, groups, strict=True)]


_CACHE = ParseCache(_read_all)


def _trees(clauses: list[Clause]) -> list[Span]:
    trees = _parse_clauses(clauses, thorough=False)
    doubtful = [i for i, clause in enumerate(clauses) if not _is_sound(clause, trees[i])]
    for i, tree in zip(doubtful, _parse_clauses([clauses[i] for i in doubtful], thorough=True), strict=True):
        if _is_sound(clauses[i], tree):
            trees[i] = tree
    return trees


def _spaced(text: str) -> str:
    """Single spaces, and one before the full stop of "bulb C. It is lit", which would pass for an initial's."""
    text = re.sub(r"\s+", lambda gap: "\n" if "\n" in gap[0] else " ", within_limit(text, REWRITTEN_GROWTH).strip())
    text = _SIGN_RUN.sub(r"\1", text)
    return _LABEL_STOP.sub(
        lambda match: " ." if not match[1][1:] or match[1].lower() in function_words() or lemmas(match[1]) else ".",
        text,
    )


def _from_chat(text: str) -> str:
    shouted = text.isupper() and len(text.split()) > 2
    return _ITS.sub(_with_apostrophe, without_hedges(write_out(text.lower() if shouted else text)))


def _with_apostrophe(match: re.Match[str]) -> str:
    """Tells "its cold" from "its shape"."""
    before, _, word, after = (part.lower() for part in match.groups(""))
    opens_clause = not before or before in LINKS or before in ("and", "think", "that", "means")
    describes = word != "own" and bool(lemmas(word).keys() & {"ADJ", "ADV"} or verb_tags(word) & {"VBN", "VBG"})
    ends_phrase = not after or (after in function_words() and not verb_tags(after) and after != "of")
    is_verb = word in _AFTER_IT_IS or (describes and ends_phrase and (opens_clause or "NOUN" not in lemmas(word)))
    return f"{match[0][:-1]}'s" if is_verb else match[0]


def _sentences(doc: Doc) -> Iterator[Span]:
    start = 0
    for token in doc:
        ends = token.is_space or not token.text.strip(".!?;…")
        goes_on = token.i + 1 < len(doc) and doc[token.i + 1].is_punct and not token.whitespace_
        if (ends and not goes_on) or token.i + 1 in (len(doc), start + MAX_SENTENCE):
            yield doc[start : token.i + 1]
            start = token.i + 1


def _parse_clauses(clauses: list[Clause], thorough: bool) -> list[Span]:
    """A tree for each clause, token for token."""
    shown = [
        [(_stand_in(clause, i, thorough), bool(token.whitespace_)) for i, token in enumerate(clause.tokens)]
        for clause in clauses
    ]
    reusable = [_first_tree(clause, [word for word, _ in words]) for clause, words in zip(clauses, shown, strict=True)]
    parsed = iter(parse_sentences([words for words, tree in zip(shown, reusable, strict=True) if tree is None]))
    return [tree or next(parsed)[:] for tree in reusable]


def _first_tree(clause: Clause, words: list[str]) -> Span | None:
    """The tree from the first parse, if that had just these words as a sentence."""
    sentence = clause.tokens[0].sent
    return sentence if sentence[0] == clause.tokens[0] and [token.text for token in sentence] == words else None


def _stand_in(clause: Clause, i: int, thorough: bool) -> str:
    """The word to show the parser: a plain one for a word that it misread, or, if `thorough`, might misread."""
    token, kind = clause.tokens[i], clause.kinds[i]
    if not token.is_alpha or token.pos_ == "AUX":
        return token.text
    if is_label(token):
        return "B"
    if kind in _VERB_STAND_INS and (token.pos_ != "VERB" or (thorough and token in clause.verbs)):
        following = next((kind for kind in clause.kinds[i + 1 :] if kind is not Kind.OTHER), None)
        return _VERB_STAND_INS[kind][thorough if following in _OBJECT_STARTS else 2]
    is_participle = token.tag_ in ("VBG", "VBN")
    if kind is Kind.PARTICIPLE and not is_participle and beside(token, 1).lower_ == "by":
        return "taken"
    misread = token.pos_ not in ("NOUN", "PROPN", "ADJ" if kind is Kind.ADJECTIVE else "NUM") and not is_participle
    return _STAND_INS[kind] if kind in _STAND_INS and (misread or thorough) else token.text


def _is_sound(clause: Clause, tree: Span) -> bool:
    """Whether the tree has the verbs that the clause does, and a subject before the first."""
    verbs = [tree[verb.i - clause.tokens[0].i] for verb in clause.verbs]
    if not verbs:
        return True
    if any(verb.pos_ not in ("VERB", "AUX") or verb.dep_ in _NO_CLAUSE for verb in verbs):
        return False
    if any(verb.dep_ == "conj" and verb.head.pos_ in ("NOUN", "PROPN") for verb in verbs):
        return False
    if any(kind is Kind.PLURAL and word.tag_ == "VBZ" for kind, word in zip(clause.kinds, tree, strict=True)):
        return False
    needs_subject = any(kind in _OBJECT_STARTS for kind in clause.kinds[: verbs[0].i])
    subjects = [child for child in tree.root.children if "subj" in child.dep_ or child.dep_ == "expl"]
    return tree.root.pos_ in ("VERB", "AUX") and (len(subjects) == 1 or not needs_subject)


def _join(first: Doc, clauses: list[Clause], trees: list[Span]) -> Doc:
    """The words of the first parse under the trees of its clauses."""
    from spacy.tokens import Doc

    parsed = [token for tree in trees for token in tree]
    kinds = [kind for clause in clauses for kind in clause.kinds]
    arcs = [attachment(token) for token in parsed]
    return Doc(
        first.vocab,
        words=[token.text for token in first],
        spaces=[bool(token.whitespace_) for token in first],
        tags=[_tag(token, kind) for token, kind in zip(parsed, kinds, strict=True)],
        pos=[token.pos_ for token in parsed],
        deps=[dep for _, dep in arcs],
        heads=[i + head.i - parsed[i].i for i, (head, _) in enumerate(arcs)],
        lemmas=[_lemma(word, token) for word, token in zip(first, parsed, strict=True)],
    )


def _tag(parsed: Token, kind: Kind) -> str:
    """A noun has the number that its clause was read with."""
    is_noun = kind in (Kind.NOUN, Kind.PLURAL) and parsed.tag_.startswith("NN")
    return parsed.tag_.removesuffix("S") + "S" * (kind is Kind.PLURAL) if is_noun else parsed.tag_


def _lemma(word: Token, parsed: Token) -> str:
    """The dictionary corrects spaCy's rules, and has the lemma of a word that had a stand-in."""
    guess = parsed.lemma_.lower() if word.text == parsed.text else word.lower_
    forms = lemmas(word.text).get(parsed.pos_, (guess,))
    return guess if guess in forms else forms[0]
