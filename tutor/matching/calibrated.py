"""The default matcher: a reader's opinion, corrected by a teacher's examples and checked for form."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache, partial

from tutor.language.syntax.segmenter import segment
from tutor.language.words.lexicon import lemmas
from tutor.language.words.tokens import STOP_WORDS, content_words, tokenize
from tutor.lsa.space import Space
from tutor.lsa.store import general_space
from tutor.matching.alignment import align, is_word_list
from tutor.matching.conflicts import opposite_polarity, swapped_cause, swapped_roles
from tutor.matching.evidence import Evidence, Examiner, by_label
from tutor.matching.examples import Corrections, teachers_verdict
from tutor.matching.forms import as_typed, conflict, in_reference_terms, settle
from tutor.matching.opposites import rival_term
from tutor.matching.reader.manifest import Thresholds, manifest_of
from tutor.matching.reader.model import load_reader
from tutor.matching.verdict import BEYOND_DOUBT, CREDIT, Label, Target, Verdict

LEAST_CREDIT = 0.15
STRAY_CHANCE, STRAY_COSINE = 0.3, 0.1
EXAMPLES_STUDIED = 50  # the latest, for each target; an older one still decides its own answer


class CalibratedMatcher:
    name = "calibrated"

    def __init__(
        self, space: Space, reader: str, threshold: float | None = None, course_text: Iterable[str] = ()
    ) -> None:
        """`threshold` is the chance of being correct that an answer needs to be called so."""
        self.threshold = threshold
        self._space = space
        self._manifest = manifest_of(reader)
        self._examiner = Examiner(space, load_reader(reader), course_text)
        self._corrections = lru_cache(maxsize=256)(self._study)

    def judge(
        self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str] = ()
    ) -> list[Verdict]:
        computed = settle(question, answer, targets, partial(self.judge, question))
        settled = [
            teachers_verdict(answer, target) or verdict or _by_its_words(question, answer, target)
            for target, verdict in zip(targets, computed, strict=True)
        ]
        unsettled = [target for target, verdict in zip(targets, settled, strict=True) if verdict is None]
        read = iter(self._read(question, answer, unsettled, context) if unsettled else ())
        return [verdict or next(read) for verdict in settled]

    def _read(self, question: str, answer: str, targets: Sequence[Target], context: Sequence[str]) -> list[Verdict]:
        text = self._examiner.clean(question, answer, (one for target in targets for one in target.wordings), context)
        if not tokenize(text):
            return [_no_attempt("Nothing is said but the question.") for _ in targets]
        found = self._examiner.examine(question, text, targets)
        return [self._verdict(question, target, evidence) for target, evidence in zip(targets, found, strict=True)]

    def _verdict(self, question: str, target: Target, evidence: Evidence) -> Verdict:
        answer, reference, logits = evidence.answer, evidence.reference, evidence.logits
        matched = align(question, answer, reference).pairs
        if not matched and not target.examples and _is_foreign(answer):
            return _no_attempt("Most of the words are not English.")
        if target.examples:
            logits = logits + self._corrections(question, target).of(evidence)
        chances = by_label(logits)
        if veto := conflict(question, answer, reference) or rival_term(answer, target.wordings):
            chances = _vetoed(chances)
        elif target.whole and _passes_on_key_words(question, answer, chances):
            return _no_attempt("A list of key words makes no claim.")
        elif not (matched or target.examples) and self._is_stray(question, answer, target, chances):
            return Verdict(Label.IRRELEVANT, 0.0, 0.5, reference, conflicts=("Its words are not on the subject.",))
        label = decide(chances, self._thresholds(target))
        is_wrong = label is Label.CONTRADICTORY
        reason = veto or (_why_wrong(question, answer, reference) if is_wrong else "")
        signals = {str(one): round(chance, 4) for one, chance in chances.items()}
        return Verdict(
            label, _credit(label, chances), signals[label], reference, matched, (reason,) if reason else (), signals
        )

    def _is_stray(self, question: str, answer: str, target: Target, chances: Mapping[Label, float]) -> bool:
        """A reader can take a lone word that it hardly knows for a synonym. LSA must find it on the subject too."""
        is_tempted = STRAY_CHANCE <= chances[Label.CORRECT] < BEYOND_DOUBT and len(content_words(answer)) == 1
        return is_tempted and self._space.cosine(answer, " ".join([question, *target.wordings])) < STRAY_COSINE

    def _thresholds(self, target: Target) -> Thresholds:
        usual = self._manifest.whole if target.whole else self._manifest.claim
        return usual if self.threshold is None else Thresholds(self.threshold, usual.blame)

    def _study(self, question: str, target: Target) -> Corrections:
        examples = target.examples[-EXAMPLES_STUDIED:]
        texts = (self._examiner.clean(question, example.text, target.wordings) for example in examples)
        found = [self._examiner.examine(question, text, [target])[0] for text in texts]
        return Corrections(found, [example.label for example in examples])


def decide(chances: Mapping[Label, float], thresholds: Thresholds) -> Label:
    """Praise and blame each need to be likely in themselves; otherwise the likeliest of the milder labels."""
    if chances[Label.CORRECT] >= thresholds.praise and chances[Label.CORRECT] > chances[Label.CONTRADICTORY]:
        return Label.CORRECT
    if chances[Label.CONTRADICTORY] >= thresholds.blame:
        return Label.CONTRADICTORY
    milder = {label: chances[label] for label in (Label.PARTIAL, Label.IRRELEVANT, Label.NON_DOMAIN)}
    milder[Label.PARTIAL] += chances[Label.CORRECT]
    return max(milder, key=milder.__getitem__)


def _vetoed(chances: dict[Label, float]) -> dict[Label, float]:
    """Never praised; blamed with confidence only if the reader agrees."""
    half = chances[Label.CORRECT] / 2
    return chances | {Label.CORRECT: 0.0} | {one: chances[one] + half for one in (Label.CONTRADICTORY, Label.PARTIAL)}


def _credit(label: Label, chances: Mapping[Label, float]) -> float:
    """The credit to be expected, and none where any at all is unlikely."""
    expected = sum(CREDIT[one] * chance for one, chance in chances.items())
    return round(expected, 4) if CREDIT[label] or expected >= LEAST_CREDIT else 0.0


def _why_wrong(question: str, answer: str, reference: str) -> str:
    """What the two texts' propositions show of a conflict that the reader has found."""
    said, wanted = segment(answer, question), segment(reference, question)
    found = (check(said, wanted) for check in (opposite_polarity, swapped_roles, swapped_cause))
    return next(filter(None, found), f'The reader finds the answer to be against "{reference}"')


