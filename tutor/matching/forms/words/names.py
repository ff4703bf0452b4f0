"""A question's names, terms and phrases, judged together so that no word earns two of them."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from rapidfuzz.distance import OSA, Prefix

from tutor.language.words.lexicon import lemmas, stem, word_set
from tutor.language.words.negation import is_negated
from tutor.language.words.tokens import STOP_WORDS
from tutor.matching.forms import verdicts
from tutor.matching.forms.words.alike import same_word
from tutor.matching.forms.words.finding import occurrences, patterns, share_out
from tutor.matching.forms.words.said import Said, Span
from tutor.matching.forms.words.symbols import SUBSTANCES, asks_for_symbols, is_other_substance, other_names
from tutor.matching.forms.words.units import names_the_unit
from tutor.matching.verdict import FormKind, Label, Target, Verdict

Read = Callable[[str, Sequence[Target]], list[Verdict]]  # judges a text against targets, for its meaning alone

WORDED = (FormKind.NAME, FormKind.TERM, FormKind.PHRASE, FormKind.SPELLING)
SHORT_ANSWER = 4  # content words; a longer answer may be on its way to the name
_EVERYDAY = word_set("none nothing no yes true false all both")
_LANGUAGES = "french|spanish|german|italian|latin|portuguese|welsh|irish|dutch|polish|russian|japanese|mandarin|arabic"
_ABOUT_FORM = re.compile(
    rf"\b(?:spell\w*|translate|conjugat\w+|plural|singular|tense|participle|preterite|subjunctive|infinitive|superlative"
    rf"|comparative|(?:in|into) (?:{_LANGUAGES})(?! \w)|(?:{_LANGUAGES})(?::| (?:for|word|verb|noun|phrase))"
    r"|how do you say|correct form|_{2,} ?\((?:not ?/? ?|to )?[^\W\d]+\))(?!\w)",
    re.I,
)
_ABOUT_MEANING = re.compile(r"\b(?:in|into|to) english\b|\b(?:why|explain|describe|wh(?:at|ich) tense)\b", re.I)


def asks_for_spelling(question: str) -> bool:
    """Whether a word's exact form is the point, as in spelling and languages."""
    return bool(_ABOUT_FORM.search(question)) and not _ABOUT_MEANING.search(question)


