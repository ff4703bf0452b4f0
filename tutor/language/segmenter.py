"""Text to propositions."""

from collections.abc import Sequence

from tutor.language.parser import parse
from tutor.language.pronouns import resolve_pronouns
from tutor.language.proposition import Proposition


def segment(text: str, question: str = "", context: Sequence[str] = ()) -> tuple[Proposition, ...]:
    """The atomic claims of a text. `context` is what was said since the question, oldest first."""
    found = []
    for sentence in parse(resolve_pronouns(text, question, context)).sents:
        parts: dict[str, list[str]] = {"subject": [], "verb": [], "object": []}
        root = sentence.root
        parts["verb" if root.pos_ in ("VERB", "AUX") else "object"].append(root.text)
        for child in root.children:
            role = "subject" if "subj" in child.dep_ else "verb" if child.i < root.i else "object"
            words = [token.text for token in child.subtree if not token.is_punct]
            at = -1 if role == "verb" else len(parts[role])
            parts[role][at:at] = words
        subject, verb, object_ = (" ".join(words) for words in parts.values())
        found.append(Proposition(subject, verb, object_, any(child.dep_ == "neg" for child in root.children)))
    return tuple(found)
