"""The headings that teachers give to the same column, whichever command reads their table."""

_KINDS_OF_KEY = ("ideal", "model", "correct", "expected", "reference", "right", "sample", "suggested")

QUESTION_HEADINGS = ("question", "questions", "question text", "prompt", "ask")
KEY_HEADINGS = (*(f"{kind} answer{s}" for kind in _KINDS_OF_KEY for s in ("", "s")), "answer key", "mark scheme")
_WRITERS = ("student", "student's", "pupil", "pupil's", "learner", "candidate")
RESPONSE_HEADINGS = (*(f"{who} {what}" for who in _WRITERS for what in ("answer", "response")), "response")
