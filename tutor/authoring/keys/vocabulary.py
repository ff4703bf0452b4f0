"""Telling a remark to the marker from an answer by its vocabulary, whatever its phrasing."""

import re

from tutor.authoring.keys.asking import COUNT, COUNTS, count_of
from tutor.language.words.lexicon import stem, word_set
from tutor.language.words.tokens import STOP_WORDS, tokenize

_MATERIALS = word_set(
    "textbook handout worksheet booklet slide diagram fig image pic board homework lesson ref paper spec todo demo"
)
_MARKING = _MATERIALS | word_set(
    """mark mk mks pt pts credit award tick score answer response candidate student pupil kid need require must max
    maximum penalise penalize deduct lose accept acceptable sensible valid reasonable suitable correct choose pick any
    all either both following look count available awrt etc avp sig figs ecf nothing"""
)
# These belong to both, and so count for neither.
_NEUTRAL = word_set(
    """give name state list identify mention include point order sequence full half whole partial first second last only
    up below above follow one total none otherwise wrong right method work working unit spelling example suggestion idea
    reason way item part alone enough fine ok possible different separate use class level step draw add see check"""
)
_LABEL = re.compile(
    r"(?:key |main )?(?:point|step|level|idea|reason|part|ao|p|knowledge|application|analysis|evaluation) ?\d?", re.I
)
_CHOOSING = re.compile(r"\b(?:any|of|from|needs?|needed|required|choose|pick|looking for|include)\b", re.I)


def is_marker_talk(text: str, question: str) -> bool:
    """Whether it has a word of marking, and few that are about anything else. The question's words are neither."""
    asked = set(map(stem, tokenize(question))) - {"all", "any", "mark", "both", "answer", "must", "correct"}
    words = [word for word in tokenize(text) if word.isalpha() and word not in COUNTS]
    marking = [word for word in words if {word, stem(word)} & _MARKING and stem(word) not in asked]
    marking += re.findall(rf"^{COUNT} per (?!\d|second)", text, re.I)
    neutral = [word for word in words if word not in marking and {word, stem(word)} & _NEUTRAL]
    others = [word for word in words if word not in (*marking, *neutral) and word not in STOP_WORDS]
    is_one_word = len(tokenize(text)) == 1 and text.lower().strip(" .") not in ("etc", "avp")
    is_answer = is_one_word or re.search(r"^(?:it|they|he|she|we)\b|answer (?:is|=)|=\s*-?\d", text, re.I)
    return bool(marking) and 2 * len(others) < len(marking) + len(neutral) and not is_answer


def points_to_materials(aside: str, question: str) -> bool:
    return not _MATERIALS.isdisjoint({*map(stem, tokenize(aside))} - {*map(stem, tokenize(question))})


def is_label(text: str) -> bool:
    """Whether it only numbers the point that follows: "Point 1"."""
    return bool(_LABEL.fullmatch(text.strip()))


def number_to_choose(note: str) -> int | None:
    """How many points a remark says are needed: 0 if it offers a choice with no number, None if it offers none."""
    if re.search(r"\b(?:all|both|nothing|order|each|if)\b", note, re.I) or not _CHOOSING.search(note):
        return None
    counts = re.findall(rf"\b({COUNT})\b(?! ?(?:marks?|mks?|pts?)\b)", note, re.I)
    return count_of(counts[0]) if counts else 0 if re.search("choose|pick|any|include", note, re.I) else None
