"""The shape of one claim: its main verb, its subject, and the condition under which it holds."""

from __future__ import annotations

import re
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tutor.language.lexicon import function_words, lemmas, verb_tags, word_set
from tutor.language.phrases import children, is_negative, is_predicate
from tutor.language.predicates import SUBJECTS
from tutor.language.reading import read
from tutor.language.word_kinds import LINKS

if TYPE_CHECKING:
    from spacy.tokens import Doc, Span, Token

CONDITIONS = word_set("if when whenever unless until once as after before")
REPORTING = word_set("mean show know see tell say think find indicate suggest")
# Verbs of which one cannot ask "What does it do?". The first kind can be asked about with their own verb.
HOLDING = word_set(
    """contain include need require know want believe fear own owe lack show see involve resemble receive lose gain
    expect prove mean represent indicate think argue"""
)
STATES = HOLDING | word_set(
    """be have consist equal seem remain stay depend belong cost weigh lie exist matter like become get feel hope lead
    occur appear happen look sit come sound taste smell stand"""
)
# Verbs for what happens to a thing, which need no object.
CHANGES = word_set(
    """rise fall sink float slip slide melt freeze boil evaporate condense dissolve expand contract relax swell shrink
    cool overheat vibrate grow die decay rot mutate move run stop collide explode burst fail disappear react collapse
    crash increase decrease decline change become go drop stay remain"""
)
_ALSO_NAMES = word_set("earth mars mercury china turkey congress parliament god python java")
_JOINTS = word_set("and but so then even only just")
_CONNECTING_NOUNS = word_set("example instance result addition contrast fact turn general short hand this that")


def read_prose(text: str) -> Doc:
    """The parse of a teacher's words. The parser knows only the straight apostrophe."""
    return read(re.sub(r"(?<=\w)’(?=\w)", "'", text), chat=False)


@dataclass(frozen=True)
class Outline:
    verb: Token  # or the head of a fragment
    subject: Span | None
    setting: Span | None  # what comes before the subject: "if it is cold", "in the morning"

    @staticmethod
    def of(claim: Doc | str) -> Outline:
        clauses = list((read_prose(claim) if isinstance(claim, str) else claim).sents)
        mains = (one for one in clauses if _link_of(one) not in LINKS and (subject_of(one.root) or _commands(one.root)))
        main = next(mains, clauses[0])
        conditions = (one for one in clauses if one.end == main.start and is_condition(one) and subject_of(one.root))
        return Outline(main.root, subject_of(main.root), next(conditions, None) or _fronted_phrase(main.root))

    @property
    def doc(self) -> Doc:
        return self.verb.doc

    @property
    def last_word(self) -> Token:
        return next((word for word in reversed(self.doc) if word.text != "."), self.verb)

    @property
    def finite(self) -> Token:
        """The word that carries the tense."""
        return [*children(self.verb, "aux", "auxpass"), self.verb][0]

    @property
    def is_instruction(self) -> bool:
        return _commands(self.verb)

    @property
    def is_sentence(self) -> bool:
        """Not a fragment, nor a condition with nothing that follows from it."""
        has_tense = self.finite.tag_ not in ("VBG", "TO") and not self._is_participle
        return self.is_instruction or bool(self.subject and has_tense and not is_condition(self.verb.sent))

    @property
    def _is_participle(self) -> bool:
        """The "introduced" of "A set of laws introduced by Roosevelt"."""
        return self.finite == self.verb and bool(children(self.verb, "agent"))

    @property
    def is_action(self) -> bool:
        """Whether the subject does something."""
        return not (self.negated or self.verb.lemma_ in STATES or children(self.verb, "auxpass"))

    @property
    def question_word(self) -> str:
        """What opens a question on an active verb: "does", "did", "should". Empty if there is no plain one."""
        if helpers := children(self.verb, "aux", "auxpass"):
            return helpers[0].lower_ if len(helpers) == 1 and self.verb.tag_ == "VB" and helpers[0].is_alpha else ""
        if verb_tags(self.verb.text) >= {"VB", "VBD"}:  # "cut" and "spread" show no tense
            return ""
        return {"VBZ": "does", "VBP": "do", "VB": "do", "VBD": "did"}.get(self.verb.tag_, "")

    @property
    def negated(self) -> bool:
        return any(map(is_negative, self.verb.subtree))


def is_condition(clause: Span) -> bool:
    return _link_of(clause) in CONDITIONS


def _link_of(clause: Span) -> str:
    """The word that sets a clause's role: the "if" of "and only if". Nothing, if it opens only a part of the clause."""
    first = next((word for word in clause if not word.is_punct and word.lower_ not in _JOINTS), None)
    fronted = _fronted_phrase(clause.root)
    return "" if first is None or (fronted and first in fronted) else first.lower_


