"""Questions that point at a claim by naming what it is about, and leave its key word out."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from tutor.authoring.claims.outline import CHANGES, HOLDING, Outline, as_words, can_be_noun, phrase_of
from tutor.authoring.claims.overlap import mentions
from tutor.authoring.claims.topic import topics_of
from tutor.authoring.help.key_traits import VAGUE, is_polar
from tutor.language.lexicon import verb_tags, word_set
from tutor.language.phrases import children, is_negative
from tutor.language.word_kinds import LINKS
from tutor.lsa.words import STOP_WORDS

if TYPE_CHECKING:
    from spacy.tokens import Span, Token

LONGEST_TOPIC, LONGEST_CUE = 12, 4  # tokens

_INTENDING = word_set("need want have try hope decide")
_PROPORTION = re.compile(
    r"\bthe (?:more|less|\w+er)\b[^,]*, the (?:more|less|\w+er) (?:\w+ )?(?:the|it|they|you)\b", re.I
)
_QUANTIFIERS = word_set("many much some few fewer less more several all most")
_POINTING = _QUANTIFIERS | word_set("this that these those one others everyone everybody")
_ROLES = ("nsubj", "nsubjpass", "dobj", "pobj", "attr")


class Cues:
    """The hints that can be made for the claim that `key` is part of."""

    def __init__(self, key: Span, question: str) -> None:
        self.key, self.question = key, question
        self.claim = Outline.of(key.doc)
        self.subject = self._topic(self.claim.subject) if self.claim.is_sentence else ""

    def __iter__(self) -> Iterator[str]:
        """The most pointed first."""
        if _PROPORTION.search(self.key.doc.text):
            yield "Two things change together here. What does one do to the other?"
            yield "What goes up or down here, and with what?"
        setting, aspect = self._setting(), self._aspect()
        if setting and self.claim.subject and self.claim.subject.root.lemma_ in setting.lower():
            yield f"What happens {setting}?"
        if self.subject:
            yield from (f"{ask} {setting}".strip() + "?" for ask in (*self._pointed(), *self._open(aspect)))
        elif setting:
            yield f"What happens {setting}?"
        elif not aspect:
            yield from self._about_instruction()
        for topic in filter(None, [aspect, *map(self._topic, self._noun_phrases())]):
            yield f"What can you say about {topic}?"
        for one in topics_of(self.question)[:1]:
            if one.name.lower() in self.key.doc.text.lower():
                yield f"What can you say about {one.name}?"

    def _pointed(self) -> Iterator[str]:
        claim, subject = self.claim, self.subject
        verb, auxiliary, objects = claim.verb, claim.question_word, children(claim.verb, "dobj", "ccomp")
        if rival := self._topic(self._compared_with()):
            yield f"How would you compare {subject} {'and' if ' with ' in subject else 'with'} {rival}"
        is_change = verb.lemma_ in CHANGES or (claim.setting and verb.lemma_ == "be" and self.key.root.tag_ == "JJR")
        if claim.negated:
            return
        if is_change and not objects:
            tense = claim.finite
            happens = f"{tense.lower_} happen" if tense.lower_ in ("will", "would") else "happens"
            yield f"What {'happened' if tense.tag_ == 'VBD' else happens} to {subject}"
        if auxiliary and verb.lemma_ in _INTENDING and re.match(r"to (?!be\b)", verb.doc[verb.i + 1 :].text):
            yield f"What {auxiliary} {subject} {verb.lemma_} to do"
        if auxiliary and verb.lemma_ in HOLDING and objects and verb not in self.key:
            yield f"What {auxiliary} {subject} {verb.lemma_}"

    def _open(self, aspect: str) -> Iterator[str]:
        claim, subject = self.claim, self.subject
        if claim.verb in self.key and claim.verb.tag_ == "VBN" and " and " not in subject and self._partner():
            yield f"What is the relation between {subject} and {self._partner()}"
        lead_in = f"Think about {cue}. " if (cue := aspect or self._other_thing()) else ""
        if claim.question_word and claim.is_action:
            yield from (f"{lead_in}What {more}{claim.question_word} {subject} do" for more in ("", "else "))
        if [word.lower_ for word in children(claim.verb, "aux", "neg")] == ["should", "have"]:
            yield f"What should {subject} have done"
        yield from (f"{lead_in}What {more}can you say about {subject}" for more in ("", "else "))

    def _other_thing(self) -> str:
        """Something new that the claim names, where its subject is only the question's own topic."""
        if not mentions(self.question, self.subject):
            return ""
        verb = self.claim.verb
        things = (one for one in self._noun_phrases() if verb.i < one.start < verb.sent.end and len(one) <= LONGEST_CUE)
        return next((name for name in map(self._topic, things) if name and not mentions(self.question, name)), "")

    def _about_instruction(self) -> Iterator[str]:
        """For a claim such as "Put acid on the rock"."""
        verb = self.claim.verb
        for noun in children(verb, "dobj") if self.claim.is_instruction else ():
            thing = self._topic(noun.doc[noun.left_edge.i : noun.i + 1])
            yield f"What should you do with {thing}?" if thing else "What should you do?"

    def _setting(self) -> str:
        setting = self.claim.setting
        if not setting or self._holds_key(setting) or len(setting) > LONGEST_TOPIC:
            return ""
        following = setting.doc[setting.end - 1 : setting.end + 1]
        is_closed = any(word.text == "," for word in following) or following[-1].pos_ in ("DET", "PRON")
        return as_words(setting, self.question) if is_closed else ""

    def _aspect(self) -> str:
        """The noun that the key describes: "the texture", for "has a finer texture"."""
        word, noun = self.key.root, self.key.root.head
        if word.dep_ not in ("amod", "compound") or noun.pos_ != "NOUN" or noun.i < self.key.end:
            return ""
        if noun.dep_ == "compound" or noun.lemma_ in VAGUE or not can_be_noun(noun):
            return ""
        parts = [one for one in children(noun, "compound") if one.i >= self.key.end]
        return "" if noun.lemma_ in self.subject.lower() else f"the {noun.doc[[*parts, noun][0].i : noun.i + 1]}"

    def _partner(self) -> str:
        links = (word for word in children(self.claim.verb, "prep") if word.lower_ in ("to", "from", "with"))
        return next((self._topic(phrase_of(noun)) for word in links for noun in children(word, "pobj")), "")

    def _compared_with(self) -> Span | None:
        clause = self.claim.verb.sent
        than = next((word for word in clause if word.lower_ == "than" and self.claim.verb.i < word.i), None)
        rest = clause.doc[than.i + 1 : clause.end] if than else None
        is_thing = rest and rest[0].pos_ not in ("NUM", "ADP", "SCONJ", "ADV", "PRON") and not any(map(_is_verb, rest))
        objects = children(self.claim.verb, "dobj")  # in "reads the cache faster than RAM", the subject has no rival
        return rest if is_thing and all(any(map(is_polar, one.subtree)) for one in objects) else None

    def _noun_phrases(self) -> Iterator[Span]:
        for word in self.key.doc:
            if word.lower_ == "between":
                yield word.doc[word.i + 1 : word.sent.end]
            elif word.pos_ in ("NOUN", "PROPN") and word.dep_ in _ROLES and _is_worth_naming(word):
                yield word.doc[word.left_edge.i : _end_of_name(word)]

    def _topic(self, phrase: Span | None) -> str:
        """A phrase as it can follow "about", or nothing."""
        if not phrase or self._holds_key(phrase) or len(phrase) > LONGEST_TOPIC or not _names_a_thing(phrase):
            return ""
        if len(phrase) > 1 and phrase[-1].lower_ in ("all", "both", "each"):
            phrase = phrase[:-1]
        counted = len(phrase) > 1 and phrase[0].lower_ in _QUANTIFIERS and phrase[1].pos_ in ("NOUN", "ADJ")
        return as_words(phrase[1:] if counted else phrase, self.question)

    def _holds_key(self, phrase: Span) -> bool:
        return phrase.start < self.key.end and self.key.start < phrase.end


