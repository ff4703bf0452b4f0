"""The truncated singular value decomposition of a sparse matrix.

A corpus's singular values fall slowly. Randomised SVD therefore needs many passes to get the last ones right, and
scipy's `svds` works on one vector after another. Block Lanczos iteration needs few passes and does them in bulk.

The BLAS library is held to one thread, because its results would otherwise vary in their last bits with the number of
cores. Large products are instead always split in two, which uses a second core and gives the same bits without one.
"""

from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from threadpoolctl import threadpool_limits

from tutor.lsa.space import Floats

Singles = NDArray[np.float32]

_BLOCK = 32
_LONG_SIDE = 3000  # a smaller matrix, such as a class's essays, is not split
_TOLERANCE = 0.01  # stop once no singular value grows by this share between two checks
_JITTER = 1e-5
_NEGLIGIBLE = _JITTER**0.5  # a singular value under this share of the first could come from the jitter alone


def truncated_svd(matrix: csr_array, dimensions: int) -> tuple[Singles, Floats]:
    """The leading left singular vectors, as columns, and their singular values; fewer if the matrix has lower rank."""
    wide = matrix.shape[0] <= matrix.shape[1]
    short = matrix if wide else matrix.T  # work on the shorter side
    small = short.shape[0] <= 4 * dimensions + 16 * _BLOCK
    with threadpool_limits(1):
        vectors, values = _exact(short, dimensions) if small else _lanczos(short, dimensions)
    if not wide:
        vectors = matrix @ (vectors / values.astype(np.float32))
    signs = np.where(vectors.max(axis=0) >= -vectors.min(axis=0), np.float32(1), np.float32(-1))
    return vectors * signs, values


def _exact(matrix: csr_array, dimensions: int) -> tuple[Singles, Floats]:
    precise = matrix.astype(np.float64)
    return _leading((precise @ precise.T).toarray(), dimensions)


def _leading(gram: Floats, dimensions: int) -> tuple[Singles, Floats]:
    """The singular vectors and values of a matrix M, given the lower triangle of M M'."""
    squares, vectors = np.linalg.eigh(gram)
    kept = np.flatnonzero(squares > squares[-1] * _NEGLIGIBLE**2)[::-1][:dimensions]
    return vectors[:, kept].astype(np.float32), np.sqrt(squares[kept])


def _lanczos(matrix: csr_array, dimensions: int) -> tuple[Singles, Floats]:
    """Grow a basis until the singular values within it settle."""
    previous = np.zeros(dimensions)
    next_check = 2.5 * dimensions + 2 * _BLOCK
    for basis, gram in _krylov_bases(matrix, limit=4 * dimensions + 14 * _BLOCK):  # noqa: B007
        if len(gram) >= next_check:
            values = np.sqrt(np.linalg.eigvalsh(gram)[::-1][:dimensions].clip(min=0))
            if np.all(values - previous <= _TOLERANCE * values.clip(min=values[0] * _NEGLIGIBLE)):
                break
            previous, next_check = values, len(gram) + max(2 * _BLOCK, dimensions // 5)
    vectors, values = _leading(gram, dimensions)
    return _in_halves(basis.T.__matmul__, vectors, basis.shape[1]), values


def _krylov_bases(matrix: csr_array, limit: int) -> Iterator[tuple[Singles, Floats]]:
    """Ever larger orthonormal bases (as rows), each with the lower triangle of M M' in its terms."""
    random = np.random.default_rng(0)
    basis = np.empty((limit, matrix.shape[0]), np.float32)
    gram = np.zeros((limit, limit))

    def noise() -> Singles:
        return random.random((_BLOCK, matrix.shape[0]), np.float32) - np.float32(0.5)

    block = _orthonormal(noise())
    for end in range(_BLOCK, limit + 1, _BLOCK):
        new, recent = slice(end - _BLOCK, end), slice(max(end - 2 * _BLOCK, 0), end)
        basis[new] = block
        product = _in_halves(lambda columns: matrix @ (matrix.T @ columns), block.T, matrix.shape[0]).T
        gram[new, recent] = overlap = product @ basis[recent].T
        yield basis[:end], gram[:end, :end]
        # The jitter supplies new directions where a repetitive corpus has run out of them.
        block = _orthonormal(noise() * (_JITTER * np.abs(product).max()) + product - overlap @ basis[recent])
        block = _outside(basis[:end], block)


def _outside(basis: Singles, block: Singles) -> Singles:
    """The part of an orthonormal block that the basis does not span, made orthonormal again."""
    overlap = _in_halves(block.__matmul__, basis.T, basis.shape[1])
    rest = _orthonormal(block - _in_halves(overlap.__matmul__, basis, basis.shape[1]))
    return _outside(basis, rest) if np.linalg.norm(overlap) > 0.5 else rest  # little was left, so it is inexact


def _in_halves(multiply: Callable[[Singles], Singles], columns: Singles, side: int) -> Singles:
    """`multiply(columns)`, with half of the columns on a second thread if the matrix's shorter `side` is long."""
    if side < _LONG_SIDE:
        return multiply(columns)
    first, second = np.array_split(columns, 2, axis=1)
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(multiply, second)
        return np.concatenate([multiply(first), other.result()], axis=1)


def _orthonormal(rows: Singles) -> Singles:
    """Orthonormal rows with the same span, by Cholesky QR."""
    precise = rows.astype(np.float64)
    return (np.linalg.inv(np.linalg.cholesky(precise @ precise.T)) @ precise).astype(np.float32)