def _commands(verb: Token) -> bool:
    opens = all(word.dep_ == "advmod" and word.lower_ not in LINKS for word in verb.lefts)
    return (
        verb.tag_ == "VB"
        and opens
        and len(verb.doc) > 2
        and (verb.left_edge.i == 0 or verb.left_edge.nbor(-1).text == ",")
    )


def subject_of(verb: Token) -> Span | None:
    """With any words around it that the parser left loose, such as the first half of "terminal 1 and terminal 2"."""
    subjects = [word for word in children(verb, *SUBJECTS) if word.i < verb.i]
    if not subjects or not is_predicate(verb):
        return None
    start = subjects[-1].left_edge.i
    for word in reversed([word for word in verb.lefts if word.i < start]):
        is_phrase = word.dep_ in ("advcl", "ccomp", "advmod", "npadvmod", "mark") or children(word, "pobj", "pcomp")
        is_mark = word.is_punct and not word.is_quote
        if is_phrase or is_mark or word.lower_ in LINKS or (word.dep_ == "cc" and word.is_sent_start):
            break
        start = word.left_edge.i
    later = (word for word in verb.lefts if word.i > subjects[-1].i)
    loose = [word for word in later if word.dep_ in ("compound", "prep") or word.is_quote]
    return verb.doc[start : [subjects[-1], *loose][-1].right_edge.i + 1]


def _fronted_phrase(verb: Token) -> Span | None:
    """A time, place or condition that comes before the subject."""
    subject = subject_of(verb)
    phrases = (
        phrase_of(word)
        for word in children(verb, "prep", "advcl")
        if subject and word.i < subject.start and word.left_edge != word.right_edge
    )
    return next((one for one in phrases if one[-1].lower_ not in _CONNECTING_NOUNS), None)


def can_be_noun(word: Token) -> bool:
    """False for a word that the parser took for a noun against the dictionary: "made the wrap vibrate"."""
    entry = lemmas(word.text)
    return not entry or "NOUN" in entry or word.lower_.endswith("ing") or word.is_title


def is_enclosed(word: Token) -> bool:
    """Whether the word is within brackets or quotation marks."""
    return bool(re.search(r"(?:[(\[][^)\]]*|(?:^|\s)(?:[\"“][^\"”]*|['‘][^'’]*))$", word.doc.text[: word.idx]))


def phrase_of(head: Token) -> Span:
    return head.doc[head.left_edge.i : head.right_edge.i + 1]


def as_claim(words: str) -> str:
    """Words as a sentence. A first word such as "pH", or the x of "x = 2", keeps its case."""
    text = re.sub(r" \.$", ".", words.strip(" ,;:–—"))
    text = text[0].upper() + text[1:] if re.match(r"(?:a|[a-z]{2,})\b(?! ?[=(])", text) else text
    return text if re.search(r"[.?!。！？][\"”’)]?$", text) else f"{text}."


def as_words(phrase: Span, question: str) -> str:
    """A phrase for the middle of another sentence."""
    return (_mid_sentence(phrase[0], question) + phrase.text[len(phrase[0]) :]).strip(" ,;:.")


def _mid_sentence(word: Token, question: str) -> str:
    """A word without the capital that it had only for coming first."""
    if word.text == "I" or not word.is_title or (word.i and not word.doc[: word.i].text.endswith((".", ";", ":"))):
        return word.text
    if len(word) == 1:
        return word.lower_ if word.dep_ == "det" and word.lower_ == "a" else word.text
    around = f"{word.doc.text} {question}"
    if word.lower_ in function_words():
        return word.lower_
    if re.search(rf"[a-z,] {re.escape(word.text)}\b", around):
        return word.text
    if re.search(rf"\b{re.escape(word.lower_)}", around):
        return word.lower_
    is_person = re.match(rf"{re.escape(word.text)}\b.*\b(?:s?he|his|her)\b", question, re.IGNORECASE)
    goes_on = re.match(r"[A-Z]\w", word.doc[word.i + 1 :].text)  # "Pope Julius", but not "Bulb A"
    is_name = word.pos_ == "PROPN" and (goes_on or word.lower_ in _ALSO_NAMES)
    is_common = (
        lemmas(word.text)
        or word.tag_ in ("NNS", "VBG")
        or word.lower_.endswith(("ic", "al", "sis", "ing", "tion", "ism"))
    )
    return word.lower_ if is_common and not (is_person or is_name) else word.text
