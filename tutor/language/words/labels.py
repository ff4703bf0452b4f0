"""The labels that start a teacher's notes, as in "Adv: keep all the profit"."""

import re

LEADING_LABEL = re.compile(r"^[^\W\d_]+\.?(?: \d)?: ")

_IN_WORDS = {
    "an advantage": "adv|advantage|pro",
    "a disadvantage": "dis|disadv|disadvantage|con",
    "a benefit": "benefit",
    "a drawback": "drawback",
    "a strength": "strength",
    "a weakness": "weakness",
}
_NOTE = re.compile(rf"(?:^|(?<=[.;] ))({'|'.join(_IN_WORDS.values())})\.?(?: \d)?: (.+?)(?=[.;](?: |$)|$)", re.I)


def with_labels_in_words(text: str) -> str:
    """The text as one would say it: "Keep all the profit (an advantage)"."""

    def in_words(found: re.Match[str]) -> str:
        label, note = found.groups()
        kind = next(words for words, labels in _IN_WORDS.items() if label.lower() in labels.split("|"))
        starts_sentence = text[: found.start()].endswith(". ")
        return f"{note[0].upper() if starts_sentence else note[0]}{note[1:]} ({kind})"

    return _NOTE.sub(in_words, text)
