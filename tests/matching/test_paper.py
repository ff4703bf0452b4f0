import numpy as np
import pytest

from tutor.errors import TutorError
from tutor.language.syntax.proposition import Proposition
from tutor.language.words.tokens import STOP_WORDS
from tutor.lsa.space import Space
from tutor.lsa.store import general_space
from tutor.matching.paper import THRESHOLDS, PaperMatcher, share_matched, similarities
from tutor.matching.verdict import Label, Target

# Small enough to check by hand: cos(ram, memory) = 0.8, cos(stores, holds) = 0.6, and every other cosine is 0.
WORDS = ("ram", "memory", "stores", "holds", "data", "cpu")
VECTORS = [[5, 0, 0, 0, 0, 0], [4, 3, 0, 0, 0, 0], [0, 0, 5, 0, 0, 0], [0, 0, 3, 4, 0, 0], *5 * np.eye(6)[4:]]
TINY = Space(WORDS, np.array(VECTORS, np.float16), np.ones(6), np.ones(6), STOP_WORDS, passages=6)
QUESTION = "What does the heart do?"


def figure(name, said, wanted, **options):
    said, wanted = ([Proposition(*text.split("/"))] for text in (said, wanted))
    return similarities(name, TINY, said, wanted, **options).item()


def judge(name, answer, *wordings, threshold=None, context=()):
    return PaperMatcher(name, general_space(), threshold).judge(QUESTION, answer, [Target(wordings)], context)[0]


@pytest.mark.parametrize(
    ("name", "said", "wanted", "expected"),
    [
        ("whole-sentence", "memory/holds/data", "RAM/stores/data", 0.8),
        ("whole-sentence", "data/stores/RAM", "RAM/stores/data", 1),
        ("component-average", "memory/holds/data", "RAM/stores/data", (0.8 + 0.6 + 1) / 3),
        ("component-average", "memory/holds", "RAM/stores/data", (0.8 + 0.6 + 0) / 3),
        ("component-average", "memory/holds", "RAM/stores", (0.8 + 0.6) / 2),
        ("component-average", "RAM/has/data", "RAM/stores/data", 2 / 3),  # "has" is a stop word
        ("given-new-split", "memory/holds/data", "RAM/stores/data", (0.6 + 1) / 2),
        ("given-new-split", "the CPU/stores/data", "RAM/stores/data", 0),
        ("given-new-split", "you/holds", "RAM/stores", 0.6),
        ("given-new-split", "RAM/has/data", "RAM/stores/data", 1 / 2),
        ("given-new", "RAM/has/data", "RAM/stores/data", 0.5**0.5),
        ("given-new", "the CPU/stores/data", "RAM/stores/data", 0),
        ("given-new", "RAM/stores/data", "you/stores/data", 1),
        ("given-new", "a SIMM/stores/data", "RAM/stores/data", 0),  # unknown is not vague
    ],
)
def test_the_papers_formulas(name, said, wanted, expected):
    assert figure(name, said, wanted) == pytest.approx(expected)


def test_repeating_the_paper_ignores_unknown_words():
    assert figure("given-new", "RAM/has/a SIMM", "RAM/is/the SIMM") == 1
    assert figure("given-new", "RAM/has/a SIMM", "RAM/has/a SIMM", match_unknown=False) == 0
    assert figure("given-new", "a SIMM/stores/data", "RAM/stores/data", match_unknown=False) == 1


def test_the_score_is_the_share_of_student_propositions_whose_best_reaches_the_threshold():
    assert share_matched(np.array([[0.1, 0.5], [0.4, 0.2], [0.9, 0.9], [0, 0]]), 0.5) == 0.5
    assert share_matched(np.zeros((0, 2)), 0.5) == share_matched(np.zeros((1, 2)), 0) == 0


@pytest.mark.parametrize("name", THRESHOLDS)
class TestEachMatcher:
    @pytest.mark.parametrize(
        "text", ["The heart has valves and pumps blood.", "It is there.", "They zorble quuxes.", "No.", "1.5 V"]
    )
    def test_an_expectation_typed_word_for_word_matches(self, name, text):
        verdict = judge(name, text.lower().rstrip("."), text, threshold=1, context=["What do the lungs and a vein do?"])
        assert (verdict.label, verdict.score, verdict.signals["cosine"]) == (Label.CORRECT, 1, 1)

    def test_a_paraphrase_matches_the_nearest_wording(self, name):
        verdict = judge(name, "The heart pushes blood.", "Wires carry current.", "The heart pumps blood.")
        assert (verdict.label, verdict.reference) == (Label.CORRECT, "The heart pumps blood.")
        assert verdict.matched == (("The heart pushes blood.", "The heart pumps blood."),)

    def test_half_of_a_reference_is_partial(self, name):
        verdict = judge(name, "The heart pumps blood.", "The heart pumps blood. Magnets attract iron.")
        assert (verdict.label, verdict.score, verdict.signals["coverage"]) == (Label.PARTIAL, 1, 0.5)

    def test_an_aside_lowers_the_score_but_not_the_label(self, name):
        verdict = judge(name, "The heart pumps blood. Magnets attract iron.", "The heart pumps blood.", threshold=0.5)
        assert (verdict.label, verdict.score) == (Label.CORRECT, 0.5)

    @pytest.mark.parametrize(
        ("answer", "label"), [("banana", Label.IRRELEVANT), ("", Label.NON_DOMAIN), ("?!", Label.NON_DOMAIN)]
    )
    def test_no_answer_gets_no_credit(self, name, answer, label):
        verdict = judge(name, answer, "The heart contracts.")
        assert (verdict.label, verdict.score, verdict.matched) == (label, 0, ())


def test_an_unknown_name_is_refused():
    with pytest.raises(TutorError, match="Choose from"):
        PaperMatcher("calibrated", TINY)
