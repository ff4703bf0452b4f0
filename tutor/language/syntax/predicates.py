"""The clauses of a parse: which verbs make claims of their own, and what belongs to each."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.language.syntax.parsing.habits import object_share
from tutor.language.syntax.parsing.word_kinds import LINKS, is_unclaimed
from tutor.language.syntax.phrases import children, is_negative, is_predicate, whole
from tutor.language.words.hedges import DOUBTING_ADVERBS, HESITATIONS, OPINION_VERBS
from tutor.language.words.lexicon import word_set

if TYPE_CHECKING:
    from spacy.tokens import Doc, Token

SUBJECTS = ("nsubj", "nsubjpass", "expl", "csubj", "csubjpass")
AUXILIARIES = ("aux", "auxpass", "neg")

_VOUCHING = word_set("mean show tell indicate prove know see suggest ensure be")  # "this shows that X" claims X
_ATTITUDES = word_set("think believe say claim assume doubt deny wonder hope suppose guess ask make let help")
_FILLERS = HESITATIONS | DOUBTING_ADVERBS | word_set("well like yeah basically also")
_WEAK_LINKS = word_set("and or that where")  # in "and because" and "so that", the other word is the link
_RELATIVES = word_set("that which who whom")


@dataclass(frozen=True)
class Predicate:
    """The head of a clause, and the heads of the phrases that belong to it, shared ones included."""

    head: Token
    subject: Token | None
    auxiliaries: list[Token]
    rest: list[Token]  # objects and modifiers, in the order in which to say them
    link: str


def claim_heads(doc: Doc) -> list[Token]:
    """The verbs that head a claim, and the heads of fragments."""
    return [token for token in doc if _heads_claim(token)]


def _heads_claim(token: Token) -> bool:
    if token.dep_ == "ROOT" or (token.dep_ == "intj" and token.lower_ in ("yes", "no")):
        return True
    if not is_predicate(token) or any(word.lower_ == "to" for word in children(token, "aux")):
        return False
    above = token.head
    if token.dep_ == "conj" and not children(token, *SUBJECTS):
        return is_predicate(above) and _heads_claim(above)
    if not _has_tense(token) or any(is_predicate(word) and _withholds(word, token) for word in token.ancestors):
        return False
    if token.dep_ == "ccomp":
        asks = any(word.tag_.startswith("W") or word.lower_ in ("if", "whether") for word in token.lefts)
        return token.i < above.i or not asks
    if token.dep_ == "relcl":
        return above.pos_ != "PRON"
    return token.dep_ in ("conj", "advcl", "parataxis", "dep", "acl")


def _has_tense(verb: Token) -> bool:
    return any(word.tag_ in ("VBZ", "VBP", "VBD", "MD") for word in (verb, *children(verb, "aux", "auxpass")))


def _withholds(verb: Token, inner: Token) -> bool:
    """Whether `verb` reports or denies the clause of `inner`: "people think that", "it is not because"."""
    branch = next(child for child in verb.children if child == inner or child.is_ancestor(inner))
    if any(is_unclaimed(word) for word in branch.lefts):
        return True
    if branch.dep_ != "ccomp" or branch.i < verb.i:
        return False
    return any(map(is_negative, verb.children)) or (verb.lemma_ in _ATTITUDES and not _is_hedge(verb))


def _is_hedge(verb: Token) -> bool:
    return verb.lemma_ in OPINION_VERBS and any(word.lower_ == "i" for word in children(verb, "nsubj"))


def is_empty(predicate: Predicate) -> bool:
    """Whether the clause only frames another: "I think", "it is (because)", "this means"."""
    head, subject = predicate.head, predicate.subject
    says_more = any(word.dep_ != "ccomp" or not _heads_claim(word) for word in predicate.rest)
    if says_more or any(map(is_negative, predicate.auxiliaries)):
        return False
    if not is_predicate(head):
        return head.lower_ in _FILLERS or head.lower_ in LINKS or head.is_punct or head.is_space
    is_vague = (
        subject is not None
        and subject.left_edge == subject.right_edge
        and subject.lower_ in ("it", "this", "that", "which")
    )
    return _is_hedge(head) or (is_vague and head.lemma_ in _VOUCHING)


def predicate_of(head: Token, apart: frozenset[int]) -> Predicate:
    """The clause of `head`. `apart` holds the heads of all the claims."""
    own = [child for child in head.children if _belongs(child, apart)]
    links = [word for word in own if word.i < head.i and _is_link(word)]
    subject = _subject(head)
    helpers = [word for word in own if word.dep_ in AUXILIARIES and word.i < head.i]
    auxiliaries = [word for helper in helpers for word in whole(helper, apart).tokens]
    rest = [word for word in own if word != subject and word not in links and word not in helpers]
    if head.dep_ == "relcl" and _lacks_relative(head):
        rest.append(head.head)
    return Predicate(
        head,
        subject,
        auxiliaries or _shared_auxiliaries(head),
        rest + _shared_object(head),
        min((word.lower_ for word in links), key=lambda word: word in _WEAK_LINKS, default=_conjunction(head)),
    )


def _belongs(word: Token, apart: frozenset[int]) -> bool:
    """Whether a word says something in its head's clause, unlike another claim, a comma or an "um"."""
    if word.i in apart:
        return word.dep_ == "ccomp" and word.i > word.head.i  # "shows that it is hot" needs its object
    if word.n_lefts or word.n_rights:
        return True
    joins_claims = word.dep_ == "cc" and any(other.i in apart and other.i > word.i for other in word.head.rights)
    is_filler = word.lower_ in _FILLERS and word.dep_ in ("intj", "advmod", "dep") and word.i < word.head.i
    return not (word.is_punct or word.is_space or joins_claims or is_filler)