def _by_its_words(question: str, answer: str, target: Target) -> Verdict | None:
    """The verdict on an answer that is the target's own words, or that has none."""
    same = (one for one in target.wordings if as_typed(one) == as_typed(in_reference_terms(answer, one)))
    if wording := next(same, None):
        return Verdict(Label.CORRECT, 1.0, 1.0, wording, ((wording, wording),))
    return None if tokenize(answer) else _no_attempt("There are no words.")


def _passes_on_key_words(question: str, answer: str, chances: Mapping[Label, float]) -> bool:
    """For a whole answer. For one claim among several, `tutor.assessment` decides, since it knows the answer key."""
    is_likeliest = chances[Label.CORRECT] == max(chances.values())
    return is_likeliest and chances[Label.CORRECT] < BEYOND_DOUBT and is_word_list(answer, question)


def _is_foreign(text: str) -> bool:
    """Whether the reader, which knows only English, would be guessing. A term or two may just be rare."""
    words = [word for word in tokenize(text) if word.isalpha() and len(word) > 2]
    unknown = [word for word in words if not (word in STOP_WORDS or word in general_space() or lemmas(word))]
    return len(unknown) > max(2, len(words) / 2)


def _no_attempt(why: str) -> Verdict:
    return Verdict(Label.NON_DOMAIN, 0.0, 1.0, conflicts=(why,))
