"""Putting a short reply into the sentence that it completes.

By itself, "sorry" is no synonym of "pity", but "He feels sorry for Tim" plainly says "He feels pity for Tim".
"""

import re

from tutor.assessment.words import keys
from tutor.curriculum.schema import Aid
from tutor.language.words.hedges import bare_reply
from tutor.language.words.lexicon import stem
from tutor.language.words.tokens import tokenize

_QUOTED_GAP = re.compile(r"“([^“”…]*)…([^“”…]*)”")
_WORD = re.compile(r"[\w'’-]+")
_ARTICLES = ("a", "an", "the")
_SHORT_FRAME = 2  # content words round a gap


def quotes_claim(aid: Aid) -> bool:
    """Whether a hint only quotes part of its expectation, as a drafted one does."""
    return not aid.answer and bool(_QUOTED_GAP.search(aid.ask))


def is_hidden_part(aid: Aid, claim: str, reply: str) -> bool:
    """Whether the reply is, word for word, a stretch of the claim that the help does not show."""
    said, whole, shown = (f" {' '.join(tokenize(text))} " for text in (reply, claim, aid.ask))
    return said in whole and said not in shown


def completed(aid: Aid, claim: str, reply: str) -> str:
    """The claim with the reply in the place that the help asks about. Empty if there is no such place or no news."""
    gap = _gap(aid, claim)
    reply = bare_reply(reply).strip(" ,.?!")
    if not gap or keys(reply) <= keys(" ".join(gap)):
        return ""
    return f"{gap[0]}{reply}{gap[1] or '.'}"


def outweighed(aid: Aid, claim: str, reply: str) -> str:
    """The words that the reply replaces, if so much is left round them that nearly any word would seem to fit."""
    before, after = _gap(aid, claim) or ("", "")
    hidden = claim.removeprefix(before).removesuffix(after).strip(" .")
    return hidden if len(keys(f"{before} {after}")) > _SHORT_FRAME and not keys(hidden) <= keys(reply) else ""


def _gap(aid: Aid, claim: str) -> tuple[str, str] | None:
    quoted = _QUOTED_GAP.search(aid.ask)
    return _around(aid.answer[0], claim) if aid.answer else (quoted[1], quoted[2]) if quoted else None


def _around(answer: str, claim: str) -> tuple[str, str] | None:
    """What the claim says before and after the answer's words."""
    wanted = [stem(word) for word in _WORD.findall(answer.lower()) if keys(word) and word not in _ARTICLES]
    words = [word for word in _WORD.finditer(claim) if keys(word[0]) and word[0].lower() not in _ARTICLES]
    for start in range(len(words) if wanted else 0):
        run = words[start : start + len(wanted)]
        if [stem(word[0].lower()) for word in run] == wanted:
            return claim[: run[0].start()], claim[run[-1].end() :]
    return None
