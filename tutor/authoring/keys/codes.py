"""Rewriting a board's codes and a rubric's layout in the words that the rest of the reader knows."""

import re

from tutor.authoring.keys.asking import COUNT
from tutor.language.words.tokens import STOP_WORDS, tokenize
from tutor.matching.forms.rewriting import PAIR, PAIRS

_STANDARD = r"(?:(?:TEKS|DOK|CCSS|NGSS|SOL|LO|Bloom's|[Ss]tandard:)[ :.]|(?:[MH]S|[1-5K])-[A-Z]{2,3}\d|R[LI]\.\d)"
_TIDIER = {
    r"\*\*(?=[^\W\d])([^*\n]+)\*\*": r"\1",  # bold type
    r"(?<=[\w)] )>>(?= [^\W\d]{2})": "→",
    r"\s(?:\*[a-z][^*\n]+\* *)?TODO\b.*| \*[a-z][^*\n]+\*$| SC[1-3] .*": "",
    rf" ?[(\[]{_STANDARD}[^()\[\]]*[)\]]": "",
    r"(?i)(?:^|(?<=\. ))(?:sample|model|exemplar) (?:answer|response): *": "",
}
_GOOD = "(?:fine|ok|OK|okay|correct|acceptable|accepted|counts?)"
_PLAINER = {
    r"(?is)(?<=[.;\n])\s*(?:partial|half|no) credit(?: \([^()]*\))?:.*": "",  # a rubric's lower levels
    r"(?is)^([2-9]) (points|pts)(:.*?)\s+[1-8] (?:points?|pts?):.*\b0 (?:points|pts):.*": r"\1 \2\3",
    r"[,;]? (?=[MAB][1-4] for (?![^()\n]*\)))": "\n",
    r"(?i)\b(award|give) [(\[]([1-6])(?: max)?[)\]]": r"\1 \2 mark",
    rf"(?is)(\bany {COUNT}\b.*?)[ (\[]*\b\d ?[x×] ?[\d½] ?= ?\d(?: marks)?[)\]]?$": r"\1",  # the marks, added up
    r"(?<=\S)[.,;]?\s+Check(?:ing)?:.*": "",  # its figures are not the result
    r" ([MAB][1-4]) ([MAB][1-4])(?: ([MAB][1-4]))?$": r" [\1] [\2]",
    r"\b(?:Knowledge|Application|Analysis|Evaluation|AO\d) \((\d)\):": r"\n\1 mark:",
    r",? (?:oe|or (?:any )?equivalent(?: \w+)?),? (?:e\.?g\.?|such as) (?![^()]*\))": " ALLOW ",
    r"(?:^|(?<=[✓✔;,\n])) *([^✓✔✘✗❌;,\n]{1,60}?) ?[✘✗❌]": r"\nREJECT \1",
    r"(?:(?<=[.;] )|(?<=\()|(?<=\n))(?!Both|All|Either|Any)((?:[\w'’-]+,? ){1,5}?)(?:(?:is|are) )?"
    rf"(?:also {_GOOD}|{_GOOD} (?:too|as well))(?=[.;)\n]|$)": r"ALLOW \1",  # "Wallace is fine too"
    r"\(([a-z]+(?: [a-z]+)??) (?:is )?(?:ok|OK|okay|accepted|acceptable)\)": r"(allow \1)",
    r"(?<=\. )Or (?=[\w'’-]+(?: [\w'’-]+){0,2}(?:\.|$))": "ALLOW ",
    r"\bNE:|\b(?:Treat as n|N)eutral(?: answers?)?:(?= ref| ['\"“‘])": "IGNORE",  # NE is "not enough"
    r"\bBOD(?: for|:) ": "ALLOW ",  # benefit of the doubt
    # Within a list, what is allowed belongs to the item before it.
    r" \((?i:allow|accept) ((?:(?! for )[^();]){1,30})\)(?=(?:,| and| &)(?: [\w-]+){1,2}(?:$|[,.]| [-–(]| and ))": (
        r" (or \1)"
    ),
}
_POINT_CODE = re.compile(r"^[MABP][1-9][:.]? +(?![=+*/-])(?:for )?", re.M)
_BARE_MARK = re.compile(r"( \w+ [a-z]{3,}) +(?:1$|\(1[mM]\))", re.M)  # one alone may be a number or a length
_CONSOLATION = re.compile(r"[;,.]?\s+[MB][1-4] for [^;\n]*")
_RULING_CODES = {"R": "REJECT", "I": "IGNORE", "A": "ALLOW"}
_RIVAL = re.compile(r"((?:[\w'’-]+ ){1,3}|[^\n]*\) |[^\n]*?\w (?!NOT \w+(?:ing|ed)\b))NOT (?!gate|enough)(?=\w[a-z])")


def tidied(cell: str) -> str:
    """The cell without what is for nobody in the lesson: bold type, reminders, and the codes of standards."""
    return _rewritten(cell, _TIDIER)


def without_codes(cell: str) -> str:
    """Boards number their points M1, M2, and write R, I and A for reject, ignore and allow."""
    if PAIRS.fullmatch(cell):  # so that "1. b 2. c 3. a" is not taken for a numbered list
        return ", ".join(map("-".join, PAIR.findall(cell)))
    if (first := _CONSOLATION.search(cell)) and not re.search(r"\b[MAB][1-4]\b", cell[: first.start()]):
        # The answer came first, and these marks are for a student who misses it.
        cell = cell if re.search(r"\bA[1-4]\b", cell) else _CONSOLATION.sub("", cell)
    if (rival := _RIVAL.match(cell)) and STOP_WORDS.isdisjoint(tokenize(rival[1])[-1:]):  # "went NOT goed"
        cell = f"{rival[1]}REJECT {cell[rival.end() :]}"
    cell = _rewritten(cell, _PLAINER)
    if len(_BARE_MARK.findall(cell)) > 1:
        cell = _BARE_MARK.sub(r"\1 (1)", cell)
    if len(_POINT_CODE.findall(cell)) > 1:
        cell = _POINT_CODE.sub("MP1 ", cell)
    if not re.search(r"(?:; *| {2}|\n|; *A [a-z]{3}.* )R [a-z]{3}", cell):
        return cell
    return re.sub(
        r"(?:(?<=;)|(?<=  )|(?<=\n)|(?= R)) *([RIA]) (?=[a-z]{3})", lambda code: f" {_RULING_CODES[code[1]]} ", cell
    )


def _rewritten(cell: str, rules: dict[str, str]) -> str:
    for pattern, replacement in rules.items():
        cell = re.sub(pattern, replacement, cell)
    return cell
