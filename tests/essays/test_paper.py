import random
import tracemalloc
from dataclasses import replace

import numpy as np
import pytest

from tutor.essays.background import Background
from tutor.essays.models.paper import neighbors_grade, one_dimension
from tutor.essays.models.scale import on_scale, quadratic_kappa
from tutor.essays.models.tables import paper_tables
from tutor.lsa.space import unit_rows


def test_method_1_weighs_the_ten_nearest_by_cosine():
    vectors = np.array([[1.0, 0]] * 6 + [[3, 4]] * 4 + [[1, 9]] * 5 + [[2, 0], [0, 0]])
    grades = np.array([5.0] * 6 + [2] * 4 + [1] * 5)
    means = neighbors_grade(vectors, np.arange(15), grades)
    assert means[-2:] == pytest.approx([(6 * 5 + 4 * 0.6 * 2) / (6 + 4 * 0.6), 1])
    grades[0] = 100
    assert neighbors_grade(vectors, np.arange(15), grades)[0] == pytest.approx(means[0])  # not its own neighbour


def test_memory_does_not_grow_with_the_square():
    vectors = np.random.default_rng(0).random((4000, 5))
    tracemalloc.start()
    neighbors_grade(vectors, np.arange(4000), vectors[:, 0])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 4000**2 * 8 / 3


def test_one_dimension_is_classical_scaling_of_the_cosines():
    vectors = np.random.default_rng(0).random((12, 4))
    centring = np.eye(12) - 1 / 12
    values, axes = np.linalg.eigh(centring @ unit_rows(vectors) @ unit_rows(vectors).T @ centring)
    assert abs(one_dimension(vectors, np.arange(12))) == pytest.approx(abs(axes[:, -1]) * values[-1] ** 0.5)


def test_timid_estimates_are_spread_over_the_grades():
    known, grades = np.array([2.9, 3.0, 3.1]), np.array([1.0, 3, 5])
    assert on_scale(np.array([0, 2.9, 3.01, 3.1, 9]), known, grades).tolist() == [1, 1, 3, 5, 5]


def test_kappa_by_hand():
    assert quadratic_kappa(np.array([0.0, 1, 2]), np.array([0.0, 2, 1])) == pytest.approx(0.5)


def test_technical_words(background):
    text = "The ventricle is a strong thing and people need it"
    assert background.technical_words([text]) & set(text.split()) == {"ventricle"}
    assert Background(terms=frozenset({"strong"})).technical_words([text]) == {"strong"}


def test_the_tables(graded, background):
    essays = [replace(essay, criterion=sum(essay.ratings) if place else None) for place, essay in enumerate(graded)]
    first, second, third, sweep = paper_tables(essays, background)
    figures = dict(first.rows)
    assert figures["Two readers"] == f"{np.corrcoef([essay.ratings for essay in essays], rowvar=False)[0, 1]:.2f}"
    assert figures["Average reader and external criterion"] == "1.00"
    assert float(figures["Method 1 and reader 2"]) > 0.6 and float(figures["Method 2 and external criterion"]) > 0.7
    assert second.rows[0][:4] == ["All essays", "30", figures["Two readers"], figures["Method 1 and average reader"]]
    assert third.headings[1:] == ["Average reader", "External criterion"] and len(third.rows) == 7
    assert [row[0] for row in sweep.rows][:3] == ["2", "5", "10"]


def test_the_sweep_may_be_chosen(graded):
    assert [row[0] for row in paper_tables(graded, sweep=[7, 3])[-1].rows] == ["3", "7"]


def test_grades_given_at_random_cannot_be_predicted_out_of_fold(graded):
    chance = random.Random(0)
    essays = [
        replace(essay, score=chance.random(), ratings=(), question=question) for question in "ab" for essay in graded
    ]
    (table,) = (table for table in paper_tables(essays) if table.title.startswith("Table 2"))
    assert [row[:3] for row in table.rows] == [["All essays", "60", "-"], ["a", "30", "-"], ["b", "30", "-"]]
    assert max(map(float, table.rows[0][3:])) < 0.3
