import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn import metrics

from tutor.evaluation.agreement.metrics import compare_labels, compare_scores
from tutor.matching.verdict import Label

RIGHT, PARTLY, WRONG, ASIDE, NOTHING = Label


def test_scores_in_a_worked_example():
    """The variances are 1/8 and 1/8, and the covariance 1/10. So r is .8, and alpha is 2 (1 - .25 / .45)."""
    found = compare_scores(np.array([0, 1, 2, 3, 4]) / 4, np.array([1, 0, 3, 2, 4]) / 4)
    assert found.r.value == pytest.approx(0.8)
    assert found.alpha == pytest.approx(8 / 9)
    assert found.p == pytest.approx(0.1041, abs=1e-4)


def test_labels_in_a_worked_example():
    """Chance agreement is .6 * .7 + .4 * .3, and the two labels' F1 are 10/13 and 4/7."""
    found = compare_labels([RIGHT] * 5 + [WRONG] + [RIGHT] * 2 + [WRONG] * 2, [RIGHT] * 6 + [WRONG] * 4)
    assert found.confusion == {RIGHT: {RIGHT: 5, WRONG: 1}, WRONG: {RIGHT: 2, WRONG: 2}}
    assert found.accuracy.value == pytest.approx(0.7)
    assert found.kappa.value == pytest.approx((0.7 - 0.54) / (1 - 0.54))
    assert found.macro_f1.value == pytest.approx((10 / 13 + 4 / 7) / 2)
    assert found.weighted_f1.value == pytest.approx(0.6 * 10 / 13 + 0.4 * 4 / 7)
    assert found.false_praise.value == pytest.approx(2 / 4)
    assert found.false_blame.value == pytest.approx(1 / 6)


@pytest.mark.parametrize("count", [3, 12, 400])
def test_scores_agree_with_scipy(count):
    ours, noise = np.random.default_rng(count).random((2, count))
    theirs = (ours + 2 * noise) / 3
    found, expected, covariances = compare_scores(ours, theirs), stats.pearsonr(ours, theirs), np.cov(ours, theirs)
    assert (found.r.value, found.p) == pytest.approx((expected.statistic, expected.pvalue))
    assert found.alpha == pytest.approx(2 * (1 - np.trace(covariances) / covariances.sum()))


def test_the_interval_agrees_with_scipys_bootstrap():
    ours, noise = np.random.default_rng(1).random((2, 200))
    theirs = (ours + noise) / 2
    expected = stats.pearsonr(ours, theirs).confidence_interval(
        method=stats.BootstrapMethod(2000, method="percentile", random_state=1)
    )
    found = compare_scores(ours, theirs).r
    assert (found.low, found.high) == pytest.approx(tuple(expected), abs=0.015)
    assert found == compare_scores(ours, theirs).r


@given(st.lists(st.tuples(st.sampled_from(Label), st.sampled_from(Label)), max_size=40))
def test_labels_agree_with_scikit_learn(pairs):
    said, gold = zip(*pairs, *zip([RIGHT, RIGHT, WRONG, WRONG, ASIDE], Label, strict=True), strict=True)
    found = compare_labels(said, gold)

    def f1(average, group=str):
        return metrics.f1_score(list(map(group, gold)), list(map(group, said)), average=average)

    assert found.accuracy.value == pytest.approx(metrics.accuracy_score(gold, said))
    assert found.kappa.value == pytest.approx(metrics.cohen_kappa_score(gold, said))
    assert (found.macro_f1.value, found.weighted_f1.value) == pytest.approx((f1("macro"), f1("weighted")))
    assert found.f1_2way.value == pytest.approx(f1("macro", lambda label: label is RIGHT))
    assert found.f1_3way.value == pytest.approx(f1("weighted", lambda one: str(one in (RIGHT, WRONG) and one)))
    expected = metrics.confusion_matrix(gold, said, labels=list(Label)).tolist()
    assert [list(row.values()) for row in found.confusion.values()] == expected


def test_to_a_teacher_who_marks_right_or_wrong_all_but_correct_is_wrong():
    found = compare_labels([RIGHT, PARTLY, ASIDE, NOTHING, ASIDE], [RIGHT, WRONG, WRONG, WRONG, RIGHT])
    assert found.accuracy.value == pytest.approx(0.8)
    assert found.false_blame.value == 0  # the tutor does not say "no" to what it finds irrelevant
    assert found.f1_3way is None


@pytest.mark.filterwarnings("error")
def test_what_is_undefined_is_none():
    flat = compare_scores(np.full(7, 0.1), np.linspace(0, 1, 7))
    assert (flat.r, flat.p, flat.alpha) == (None, None, None)
    opposed = compare_scores(np.array([0.0, 1, 1]), np.array([1.0, 0, 0]))
    assert (opposed.r.value, opposed.alpha) == (pytest.approx(-1), None)
    alike = compare_labels([RIGHT] * 3, [RIGHT] * 3)
    assert (alike.accuracy.value, alike.kappa, alike.false_praise) == (1, None, None)
