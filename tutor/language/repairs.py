"""What a student means after changing their mind in mid-turn."""

import re


def final_claim(text: str) -> str:
    """In "X, no wait, Y" the student means Y."""
    return re.split(r"\b(?:no,? wait|wait,? no|i mean|scratch that)\b\W*", text, flags=re.I)[-1] or text
