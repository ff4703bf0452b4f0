import numpy as np
import pytest

from tutor.evaluation.agreement import sweep
from tutor.evaluation.agreement.baselines import baselines
from tutor.evaluation.agreement.rated import read_rated, table_rows
from tutor.files import PACKAGE
from tutor.homework.answers import Answer
from tutor.lsa.store import general_space
from tutor.matching.paper import PaperMatcher
from tutor.matching.registry import PAPER_MATCHERS
from tutor.matching.verdict import Target

QUESTION, REFERENCES = "What does the heart do?", ("The heart pumps blood.", "It pushes blood around the body.")
TEXTS = ["It pumps blood and the lungs take in oxygen.", "", "Muscles move blood. Cats sleep. It beats.", "veins"]


@pytest.mark.parametrize("name", PAPER_MATCHERS)
def test_the_sweep_scores_as_the_matcher_does(name):
    spaces = [general_space().truncated(25), general_space()]
    found = sweep.shares(name, [Answer(QUESTION, REFERENCES, text) for text in TEXTS], spaces)
    matchers = [[PaperMatcher(name, space, threshold) for threshold in sweep.THRESHOLDS] for space in spaces]
    expected = [
        [[one.judge(QUESTION, text, [Target(REFERENCES)])[0].score for text in TEXTS] for one in row]
        for row in matchers
    ]
    assert found == pytest.approx(np.array(expected))
    assert len(np.unique(found)) > 2


def test_a_setting_is_chosen_without_the_fold_that_it_scores():
    """Each of two thresholds is perfect on one fold and the reverse on the other."""
    ratings, folds = np.array([0.0, 1, 0, 1, 0, 1]), np.array([0, 0, 0, 0, 1, 1])
    table = np.zeros((1, len(sweep.THRESHOLDS), 6))
    table[0, 1] = np.where(folds == 0, ratings, 1 - ratings)
    table[0, 9] = 1 - table[0, 1]
    swept = sweep.summarise(table, [200], ratings, folds)
    assert (swept.best.threshold, swept.at_best.r.value) == (0.1, pytest.approx(1 / 3))
    assert [setting.threshold for setting in swept.chosen] == [0.5, 0.1]
    assert swept.held_out.r.value == pytest.approx(-1)
    assert swept.curves[200][0] is None


def test_folds_keep_a_question_together_and_baselines_do_not_see_their_own():
    rated = read_rated("example", table_rows(PACKAGE.parent / "examples" / "rated-answers.csv"))
    assert list(rated.folds) == [fold for fold in range(5) for _ in range(5)]

    def praised():
        return [
            [label == "correct" for label in labels[:5]] for _, scores, labels in baselines(rated) if scores is not None
        ]

    before = praised()
    rated.marks[:5] = reversed(rated.marks[:5])
    assert praised() == before
