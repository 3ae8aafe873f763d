"""The Lucene search: the categories whose profile and name are nearest a text."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rubrique.arrays import Array, Floats, Ints, StoredArrays
from rubrique.categorizer.terms import TextVector
from rubrique.choosing import best
from rubrique.compiled import compiled
from rubrique.lucene.index import VectorIndex

# Lucene holds whole numbers. Weights, which are at most about 1, are multiplied by these.
INDEX_STEPS = 250
_QUERY_STEPS = 1000
_QUERY_TERMS = 32


@dataclass(frozen=True)
class Impacts(StoredArrays):
    """For each term, about how much it weighs in the categories where it weighs most."""

    impact: Array


@compiled
def _query(terms: Ints, weights: Floats, impact: Array) -> tuple[Ints, Ints]:
    promise = np.empty_like(weights)
    for slot, term in enumerate(terms):
        promise[slot] = weights[slot] * impact[term]
    chosen = best(promise, _QUERY_TERMS)
    own, steps = np.empty(len(chosen), np.int32), np.empty(len(chosen), np.int32)
    for place, slot in enumerate(chosen):
        own[place], steps[place] = terms[slot], int(weights[slot] * np.float32(_QUERY_STEPS)) + 1
    return own, steps


class Retriever:
    """A search costs by the term, so the query holds the few that can move the scores most."""

    def __init__(self, folder: Path) -> None:
        self._impact = Impacts.load(folder).impact
        self._index = VectorIndex(folder / "lucene")

    def nearest(self, text: TextVector, count: int) -> tuple[Ints, Floats]:
        categories, scores = self._index.search(*_query(text.terms, text.weights, self._impact), count)
        return categories, scores / (INDEX_STEPS * _QUERY_STEPS)

    def close(self) -> None:
        self._index.close()
