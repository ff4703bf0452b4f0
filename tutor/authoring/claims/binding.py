"""Which of a claim's words point outside it."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import Outline, is_enclosed
from tutor.authoring.claims.topic import HE, PEOPLE, PLURALS, PRONOUNS, SHE, THINGS, Referent
from tutor.language.lexicon import word_set
from tutor.language.phrases import children, is_negative, is_predicate
from tutor.language.predicates import SUBJECTS

if TYPE_CHECKING:
    from spacy.tokens import Token

_STAND_INS = word_set("both each neither one none these those some others most many another")
_IMPERSONAL = re.compile(
    r"it (?:\w+ )?(?:is|was|be|'s|becomes?|became) (?:not |\w+ly |much |very |more |less )*"
    r"(?!\w+ed |\w*likely |\w*able |made |meant |free )\w+ "
    r"(?:to(?! the | an? | its )|that(?= the| an? | it| they| you)|for \w+ to) "
    r"|it (?:\w+ )?(?:hard|easy|difficult|\w*possible|\w+er) (?:to|for) "
    r"|it (?:\w+ )?(?:takes?|took) (?:\w+ ){1,4}to |it (?:rains|snows|depends)\b"
    r"|it is a (?:myth|fact|mistake) (?:that|to) ",
    re.IGNORECASE,
)
_AROUND = word_set("with around behind above below under inside")  # "takes heat with it"


def family_of(pronoun: Token) -> frozenset[str]:
    """The pronouns that could mean the same as this one."""
    return next(one for one in (HE, SHE, PLURALS, THINGS) if pronoun.lower_ in one)


def points_outside(word: Token, claim: Outline) -> bool:
    """Whether it is a pronoun that is not quoted, is not empty, and is not explained as in "RAM loses its data"."""
    if word.lower_ not in PRONOUNS or is_enclosed(word) or _IMPERSONAL.match(claim.doc[word.i :].text):
        return False
    before = [one for one in claim.doc[: word.i] if not is_clause_mate(one, word)]
    if any(one.lower_ in family_of(word) for one in before):
        return False
    nouns = [one for one in before if one.pos_ in ("NOUN", "PROPN") and one.dep_ in (*SUBJECTS, "dobj", "attr", "pobj")]
    if word.lower_ in PEOPLE:
        return not any(one.dep_ in SUBJECTS and one.is_title and not children(one, "det") for one in nouns)
    if word in (claim.subject or ()) and not (claim.setting and is_predicate(claim.setting.root)):
        return True
    nouns = [one for one in nouns if not is_negative(one.left_edge)]
    is_shared_out = word.tag_ == "PRP$" and any(one.lower_ in _STAND_INS for one in before)  # "each has its own"
    return not is_shared_out and all(Referent.of(one).plural != (word.lower_ in PLURALS) for one in nouns)


def stands_in(word: Token) -> bool:
    """Whether it is the "both" of "Both had weapons", which needs a noun from elsewhere."""
    is_bare = word.lower_ in _STAND_INS and word.dep_ in SUBJECTS and not children(word, "prep", "relcl", "acl")
    return is_bare and not is_enclosed(word) and not any(one.pos_ in ("NOUN", "PROPN") for one in word.doc[: word.i])


def is_in_subject(word: Token) -> bool:
    return word.dep_ in SUBJECTS or (word.tag_ == "PRP$" and word.head.dep_ in SUBJECTS)


def is_clause_mate(other: Token, pronoun: Token) -> bool:
    """In "the cell divides it" and "the cell tries to divide it", "it" is not the cell."""
    verb = _verb_over(pronoun)
    if verb is None or pronoun.tag_ == "PRP$" or is_in_subject(pronoun):
        return False
    if pronoun.head.lower_ in _AROUND and verb.pos_ != "AUX":
        return False
    if verb.dep_ in ("xcomp", "advcl", "pcomp") and not children(verb, *SUBJECTS):
        doers = (*SUBJECTS, "dobj") if verb.head.lower_ == "from" else SUBJECTS  # "keeps Britain from helping it"
        return other.dep_ in doers and other.head in verb.ancestors
    return _verb_over(other) == verb


def _verb_over(word: Token) -> Token | None:
    return next(filter(is_predicate, word.ancestors), None)
