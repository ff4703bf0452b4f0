"""A clause that says several things of one subject, cut into a clause for each."""

from __future__ import annotations

from itertools import pairwise
from typing import TYPE_CHECKING

from tutor.curriculum.outline import REPORTING, subject_of
from tutor.language.lexicon import verb_tags, word_set
from tutor.language.phrases import children, is_negative, is_predicate
from tutor.language.predicates import AUXILIARIES, SUBJECTS

if TYPE_CHECKING:
    from spacy.tokens import Token

    Words = list[Token]

# Verbs that need no object, and so do not share that of the next: "contracts and pulls the arm up".
_INTRANSITIVE = word_set(
    """rise fall sink float slip slide melt freeze boil evaporate condense dissolve expand contract relax swell shrink
    cool overheat vibrate grow die decay rot mutate move run stop collide explode burst fail disappear react"""
)
_INFERRING = word_set("so therefore thus")


def by_predicate(words: Words, main: Token) -> list[Words]:
    """Two for "A is smooth and has a fine grain", "A needs to rest and drink" or "A is dry and low in salt"."""
    subject = subject_of(main)
    first = next((one for one in children(main, "xcomp", "acomp") if _heads_a_list(one)), main)
    heads = [first, *sorted(word for word in first.conjuncts if word.i > first.i and _are_alike(word.head, word))]
    if not subject or not _are_separate(heads) or (first != main and children(main, "neg")):
        return [words]
    lead = [word for word in words if word.i < (subject.end if first == main else first.left_edge.i)]
    cuts = [-1, *(one.left_edge.i for one in heads[1:]), len(first.doc)]
    claims = []
    for head, (start, end) in zip(heads, pairwise(cuts), strict=True):
        own = [word for word in words if start <= word.i < end]
        helpers = _shared_helpers(head)
        if own and own[0].lower_ in _INFERRING and head != first:  # "is not lit and so is cold"
            own, helpers = own[1:], [word for word in helpers if not is_negative(word)]
        own = [word for word in own if word.lower_ not in ("therefore", "thus")]
        if any(map(is_negative, helpers)):  # "does not rust and break" denies neither alone
            return [words]
        claims.append(own if head == first or children(head, *SUBJECTS) else [*lead, *helpers, *own])
    return claims


def _heads_a_list(word: Token) -> bool:
    if word.dep_ == "xcomp":
        return bool(word.conjuncts and children(word, "aux"))
    last = max(word.conjuncts, default=word)
    return last != word and last.pos_ == "ADJ" and bool(children(last, "prep"))  # not "is hard and shiny"


def _shared_helpers(verb: Token) -> Words:
    """The "can" of "can spray out and scald you", but not the "was" of "was elected and signed the law"."""
    first = verb.head
    has_same_form = first.tag_ == verb.tag_ or first.tag_ in verb_tags(verb.text) or verb.pos_ == "ADP"
    is_active_after_passive = children(first, "auxpass") and children(verb, "dobj")
    has_its_own = children(verb, "aux", "auxpass", *SUBJECTS)
    if verb.dep_ != "conj" or has_its_own or is_active_after_passive or not has_same_form:
        return []
    return [word for word in children(first, *AUXILIARIES) if word.i < first.i] or _shared_helpers(first)


def _are_separate(heads: Words) -> bool:
    joints = {word.lower_ for head in heads for word in children(head, "cc")}
    if len(heads) < 2 or not joints or joints - {"and", "but"}:
        return False
    return all(_is_complete(one, other, joints) for one, other in pairwise(heads))


def _are_alike(head: Token, following: Token) -> bool:
    """Whether the second can take the place of the first, as the "shut" of "pulls the door shut" cannot."""
    if not is_predicate(following):
        is_place = following.pos_ == "ADP" and children(head, "auxpass")  # "are connected and in the same state"
        return bool(is_place or head.pos_ == following.pos_ == "ADJ")
    if children(following, "aux", "auxpass", *SUBJECTS):
        return is_predicate(head)
    is_joined = any(word.dep_ == "cc" or word.text == "," for word in head.doc[head.i : following.i])
    return is_predicate(head) and bool(is_joined) and following.left_edge.lower_ != "not"


def _is_complete(head: Token, following: Token, joints: set[str]) -> bool:
    """Not if it shares an object ("fetches and decodes it") or a "than" with the next, or reports it."""
    own = {word.lower_ for word in head.doc[head.i + 1 : following.left_edge.i] if not word.is_punct} - joints
    reports = head.lemma_ in REPORTING and not children(head, "dobj")
    if reports or ("than" not in own and any(word.lower_ == "than" for word in following.subtree)):
        return False
    says_more = children(following, "dobj", "attr", "acomp", "aux", "prep")
    needs_no_object = head.lemma_ in _INTRANSITIVE or head.pos_ == "ADJ" or children(head, "auxpass")
    stands_apart = "but" in joints or following.pos_ == "ADP" or children(following, "auxpass", *SUBJECTS)
    return bool(own or stands_apart or (needs_no_object and says_more and not children(head, "auxpass")))
