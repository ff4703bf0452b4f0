"""An ideal answer cut into claims that each stand alone.

The segmenter's propositions are too fine to teach one by one: "if the motor runs" is no claim of the teacher's. So we
cut its reading of the answer only where both sides are asserted, and keep the teacher's words.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile
from typing import TYPE_CHECKING, NamedTuple

from tutor.curriculum.conjuncts import by_predicate
from tutor.curriculum.effects import as_event, with_predicate
from tutor.curriculum.naming import Namer
from tutor.curriculum.outline import (
    CONDITIONS,
    as_claim,
    fronted_phrase,
    is_condition,
    link_of,
    mid_sentence,
    subject_of,
)
from tutor.curriculum.overlap import mentions
from tutor.curriculum.sentences import sentences_of
from tutor.language.lexicon import word_set
from tutor.language.phrases import in_full, is_negative
from tutor.language.predicates import SUBJECTS
from tutor.language.reading import read
from tutor.language.word_kinds import LINKS
from tutor.lsa.words import tokenize

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

    Words = list[Token]

_CUTS = word_set("and but so because since therefore thus hence however whereas while yet")
_CONCESSIONS = word_set("although though while whereas because since")
_JOINING = (_CUTS - {"since", "while"}) | word_set("also then consequently instead moreover finally firstly secondly")


class Split(NamedTuple):
    claims: list[str]
    pronouns: list[tuple[str, str]]  # each that points outside its claim, and the name put for it, if any


def split_claims(answer: str, question: str) -> Split:
    """The claims of an answer, as sentences. An opening "Yes" or "B." is no claim, unless it is the whole answer."""
    claims: list[str] = []
    pronouns: list[tuple[str, str]] = []
    namer = Namer(question)
    for sentence in sentences_of(answer, question):
        before = claims[-1] if claims else ""  # what a "This" in this sentence stands for
        for words in filter(None, _statements(list(read(sentence, chat=False).sents))):
            names = namer.names(words)
            pronouns += [(words[0].doc[i].text, name) for i, name in names.items()]
            claim = _spell(words, names, question)
            if claims and _points_back(words):
                event, effect = as_event(before if words[0].i == 0 else claims[-1], question), claim.partition(" ")[2]
                claim = as_claim(f"{event} {effect}") if event else f"{claims.pop().removesuffix('.')}, which {effect}"
            elif claims:
                claim = with_predicate(claim, claims[-1])
            claims += [claim] if any(map(str.isalnum, claim)) else []
        namer.earlier.append(sentence)
    if len(claims) > 1 and len(tokenize(claims[0])) <= 2 and any(mentions(one, claims[0]) for one in claims[1:]):
        del claims[0]  # a short answer, "40 metres.", that the reasoning then repeats
    return Split(list(dict.fromkeys(claims)) or [answer], list(dict.fromkeys(pronouns)))


def _statements(clauses: list[Span]) -> Iterator[Words]:
    """The words of each claim. A condition or a time that opens the sentence holds for those after it."""
    setting: Words = []
    for group in _groups(clauses):
        words = _trimmed([word for clause in group for word in clause])
        main = _main(group)
        if main is None:
            yield words
            continue
        if (own := _setting(words, main)) or group[0].doc[: group[0].start].text.endswith(";"):
            setting = own
        elif setting and (setting[0].lower_ in CONDITIONS or not _tells_of_earlier(main)):
            words = setting + words
        yield from map(_trimmed, by_predicate(words, main.root))


def _tells_of_earlier(clause: Span) -> bool:
    """In "In 1929 banks failed because they had lent too much", the lending was not in 1929."""
    return clause[0].lower_ not in ("so", "and") and clause.root.tag_ in ("VBD", "VBN")


def _groups(clauses: list[Span]) -> list[list[Span]]:
    groups = [clauses[:1]] if clauses else []
    for at, clause in enumerate(clauses[1:], start=1):
        if _is_cut(groups[-1], clauses[at:]):
            groups.append([])
        groups[-1].append(clause)
    return groups


def _main(group: Sequence[Span]) -> Span | None:
    return next((one for one in group if not is_condition(one) and subject_of(one.root)), None)


def _is_cut(before: list[Span], after: list[Span]) -> bool:
    first = [word.lower_ for word in after[0] if not word.is_punct][:2]
    last = before[-1][-1]
    if last.text == ";" or (last.text == ":" and _main(before) and _main(after)):
        return True
    if not first or not _main(before) or not _main(after) or first == ["so", "that"] or is_negative(last):
        return False
    if not is_condition(after[0]) and not subject_of(after[0].root):
        return False
    if is_condition(before[-1]) and first[0] == "and" and last.text != ",":  # "X if A and B"
        return False
    concedes = len(before) == 1 and link_of(before[0]) in (("although", "though") if before[0].start else _CONCESSIONS)
    is_listed = last.text == "," and first[0] not in LINKS and any(one[0].lower_ == "and" for one in after[1:])
    return concedes or is_listed or (first[0] in _CUTS and (first[0] != "while" or last.text == ","))


def _setting(words: Words, main: Span) -> Words:
    if words[0].i < main.start and words[0].lower_ in CONDITIONS:
        return [word for word in words if word.i < main.start]
    fronted = fronted_phrase(main.root)
    return list(fronted or ())


def _trimmed(words: Words) -> Words:
    """Without the words and marks that joined it to its neighbours."""

    def joins(word: Token) -> bool:
        return word.is_space or word.text in (",", ";", ":", ".", "–", "—") or word.lower_ in _JOINING

    kept = list(dropwhile(joins, words))
    kept = kept[1:] if [word.lower_ for word in kept[:2]] == ["even", "though"] else kept
    if len(kept) > 1 and kept[0].lower_ in _CONCESSIONS and kept[0].dep_ == "mark" and kept[-1].sent == kept[0].sent:
        kept = kept[1:]
    kept = list(dropwhile(lambda word: joins(word) and word.pos_ != "ADV", reversed(kept)))[::-1]
    return kept if kept and kept[0].lower_ != "of" else words


def _points_back(words: Words) -> bool:
    """Whether the claim opens with a "this" that stands for all of the one before."""
    return len(words) > 1 and words[0].lower_ in ("this", "that") and words[0].dep_ in SUBJECTS


def _spell(words: Words, names: Mapping[int, str], question: str) -> str:
    text = ""
    for word, following in zip(words, [*words[1:], None], strict=True):
        if names.get(word.i - 1) and word.text.startswith("'"):
            text += f" {in_full(word)}"
        else:
            text += names.get(word.i) or (mid_sentence(word, question) if text else word.text)
        text += word.whitespace_ if following and following.i == word.i + 1 else " "
    return as_claim(text)
