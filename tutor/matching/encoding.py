"""Text to the entailment model's input; training and judging share this.

The model reads `[CLS] question [SEP]` by itself, and then `[CLS] answer [SEP] reference [SEP]`, which can look back at
the question. So a question is read once, however many answers follow it.
"""

from dataclasses import dataclass

from tokenizers import Tokenizer

from tutor.text import one_line

CLS, SEP = 1, 2
QUESTION, ANSWER, REFERENCE = ROLES = range(3)
QUESTION_TOKENS = 96  # a longer question keeps its end, where the request is
TEXT_TOKENS = 512  # memory grows as the square, and one long "word" can be thousands


@dataclass(frozen=True)
class Encoded:
    ids: list[int]
    roles: list[int]


class Encoder:
    def __init__(self, tokenizer: Tokenizer) -> None:
        self._tokenizer = tokenizer

    def question(self, text: str) -> Encoded:
        ids = [CLS, *self._ids(text)[-QUESTION_TOKENS:], SEP]
        return Encoded(ids, [QUESTION] * len(ids))

    def pair(self, answer: str, reference: str) -> Encoded:
        said = [CLS, *self._ids(_as_sentence(answer))[:TEXT_TOKENS], SEP]
        wanted = [*self._ids(_as_sentence(reference))[:TEXT_TOKENS], SEP]
        return Encoded(said + wanted, [ANSWER] * len(said) + [REFERENCE] * len(wanted))

    def _ids(self, text: str) -> list[int]:
        # Lower case also keeps a typed "[SEP]" from being read as the real one.
        plain = one_line(text.lower().replace("’", "'"))
        return list(self._tokenizer.encode(plain, add_special_tokens=False).ids)


def _as_sentence(text: str) -> str:
    """Closing punctuation is no evidence of a right answer."""
    return text.strip().rstrip(".!? ") + "."
