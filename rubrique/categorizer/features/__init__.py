"""What the ranker reads of each candidate. A group of features is a module here, and an entry in GROUPS."""

from collections.abc import Sequence

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.categorizer.candidates import EVIDENCE
from rubrique.categorizer.features import name, profile, related, statistics
from rubrique.categorizer.query import FeatureGroup, Query

GROUPS: tuple[FeatureGroup[Query], ...] = (
    FeatureGroup(EVIDENCE, lambda query: query.evidence, relative=tuple(EVIDENCE), best=("search_score",)),
    profile.GROUP,
    name.GROUP,
    related.GROUP,
    statistics.CATEGORY_GROUP,
    statistics.TEXT_GROUP,
)


class FeatureSet[Candidates]:
    """The groups' features: first the relative ones, then each as it is, and last the best values."""

    def __init__(self, groups: Sequence[FeatureGroup[Candidates]]) -> None:
        own = [feature for group in groups for feature in group.features]
        relative = [feature for group in groups for feature in group.relative]
        best = [feature for group in groups for feature in group.best]
        self.names = [*(f"{each}/relative" for each in relative), *own, *(f"{each}/best" for each in best)]
        self._groups = groups
        self._relative = np.array([own.index(feature) for feature in relative], np.uint32)
        self._best = np.array([own.index(feature) for feature in best], np.uint32)
        self._is_rooted = np.array([group.square_root for group in groups])

    def compute(self, query: Candidates) -> Floats:
        """A row for each candidate, and a column for each of `names`."""
        parts = tuple([group.compute(query) for group in self._groups])
        return _assemble(parts, self._is_rooted, self._relative, self._best, len(self.names))


@compiled
def _assemble(parts: tuple[Floats, ...], is_rooted: Array, relative: Ints, best: Ints, width: int) -> Floats:
    out = np.empty((len(parts[0]), width), np.float32)
    own = np.empty((len(out), width - len(relative) - len(best)), np.float32)
    tops = np.zeros(own.shape[1], np.float32)
    first = 0
    for group, part in enumerate(parts):
        for row in range(len(out)):
            for column in range(part.shape[1]):
                value = own[row, first + column] = part[row, column]
                tops[first + column] = max(tops[first + column], value)
                out[row, len(relative) + first + column] = np.sqrt(value) if is_rooted[group] else value
        first += part.shape[1]
    for row in range(len(out)):
        for place, source in enumerate(relative):
            out[row, place] = np.sqrt(own[row, source] / (tops[source] + np.float32(1e-9)))
        for place, source in enumerate(best):
            out[row, width - len(best) + place] = tops[source]
    return out
