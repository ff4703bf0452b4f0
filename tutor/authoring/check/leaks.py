"""Help that gives away its own answer, or the answer to a later part of the question."""

import re
from collections.abc import Iterator, Sequence

from tutor.authoring.check.fault import Fault, is_surely
from tutor.authoring.claims.overlap import mentions, new_words
from tutor.authoring.help.keyword import key_words
from tutor.curriculum.schema import Aid, Expectation, Hint, Question
from tutor.language.words.lexicon import word_set
from tutor.lsa.corpus import split_sentences
from tutor.matching.verdict import Label, Matcher, Target

_VERDICTS = word_set("yes no true false")
_INVITATION = re.compile(r"^(?:think (?:about|of)|consider|remember(?: that)?|look at)\b", re.IGNORECASE)
_TAG = re.compile(r"(?:[;:]| [–—-]) [^;:]*\?$|, (?:right|\w+n['’]t \w+)\?$")  # a statement, isn't it?
_GAP = re.compile(r"…|\.\.\.|__")
_SPECIMEN = re.compile(r"""`+[^`]*`+|(?<!\w)['‘"“][^_…]+?['’"”](?!\w)""")
_SHORTEST_STATEMENT = 4  # words


def find_leaks(question: Question, matcher: Matcher) -> Iterator[Fault]:
    seen = set()
    for number, expectation in enumerate(question.expectations):
        for kind, aids in (("hints", expectation.hints), ("prompts", expectation.prompts)):
            for at, aid in enumerate(aids):
                place = ("expectations", number, kind, at)
                if leak := _leak(aid, question.expectations[number:], question, matcher):
                    yield Fault(place, *leak)
                elif aid.ask.lower() in seen:
                    yield Fault(place, "repeated-help", f"{aid.ask!r} comes twice in this question. Reword one.")
                seen.add(aid.ask.lower())


def _leak(aid: Aid, remaining: Sequence[Expectation], question: Question, matcher: Matcher) -> tuple[str, str] | None:
    """The rule that a hint or prompt breaks, and the message. The first of `remaining` is the one that it is for."""
    own, *later = remaining
    kind = "hint" if isinstance(aid, Hint) else "prompt"
    if _holds_its_reply(aid):
        return f"{kind}-gives-answer", f"The {kind} {aid.ask!r} contains its own answer, {aid.answer[0]!r}. Reword it."
    # A prompt is meant to show all of its claim but the answer.
    stated = _stated(aid.ask, remaining if kind == "hint" else later, question, matcher)
    if (kind == "hint" or own.form) and (own in stated or _spells_out(aid.ask, own, question.ask)):
        return f"{kind}-gives-answer", f"The {kind} {aid.ask!r} gives the answer away. Point at it without stating it."
    for one in later:
        is_apart = one.form or new_words(one.text, f"{question.ask} {own.text}")
        if is_apart and (one in stated or _spells_out(aid.ask, one, question.ask, own.text)):
            return "gives-later-answer", f"The {kind} {aid.ask!r} gives away a later part, {one.text!r} Leave that out."
    return None


def _holds_its_reply(aid: Aid) -> bool:
    """A choice, as in "higher or lower?", may. So may code or a quotation that the student is to look at."""
    if not aid.answer or aid.answer[0].lower() in _VERDICTS or (" or " in aid.ask and "__" not in aid.ask):
        return False
    return mentions(aid.ask if "__" in aid.ask else _SPECIMEN.sub(" ", aid.ask), aid.answer[0])


def _spells_out(text: str, expectation: Expectation, ask: str, sibling: str = "") -> bool:
    """Whether the text has all the new words of a wording, or the key word and most of them."""
    if expectation.form:
        answers = expectation.form.items or expectation.target.wordings
        gives = [mentions(text, one) and not mentions(f"{ask} {sibling}", one) for one in answers]
        return all(gives) if expectation.form.items else any(gives)
    keys = key_words(expectation.text, ask, [sibling])
    for wording in expectation.target.wordings:
        has_key = any(mentions(text, key.text) and mentions(wording, key.text) for key in keys[:1])
        new = new_words(wording, ask)
        found = [word for word in new if mentions(text, word)]
        is_most = len(found) + has_key >= 2 and len(found) >= len(new) * (2 / 3 if has_key else 1)
        if is_most and not _GAP.search(text) and not all(mentions(sibling, word) for word in found):
            return True
    return False


def _stated(text: str, expectations: Sequence[Expectation], question: Question, matcher: Matcher) -> list[Expectation]:
    """Those that the judge finds in what the text asserts. A question, or a sentence with a gap, asserts nothing."""
    sentences = (_INVITATION.sub("", _TAG.sub(".", one)).strip() for one in split_sentences(text))
    said = " ".join(one for one in sentences if not one.endswith("?"))
    claims = [one for one in expectations if not one.form]
    if not claims or len(said.split()) < _SHORTEST_STATEMENT or _GAP.search(text):
        return []
    verdicts = matcher.judge(question.ask, said, [Target((one.text,)) for one in claims])
    return [one for one, verdict in zip(claims, verdicts, strict=True) if is_surely(verdict, Label.CORRECT)]