class Naming:
    """Lasts one answer."""

    def __init__(self, question: str, answer: str, targets: Sequence[Target], read: Read, need: int) -> None:
        self._answer, self._need = answer, need
        self._question, self._said, self._read = question, Said.of(answer), read
        self._asked = {stem(word.plain) for word in Said.of(question).words}
        self._wanted = [target for target in targets if not target.misconception]
        self._spans: dict[Target, list[Span]] = {}
        for exact in (False, True):
            some = [
                one
                for one in dict.fromkeys(targets)
                if _kind(one) in WORDED and (_kind(one) is FormKind.SPELLING) == exact
            ]
            shares = share_out(self._said, [one.wordings for one in some], question, exact)
            self._spans |= {one: self._usable(one, spans) for one, spans in zip(some, shares, strict=True)}
        self._taken = {at for one in self._wanted for span in self._spans.get(one, ()) for at in range(*span)}

    def verdict(self, target: Target) -> Verdict | None:
        """None where the whole answer is to be read for its meaning."""
        spans = self._spans[target]
        is_unit = names_the_unit(self._question, self._answer, target.wordings) if self._wanted == [target] else None
        if is_unit is False and not (spans and spans[0] == (0, len(self._said.words))):
            why = verdicts.instead(self._answer, target.wordings[0])
            return verdicts.wrong(why) if spans else verdicts.absent(why, "That isn't the unit that I have here.")
        if not spans and is_unit and not is_negated(word.plain for word in self._said.words):
            return verdicts.right(self._answer, target.wordings[0])
        if spans and asks_for_symbols(self._question) and is_other_substance(self._answer, target.wordings[0]):
            return verdicts.absent(advice="Check the capital letters.")
        if spans:
            doubt = "" if target.misconception else self._surplus(spans[0])
            return (
                verdicts.absent(advice=doubt)
                if doubt
                else verdicts.right(self._said.text(spans[0]), target.wordings[0])
            )
        if _kind(target) is FormKind.PHRASE:
            return None if target.misconception else self._unnamed_phrase(target)
        return self._unnamed_term(target) if _kind(target) is FormKind.TERM else self._unnamed(target)

    def _usable(self, target: Target, spans: list[Span]) -> list[Span]:
        """A phrase must fill its clause, since one more word could turn it round. "None of them" is no None."""
        said = self._said
        if _kind(target) is not FormKind.PHRASE:
            return [span for span in spans if said.text(span) not in _EVERYDAY or said.ends_clause(span)]
        whole = [
            (span, [one for one in said.chunks() if one.start < span.end and span.start < one.end]) for span in spans
        ]
        return [
            span for span, chunks in whole if sum(len(said.content(one)) for one in chunks) == len(said.content(span))
        ]

    def _news(self, span: Span) -> list[str]:
        """A span's content words that neither the question nor a name has used."""
        free = (Span(at, at + 1) for at in range(*span) if at not in self._taken)
        return [word for one in free for word in self._said.content(one) if stem(word) not in self._asked]

    def _surplus(self, span: Span) -> str:
        """Advice for a student who gives all that is wanted and adds rivals to it: "Sydney or Canberra"."""
        said = self._said
        found = sum(bool(self._spans.get(one)) for one in self._wanted)
        if found < (self._need or len(self._wanted)):
            return ""
        others = [
            one
            for one in said.chunks()
            if self._taken.isdisjoint(range(*one)) and not said.denies(Span(one.end - 1, one.end))
        ]
        rivals = [one for one in others if said.is_bare_name(one) and self._news(one)]
        if found == len(self._wanted) > 1:
            return verdicts.TOO_MANY if rivals or self._runs_on() else ""
        if found > 1:  # of a longer list, which may have left out a good answer or two
            is_refused = any(spans for one, spans in self._spans.items() if one.misconception)
            return verdicts.TOO_MANY if is_refused or len(rivals) >= found else ""
        edges = {at for one in rivals for at in one}
        is_choice = any(word.text == "or" and at in edges for at, word in enumerate(said.words))
        return verdicts.ONE_ANSWER if is_choice or len(rivals) > 1 else ""

    def _runs_on(self) -> bool:
        """Whether a list with no commas has one more name at its end: "red green blue yellow"."""
        words = self._said.words
        if all(word.plain.isdecimal() for word in words):  # among numbers, it may be anywhere
            return len(self._taken) < len(words)
        is_bare = len(words) > 3 and self._taken == set(range(len(words) - 1)) and len(self._said.chunks()) == 1
        kinds = {kind for word in self._news(Span(0, len(words))) for kind in lemmas(word)}
        return is_bare and len(self._wanted) > 2 and "ADV" not in kinds and not kinds.isdisjoint(("NOUN", "ADJ"))

    def _unnamed(self, target: Target) -> Verdict:
        """For a name or a spelling, which nothing else will do for."""
        whole = Span(0, len(self._said.words))
        news = self._news(whole) or [word.plain for word in self._said.words if self._is_an_option(word.plain)]
        if _kind(target) is FormKind.SPELLING:  # another form of the question's own word is an answer too
            asked = {word.plain for word in Said.of(self._question).words}
            news = [word for word in self._said.content(whole) if word not in asked]
        is_all_names = all(_kind(one) in (FormKind.NAME, FormKind.SPELLING) for one in self._wanted)
        why = verdicts.instead(" ".join(news), target.wordings[0])
        if target.misconception or self._taken or not is_all_names or not 0 < len(news) <= SHORT_ANSWER:
            return verdicts.absent(f"It does not name {target.wordings[0]}.")
        if _kind(target) is FormKind.SPELLING:
            is_near = any(OSA.distance(word, wanted) <= 1 for word in news for wanted in _words_of(target))
            is_unaccented = set(news) <= _words_of(target) and any(occurrences(self._said, target.wordings))
            return verdicts.wrong(why, "Check the accents." if is_unaccented else "Check each letter." * is_near)
        if self._is_part(target, news) or (
            set(news) <= _words_of(target) and not self._said.denies(Span(whole.end - 1, whole.end))
        ):
            return verdicts.absent(why, "That is only part of the name.")
        if any(OSA.distance(word, one) == 1 and len(one) > 5 for word in news[-1:] for one in _words_of(target)):
            return verdicts.absent(why, "Check the spelling of that name.")  # a slip that makes another name
        is_rival = any(same_word(word, wanted) for word in news for wanted in _words_of(target))
        if not is_rival and self._reading(self._said.text(whole), target).label is Label.CORRECT:
            return verdicts.absent(why, "That isn't the name that I have here.")  # it may be another for the same thing
        return verdicts.wrong(why)

    def _is_an_option(self, word: str) -> bool:
        """A word that is an answer only when it stands alone: "A", or one that the question offers."""
        is_alone = len(self._said.content(Span(0, len(self._said.words)))) <= 1 and len(self._said.words) <= 2
        is_offered = stem(word) in self._asked and word not in STOP_WORDS and " or " in self._question
        return is_alone and (is_offered or (word == "a" and len(self._said.words) == 1))

    def _unnamed_phrase(self, target: Target) -> Verdict | None:
        """In a choice, words that are one point exactly are not another as well, so only the rest are read."""
        said, chunks = self._said, self._said.chunks()
        free = [one for one in chunks if self._taken.isdisjoint(range(*one)) or self._news(one)]
        if len(free) == len(chunks) or not self._need:
            return None
        if not any(map(said.content, free)):
            return verdicts.absent("Its words are those of another point.")
        return self._reading(", ".join(map(said.text, free)), target)

    def _unnamed_term(self, target: Target) -> Verdict | None:
        """The reader may find a synonym, but only in words that are not another term or a piece of this one."""
        said, chunks = self._said, self._said.chunks()
        if self._is_part(target, self._news(Span(0, len(said.words)))) and len(self._wanted) == 1:
            return verdicts.absent(advice="That is only part of the term.")
        free = [one for one in chunks if self._taken.isdisjoint(range(*one)) or len(self._news(one)) > 1]
        free = [one for one in free if not self._is_other_term(target, self._news(one))]
        if len(free) == len(chunks):
            return None
        if not any(map(self._news, free)):
            return verdicts.absent(f"It does not name {target.wordings[0]}.")
        return self._reading(", ".join(map(said.text, free)), target)

    def _is_part(self, target: Target, news: list[str]) -> bool:
        return bool(news) and any(
            all(any(same_word(word, wanted) for wanted in needed) for word in news) and len(news) < len(needed)
            for needed in self._needed(target)
        )

    def _is_other_term(self, target: Target, news: list[str]) -> bool:
        """A piece of the term, its head with another word ("sunk cost"), or a look-alike ("viola" for violin)."""
        if not 0 < len(news) <= 2:
            return False
        news = [word for one in news for word in SUBSTANCES.get(one, one).split()]  # CO2 is no carbon monoxide
        if len(self._wanted) > 1 and " ".join(news) in SUBSTANCES.values() and any(map(other_names, target.wordings)):
            return news not in self._needed(target)  # in a list, water is no oxygen
        for needed in self._needed(target):
            if len(needed) == len(news) == 2 and same_word(news[1], needed[0]) and news[0].endswith("ing"):
                continue  # "losing weight" for weight loss
            shared = [word for word in news if any(same_word(word, wanted) for wanted in needed)]
            if 0 < len(shared) < len(needed) or any(_look_alike(word, one) for word in news for one in needed):
                return True
        return False

    def _needed(self, target: Target) -> list[list[str]]:
        """For each wording, the words that a student has to supply."""
        every = (slots for wording in target.wordings for slots in patterns(wording))
        words = (
            [word.plain for word, optional in slots if not optional and word.plain not in STOP_WORDS] for slots in every
        )
        return [[word for word in some if stem(word) not in self._asked] or some for some in words]

    def _reading(self, text: str, target: Target) -> Verdict:
        return self._read(text, [replace(target, form=None)])[0]


def _kind(target: Target) -> FormKind | None:
    return target.form.kind if target.form else None


def _words_of(target: Target) -> set[str]:
    return {slot.word.plain for wording in target.wordings for slots in patterns(wording) for slot in slots}


def _look_alike(word: str, wanted: str) -> bool:
    is_close = OSA.distance(word, wanted) <= 2 or Prefix.similarity(word, wanted) == len(wanted)
    return is_close and min(len(word), len(wanted)) > 4 and not same_word(word, wanted)
