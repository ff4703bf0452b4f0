import pytest

from tutor.matching.forms import settle
from tutor.matching.verdict import Form, FormKind, Label, Target, Verdict


def deaf(text, targets):
    """A reader that finds nothing, so that whatever is credited was computed."""
    return [Verdict(Label.IRRELEVANT, 0, 0.9) for _ in targets]


@pytest.fixture(scope="session")
def check():
    def verdict(kind, question, key, answer, read=deaf, **form):
        wordings = (key,) if isinstance(key, str) else tuple(key)
        return settle(question, answer, [Target(wordings, form=Form(FormKind(kind), **form))], read)[0]

    return verdict


@pytest.fixture(scope="session")
def misjudged(check):
    """The answers whose label is not the one that they are listed under. Answers are parted by " | "."""

    def faults(kind, question, key, labels, **form):
        names = {
            "right": "correct",
            "wrong": "contradictory",
            "partly": "partial",
            "nothing": "irrelevant",
            "read": None,
        }
        cases = [(answer, names[name]) for name, answers in labels.items() for answer in answers.split(" | ")]
        found = [(answer, label, check(kind, question, key, answer, **form)) for answer, label in cases]
        return {answer: one and str(one.label) for answer, label, one in found if (one and one.label) != label}

    return faults