def _names_a_thing(phrase: Span) -> bool:
    """Not a pronoun or a denial, nor the start of a clause that the parser took for a phrase."""
    first = phrase[0]
    opens_clause = first.tag_.startswith("W") or first.tag_ == "VB" or first.lower_ in (*LINKS, "that", "only", "too")
    starts_midway = first.tag_ == "POS" or (first.pos_ == "ADP" and first.lower_ != "like")
    is_misread = opens_clause or starts_midway or phrase.root.tag_ == "VB" or not _has_real_nouns(phrase)
    is_empty = phrase.root.pos_ == "PRON" or phrase.text.lower() in _POINTING or all(one.like_num for one in phrase)
    return not (is_misread or is_empty or is_negative(first) or phrase.text.lower().startswith("at least"))


def _is_worth_naming(noun: Token) -> bool:
    """Not a vague word, half of a set phrase such as "in order", or what may be a misread verb."""
    is_bare = noun.tag_ == "NN" and not (noun.n_lefts or noun.n_rights) and noun.dep_ != "dobj"
    parts = children(noun, "compound")
    may_be_verb = parts and "VBZ" in verb_tags(noun.text)
    is_vague = noun.lower_ in STOP_WORDS or (noun.lemma_ in VAGUE and not parts)
    return not (is_bare or may_be_verb or is_vague)


def _end_of_name(noun: Token) -> int:
    """With an "of" phrase, a list or a label, as in "terminal 2", but no clause."""
    listed = [word for word in children(noun, "conj") if "VBZ" not in verb_tags(word.text)]
    parts = [*listed, *(word for word in noun.rights if word.lower_ == "of" or word.dep_ == "nummod")]
    return max((word.right_edge.i for word in parts), default=noun.i) + 1


def _has_real_nouns(phrase: Span) -> bool:
    """Not "the wrap vibrate", nor "paragraphs group"."""
    plurals = [word for word in phrase if word.tag_ == "NNS"]
    is_one = phrase[0].lower_ in ("a", "an") and not any(word.pos_ in ("ADP", "CCONJ") for word in phrase)
    hides_verb = any(is_one or (word.dep_ == "compound" and len(word.head) > 1) for word in plurals)
    heads = (word for word in phrase if word.pos_ == "NOUN" and word.dep_ != "compound")
    return not hides_verb and all(map(can_be_noun, heads))


def _is_verb(word: Token) -> bool:
    return word.pos_ in ("VERB", "AUX") and word.dep_ != "amod"
