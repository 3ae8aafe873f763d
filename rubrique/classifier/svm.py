"""Linear support vector machines, one for each class against the rest.

Each class penalizes a term less the better that term tells it from the others (Wang and Manning's
NBSVM). With liblinear that takes a rescaled copy of the corpus for each class; here the classes
share every sparse product, and one array for its result.
"""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
from scipy.sparse import csc_array, csr_array

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled_nogil
from rubrique.parallel import usable_cores

_PENALTY = 0.6
_STEPS = 8
_BIAS_INVERSE_PENALTY = 0.1
_MIN_INVERSE_PENALTY = 0.3
_RATIO_SMOOTHING = 0.2
_RARE_CLASS_POWER = 0.3
_CLASSES_PER_BATCH = 32
_MAX_THREADS = 4
_EPSILON = 1e-20


def fit_svm(vectors: csc_array, parts: csr_array, members: Array, mass: Floats) -> tuple[Floats, Floats]:
    """Weights and biases. `mass` is each feature's sum over each class, and then over all the texts."""
    energy = vectors.power(2).sum(axis=0) / np.float32(len(members))
    energy += parts.power(2).T @ energy
    cost = (len(members) / members.shape[1] / np.maximum(members.sum(axis=0), 1)) ** _RARE_CLASS_POWER
    weights = np.empty((vectors.shape[1], members.shape[1]), np.float32)
    bias = np.empty(members.shape[1], np.float32)
    total = mass[:, -1:].copy()

    def fit_block(start: int) -> None:
        block = slice(start, start + _CLASSES_PER_BATCH)
        inverse_penalty = _inverse_penalty(mass[:, :-1][:, block].copy(), total, energy)
        weights[:, block], bias[block] = _minimize(
            vectors, parts, members[:, block], inverse_penalty, cost[block]
        )

    with ThreadPoolExecutor(min(_MAX_THREADS, usable_cores())) as threads:
        list(threads.map(fit_block, range(0, members.shape[1], _CLASSES_PER_BATCH)))
    return weights, bias


def _inverse_penalty(inside: Floats, total: Floats, energy: Floats) -> Floats:
    """The inverse of each weight's penalty: the log-ratio of its feature inside and outside the class."""
    share = (inside.sum(axis=0) + 1) / (max(total.sum(), inside.sum(axis=0).max()) + 2)
    outside = np.maximum(total - inside, 0)  # The rest is in place: these arrays are large.
    outside /= 1 - share
    outside += _RATIO_SMOOTHING
    inverse_penalty = inside
    inverse_penalty /= share
    inverse_penalty += _RATIO_SMOOTHING
    inverse_penalty /= outside
    np.abs(np.log(inverse_penalty, out=inverse_penalty), out=inverse_penalty)
    inverse_penalty += _MIN_INVERSE_PENALTY
    inverse_penalty /= energy @ inverse_penalty + _EPSILON**0.5
    return np.asarray(inverse_penalty, np.float32)


def _minimize(
    vectors: csc_array, parts: csr_array, members: Array, inverse_penalty: Floats, member_cost: Floats
) -> tuple[Floats, Floats]:
    """Conjugate gradients on the squared hinge loss. Weights stay a mix of the texts, which are fewer."""
    targets = np.where(members, 1, -1).astype(np.float32, "C")
    costs = np.where(members, member_cost, 1).astype(np.float32)
    features = np.empty_like(inverse_penalty)

    def weights_of(mix: Floats) -> Floats:
        features.fill(0)
        gather(vectors, mix, features)
        scatter(parts, features, features)
        np.multiply(features, inverse_penalty, out=features)
        return gather(parts, features, features)

    def pull(scores: Floats) -> Floats:
        return costs * (targets * scores < 1)

    mix, direction, direction_scores, last_scores = np.zeros((4, *targets.shape), np.float32)
    scores = np.full_like(targets, -1)
    last_size: Floats = np.full(targets.shape[1], np.inf, np.float32)
    for _ in range(_STEPS):
        descent = pull(scores) * (targets - scores) - _PENALTY * mix
        descent_scores = scatter(vectors, weights_of(descent), np.zeros_like(descent))
        descent_scores += _BIAS_INVERSE_PENALTY * descent.sum(axis=0)
        size = _dots(descent, descent_scores)
        momentum = np.maximum(0, (size - _dots(descent, last_scores)) / (last_size + _EPSILON))
        last_scores = descent_scores
        last_size = size
        direction = descent + momentum * direction
        direction_scores = descent_scores + momentum * direction_scores
        bend = _PENALTY * _dots(direction, direction_scores) + _EPSILON
        for _ in range(2):  # Newton steps along the direction.
            pulled = pull(scores) * direction_scores
            slope = _dots(pulled, targets - scores) - _PENALTY * _dots(mix, direction_scores)
            step = slope / (_dots(pulled, direction_scores) + bend)
            mix += step * direction
            scores += step * direction_scores
    return weights_of(mix), _BIAS_INVERSE_PENALTY * mix.sum(axis=0) - 1


def _dots(left: Floats, right: Floats) -> Floats:
    return np.asarray(np.einsum("ij,ij->j", left, right))


# SciPy's sparse products allocate their result, and take twice as long as these, which add in place.
# A line is a row of a CSR matrix, or a column of a CSC one. The source may be the target, if no row is both
# read and written.


def gather(matrix: csr_array | csc_array, source: Floats, target: Floats) -> Floats:
    """Add to the target's row for each line the source's rows that the line names."""
    _add(*_unsigned(matrix), source, target, True)
    return target


def scatter(matrix: csr_array | csc_array, source: Floats, target: Floats) -> Floats:
    """Add the source's row for each line to the target's rows that the line names."""
    _add(*_unsigned(matrix), source, target, False)
    return target


def _unsigned(matrix: csr_array | csc_array) -> tuple[Ints, Ints, Floats]:
    """Numba then need not allow for negative positions."""
    return (
        matrix.indptr.view(f"u{matrix.indptr.itemsize}"),
        matrix.indices.view(f"u{matrix.indices.itemsize}"),
        matrix.data,
    )


@compiled_nogil
def _add(starts: Ints, others: Ints, values: Floats, source: Floats, target: Floats, gathers: bool) -> None:
    for line in range(len(starts) - 1):
        for item in range(starts[line], starts[line + 1]):
            other = np.int64(others[item])
            value = values[item]
            read, written = (other, line) if gathers else (line, other)
            for column in range(source.shape[1]):
                target[written, column] += value * source[read, column]
