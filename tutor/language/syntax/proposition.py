"""One atomic claim."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Proposition:
    """A clause cut into the three components of the 2000 paper. A fragment may have only one or two of them."""

    subject: str
    verb: str  # with its auxiliaries, adverbs and adverbial phrases
    object: str = ""
    negated: bool = False
    link: str = ""  # the connective that introduces the clause: "because", "so", "if", ...
    text: str = ""  # the claim as a sentence that stands alone; by default, the three components in order

    def __post_init__(self) -> None:
        if not self.text:
            object.__setattr__(self, "text", as_sentence(f"{self.subject} {self.verb} {self.object}"))


def as_sentence(words: str) -> str:
    """Words with a capital and a full stop. A first word such as "pH" keeps its case."""
    first, *rest = words.split() or [""]
    return " ".join([first.capitalize() if first.islower() else first, *rest]).rstrip(".") + "."
