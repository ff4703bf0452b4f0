"""Names, terms, lists and reactions inside a sentence. Each check gives a sentence on what is amiss, or ""."""

import re

from tutor.language.words.lexicon import lemmas, stem
from tutor.language.words.negation import is_negated
from tutor.language.words.tokens import STOP_WORDS, content_words, tokenize
from tutor.matching.forms import verdicts
from tutor.matching.forms.reactions import BACKWARDS, check_reaction, is_reaction
from tutor.matching.forms.words.alike import same_word
from tutor.matching.forms.words.finding import occurrences
from tutor.matching.forms.words.names import asks_for_spelling
from tutor.matching.forms.words.said import Said

_FULL_NAME = re.compile(r"\b([A-Z][a-z]+) (?:[A-Z]\. )?([A-Z][a-z]+)\b(?! [A-Z][a-z])")
_CHEMICAL = re.compile(
    r"\b([a-z]{3,}) (\w*(?:oxide|(?:chlor|brom|iod|sul(?:f|ph)|nitr|carbon|phosph)(?:ide|ate|ite)))\b"
)
_ITEM = r"(?:(?:the|an?) )?(?:[\w-]+ )?[\w-]+"
_LIST = re.compile(rf"(?:[\w-]+), ((?:{_ITEM}, )*?{_ITEM}),? and (?:(?:the|an?) )?[\w-]+")
_EXAMPLES = re.compile(r"\b(?:such as|like|including|includes?|for example|for instance|any|etc|e\.g)\b", re.I)
_SOME = re.compile(r"\b(?:one|two|three|an? (?:example|reason|way)|some)\b", re.I)
_QUOTED = re.compile(r"(?<!\w)[\"“‘']([^\W\d]+(?: [^\W\d]+){0,3})[.,]?[\"”’'](?!\w)")


def wrong_wording(question: str, answer: str, reference: str) -> str:
    checks = (_wrong_name, _wrong_compound, _wrong_spelling, _missing_items, _wrong_direction)
    return next(filter(None, (check(question, answer, reference) for check in checks)), "")


def _wrong_name(question: str, answer: str, reference: str) -> str:
    """The surname with another first name: Theodore Roosevelt for Franklin Roosevelt."""
    for first, last in _FULL_NAME.findall(reference):
        if last.lower() in tokenize(answer) and first.lower() not in STOP_WORDS and last not in question:
            said = Said.of(" ".join(word for word in tokenize(answer) if not is_negated([word])))
            is_named = any(same_word(word.plain, first.lower()) for word in said.words)
            if not (is_named or any(occurrences(said, [f"({first}) {last}"], f"{question} {reference}"))):
                return verdicts.instead(f"another {last}", f"{first} {last}")
    return ""


def _wrong_compound(question: str, answer: str, reference: str) -> str:
    """Half of a substance's name, or its first half with another end: dioxide or carbon monoxide for carbon dioxide."""
    said, theirs = tokenize(answer), _CHEMICAL.findall(answer.lower())
    wanted = [
        one
        for one in _CHEMICAL.findall(reference.lower())
        if one[0] not in STOP_WORDS and set(lemmas(one[0])) <= {"NOUN"}
    ]
    for first, last in wanted:
        has_first = any(same_word(word, first) for word in said)
        rival = next(
            (" ".join(one) for one in theirs if one[0] == first and one not in wanted and not same_word(one[1], last)),
            "",
        )
        is_half = last in said and not has_first and first not in question.lower()
        if is_half or (rival and last not in said and rival not in question.lower()):
            return verdicts.instead(rival or last, f"{first} {last}")
    return ""


def _wrong_spelling(question: str, answer: str, reference: str) -> str:
    """Where a word's form is the point, the answer must have the word that the reference quotes or ends with."""
    if not asks_for_spelling(question):
        return ""
    asked = set(tokenize(question))
    news = [word for word in tokenize(reference) if word not in asked]
    quoted = [one for one in _QUOTED.findall(reference) if not asked.issuperset(tokenize(one))]
    words = quoted or (news[-1:] if len([word for word in news if word not in STOP_WORDS]) <= 1 else [])
    if words and not any(occurrences(Said.of(answer), words, exact=True)):
        return f"The answer does not have “{words[0]}”, spelt that way."
    return ""


def _missing_items(question: str, answer: str, reference: str) -> str:
    """Some of a list's items, with no words to spare that could be the rest: "solid and gas", for three states."""
    listed = _LIST.search(reference)
    if not listed or _EXAMPLES.search(reference):
        return ""
    items = [words for item in re.split(r",? and |, ", listed[0]) if (words := content_words(item))]
    wanted = _SOME.search(question)
    if len(items) < 3 or (wanted and not (wanted[0].lower() == "three" and len(items) == 3)):
        return ""
    said, asked = content_words(answer), content_words(question)
    lacking = [item for item in items if not any(same_word(word, one) for word in (*said, *asked) for one in item)]
    known = {stem(word) for word in (*content_words(reference), *asked)}
    spare = [word for word in said if stem(word) not in known and not any(same_word(word, one) for one in known)]
    has_some = any(same_word(word, one) for word in said if word not in asked for item in items for one in item)
    return verdicts.missing(len(lacking)) if has_some and len(spare) < len(lacking) else ""


def _wrong_direction(question: str, answer: str, reference: str) -> str:
    equation = re.split(r":| is ", reference)[-1]
    verdict = check_reaction(answer, equation) if is_reaction(equation) else None
    return BACKWARDS if verdict and BACKWARDS in verdict.conflicts else ""
