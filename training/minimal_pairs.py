"""Rewrites of a claim that keep its words and either keep or break its meaning."""

import re
from collections.abc import Iterator
from functools import cache

from spacy.tokens import Doc, Token

from tutor.language.syntax.parsing.parser import parse
from tutor.language.syntax.phrases import children
from tutor.language.words.lexicon import inflect, word_set
from tutor.matching.opposites import OPPOSITES
from tutor.matching.verdict import Label

Rewrite = tuple[str, Label]
SAME, OPPOSITE, HALF = Label.CORRECT, Label.CONTRADICTORY, Label.PARTIAL

_MUTUAL = word_set("be have equal meet touch match attract repel resemble balance cancel join share mean become marry")
_CAUSING = word_set("cause trigger produce create")


@cache
def rewrites(claim: str) -> tuple[tuple[float, tuple[Rewrite, ...]], ...]:
    """For each rule that fits the claim, how often to use it and what it gives."""
    text = claim.rstrip(".")
    if len(text.split()) < 4 or ". " in text:
        return ()
    doc = parse(text)
    rules = (
        (0.2, _negated(doc)),
        (0.6, _opposed(text)),
        (1.0, _compared(text)),
        (0.8, _swapped(doc)),
        (1.0, _caused(text)),
        (1.0, _halved(doc)),
    )
    return tuple((chance, group) for chance, rule in rules if (group := tuple(rule)))


def _root(doc: Doc) -> Token:
    return next(doc.sents).root


def _child(token: Token, *roles: str) -> Token | None:
    return next(iter(children(token, *roles)), None)


def _phrase(token: Token) -> str:
    return token.doc[token.left_edge.i : token.right_edge.i + 1].text


def _negated(doc: Doc) -> Iterator[Rewrite]:
    root = _root(doc)
    verb = _child(root, "aux", "auxpass") or root
    if verb.tag_ not in ("VBZ", "VBP", "VBD", "MD") or re.search(r"\b(not?|never|cannot)\b|n't", doc.text, re.I):
        return
    before, after = doc[: verb.i].text, doc[verb.i + 1 :].text
    helper = {"VBZ": "does", "VBP": "do"}.get(verb.tag_, "did")
    denial = f"{verb} not {after}" if verb.pos_ == "AUX" else f"{helper} not {verb.lemma_} {after}"
    yield f"{before} {denial}", OPPOSITE
    yield f"it's not true that {doc}", OPPOSITE
    yield f"{doc} and it also {denial}", OPPOSITE
    yield f"it isn't the case that {before} {denial}", SAME
    yield f"you can't say that {before} {denial}", SAME
    yield (
        (f"{before} {verb} never not {after}" if verb.pos_ == "AUX" else f"{before} can't not {verb.lemma_} {after}"),
        SAME,
    )


def _opposed(text: str) -> Iterator[Rewrite]:
    found = [match for match in re.finditer(r"\w+", text) if match[0] in OPPOSITES]
    if len(found) != 1:
        return
    word, before, after = found[0][0], text[: found[0].start()], text[found[0].end() :]
    other = OPPOSITES[word]
    yield before + other + after, OPPOSITE
    yield f"{before}{word} and {other}{after}", OPPOSITE
    yield f"{before}{other} or {word}{after}", OPPOSITE
    yield f"{text} and {other}{after}", OPPOSITE
    yield f"{text}. {before}{other}{after}", OPPOSITE
    yield f"{text}, not {other}", SAME
    yield f"{before}{word} rather than {other}{after}", SAME


def _compared(text: str) -> Iterator[Rewrite]:
    match = re.fullmatch(
        r"([\w ]{2,40}?) (is|are|has|have|\w{3,}s) ((?:an? )?)(\w+)((?: \w+)?) than ([\w ]{2,40})", text
    )
    if match and match[4] in OPPOSITES:
        first, verb, article, word, rest, second = match.groups()
        reverse = f"{second} {verb} {article}{word}{rest} than {first}"
        converse = f"{second} {verb} {article}{OPPOSITES[word]}{rest} than {first}"
        yield from ((reverse, OPPOSITE), (f"{text}. {reverse}", OPPOSITE))
        yield from ((converse, SAME), (f"{text}. {converse}", SAME))


def _swapped(doc: Doc) -> Iterator[Rewrite]:
    root = _root(doc)
    subject, target = _child(root, "nsubj"), _child(root, "dobj")
    participle = inflect(root.lemma_, "VBN")
    if not (subject and target and participle) or root.lemma_ in _MUTUAL or "PRON" in (subject.pos_, target.pos_):
        return
    if subject.right_edge.i + 1 != root.i or target.left_edge.i != root.i + 1 or subject.left_edge.i:
        return
    doer, done_to, rest = _phrase(subject), _phrase(target), doc[target.right_edge.i + 1 :].text
    passive = f"{'was' if root.tag_ == 'VBD' else 'is'} {participle[0]} by"
    yield from ((f"{done_to} {root} {doer} {rest}", OPPOSITE), (f"{doer} {passive} {done_to} {rest}", OPPOSITE))
    yield f"{done_to} {passive} {doer} {rest}", SAME
    yield f"it's {doer} that {root} {done_to} {rest}", SAME
    if root.lemma_ in _CAUSING and not rest:
        yield from ((f"{done_to} happens because of {doer}", SAME), (f"{doer} happens because of {done_to}", OPPOSITE))


def _caused(text: str) -> Iterator[Rewrite]:
    parts = re.split(r",? (because(?! of)|(?<=, )so(?! that)) ", text)
    if len(parts) != 3 or min(len(part.split()) for part in parts[::2]) < 3:
        return
    effect, cause = parts[::2] if parts[1] == "because" else parts[::-2]
    for frame in ("{1} because {0}", "{0} so {1}", "{0}, which is why {1}", "the fact that {0} causes this: {1}"):
        yield from ((frame.format(cause, effect), SAME), (frame.format(effect, cause), OPPOSITE))


def _halved(doc: Doc) -> Iterator[Rewrite]:
    """One of two things that the claim ends by joining."""
    joins = [token for token in doc if token.lower_ == "and"]
    second = _child(joins[0].head, "conj") if len(joins) == 1 else None
    if not second or second.right_edge.i != len(doc) - 1 or re.search(r"\b(between|both|of)\b|,", doc.text):
        return
    first = joins[0].head
    if first.dep_ in ("ROOT", "dobj", "attr", "acomp", "pobj"):
        before = doc[: first.i if first.dep_ == "ROOT" else first.left_edge.i].text
        one, other = doc[: joins[0].i].text, doc[joins[0].i + 1 :].text
        yield from ((one, HALF), (other, HALF))
        if not _child(second, "nsubj", "nsubjpass"):
            yield f"{before} {other} and {one.removeprefix(before).strip()}", SAME
            yield doc.text, SAME
