"""Replacing pronouns by what they stand for: the most salient earlier noun that agrees, after Lappin and Leass."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor.language.syntax.parsing.reading import read
from tutor.language.syntax.phrases import children, in_full, is_plural, is_predicate, spell_inside, whole
from tutor.language.words.lexicon import lemmas, word_set
from tutor.language.words.shorthand import write_out

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

RECENT_TURNS = 3  # of the context; the question is always kept
RECENT_MENTIONS = 40

# Salience
BY_ROLE = {"nsubj": 3.0, "nsubjpass": 3.0, "dobj": 1.8, "attr": 1.0, "pobj": 0.8, "poss": 0.8}
SAME_ROLE = {"nsubj": 0.8, "dobj": 1.5}
PER_CLAUSE = -1.6
PER_WORD = -0.04
AS_PRONOUN = 0.5  # what has been called "it" once is likely to be again
SAME_PERSON = 3.0  # "he" keeps its meaning until it cannot
NESTED = -0.4
OWNER = 1.5  # "its" and "their" most often stand for the subject of their own verb

_THINGS, _PLURALS = word_set("it its"), word_set("they them their")
_PEOPLE = word_set("he him his she her")
_PRONOUNS = _THINGS | _PLURALS | _PEOPLE
_MAY_HAVE_PRONOUN = re.compile(rf"(?<![a-z])(?:{'|'.join(_PRONOUNS)})(?:s|d|re|ve|ll|dve|llve)?(?![a-z])", re.I)
_PERSON_NOUNS = word_set(
    "man woman boy girl king queen emperor tsar pope president leader mother father person child student patient author"
)
_ABOUT_THEIR_OBJECT = word_set(
    "function job role purpose point use advantage benefit importance effect kind type example definition meaning lot"
)
_ABOUT_THE_TASK = word_set("answer question choice reasoning explanation hint")
_IMPERSONAL = word_set("be take cost become")
_NO_COMPLEMENT = ("punct", "neg", "advcl", "ccomp")
_ASIDES = ("case", "acl", "appos", "advcl", "punct", "neg")
_WEATHER = word_set("rain snow seem appear")


class Mention(NamedTuple):
    head: Token  # the noun
    site: Token  # where it was mentioned: the noun again, or a pronoun for it
    clause: int
    together: bool = False  # the noun and its conjuncts, as one plural

    @property
    def plural(self) -> bool:
        return self.together or is_plural(self.head)


def resolve_pronouns(text: str, question: str = "", context: Sequence[str] = ()) -> str:
    """The text with each pronoun replaced by its antecedent. `context` is what was said since the question."""
    if not _MAY_HAVE_PRONOUN.search(write_out(text)):  # which saves parsing it
        return text
    doc = read(text)
    names = replacements(doc, question, context)
    if not names:
        return text
    words = (
        f" {in_full(token)}" if token.i - 1 in names and token.text[0] == "'" else names.get(token.i, token.text)
        for token in doc
    )
    return "".join(word + token.whitespace_ for word, token in zip(words, doc, strict=True))


def replacements(doc: Doc, question: str, context: Sequence[str]) -> dict[int, str]:
    """The words to put for each pronoun, by token index. "RAM loses its data" is clear as it is."""
    names = {}
    found = antecedents(doc, question, context)
    for i, mention in found.items():
        sites = [mention.head, *(other.site for other in found.values() if other.head == mention.head)]
        if doc[i].tag_ != "PRP$":
            names[i] = name_of(mention)
        elif not any(_is_clause_mate(doc[i], site) for site in sites):
            name = name_of(mention)
            names[i] = name + ("'" if mention.plural and name.endswith("s") else "'s")
    return names


def antecedents(doc: Doc, question: str = "", context: Sequence[str] = ()) -> dict[int, Mention]:
    """What each pronoun of a parse stands for, by token index."""
    if not any(token.lower_ in _PRONOUNS for token in doc):
        return {}
    mentions = _mentions([*_earlier(question, context), doc])
    ours = [mention for mention in mentions if mention.site.doc is doc and mention.site.lower_ in _PRONOUNS]
    return {mention.site.i: mention for mention in ours if mention.head.lower_ not in _PRONOUNS}


def has_topic(question: str, context: Sequence[str], plural: bool) -> bool:
    """Whether a subject has been spoken of that an answer could leave out."""
    mentions = _mentions(_earlier(question, context))
    subjects = [one for one in mentions if _role(one.site) == "nsubj" and one.head.lower_ not in _PRONOUNS]
    return any(subject.plural == plural for subject in subjects)


def name_of(mention: Mention) -> str:
    """The noun phrase, without its relative clauses and asides."""
    head = mention.head
    deps = _ASIDES if mention.together else (*_ASIDES, "cc", "conj", "preconj")
    asides = [
        *(word for word in children(head, *deps) if word.text != "-"),
        *(word for word in children(head, "prep") if word.lower_ != "of"),
        *(word for word in head.subtree if word.dep_ == "relcl"),
    ]
    return spell_inside(whole(head, frozenset(word.i for word in asides)).tokens, {})


def _earlier(question: str, context: Sequence[str]) -> list[Doc]:
    return [read(text) for text in (question, *context[-RECENT_TURNS:]) if text]


def _mentions(docs: list[Doc]) -> list[Mention]:
    mentions: list[Mention] = []
    clauses = (clause for doc in docs for clause in doc.sents)
    for number, clause in enumerate(clauses):
        for token in clause:
            if token.lower_ in _PRONOUNS and not _is_empty(token):
                # A pronoun with no antecedent stands for itself, so that a second one can mean the same.
                found = _best(token, number, mentions[-RECENT_MENTIONS:]) or Mention(token, token, number)
                mentions.append(found._replace(site=token, clause=number))
            elif _is_referent(token):
                mentions.append(Mention(token, token, number))
                mentions += [Mention(token, token, number, together=True)] if children(token, "conj") else []
    return mentions


def _is_referent(token: Token) -> bool:
    if token.pos_ not in ("NOUN", "PROPN"):  # but a word that stands where a noun does is one that was mistagged
        return token.is_alpha and not token.is_stop and (token.dep_.startswith("nsubj") or bool(children(token, "det")))
    is_asked_for = any(child.tag_.startswith("W") for child in token.lefts)  # "which chamber" names nothing
    is_modifier = token.dep_ in ("compound", "nmod", "amod", "npadvmod") and token.head.pos_ != "ADJ"
    return not (is_asked_for or is_modifier or _is_transparent(token) or token.lemma_ in _ABOUT_THE_TASK)


def _is_transparent(token: Token) -> bool:
    """Whether this is "the job" of "the job of the heart", after which "it" is the heart."""
    return token.lemma_ in _ABOUT_THEIR_OBJECT and any(word.lower_ == "of" for word in token.rights)


def _is_empty(pronoun: Token) -> bool:
    """Whether this is the "it" of "it rains", "it is because", "it is known that" or "it is hard to say"."""
    verb = pronoun.head
    if pronoun.lower_ != "it" or not pronoun.dep_.startswith("nsubj"):
        return False
    if verb.lemma_ in _WEATHER or (verb.lemma_ == "be" and all(word.dep_ in _NO_COMPLEMENT for word in verb.rights)):
        return True
    if children(verb, "ccomp") and (verb.lemma_ in ("be", "follow") or pronoun.dep_ == "nsubjpass"):
        return True
    complements = children(verb, "acomp", "attr", "dobj")
    clauses = [clause for head in (verb, *complements) for clause in children(head, "xcomp", "ccomp", "advcl")]
    openers = {word.lower_ for clause in clauses if clause.i > verb.i for word in clause.lefts}
    return verb.lemma_ in _IMPERSONAL and bool(complements and openers & {"to", "that", "for", "whether"})


def _best(pronoun: Token, clause: int, mentions: list[Mention]) -> Mention | None:
    barred = {(mention.head, mention.together) for mention in mentions if _is_barred(pronoun, mention)}
    candidates = [one for one in mentions if _agrees(pronoun, one) and (one.head, one.together) not in barred]
    return max(reversed(candidates), key=lambda mention: _salience(pronoun, clause, mention), default=None)


def _is_barred(pronoun: Token, mention: Mention) -> bool:
    """In "the cell divides it" and "a copy of it", "it" is neither the cell nor the copy."""
    site = mention.site
    branches = [child for child in site.children if mention.together or child.dep_ not in ("conj", "relcl")]
    is_inside = site.doc is pronoun.doc and any(pronoun in branch.subtree for branch in branches)
    return is_inside or (pronoun.tag_ != "PRP$" and _is_clause_mate(pronoun, site))


def _agrees(pronoun: Token, mention: Mention) -> bool:
    head = mention.head
    if head.lower_ in _PRONOUNS:
        return any({head.lower_, pronoun.lower_} <= family for family in (_THINGS, _PLURALS, _PEOPLE))
    if pronoun.lower_ in _PEOPLE:
        is_name = len(head.text.strip(".")) > 1 and (head.pos_ == "PROPN" or not lemmas(head.text))
        return not mention.plural and (is_name or head.lemma_ in _PERSON_NOUNS)
    if pronoun.lower_ in _PLURALS:
        return mention.plural
    return not mention.plural and head.lemma_ not in _PERSON_NOUNS and mention.site.lower_ not in _PEOPLE


def _is_clause_mate(pronoun: Token, site: Token) -> bool:
    """Whether `site` is the subject or object of the pronoun's own verb."""
    verb = next((word for word in pronoun.ancestors if is_predicate(word)), None)
    if verb is None or site.doc is not pronoun.doc:
        return False
    if site.head == verb and site.dep_ in ("nsubj", "nsubjpass", "dobj"):
        return True
    while verb.dep_ in ("conj", "xcomp", "advcl", "pcomp", "prep") and not children(verb, "nsubj", "nsubjpass"):
        verb = verb.head
    return site in children(verb, "nsubj", "nsubjpass")


