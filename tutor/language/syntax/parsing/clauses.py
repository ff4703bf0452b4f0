"""Finding a sentence's clauses and their verbs where the parser cannot be trusted to.

The parser reads "RAM stores data" as one long noun, and has never seen a run-on. But students write clauses, and a
clause has a subject and a verb that agrees with it. So we search (Viterbi) for the cheapest way to read the words as
a row of clauses. Each word pays for being read as a kind that the tagger doubts, and each step for odd grammar or for
going against a word's habits.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from tutor.language.syntax.parsing.neighbours import NEIGHBOURS, NO_OBJECT, cost_of_no_object, costs_of_habits
from tutor.language.syntax.parsing.parser import beside
from tutor.language.syntax.parsing.word_kinds import HEADS, JOINS, NOMINAL, NOUNS, VERBS, Kind, possible_kinds
from tutor.language.words.lexicon import word_set

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

NO_VERB = 6.5
FRAGMENT = 3.5  # in place of NO_VERB, for up to four words
NO_SUBJECT = 3.0
NO_MAIN_CLAUSE = 4.0  # after an opening "if"
RUN_ON = 2.0
RUN_ON_AFTER_LINK = 1.0
CARELESS = -1.4  # for a run-on, in a text that does not even start with a capital
JOINED = 0.3  # a new clause at "and" or a comma
DISAGREEMENT = 5.0
UNGRAMMATICAL = 9.0
SHORT = 10  # tokens; the tagger is doubted on a sentence this short, or on an unpunctuated one twice as long
BEAM = 9.0  # readings this far behind the best are dropped

# Words that a clause may follow. After the first five, a clause is likelier than an object.
_REPORTING = dict.fromkeys(word_set("think believe guess suppose reckon"), -3.0) | dict.fromkeys(
    word_set("say claim know mean show suggest indicate prove hope assume sure ensure tell"), 0.5
)

_CONDITIONS = word_set("if when while unless although after as once")
_ODD_IN_SUBJECT = [(Kind.AND, Kind.PRONOUN), (Kind.PRONOUN, Kind.NOUN), (Kind.PRONOUN, Kind.PLURAL)]


@dataclass
class Clause:
    """A stretch of a sentence that can be parsed by itself."""

    tokens: list[Token] = field(default_factory=list)
    kinds: list[Kind] = field(default_factory=list)
    verbs: list[Token] = field(default_factory=list)  # those that carry tense


class _State(NamedTuple):
    last: Kind | None = None  # the last word that matters; None at the start of a clause
    has_verb: bool = False
    form: Kind | None = None  # the form of verb that the subject calls for, or that it got; None: any
    settled: bool = False  # the subject's main noun has been read, so later nouns do not change `form`
    suspended: bool = False  # inside a clause within the subject, with the main verb still to come
    linked: bool = False  # opened by a word such as "if", so another clause is to be expected
    after_noun: bool = False  # the "and" or comma just read follows a noun


class _Path(NamedTuple):
    cost: float
    previous: _Path | None = None
    kind: Kind = Kind.OTHER
    opens_clause: bool = False
    is_verb: bool = False


def find_clauses(sentence: Span) -> list[Clause]:
    """The sentence cut where a clause begins that does not lie inside another."""
    paths = {_State(): _Path(0)}
    inverted = _inverted_auxiliary(sentence)
    is_bare = sentence[0].is_lower and not any(token.is_punct for token in sentence)
    doubtful = len(sentence) <= SHORT * (1 + is_bare)
    in_brackets = False
    for token in sentence:
        in_brackets = (in_brackets or token.text == "(") and token.text != ")"
        if token.i <= inverted:  # "Why does" is followed by a subject and a bare verb
            paths = {_State(form=Kind.VERB, settled=True): _Path(0, next(iter(paths.values())))}
        else:
            paths = _advance(paths, token, in_brackets, doubtful)
    path: _Path | None = paths[min(paths, key=lambda state: paths[state].cost + _cost_to_stop(state, sentence))]
    steps = []
    while path and path.previous:
        steps.append(path)
        path = path.previous
    clauses: list[Clause] = []
    for token, step in zip(sentence, reversed(steps), strict=True):
        if step.opens_clause or not clauses:
            clauses.append(Clause())
        clauses[-1].tokens.append(token)
        clauses[-1].kinds.append(step.kind)
        clauses[-1].verbs += [token] * step.is_verb
    is_edited = sentence[0].is_title and any(token.text == "," for token in sentence)
    return _mended(clauses) if is_edited else clauses


def _cost_to_stop(state: _State, sentence: Span) -> float:
    last = next((token for token in reversed(sentence) if token.is_alpha), sentence[-1])
    is_phrase = not state.has_verb and sum(token.is_alpha for token in sentence) <= 4
    return (
        _cost_to_end(state)
        + (FRAGMENT - NO_VERB) * is_phrase
        + (cost_of_no_object(last) if state.last in VERBS else 0)
        + NO_MAIN_CLAUSE * (state.linked and sentence[0].lower_ in _CONDITIONS)
    )


def _mended(clauses: list[Clause]) -> list[Clause]:
    """Undoes any cut that splits a phrase of spaCy's own parse, which is more reliable on well-edited prose."""
    mended = clauses[:1]
    for clause in clauses[1:]:
        if clause.kinds[0] is Kind.LINK or not _cuts_a_phrase(clause):
            mended.append(clause)
        else:
            last = mended[-1]
            mended[-1] = Clause(last.tokens + clause.tokens, last.kinds + clause.kinds, last.verbs + clause.verbs)
    return mended


