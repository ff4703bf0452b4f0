"""Answers that a rule can tell better than the model: plainly the reference, or plainly no claim."""

from collections.abc import Sequence

from tutor.language.habits import verb_share
from tutor.language.lexicon import lemmas, word_set
from tutor.language.proposition import Proposition
from tutor.language.segmenter import segment
from tutor.lsa.store import general_space
from tutor.lsa.words import STOP_WORDS, is_bare_list, tokenize
from tutor.matching.alignment import stems
from tutor.matching.conflicts import CAUSING, causes
from tutor.matching.forms import as_typed, conflict
from tutor.matching.opposites import OPPOSITES, is_negated

OFTEN = 0.2  # of a word's uses
_LINKS = word_set("because since so therefore thus hence why from by as when if then")
# Stop words, but they can be the point.
_QUANTIFIERS = word_set("some any each every either both another other many much")


def fills_the_gap(question: str, answer: str, reference: str) -> bool:
    """Whether the answer is the end of the reference, and the question has the rest: "mice", for what owls eat."""
    said, wanted = tokenize(answer), tokenize(reference)
    if not 0 < len(said) < len(wanted) or wanted[-len(said) :] != said:
        return False
    typed = as_typed(answer)  # with its signs
    if as_typed(reference)[-len(typed) :] != typed:
        return False
    given, rest = stems(question), " ".join(wanted[: -len(said)])
    is_news = not stems(answer).keys() <= given.keys()
    is_rest_given = stems(rest).keys() <= given.keys() and not is_negated(wanted)
    is_rest_given &= _QUANTIFIERS & set(wanted) <= {*said, *tokenize(question)}
    return is_news and is_rest_given and not conflict(question, answer, reference)


def same_claims(said: Sequence[Proposition], wanted: Sequence[Proposition]) -> bool:
    """Whether two texts hold the same whole propositions, joined in the same way, in whatever order."""

    def plain(one: Proposition) -> tuple[object, ...]:
        parts = (tokenize(part) for part in (one.subject, one.verb, one.object))
        return one.negated, one.link, *(tuple(word for word in part if word != "the") for part in parts)

    is_whole = all(one.subject and one.verb for one in wanted)
    return bool(wanted) and is_whole and set(map(plain, said)) == set(map(plain, wanted))


def is_keyword_list(question: str, answer: str, reference: str) -> bool:
    """Whether the answer strings the question's nouns together with others, where a statement is expected."""
    words = tokenize(answer)
    is_note = "," in answer or any(word in OPPOSITES for word in words)  # "xylem water, phloem food" says something
    if not is_bare_list(words) or is_note or not all("NOUN" in (lemmas(word) or ["NOUN"]) for word in words):
        return False
    verbs = stems(" ".join(one.verb for one in segment(reference, question))).keys() - stems(question).keys()
    has_verb = verbs & stems(answer).keys() or any(map(_is_often_a_verb, words))
    return bool(verbs and not has_verb and stems(answer).keys() & stems(question).keys())


def _is_often_a_verb(word: str) -> bool:
    return "VERB" in lemmas(word) and verb_share(word) > OFTEN


def only_names_both(question: str, answer: str, reference: str) -> bool:
    """Whether the answer joins the question's own facts with "and", where one is to be given as the other's cause."""
    words = set(tokenize(answer))
    if "and" not in words or words & _LINKS:
        return False
    if stems(f"{answer} {reference}").keys() - stems(question).keys() - CAUSING:
        return False
    said = segment(answer, question)
    subjects = {frozenset(stems(one.subject)) for one in said}  # "the sun shone and melted the ice" has one
    has_effect = any(effect & stems(answer).keys() for _, effect in causes(segment(reference, question)))
    return has_effect and len(subjects) > 1 and words.isdisjoint(("this", "that")) and not any(causes(said))


def is_foreign(text: str) -> bool:
    """Whether the model, which knows only English, would be guessing. A term or two may just be rare."""
    words = [word for word in tokenize(text) if word.isalpha() and len(word) > 2]
    unknown = [word for word in words if not (word in STOP_WORDS or word in general_space() or lemmas(word))]
    return len(unknown) > max(2, len(words) / 2)
