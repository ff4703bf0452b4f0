from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array, vstack

from tutor.errors import TutorError
from tutor.language.words.tokens import content_words
from tutor.lsa.build import build_space, count_words, log_entropy
from tutor.lsa.svd import truncated_svd

# Figure 1 of Landauer, Laham, Rehder and Schreiner (1997).
TITLES = [
    "Human machine interface for ABC computer applications",
    "A survey of user opinion of computer system response time",
    "The EPS user interface management system",
    "System and human system engineering testing of EPS",
    "Relation of user perceived response time to error measurement",
    "The generation of random, binary, ordered trees",
    "The intersection graph of paths in trees",
    "Graph minors IV: Widths of trees and well-quasi-ordering",
    "Graph minors: A survey",
]
FIGURE_1 = {
    "human": "100100000",
    "interface": "101000000",
    "computer": "110000000",
    "user": "011010000",
    "system": "011200000",
    "response": "010010000",
    "time": "010010000",
    "eps": "001100000",
    "survey": "010000001",
    "trees": "000001110",
    "graph": "000000111",
    "minors": "000000011",
}


def test_figure_1_matrix():
    words, counts = count_words(TITLES)
    rows = ("".join(map(str, row)) for row in counts.toarray().astype(int))
    assert dict(zip(words, rows, strict=True)) == FIGURE_1


def test_figure_1_singular_values():
    values = build_space(TITLES, min_passages=2, weighting="none").singular_values
    assert values.round(2).tolist() == [3.34, 2.54, 2.35, 1.64, 1.50, 1.31, 0.85, 0.56, 0.36]


def test_two_dimensions_bring_out_the_two_topics():
    def mean_correlations(titles):
        r = np.corrcoef(titles)
        groups = combinations(range(5), 2), product(range(5), range(5, 9)), combinations(range(5, 9), 2)
        return [round(np.mean([r[pair] for pair in pairs]), 2) for pairs in groups]

    space = build_space(TITLES, dimensions=2, min_passages=2, weighting="none")
    assert mean_correlations(count_words(TITLES)[1].toarray().T) == [0.02, -0.30, 0.44]
    assert mean_correlations(space.vectors(TITLES) @ space.word_vectors.T) == [0.92, -0.71, 1.00]
    assert space.cosine("human", "user") > 0.8  # though no title has both


def test_log_entropy_by_hand():
    weighted, weights = log_entropy(csr_array(np.array([[3.0, 0, 0, 0], [1, 1, 0, 0], [2, 2, 2, 2]])))
    assert weights.tolist() == [1, 0.5, 0]
    assert weighted.toarray()[:, 0] == pytest.approx([np.log(4), np.log(2) / 2, 0])


def test_a_passage_folds_in_to_its_own_place():
    matrix = log_entropy(count_words(TITLES, min_passages=1)[1])[0].toarray()
    assert [build_space(TITLES).length(title) for title in TITLES] == pytest.approx(
        np.linalg.norm(matrix, axis=0), 1e-3
    )


def test_the_stop_list_can_be_replaced_or_switched_off():
    assert "of" not in build_space(TITLES)
    assert "of" in build_space(TITLES, stop_words=frozenset())
    assert "graph" not in build_space(TITLES, stop_words={"graph"})


def test_only_a_large_corpus_drops_the_words_of_one_passage():
    assert "machine" in build_space(TITLES)
    assert "machine" not in build_space([TITLES[0], *TITLES[1:] * 250])


def word_counts(rows, columns):
    """Sparse, with rows of very different weight, like a corpus."""
    rates = 2 / np.arange(10, rows + 10)[:, None] ** 0.7
    return csr_array(np.random.default_rng(1).poisson(rates, (rows, columns)).astype(np.float32))


@pytest.mark.parametrize("shape", [(1300, 900), (900, 1300), (300, 80)])
def test_the_svd_is_within_one_percent_and_repeatable(shape):
    matrix = word_counts(*shape)
    vectors, values = truncated_svd(matrix, 60)
    assert values == pytest.approx(np.linalg.svd(matrix.toarray(), compute_uv=False)[:60], rel=0.01)
    assert vectors.T @ vectors == pytest.approx(np.eye(60), abs=1e-3)
    assert np.linalg.norm(matrix.T @ vectors, axis=0) == pytest.approx(values, rel=0.01)
    assert np.array_equal(vectors, truncated_svd(matrix, 60)[0])


@pytest.mark.parametrize("rank", [1, 20, 45])
def test_a_repetitive_corpus_gives_only_the_dimensions_that_it_has(rank):
    matrix = vstack([word_counts(rank, 900)] * (900 // rank), format="csr")
    exact = np.linalg.svd(matrix.toarray(), compute_uv=False)[:rank]
    assert truncated_svd(matrix, 60)[1] == pytest.approx(exact, rel=0.01)


@pytest.mark.parametrize("passages", [[], ["one passage"], ["the", "a"], ["same words"] * 3])
def test_too_small_a_corpus_is_explained(passages):
    with pytest.raises(TutorError, match="too small"):
        build_space(passages)


@given(st.lists(st.text() | st.text("ab1 .-'\n")))
def test_counting_agrees_with_tokenizing(passages):
    words, counts = count_words(passages, min_passages=1)
    for passage, column in zip(passages, counts.toarray().T.astype(int), strict=True):
        assert sorted(np.repeat(np.array(words, dtype=object), column)) == sorted(content_words(passage))