def _cuts_a_phrase(clause: Clause) -> bool:
    if not clause.verbs or clause.verbs[0].pos_ not in ("VERB", "AUX"):
        return False
    verb, start = clause.verbs[0], clause.tokens[0].i
    verb = verb.head if verb.dep_.startswith("aux") else verb
    has_own_subject = any("subj" in word.dep_ and word.left_edge.i >= start for word in verb.children)
    return verb.dep_ in ("relcl", "acl") or verb.left_edge.i > start + 1 or not has_own_subject


def _inverted_auxiliary(sentence: Span) -> int:
    """Where the "does" or "can" of a question stands before its subject, or -1."""
    for token in sentence[:6]:
        if token.pos_ == "PRON" and token.i > sentence.start:
            break
        if token.lemma_ == "do" or token.tag_ == "MD":
            asks = (sentence[0].tag_.startswith("W") or token.i == sentence.start) and sentence[-1].text == "?"
            following = [word for word in token.doc[token.i + 1 : token.i + 3] if word.pos_ not in ("PART", "ADV")]
            has_subject = (
                token.lemma_ == "do" or sentence[0].tag_ == "WRB" or any(w.tag_ != "VB" for w in following[:1])
            )
            return token.i if asks and has_subject and sentence[-1].i > token.i + 1 else -1
    return -1


def _advance(paths: dict[_State, _Path], token: Token, in_brackets: bool, doubtful: bool) -> dict[_State, _Path]:
    kinds = {Kind.OTHER: 0.0} if in_brackets else possible_kinds(token, doubtful)
    inner = _cost_of_inner_clause(token)
    going_on, stopping = costs_of_habits(token) if doubtful else ({}, NO_OBJECT)
    careless = CARELESS * (doubtful and token.doc[0].is_lower)
    best: dict[_State, _Path] = {}
    for state, path in paths.items():
        for kind, word_cost in kinds.items():
            for after, cost, opens_clause, is_verb in _moves(state, kind, inner):
                habit = 0 if state.suspended and is_verb else going_on.get((state.last, kind), 0)
                if opens_clause:
                    habit = stopping * (state.last in VERBS) + careless * (state.has_verb and kind in NOMINAL)
                total = path.cost + word_cost + cost + habit
                if after not in best or total < best[after].cost:
                    best[after] = _Path(total, path, kind, opens_clause, is_verb)
    limit = min(path.cost for path in best.values()) + BEAM
    return {state: path for state, path in best.items() if path.cost <= limit}


def _cost_of_inner_clause(token: Token) -> float | None:
    """The cost of a missing "that" here, as in "I think it is" and "the programs you run"; None if none can be."""
    if (before := beside(token, -1).lemma_) in _REPORTING:
        return _REPORTING[before]
    verb = next((word for word in token.ancestors if word.dep_ == "relcl"), None)
    if verb is None or verb.left_edge != token:
        return None
    has_gap = not any(child.dep_ in ("dobj", "attr", "acomp") for child in verb.children)
    is_usual = token.lower_ in ("i", "you", "we") or (token.pos_ == "PRON" and verb.head.left_edge.lower_ == "the")
    return 0.5 if has_gap and (is_usual or verb.head.dep_.startswith("nsubj")) else None


