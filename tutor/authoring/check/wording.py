"""Whether each claim is one new idea, and whether its other wordings, prompts and examples agree with it."""

from collections.abc import Iterator

from tutor.assessment.words import denies
from tutor.authoring.check.fault import Fault, is_surely
from tutor.authoring.claims.overlap import is_given, mentions, new_names, new_words, quotes
from tutor.authoring.claims.split import split_claims
from tutor.curriculum.document import Place
from tutor.curriculum.schema import Claim, Expectation, Question
from tutor.lsa.store import general_space
from tutor.matching.forms import as_typed
from tutor.matching.verdict import Label, Matcher, Target

_OFF_THE_POINT = (Label.IRRELEVANT, Label.NON_DOMAIN)
_UNRELATED_COSINE = 0.1


def check_wording(question: Question, matcher: Matcher) -> Iterator[Fault]:
    for number, expectation in enumerate(question.expectations):
        place = ("expectations", number)
        yield from _examples(place, expectation, question, matcher)
        if not expectation.form:
            yield from _one_new_claim(place, expectation.text, question)
            yield from _other_wordings(place, expectation, question, matcher)
            yield from _prompt_answers(place, expectation, matcher)
    for number, misconception in enumerate(question.misconceptions):
        yield from _examples(("misconceptions", number), misconception, question, matcher)
    yield from _summary(question, matcher)


def _one_new_claim(place: Place, text: str, question: Question) -> Iterator[Fault]:
    if is_given(text, question.ask):
        yield Fault(place, "already-stated", f"The question already states {text!r} Expect what it leaves out.")
    elif len(claims := split_claims(text, question.ask)) > 1 and not question.need:
        parts = " and ".join(map(repr, claims))
        yield Fault(place, "two-claims", f"This holds more than one claim. Split it into {parts}")


def _other_wordings(place: Place, expectation: Expectation, question: Question, matcher: Matcher) -> Iterator[Fault]:
    """A wording is listed because the judge might miss it, so only a plainly different one is doubted."""
    for number, wording in enumerate(expectation.also):
        if quotes(question.source, wording):  # the teacher allows it
            continue
        (verdict,) = matcher.judge(question.ask, wording, [Target((expectation.text,))])
        others = [one for one in expectation.target.wordings if one != wording]
        others += [answer for aid in expectation.aids for answer in aid.answer]
        topic = " ".join([question.ask, question.summary, question.source, *others])
        is_unrelated = new_words(wording, topic) == new_words(wording, "")
        is_unrelated = is_unrelated and general_space().cosine(wording, topic) < _UNRELATED_COSINE
        is_unrelated |= bool(question.source and new_names(wording, topic))
        if is_surely(verdict, Label.CONTRADICTORY) or (is_unrelated and verdict.label in _OFF_THE_POINT):
            message = f"{wording!r} would not be credited as another way to say {expectation.text!r}"
            yield Fault((*place, "also", number), "wording-not-credited", f"{message} Reword it or remove it.")


def _prompt_answers(place: Place, expectation: Expectation, matcher: Matcher) -> Iterator[Fault]:
    """A prompt's answer earns the expectation, so a wrong one would be praised."""
    for number, prompt in enumerate(expectation.prompts):
        answer = prompt.answer[0]
        if not any(mentions(wording, answer) for wording in expectation.target.wordings):
            (verdict,) = matcher.judge(prompt.ask, answer, [Target((expectation.text,))])
            if is_surely(verdict, Label.CONTRADICTORY):
                message = f"The prompt's answer {answer!r} goes against {expectation.text!r} Correct it."
                yield Fault((*place, "prompts", number), "prompt-answer", message)


def _summary(question: Question, matcher: Matcher) -> Iterator[Fault]:
    claims = [one.text for one in question.expectations if not one.form and not _restates(question.summary, one.text)]
    if question.summary and claims:
        verdicts = matcher.judge(question.ask, question.summary, [Target((claim,)) for claim in claims])
        for claim, verdict in zip(claims, verdicts, strict=True):
            if is_surely(verdict, Label.CONTRADICTORY):
                yield Fault(("summary",), "summary", f"The summary goes against {claim!r} Make them agree.")


def _restates(text: str, claim: str) -> bool:
    return mentions(text, claim) and denies(text) == denies(claim)


def _examples(place: Place, claim: Claim, question: Question, matcher: Matcher) -> Iterator[Fault]:
    """A teacher's grade always wins for its own answer, so each is tested against the other examples alone."""
    target = claim.target
    siblings = [as_typed(one.text) for one in question.claims if one is not claim]
    for number, example in enumerate(target.examples):
        others = tuple(one for one in target.examples if as_typed(one.text) != as_typed(example.text))
        here = (*place, "examples", number)
        if any(one not in others and one.label != example.label for one in target.examples[:number]):
            yield Fault(here, "example", f"{example.text!r} has two different grades. Remove one.")
            continue
        if example.label is not Label.CORRECT and as_typed(example.text) in siblings:
            continue  # it is there to tell two claims apart
        (verdict,) = matcher.judge(question.ask, example.text, [Target(target.wordings, others, target.form)])
        if (verdict.label is Label.CORRECT) != (example.label is Label.CORRECT):
            message = f"The example {example.text!r} is graded {example.label}, but judged {verdict.label}"
            remedy = "Add it under 'also', or add" if example.label is Label.CORRECT else "Reword the claim, or add"
            yield Fault(here, "example", f"{message} without that grade. {remedy} more examples like it.")
