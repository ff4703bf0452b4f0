"""An ideal answer cut into claims.

Every claim is an unbroken stretch of the teacher's own words, at most with the sentence's subject put before it. A
sentence is cut only where both sides are asserted and complete, or between the notes of a list. Where
that is in doubt, the sentence stays whole.
"""

import re
from collections.abc import Iterator

from tutor.authoring.claims.overlap import mentions
from tutor.authoring.claims.sentences import as_sentence, sentences_of
from tutor.language.syntax.parsing.parser import parse
from tutor.language.syntax.parsing.reading import read
from tutor.language.syntax.phrases import children
from tutor.language.syntax.predicates import SUBJECTS
from tutor.language.words.lexicon import any_of, verb_tags
from tutor.language.words.tokens import tokenize

LONGEST_SENTENCE = 80  # words; each joint costs two parses, so a longer sentence stays whole

_OPENER = re.compile(
    r"(?:(?:and|but|therefore|thus|hence|consequently|as a result(?! of)|(?:this|that) is because(?! of)"
    r"|because(?! of)|so(?! (?:that|as|long|much|many|few|little|far)\b)),? "
    r"|(?:however|also|moreover|finally|first|firstly|second|secondly|in addition), )+",
    re.IGNORECASE,
)
_JOINT = re.compile(
    r"; |, (?:while|since|which means(?: that)?) |,? (?:and(?: so| therefore)?|but|whereas|because(?! of)"
    r"|so(?! (?:that|as|long|much|many|few|little|far|\w+ that)\b)) "
)
# What follows one of these may be only supposed, reported or denied, and would be false if it stood alone.
_UNASSERTED = re.compile(
    any_of(
        r"""
        if|unless|when|whenever|once|until|without|otherwise|suppose|either|whether|that|although|though|even|where
        think\w*|thought|believ\w+|sa(?:ys?|id)|claim\w*|argu\w+|fear\w*|hop\w+|assum\w+|imagin\w+|pretend\w*|according
        may|might|would|could|myth|not only|or (?:it|they|you|he|she|we|else|the)
        """
    ),
    re.IGNORECASE,
)
_SETTING = re.compile(r"(?:in|at|on|during|before|after|as|for|with|under|by)\b", re.IGNORECASE)
_QUALIFIES_JOINT = re.compile(r"(?:\b(?:not|often|only|just|perhaps|sometimes|\w+ly)|n['’]t)$")  # "partly because"
_ENCLOSED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|“[^“”]*”|\"[^\"]*\"|(?<!\w)['‘].*?['’](?!\w)|`[^`]*`|\$[^$]*\$")
_PRONOUN = re.compile(r"(?:it|they)\b")
_COMPARES_OR_DENIES = re.compile(r"\b(?:than|no|not|never|some|few|only|which|who)\b|n['’]t\b", re.IGNORECASE)
_LEAST_NOTES = 3  # in a list, and words in each
_FINITE = ("VBZ", "VBP", "VBD", "MD", "VB")


def split_claims(answer: str, question: str) -> list[str]:
    """The claims of an answer. An opening "Yes" or "B." is no claim, unless it is the whole answer."""
    pieces = (piece for sentence in sentences_of(answer, question) for piece in _points(sentence))
    claims = [as_sentence(piece) for piece in pieces if re.search(r"\w", piece)]
    if len(claims) > 1 and len(tokenize(claims[0])) <= 2 and any(mentions(one, claims[0]) for one in claims[1:]):
        del claims[0]  # a short answer, "40 metres.", that the reasoning then repeats
    return list(dict.fromkeys(claims)) or [answer]


def _points(sentence: str) -> Iterator[str]:
    """Three or more notes are a list of points, if semicolons part them, or commas and each starts with its verb."""
    outside = _outside(sentence)
    for mark in ("; ", ", "):
        cuts = [found.end() for found in re.finditer(mark, outside)]
        notes = [sentence[a:b].removesuffix(mark) for a, b in zip([0, *cuts], [*cuts, None], strict=True)]
        is_list = len(notes) >= _LEAST_NOTES and ":" not in outside and not _UNASSERTED.match(sentence)
        if is_list and all(
            len(words) >= _LEAST_NOTES and (mark == "; " or "VBZ" in verb_tags(words[0].lower()))
            for words in map(str.split, notes)
        ):
            return (piece for note in notes for piece in _clauses(note))
    return _clauses(sentence)