@cache
def _moves(state: _State, kind: Kind, inner: float | None) -> list[tuple[_State, float, bool, bool]]:
    """Each way to read the next word: the new state, the cost, whether it opens a clause, whether it has tense."""
    starts = [(state, 0.0, False)]
    if state.last is not None and inner is not None:
        starts.append((_inner_clause(state), inner, False))
    if state.last is not None and kind in (*NOMINAL, Kind.LINK, Kind.AND, Kind.PARTICIPLE, Kind.PREPOSITION):
        marked = kind is Kind.AND or state.last is Kind.COMMA
        run_on = (RUN_ON_AFTER_LINK if state.linked else RUN_ON) + 2 * (kind not in NOMINAL)
        cost = 0 if kind is Kind.LINK else JOINED if marked else run_on
        starts.append((_State(), cost + _cost_to_end(state), True))
    moves = []
    for start, start_cost, opens_clause in starts:
        after, cost, is_verb = _step(start, kind)
        moves.append((after, start_cost + cost, opens_clause, is_verb))
    return moves


def _inner_clause(state: _State) -> _State:
    return _State(Kind.RELATIVE, suspended=state.suspended or not state.has_verb)


def _cost_to_end(state: _State) -> float:
    cost = NO_VERB * (state.suspended or not state.has_verb)
    if state.last in (Kind.DETERMINER, Kind.AND, Kind.RELATIVE):
        return cost + UNGRAMMATICAL
    return cost + 2 * (state.last in (Kind.PREPOSITION, Kind.TO))


def _step(state: _State, kind: Kind) -> tuple[_State, float, bool]:
    if kind is Kind.OTHER or (state.last is None and kind in (Kind.LINK, Kind.RELATIVE, *JOINS)):
        return state._replace(linked=state.linked or kind is Kind.LINK), 0, False
    if kind is Kind.LINK:
        return _inner_clause(state), 1 if state.last is Kind.RELATIVE else UNGRAMMATICAL if state.has_verb else 4, False
    cost = NEIGHBOURS.get((state.last or Kind.OTHER, kind), 0)
    if kind is Kind.RELATIVE:
        return _inner_clause(state), cost, False
    after, more, is_verb = _step_in_predicate(state, kind) if state.has_verb else _step_in_subject(state, kind)
    return after, cost + more, is_verb


def _step_in_subject(state: _State, kind: Kind) -> tuple[_State, float, bool]:
    if kind in VERBS and not (state.last is Kind.TO and kind is Kind.VERB):
        return state._replace(last=kind, has_verb=True, form=kind, settled=False), _cost_of_verb(state, kind), True
    if kind in NOMINAL:
        cost = 3 if (state.last, kind) in _ODD_IN_SUBJECT else 0.01
        form = {Kind.NOUN: Kind.VERB_S, Kind.PLURAL: Kind.VERB}.get(kind)
        return state._replace(last=kind, form=state.form if state.settled else form), cost, False
    form = Kind.VERB if kind is Kind.AND else None if kind is Kind.COMMA or state.last is None else state.form
    cost = 1.5 if kind is Kind.PARTICIPLE and state.last in HEADS else 3 if kind is Kind.COMMA and state.linked else 0.4
    return state._replace(last=kind, form=form, settled=form is not None), cost, False


def _cost_of_verb(state: _State, kind: Kind) -> float:
    if state.last is None:
        return UNGRAMMATICAL if state.settled else NO_SUBJECT
    if state.last is Kind.RELATIVE:
        return 0
    if state.last in (Kind.DETERMINER, Kind.PREPOSITION, Kind.TO, Kind.AND):
        return UNGRAMMATICAL
    cost = 0 if state.last in HEADS else 3 if state.last in (Kind.ADJECTIVE, Kind.COMMA) else 1
    return cost + DISAGREEMENT * (kind is not Kind.PAST and state.form not in (None, kind))


def _step_in_predicate(state: _State, kind: Kind) -> tuple[_State, float, bool]:
    after = state._replace(last=kind, after_noun=False)
    if kind in JOINS:
        return after._replace(after_noun=state.after_noun or state.last in HEADS), 0, False
    if kind not in VERBS:
        # "rises and prices" joins a verb to a noun
        unlike = state.last in JOINS and kind in (*NOUNS, Kind.DETERMINER) and not state.after_noun
        return after, 4.5 if unlike else 1 if kind is Kind.PARTICIPLE and state.last in NOUNS else 0, False
    if kind is Kind.VERB and (state.last is Kind.TO or (state.last in VERBS and not state.suspended)):
        return after._replace(form=None), 0, False  # "to store", "can store"
    if state.suspended and state.last is not Kind.AND:
        cost = UNGRAMMATICAL if state.last in (Kind.DETERMINER, Kind.PREPOSITION, Kind.TO) else 0
        return after._replace(form=kind, suspended=False), cost, True
    if state.last in JOINS:
        return after, 0 if state.form in (None, kind) else 3, True
    return after, 3.5 if kind is Kind.VERB and state.last in HEADS else UNGRAMMATICAL, False  # "makes it go"