def _is_link(word: Token) -> bool:
    is_pronoun = word.lower_ == "that" and word.dep_ != "mark"
    return word.lower_ in LINKS | _WEAK_LINKS and not is_pronoun and not (word.n_lefts or word.n_rights)


def _conjunction(head: Token) -> str:
    joints = [word for word in children(head.head, "cc") if word.i < head.i] if head.dep_ == "conj" else []
    return joints[-1].lower_ if joints else ""


def _subject(head: Token) -> Token | None:
    if not is_predicate(head):
        return None
    if subjects := children(head, *SUBJECTS):
        before = [word for word in subjects if word.i < head.i]
        return before[-1] if before else subjects[0]
    if head.dep_ == "relcl":
        return head.head
    return _subject(head.head) if head.dep_ in ("conj", "advcl", "dep") else None


def _shared_auxiliaries(head: Token) -> list[Token]:
    """In "does not store or run", "run" shares "does not". As in the paper, "can take and install" shares no "can"."""
    if head.dep_ != "conj" or children(head, *SUBJECTS) or head.tag_ not in ("VB", "VBN", "VBG"):
        return []
    first = head.head
    shared = [word for word in children(first, *AUXILIARIES) if word.i < first.i] or _shared_auxiliaries(first)
    if _conjunction(head) == "but":
        shared = [word for word in shared if not is_negative(word)]
    return shared if head.tag_ == first.tag_ and (head.tag_ != "VB" or any(map(is_negative, shared))) else []


def _shared_object(head: Token) -> list[Token]:
    """In "fetches and decodes instructions" both verbs take the object; in "cools and forms crystals" only one."""
    following = [word for word in head.rights if word.dep_ not in ("cc", "punct")]
    if [word.dep_ for word in following] != ["conj"] or object_share(head.text) < 0.3 or children(head, "auxpass"):
        return []
    verb = following[0]
    if verb.n_lefts or verb.lemma_ in ("become", "form", "cause"):
        return []
    return children(verb, "dobj") or _shared_object(verb)


def _lacks_relative(verb: Token) -> bool:
    """Whether the noun before the clause is its object, with no "that" to say so: "the programs you run"."""
    marked = any(word.tag_.startswith("W") or word.lower_ == "that" for word in verb.subtree if word.i < verb.i)
    return not marked and bool(children(verb, *SUBJECTS))


def relative_pronouns(doc: Doc) -> dict[int, Token]:
    """The noun that each "which", "who" or "that" stands for, by token index."""
    nouns = {}
    for token in doc:
        if token.lower_ in _RELATIVES and token.dep_ not in ("mark", "det"):
            verb = next((word for word in token.ancestors if is_predicate(word)), None)
            if verb is not None and verb.dep_ == "relcl" and token.i < verb.i and _heads_claim(verb):
                nouns[token.i] = verb.head
    return nouns