def _role(site: Token) -> str:
    if site.dep_ == "pobj" and site.head.head.lemma_ == "happen" and site.head.lower_ == "to":
        return "nsubj"
    while site.dep_ in ("conj", "appos") or (site.head.lower_ == "of" and _is_transparent(site.head.head)):
        site = site.head.head if site.head.lower_ == "of" else site.head
    asked_about = (
        site.dep_ == "ROOT"
        or site.head.pos_ == "ADJ"
        or (site.dep_ == "attr" and site.head.left_edge.tag_.startswith("W"))
    )
    return "nsubj" if asked_about or site.dep_ == "nsubjpass" else site.dep_


def _salience(pronoun: Token, clause: int, mention: Mention) -> float:
    site, role = mention.site, _role(mention.site)
    is_nested = any(word.pos_ in ("NOUN", "PROPN") and not _is_transparent(word) for word in site.ancestors)
    return (
        BY_ROLE.get(role, 0)
        + SAME_ROLE.get(role, 0) * (role == _role(pronoun))
        + PER_CLAUSE * (clause - mention.clause)
        + PER_WORD * (pronoun.i - site.i if site.doc is pronoun.doc else pronoun.i + len(site.doc) - site.i)
        + AS_PRONOUN * (site.lower_ in _PRONOUNS)
        + OWNER * (pronoun.tag_ == "PRP$" and role == "nsubj" and _is_clause_mate(pronoun, site))
        + SAME_PERSON * (pronoun.lower_ in _PEOPLE and site.lower_ in _PEOPLE)
        + NESTED * is_nested
    )
