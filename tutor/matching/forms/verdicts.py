"""The verdicts that a computed check can reach. `why` is for the teacher, and `advice` for the student."""

from tutor.matching.verdict import Label, Verdict

ONE_ANSWER = "I can't tell which of those is your answer. Please give just one."
TOO_MANY = "You have given more than belong here. Which do you choose?"
RESTATED = "That is what the question gives you, so it isn't the answer yet."


def right(said: str, reference: str) -> Verdict:
    return Verdict(Label.CORRECT, 1.0, 1.0, reference, ((said, reference),), computed=True)


def wrong(why: str, advice: str = "") -> Verdict:
    return Verdict(Label.CONTRADICTORY, 0.0, 1.0, conflicts=(why,), computed=True, advice=advice)


def unfinished(advice: str, share: float = 0.5) -> Verdict:
    """Part of the answer is there, or its value is right and the way that it is written is not."""
    return Verdict(Label.PARTIAL, share, 1.0, conflicts=(advice,), computed=True, advice=advice)


def absent(why: str = "", advice: str = "") -> Verdict:
    """The answer earns nothing, but is not called wrong."""
    return Verdict(Label.IRRELEVANT, 0.0, 1.0, conflicts=(why or advice,), computed=True, advice=advice)


def instead(said: str, wanted: str) -> str:
    return f"The answer has {said} where {wanted} is expected."


def missing(count: int, noun: str = "item") -> str:
    return f"One {noun} is missing." if count == 1 else f"{count} {noun}s are missing."
