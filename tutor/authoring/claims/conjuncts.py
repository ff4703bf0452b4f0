"""A clause that says several things of one subject, cut into a clause for each."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import CHANGES, REPORTING, Outline, subject_of
from tutor.language.lexicon import lemmas, verb_tags, word_set
from tutor.language.phrases import children, in_full, is_negative, is_predicate
from tutor.language.predicates import AUXILIARIES, SUBJECTS

if TYPE_CHECKING:
    from spacy.tokens import Token

_NEVER_PASSIVE = word_set("want try hope decide refuse begin start fail continue have become die fall go come")
_INFERRING = re.compile(r"^(?:so|therefore|thus|then) ")
_LINKING = re.compile(r"(?<=\w) (?:therefore|thus)\b|(?:,| and| but| then| so)+$")


def by_predicate(claim: str) -> list[tuple[str, str]]:
    """The words that each part borrows from the first, and its own.

    "A is smooth and has a fine grain" has two, as have "A needs to rest and drink" and "A is dry and low in salt".
    """
    outline = Outline.of(claim)
    doc, main, subject = outline.doc, outline.verb, outline.subject
    first = next((one for one in children(main, "xcomp", "acomp", "dobj") if _heads_a_list(one)), main)
    heads = [first, *sorted(word for word in first.conjuncts if word.i > first.i and _are_alike(word.head, word))]
    is_bare = outline.is_instruction and all(word.is_punct for word in heads[-1].rights)  # "turn it over and multiply"
    if not outline.is_sentence or is_bare or not _are_separate(heads) or (first != main and children(main, "neg")):
        return [("", claim)]
    lead = doc[: subject.end if subject and first == main else first.left_edge.i]
    cuts = [0, *(one.left_edge.i for one in heads[1:]), len(doc)]
    parts = []
    for head, (start, end) in zip(heads, pairwise(cuts), strict=True):
        own, helpers = _LINKING.sub("", doc[start:end].text), _shared_helpers(head)
        if head != first and _INFERRING.match(own):  # "is not lit and so is cold"
            own, helpers = _INFERRING.sub("", own), [word for word in helpers if not is_negative(word)]
        if any(map(is_negative, helpers)):  # "does not rust and break" denies neither alone
            return [("", claim)]
        shared = [] if head == first or children(head, *SUBJECTS) else [lead.text, *map(in_full, helpers)]
        parts.append((" ".join(shared).strip(), own))
    return parts


def shared_lead(word: Token, before: Outline) -> str:
    """The words that a second part borrows, where its start shows that it is one: the parser often misses these."""
    following = word.doc[word.i + 1 :][:1].text
    if before.subject and _is_second_verb(word, before):
        return before.doc[: before.subject.end].text
    if word.text == "that" and word.dep_ == "mark":  # "believed that A and that B"
        twins = [one for one in before.doc[before.verb.i + 1 :][:1] if one.text == "that"]
    elif word.text == "to" and word.dep_ == "aux":  # "to learn what people want and to lower the risk"
        purposes = children(before.verb, "xcomp", "advcl", "ccomp")
        twins = [one for verb in purposes for one in verb.lefts if one.text == "to"]
    elif "ADJ" in lemmas(word.text) and following in ("in", "at", "on"):  # "equal in size and opposite in direction"
        twins = [one for one in children(before.verb, "acomp", "oprd") if one.doc[one.i + 1 :][:1].text == following]
    else:
        return ""
    return before.doc[: twins[-1].i].text if twins and not before.negated else ""


def _is_second_verb(word: Token, before: Outline) -> bool:
    """The "may" of "is faster but may lose packets"; the "lasts" of "is safe and lasts longer"."""
    if word.pos_ == "AUX":
        return word.sent.start + 1 == word.i and not subject_of(word.sent.root)
    form = {"VBZ": "VBZ", "VBP": "VB"}.get(before.verb.tag_)
    other = "VBZ" if form == "VB" else "VBP"  # a later verb of this form has another subject
    rivals = [one for one in before.doc[before.verb.i + 1 :] if is_predicate(one) and one.tag_ not in (other, "VBG")]
    if form not in verb_tags(word.text) or rivals or before.negated or not _is_complete_alone(before):
        return False
    following = word.doc[word.i + 1 :][:1]
    return lemmas(word.text).keys() == {"VERB"} or any(one.tag_ in ("DT", "RBR", "JJR") for one in following)


def _is_complete_alone(claim: Outline) -> bool:
    """Not the "fetches" of "fetches and decodes it", nor the "shows" of "shows A heats and cools"."""
    objects = children(claim.verb, "dobj", "attr", "acomp", "prep", "ccomp")
    return bool(objects) and claim.verb.lemma_ not in REPORTING and claim.last_word.pos_ != "ADP"


def _heads_a_list(word: Token) -> bool:
    if word.dep_ == "xcomp":
        return bool(word.conjuncts and children(word, "aux") and not children(word.head, "dobj"))
    if word.dep_ == "dobj":  # "has the same charge but a different mass"
        return [one.lower_ for one in children(word, "cc")] == ["but"] and not any(map(is_negative, word.subtree))
    last = max(word.conjuncts, default=word)
    return last != word and last.pos_ == "ADJ" and bool(children(last, "prep"))  # not "is hard and shiny"


def _shared_helpers(verb: Token) -> list[Token]:
    """The "can" of "can spray out and scald you", but not the "was" of "was elected and signed the law"."""
    first = verb.head
    has_same_form = first.tag_ == verb.tag_ or first.tag_ in verb_tags(verb.text) or verb.pos_ == "ADP"
    is_active_after_passive = children(first, "auxpass") and (children(verb, "dobj") or verb.lemma_ in _NEVER_PASSIVE)
    has_its_own = children(verb, "aux", "auxpass", *SUBJECTS)
    if verb.dep_ != "conj" or has_its_own or is_active_after_passive or not has_same_form:
        return []
    return [word for word in children(first, *AUXILIARIES) if word.i < first.i] or _shared_helpers(first)


def _are_separate(heads: list[Token]) -> bool:
    joints = {word.lower_ for head in heads for word in children(head, "cc")}
    if len(heads) < 2 or not joints or joints - {"and", "but"}:
        return False
    return all(_is_complete(one, other, joints) for one, other in pairwise(heads))


def _are_alike(head: Token, following: Token) -> bool:
    """Whether the second can take the place of the first, as the "shut" of "pulls the door shut" cannot."""
    if not is_predicate(following):
        is_place = following.pos_ == "ADP" and children(head, "auxpass")  # "are connected and in the same state"
        return bool(is_place or (head.pos_ == following.pos_ and head.pos_ in ("ADJ", "NOUN")))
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
    needs_no_object = head.lemma_ in CHANGES or head.pos_ == "ADJ" or children(head, "auxpass")
    stands_apart = "but" in joints or following.pos_ == "ADP" or children(following, "auxpass", *SUBJECTS)
    return bool(own or stands_apart or (needs_no_object and says_more and not children(head, "auxpass")))
