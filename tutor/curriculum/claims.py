"""An ideal answer cut into claims that each stand alone.

The segmenter's propositions are too fine to teach one by one: "if the motor runs" is no claim of the teacher's. So we
cut its reading of the answer only where both sides are asserted, and keep the teacher's words.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import dropwhile, pairwise
from typing import TYPE_CHECKING, NamedTuple

from tutor.curriculum.naming import choose_names
from tutor.curriculum.outline import (
    CONDITIONS,
    REPORTING,
    as_claim,
    fronted_phrase,
    is_condition,
    mid_sentence,
    subject_of,
)
from tutor.curriculum.overlap import mentions
from tutor.curriculum.sheet import BULLET
from tutor.language.lexicon import verb_tags, word_set
from tutor.language.phrases import children, in_full, is_negative, is_predicate
from tutor.language.predicates import AUXILIARIES, SUBJECTS
from tutor.language.pronouns import replacements
from tutor.language.reading import read
from tutor.language.word_kinds import LINKS
from tutor.lsa.words import STOP_WORDS, tokenize

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

    Words = list[Token]

_WRAPPED_LINE = 60  # characters; a line this long with no full stop was broken by the margin
_CUTS = word_set("and but so because since therefore thus hence however whereas while yet")
_CONCESSIONS = word_set("although though while whereas because since")
_JOINING = (_CUTS - {"since", "while"}) | word_set("also then consequently instead moreover finally firstly secondly")
_VERDICT = re.compile(r"(?:(?i:yes|no|true|false|(?:i )?(?:dis)?agree)\s*[.,;:!–-]|[A-Z]\w+['’]s\.)\s+(?=\w)")
_OPTION = re.compile(r"\(?([A-Z])[.)]\s+(?=[A-Z\d])")
_FRAME = re.compile(
    r"(?:(?:this|that|it) is (?:because|why)|(?:this|that) means(?: that)?|so that|as a result,|for example,"
    r"|in addition,|\d{1,2}[:)])\s+",
    re.IGNORECASE,
)
_WHICH_MEANS = re.compile(r",? which means (?:that )?(?=(?:the|an?|it|they|there) )")
_BRACKETED_SENTENCE = re.compile(r"(?:^|(?<=[.!?] ))[(\[]([A-Z][^\[\]]*?[.!?])[)\]](?= |$)")
_SENTENCE_END = re.compile(r"[.!?][\"”')]*\s*$")


class Split(NamedTuple):
    claims: list[str]
    pronouns: list[tuple[str, str]]  # each that points outside its claim, and the name put for it, if any


def split_claims(answer: str, question: str) -> Split:
    """The claims of an answer, as sentences. An opening "Yes" or "B." is no claim, unless it is the whole answer."""
    claims: list[str] = []
    pronouns: list[tuple[str, str]] = []
    earlier: list[str] = []
    for sentence in _sentences(answer, question):
        doc = read(sentence, chat=False)
        names = replacements(doc, question, earlier)
        for words in _statements(list(doc.sents)):
            needed = choose_names(words, names, question, " ".join(earlier))
            pronouns += [(doc[i].text, name) for i, name in needed.items()]
            claim = _spell(words, needed, question)
            if claims and _points_back(words):
                claim = f"{claims.pop().removesuffix('.')}, which {claim.partition(' ')[2]}"
            claims += [claim] if any(map(str.isalnum, claim)) else []
        earlier.append(sentence)
    if len(claims) > 1 and len(tokenize(claims[0])) <= 2 and any(mentions(one, claims[0]) for one in claims[1:]):
        del claims[0]  # a short answer, "40 metres.", that the reasoning then repeats
    return Split(list(dict.fromkeys(claims)) or [answer], list(dict.fromkeys(pronouns)))


def whole_answer(answer: str) -> str:
    """An answer as one paragraph."""
    return " ".join(map(as_claim, _points(answer)))


def _sentences(answer: str, question: str) -> Iterator[str]:
    """By the parser's clauses, which "U.S." and "J. K. Rowling" do not end."""
    for point in _points(answer):
        plain = _WHICH_MEANS.sub(". ", _BRACKETED_SENTENCE.sub(r"\1", _without_verdict(point, question)))
        sentence = ""
        for clause in (doc := read(plain, chat=False)).sents:
            sentence += clause.text_with_ws
            if clause.end == len(doc) or _SENTENCE_END.search(sentence):
                yield sentence[frame.end() :] if (frame := _FRAME.match(sentence)) else sentence
                sentence = ""


