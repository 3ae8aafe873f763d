"""The TF-IDF featurizer of the categorizer and the classifier. Each brings its own terms."""

from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.arrays.hash_table import add_key, empty_set

NO_TERM = -1


class TermWeights(NamedTuple):
    """A text's distinct terms, in the order of their first occurrences."""

    terms: Ints
    firsts: Ints  # The index of each one's first occurrence.
    counts: Ints
    idf: Floats
    weights: Floats
    norm: float


def position_weights(bonus: float, decay: float, length: int) -> Floats:
    """Openings tend to name the topic: a word at position p counts 1 + bonus exp(-p/decay) times."""
    return (1 + bonus * np.exp(-np.arange(length) / decay)).astype(np.float32)


@compiled
def tf_idf(
    occurrences: Ints, positions: Ints, by_position: Floats, stored_idf: Array, idf_unit: np.float32
) -> TermWeights:
    """Weights are log(1 + count) times IDF. Positions and terms past their tables take the last value."""
    room = len(occurrences)
    buckets, terms = empty_set(room)
    firsts = np.full(room, room, np.int32)
    counts = np.zeros(room, np.int32)
    weights = np.zeros(room, np.float32)
    size = 0
    for item, term in enumerate(occurrences):
        if term != NO_TERM:
            entry, size = add_key(buckets, terms, size, term)
            firsts[entry] = min(firsts[entry], item)
            counts[entry] += 1
            weights[entry] += by_position[np.uint32(min(positions[item], len(by_position) - 1))]
    idf = np.empty(size, np.float32)
    squares = 0.0
    for entry in range(size):
        idf[entry] = stored_idf[min(terms[entry], len(stored_idf) - 1)] * idf_unit
        weights[entry] = np.log(np.float32(1) + weights[entry]) * idf[entry]
        squares += weights[entry] ** 2
    return TermWeights(terms[:size], firsts[:size], counts[:size], idf, weights[:size], np.sqrt(squares))
