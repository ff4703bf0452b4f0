"""The words that a claim turns on: what a prompt leaves blank, and what a hint must keep back."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from tutor.authoring.claims.overlap import mentions
from tutor.language.syntax.parsing.parser import parse
from tutor.language.words.labels import LEADING_LABEL
from tutor.language.words.lexicon import stem, verb_tags, word_set
from tutor.language.words.tokens import STOP_WORDS
from tutor.lsa.store import general_space

if TYPE_CHECKING:
    from spacy.tokens import Token

# Each of these is one of a pair, so the blank that it leaves is a clear choice.
_POLAR = word_set(
    """same different opposite equal more less fewer open closed positive negative high low hot cold big large small
    short long strong weak increase decrease rise fall attract repel absorb reflect expand contract parallel series"""
)
# Words that link, report or classify: getting one right shows nothing.
_TRIVIAL = STOP_WORDS | word_set(
    """be have do make get go take put use give cause become contain include need help allow let mean show know see tell
    say think find indicate suggest continue begin start keep happen occur involve provide create produce form leave
    lead result look seem try want come call consider bring set turn stay remain act work
    amount number kind type sort way part lot example person people time thing place effect order material substance
    object feature item area side piece process fact case reason
    able available possible necessary important certain particular main new good correct whole likely due
    exactly always never only all one none nothing least most almost mostly mainly up down out off over back away
    before after without like enough together once first against under above below real little"""
)
# Verbs that only lead to the point. Many others would do in their place, so they are blanked for want of better.
_LIGHT = word_set("compare teach travel release build feel supply carry offer send add describe represent require")
_PARTICLES = word_set("off up out down away back")
# A word by itself, with any hyphens. Code and formulas are matched too, so that no blank falls inside them.
_WORD = re.compile(r"`[^`]*`|\$[^$]*\$|(?<![^\s(\"“‘'])(?P<word>[^\W_]+(?:[-.,][^\W_]+)*%?)(?=[.,;:!?)\"”’']*(?:\s|$))")
# No blank falls on the end of a contraction, as in "They're", or on an abbreviation, as in "e.g.".
_PART_OF_A_WORD = re.compile(
    r"(?<=\w['‘])|(?:(?:[a-z]\.)+[a-z]|eg|ie|etc|vs|cf|approx|incl|esp|mrs?|dr|st|mt)\b(?!-)", re.IGNORECASE
)
_WORTH_OF_ROLE = {
    "acomp": 2.0, "oprd": 2.0, "nummod": 2.0, "attr": 1.5, "dobj": 1.5, "pobj": 1.0, "amod": 1.0, "conj": 0.8,
    "xcomp": 1.5, "ccomp": 1.5, "ROOT": 0.8, "compound": 0.5,
}  # fmt: skip
_POLAR_WORTH, _RARITY_WORTH, _LATENESS_WORTH = 1.5, 0.6, 0.5
_SETTING_COST = 1.5
_ASIDE = re.compile(r"\([^()]*\)|\b(?:e\.?g\.?|for example|such as) .*")  # not the point itself
_SETS_THE_SCENE = word_set("if when while during than after before until")
_SPARE_WITHIN = 2.0  # of the best word's worth
_RARE = 4.0  # one word in ten thousand
_MAY_BE_NEWS = ("NN", "JJ", "CD", "DT", "RB")


class Word(NamedTuple):
    text: str
    start: int  # its place among the claim's characters
    token: Token

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def is_polar(self) -> bool:
        return stem(self.text.lower()) in _POLAR or self.text.lower() in _POLAR or self.token.tag_ in ("JJR", "RBR")


def _single_words(claim: str) -> list[Word]:
    """The words after any label. A verb with its particle, such as "runs off", is one, and "no longer" is none."""
    doc, label = parse(claim), LEADING_LABEL.match(claim)
    words: list[Word] = []
    for one in _WORD.finditer(claim, label.end() if label else 0):
        span = doc.char_span(*one.span(), alignment_mode="expand")
        if not (span and one["word"]) or _PART_OF_A_WORD.match(claim, one.start()):
            continue
        last = words[-1] if words and words[-1].end + 1 == one.start() else None
        if last and last.text.lower() in ("no", "any") and one[0] == "longer":
            words.pop()
        elif last and one[0] in _PARTICLES and last.token.pos_ == "VERB" and not _is_trivial(last):
            words[-1] = last._replace(text=claim[last.start : one.end()])
        else:
            words.append(Word(one[0], one.start(), span.root))
    return words


def main_words(claim: str) -> list[Word]:
    """The words that carry a claim, in order. A compound noun or a name, such as "carbon dioxide", counts as one."""
    singles = _single_words(claim)
    words: list[Word] = []
    for word in singles:
        if words and _are_one_term(words[-1], word):
            first = words.pop()
            words.append(Word(claim[first.start : word.end], first.start, word.token))
        elif not _is_trivial(word):
            words.append(word)
    is_all_one_term = len(words) == 1 and len(singles) - len(words[0].text.split()) < 2  # "Memory cells remain"
    return [word for word in singles if not _is_trivial(word)] if is_all_one_term else words


def key_words(claim: str, question: str, earlier: Sequence[str] = ()) -> list[Word]:
    """The words worth asking for, best first. The help for the `earlier` claims of a question shows their words."""
    offered = " ".join(re.findall(r"\w+,? or (?:an? |the )?\w+", question))  # to offer "A or B" is to give neither

    def is_given(word: Word) -> bool:
        return mentions(question, word.text) and not mentions(offered, word.text)

    def rank(word: Word) -> tuple[tuple[bool, bool, bool], bool, float]:
        is_aside = any(one.start() <= word.start < one.end() for one in _ASIDE.finditer(claim))
        is_shown = any(mentions(other, word.text) for other in earlier)
        return (is_aside, is_given(word), _is_light(word)), is_shown, -_worth(word, claim)

    words = main_words(claim)
    if words and all(map(is_given, words)):  # the news is in a plain word: "A metaphor says one thing is another"
        words += [word for word in _single_words(claim)[-1:] if word.token.tag_.startswith(_MAY_BE_NEWS)]
    ranked = sorted((one for one in words if not mentions(claim[: one.start] + claim[one.end :], one.text)), key=rank)
    spares = (one for one in ranked[1:] if rank(one)[0] == rank(ranked[0])[0] and _is_close(one, ranked[0], claim))
    return [*ranked[:1], *(one for one in spares if not is_given(one) and _is_telling(one))]


def _is_light(word: Word) -> bool:
    return word.token.pos_ != "NOUN" and any(stem(word.text.lower()) == stem(verb) for verb in _LIGHT)


def _is_telling(word: Word) -> bool:
    """Whether a word is worth a spare prompt: a choice, a number, a name, a term or a rare word."""
    is_term = word.token.pos_ in ("NUM", "PROPN") or (" " in word.text and word.token.pos_ == "NOUN")
    return not _is_light(word) and (word.is_polar or is_term or _rarity(word) >= _RARE)


def _rarity(word: Word) -> float:
    return -math.log10(max(map(general_space().commonness, (word.token.lower_, stem(word.token.lower_)))))


def _is_close(word: Word, best: Word, claim: str) -> bool:
    return _worth(word, claim) >= _worth(best, claim) - _SPARE_WITHIN


def _are_one_term(first: Word, second: Word) -> bool:
    is_compound = first.token.dep_ == "compound" and first.end + 1 == second.start and not first.is_polar
    may_be_verb = any("VBZ" in verb_tags(one.text.lower()) for one in (first, second))  # "RAM stores", "changes shape"
    return is_compound and len(second.text) > 1 and not may_be_verb and first.text.count(" ") < 2


def _is_trivial(word: Word) -> bool:
    """A single letter is a label, as in "bulb B"."""
    text = word.text.lower()
    return not word.is_polar and ((len(text) == 1 and text.isalpha()) or text in _TRIVIAL or stem(text) in _TRIVIAL)


def _is_setting(token: Token) -> bool:
    """Whether a word only says when, whose or compared with what: "during a war", "the English people"."""
    heads = [token, *token.ancestors]
    openers = [*heads[1:], *(one for head in heads if head.dep_ == "advcl" for one in head.children)]
    return (token.dep_ == "amod" and token.is_title) or any(one.lower_ in _SETS_THE_SCENE for one in openers)


def _worth(word: Word, claim: str) -> float:
    """News comes late in a sentence, as what the verb leads to. It is often rare, or one end of a scale."""
    role = _WORTH_OF_ROLE.get(word.token.dep_, 0) - any(one.dep_ == "prt" for one in word.token.children)  # "cuts off"
    if any(one.lower_ in ("more", "less") for one in word.token.children) and word.token.pos_ == "ADV":
        role = _WORTH_OF_ROLE["acomp"]
    role -= _SETTING_COST * _is_setting(word.token)
    is_choice = word.is_polar and len(claim.split()) > 2  # "____ wages" leaves too little to go on
    return role + _POLAR_WORTH * is_choice + _RARITY_WORTH * _rarity(word) + _LATENESS_WORTH * word.end / len(claim)