def _outside(sentence: str) -> str:
    """The sentence with its brackets, quotations and formulas blanked out."""
    return _ENCLOSED.sub(lambda found: "_" * len(found[0]), sentence)


def _clauses(sentence: str) -> Iterator[str]:
    if (opener := _OPENER.match(sentence)) and _is_clause(sentence[opener.end() :]):
        sentence = sentence[opener.end() :]
    if len(sentence.split()) <= LONGEST_SENTENCE:
        for joint in _JOINT.finditer(_outside(sentence)):
            if _can_cut(sentence, joint):
                yield sentence[: joint.start()]
                yield from _clauses(sentence[joint.end() :])
                return
            if (subject := _shared_subject(sentence, joint)) is not None:
                yield sentence[: joint.start()]
                yield subject + sentence[joint.end() :]
                return
    yield sentence


def _shared_subject(sentence: str, joint: re.Match[str]) -> str | None:
    """The "It " of "It traps air and reflects heat": two plain verbs alike, each with its own object."""
    is_qualified = _UNASSERTED.search(sentence) or _SETTING.match(sentence) or _COMPARES_OR_DENIES.search(sentence)
    if joint[0].strip(", ") not in ("and", "but") or is_qualified:
        return None
    verbs = [word for word in parse(sentence) if word.pos_ in ("VERB", "AUX") and word.dep_ != "amod"]
    if len(verbs) != 2:
        return None
    first, second = verbs
    are_alike = first.dep_ == "ROOT" and second in first.conjuncts and first.tag_ == second.tag_ in _FINITE
    are_plain = {word.dep_ for word in first.lefts} <= {"nsubj"} and second.idx == joint.end()
    has_objects = all(children(verb, "dobj", "acomp", "attr") for verb in verbs)
    may_qualify_both = children(second, "prep", "advmod", "npadvmod", "advcl", "conj")  # "... at night"
    return sentence[: first.idx] if are_alike and are_plain and has_objects and not may_qualify_both else None


def _can_cut(sentence: str, joint: re.Match[str]) -> bool:
    left, right = sentence[: joint.start()], sentence[joint.end() :]
    if _UNASSERTED.search(left) or _SETTING.match(left):  # "In winter, A and B" does not say that B always holds
        return joint[0] == "; " and bool(_UNASSERTED.match(right) or _SETTING.match(right)) and _is_clause(right)
    if not joint[0].startswith((",", ";")) and _QUALIFIES_JOINT.search(left) and "because" in joint[0]:
        return False
    if joint[0].strip(", ") == "and" and not _starts_clause(sentence, joint.end()):  # it may join two nouns
        return False
    if _PRONOUN.match(right) and sum(word.pos_ in ("NOUN", "PROPN") for word in parse(left)) > 1:
        return False  # apart, it would be unclear which is meant
    right = _OPENER.sub("", right, count=1) if _OPENER.match(right) else right
    later = _JOINT.search(right)
    if later and (joint[0] == " but " or later[0].startswith((",", ";"))) and not _is_clause(right[: later.start()]):
        return False  # in "many votes but few seats, and votes are wasted", the verb belongs to a later clause
    return _is_clause(left) and _is_clause(right)


def _is_clause(text: str) -> bool:
    """Whether the text has a subject and then a verb with a tense. A parser errs least on a short text by itself."""
    if len(text.split()) < 2:
        return False
    doc = read(as_sentence(text).replace("’", "'"), chat=False)
    if doc[0].tag_.startswith("W") and doc[0].lower_ != "when":
        return False
    verb = next(iter(doc.sents)).root
    finite = [*children(verb, "aux", "auxpass"), verb][0]
    may_be_participle = finite == verb and "VBN" in verb_tags(verb.text) and children(verb, "prep", "agent")
    has_subject = any(word.i < verb.i for word in children(verb, *SUBJECTS))
    return has_subject and finite.tag_ in _FINITE and not (may_be_participle and not children(verb, "dobj"))


def _starts_clause(sentence: str, start: int) -> bool:
    """Whether either parse of the whole sentence has a second main clause that starts at this character."""
    if any(clause.text.startswith("and ") and clause.start_char + 4 == start for clause in read(sentence, False).sents):
        return True
    verbs = (word for word in parse(sentence) if word.dep_ == "conj" and word.head.dep_ in ("ROOT", "conj"))
    return any(verb.left_edge.idx == start and children(verb, *SUBJECTS) for verb in verbs)
