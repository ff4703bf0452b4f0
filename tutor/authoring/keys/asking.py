"""What a question asks for, so far as that changes how its key is read."""

import re
from dataclasses import dataclass

from tutor.matching.forms.words.symbols import asks_for_symbols
from tutor.matching.verdict import Written

_COUNTING = "one two three four five six seven eight nine ten"
COUNTS = {word: number for number, word in enumerate(_COUNTING.split(), start=1)}
COUNT = rf"(?:{'|'.join(COUNTS)}|[1-9]\d?(?![\d.,/%]\d|%))"

_HOW_MANY = re.compile(
    r"\b(?:give|name|state|list|identify|suggest|describe|explain|outline|write(?: down)?|wh(?:at|ich)(?: are| were)?"
    rf"|provide|mention|choose|pick)(?: me| any| all| the| at least| briefly)* ({COUNT}|both|an?(?= ))\b",
    re.I,
)
_MARKS = re.compile(r"[(\[](\d{1,2}) ?(?:marks?|pts?|points?)[)\]]|\[(\d{1,2})\]\s*$", re.I)
_OPTION = re.compile(r"(?<!\S)\(?([a-fA-F])[.)] +")
_WRITTEN = {
    Written.FACTORISED: r"factori[sz]e|\bfactor\b(?! of)|factored form",
    Written.EXPANDED: r"\bexpand|multiply out",
    Written.STANDARD_FORM: r"(?:in|into|to) (?:standard (?:index )?form|scientific notation)",
    Written.SIMPLIFIED: r"simplif|simplest|lowest terms",
    Written.FRACTION: r"(?:as|to|into) an? (?:\w+ )?fraction",
    Written.PERCENTAGE: r"(?:as|to|into) a percent",
    Written.DECIMAL: r"(?:as|to|into) (?:a decimal|an ordinary number)\b(?! place)",
    Written.ROUNDED: r"\bround\b|decimal places?|significant fig|\b\d ?(?:d\.?p|s\.?f)\b|to the nearest",
    Written.SAME_UNIT: r"\bconvert\b|\b(?:answer|write [^?]{1,30}|express [^?]{1,30}) in (?!terms|words|full|the )",
}
_EXPLAINING = (
    r"why|how(?! many| much| long| far| fast| old| do you (?:say|spell))|explain|describe|discuss|compare"
    r"|suggest|justify|reasons?|ways?|benefits?|(?:dis)?advantages?|effects?"
    r"|changes that|factors? that|causes?|caused|happens?|differences?|define|mean[st]"
    r"|evaluate the|role|purpose|functions? of"
)
_ORDERING = (
    r"in (?:\w+ ){0,2}(?:order|sequence)|order (?:of|these|them|the)|sequence of|chronological\w*|arrange|rank"
    r"|from (?:the )?\w+(?:est|st) to|from (?:the )?(?:top|bottom|start|beginning) to"
    r"|(?:starting|beginning) (?:from|with|at)|step[ -]by[ -]step|life ?cycle"
    r"|(?:describe|outline) the steps|\w+est first|(?:by|of) (?:in|de)creasing|(?:a|de)scending"
    r"|from (?:the )?\w+ (?:out|in|up|down|on)wards?|from (?:the )?(?:inside|outside|centre|center) (?:to|out|in)"
)
_PROPER = (
    r"who|whom|whose|capital|countr(?:y|ies)|cit(?:y|ies)|towns?|states|rivers?|oceans?|seas?|continents?|planets?"
    r"|mountains?|king|queen|president|author|poet|scientist|composer|artist|emperor|leader|treaty|battle|language"
)


def count_of(word: str) -> int:
    return int(word) if word.isdigit() else (COUNTS | {"both": 2}).get(word.lower(), 1)


@dataclass(frozen=True)
class Asking:
    text: str

    def _has(self, words: str) -> bool:
        return bool(re.search(rf"\b(?:{words})\b", self.text, re.I))

    @property
    def count(self) -> int:
        """How many things it asks for; 0 if it does not say."""
        found = _HOW_MANY.search(self.text)
        is_article = found and found[1].lower() in ("a", "an")
        is_one = not is_article or self._has(r"(?:give|name|state|suggest|identify) an?")
        return count_of(found[1]) if found and is_one else 0

    @property
    def marks(self) -> int:
        found = _MARKS.search(self.text)
        return int(found[1] or found[2]) if found else 0

    @property
    def written(self) -> Written | None:
        return next((form for form, words in _WRITTEN.items() if re.search(words, self.text, re.I)), None)

    @property
    def wants_explanation(self) -> bool:
        return self._has(_EXPLAINING)

    @property
    def wants_causes(self) -> bool:
        return self._has("why|explain|how|happens?|effects?|cause[sd]?")

    @property
    def wants_actions(self) -> bool:
        return self._has(r"uses?|precautions?|rules?|improvements?|things|actions?|measures?|jobs?|functions?|do")

    @property
    def wants_outcome(self) -> bool:
        return self._has(r"what (?:\w+ ){0,2}happens?|effects?|affects?|impacts?|predict|results? of|consequences?")

    @property
    def wants_symbol(self) -> bool:
        return asks_for_symbols(self.text)

    @property
    def wants_order(self) -> bool:
        return self._has(_ORDERING) and not self._has("in order to|any order|order of magnitude")

    @property
    def wants_several(self) -> bool:
        return self.count > 1 or self._has(
            r"list|(?:what|which|who) (?:\w+ )?(?:are|were)|(?:name (?:the |all )+(?:\w+ )?|which )\w{2,}[^sui\W]s"
        )

    @property
    def wants_name(self) -> bool:
        return self._has("what|which|who|whom|where|when|name|identify") and not self.wants_explanation

    @property
    def wants_only_names(self) -> bool:
        """Whether it asks what things are called, and nothing about them."""
        asks_more = self._has(r"and (?:wh\w+|in wh\w+|how|give|state|say|its|their|the|an?|one)|each|when|year|date")
        asks_more |= bool(re.search(r"\b[Ww]ho (?:is|was|were) [A-Z]", self.text))
        return self._has("which|who|name|called|term|capital") and not (asks_more or self.wants_explanation)

    @property
    def wants_example(self) -> bool:
        return self._has(r"examples?|instance|illustrate|evidence|support your")

    @property
    def wants_person(self) -> bool:
        return self._has(r"who|whom|which (?:\w+ )?(?:\w+ist|president|author|poet|composer|leader|writer|explorer)")

    @property
    def wants_proper_name(self) -> bool:
        return self.wants_person or self._has(_PROPER)

    @property
    def wants_formula(self) -> bool:
        return self._has("formula|equation") and not self.wants_calculation and not re.search(r"\d", self.text)

    @property
    def options(self) -> dict[str, str]:
        """The choices that it offers, by their letters in lower case."""
        _, *parts = _OPTION.split(self.text)
        found = {letter.lower(): text.strip(" \n,;.?") for letter, text in zip(parts[::2], parts[1::2], strict=True)}
        return found if len(found) > 1 and "abcdef".startswith("".join(found)) else {}

    @property
    def wants_working(self) -> bool:
        return self._has(
            r"show (?:all |clearly )?(?:of )?(?:your|the) (?:work\w*|method|steps|calculations?)|show how you"
        )

    @property
    def wants_calculation(self) -> bool:
        return self._has(r"calculate|work out|find|solve|evaluate|compute|determine|estimate|convert|how (?:many|much)")