def _without_verdict(point: str, question: str) -> str:
    """A letter is a choice only if the question has it: the E of "E. Coli" stays."""
    option = _OPTION.match(point)
    verdict = option if option and re.search(rf"\b{option[1]}\b", question) else _VERDICT.match(point)
    return point[verdict.end() :] if verdict else point


def _points(answer: str) -> list[str]:
    """The paragraphs and list items of an answer, each on one line."""
    lines = [" ".join(line.split()) for line in answer.splitlines()]
    points: list[str] = []
    for before, line in pairwise(["", *lines]):
        bullet = BULLET.match(line) if len(lines) > 1 else None
        runs_on = len(before) >= _WRAPPED_LINE or before.endswith(",") or before.rpartition(" ")[2] in STOP_WORDS
        if before and line and not bullet and runs_on:
            points[-1] += f" {line}"
        elif line:
            points.append(line[bullet.end() :] if bullet else line)
    return [point for point in points if not point.endswith(":")] or points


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
        yield from _by_verb(words, main.root)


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
    if last.text == ";":
        return True
    if not first or not _main(before) or not _main(after) or first == ["so", "that"] or is_negative(last):
        return False
    if not is_condition(after[0]) and not subject_of(after[0].root):
        return False
    if is_condition(before[-1]) and first[0] == "and" and last.text != ",":  # "X if A and B"
        return False
    concedes = len(before) == 1 and before[0][0].lower_ in _CONCESSIONS and not before[0].start
    is_listed = last.text == "," and first[0] not in LINKS and any(one[0].lower_ == "and" for one in after[1:])
    return concedes or is_listed or (first[0] in _CUTS and (first[0] != "while" or last.text == ","))


def _setting(words: Words, main: Span) -> Words:
    if words[0].i < main.start and words[0].lower_ in CONDITIONS:
        return [word for word in words if word.i < main.start]
    fronted = fronted_phrase(main.root)
    return list(fronted or ())


def _by_verb(words: Words, main: Token) -> list[Words]:
    """Each verb of "A is smooth and has a fine grain", or of "A needs to rest and drink water", makes a claim."""
    verb = next((one for one in children(main, "xcomp") if one.conjuncts and children(one, "aux")), main)
    verbs = [verb, *sorted(word for word in verb.conjuncts if word.i > verb.i)]
    subject = subject_of(main)
    if not subject or not _are_separate(verbs) or (verb != main and children(main, "neg")):
        return [words]
    lead = [word for word in words if word.i < (subject.end if verb == main else verb.left_edge.i)]
    cuts = [-1, *(one.left_edge.i for one in verbs[1:]), len(verb.doc)]
    claims = []
    for one, (start, end) in zip(verbs, pairwise(cuts), strict=True):
        own = [word for word in words if start <= word.i < end and word.lower_ not in ("therefore", "thus")]
        helpers = _shared_helpers(one)
        if any(map(is_negative, helpers)):  # "does not rust and break" denies neither alone
            return [words]
        claims.append(_trimmed(own if one == verb or children(one, *SUBJECTS) else [*lead, *helpers, *own]))
    return claims


def _shared_helpers(verb: Token) -> Words:
    """The "can" of "can spray out and scald you", but not the "was" of "was elected and signed the law"."""
    first = verb.head
    has_same_form = first.tag_ == verb.tag_ or first.tag_ in verb_tags(verb.text)
    is_active_after_passive = children(first, "auxpass") and children(verb, "dobj")
    if (
        verb.dep_ != "conj"
        or children(verb, "aux", "auxpass", *SUBJECTS)
        or is_active_after_passive
        or not has_same_form
    ):
        return []
    return [word for word in children(first, *AUXILIARIES) if word.i < first.i] or _shared_helpers(first)


def _are_separate(verbs: Words) -> bool:
    """Not if they share an object ("fetches and decodes it") or a "than", or if the first reports the others."""
    joints = {word.lower_ for verb in verbs for word in children(verb, "cc")}
    if len(verbs) < 2 or not joints or joints - {"and", "but"} or not all(map(is_predicate, verbs)):
        return False
    for verb, following in pairwise(verbs):
        own = {word.lower_ for word in verb.doc[verb.i + 1 : following.left_edge.i] if not word.is_punct} - joints
        shares_than = "than" not in own and any(word.lower_ == "than" for word in following.subtree)
        is_complete = bool(own or children(following, "auxpass", *SUBJECTS))
        if shares_than or not is_complete or verb.lemma_ in REPORTING:
            return False
    return True


def _trimmed(words: Words) -> Words:
    """Without the words and marks that joined it to its neighbours."""

    def joins(word: Token) -> bool:
        return word.is_space or word.text in (",", ";", ":", ".", "–", "—") or word.lower_ in _JOINING

    kept = list(dropwhile(joins, words))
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
