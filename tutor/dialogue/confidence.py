"""How confident a verdict must be before the tutor acts on it."""

from tutor.matching.verdict import Label, Verdict

LIKELY = 0.5  # to call a partial match near
SURE = 0.7  # to praise without reserve, to name a misconception as one, or to take a second look's word
BLAME = 0.8  # to tell a student that they are wrong
CONVINCING = 0.8  # to credit a claim that the student's words alone do not show
UNLISTED_ANSWER = 0.85  # to credit a reply to a prompt that has neither its answer nor a synonym
BEYOND_DOUBT = 0.9  # to stand whatever the verdicts on other claims
NEAR_SCORE = 0.4


def is_sure(verdict: Verdict, label: Label, confidence: float) -> bool:
    return verdict.label is label and verdict.confidence >= confidence


def is_near(verdict: Verdict) -> bool:
    undecided = verdict.label in (Label.PARTIAL, Label.IRRELEVANT)
    return is_sure(verdict, Label.PARTIAL, LIKELY) or (undecided and verdict.score >= NEAR_SCORE)
