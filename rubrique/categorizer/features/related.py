"""How strong the candidates related to a category are. Companions are categories that share its articles."""

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.arrays.hash_table import find_key, table_of
from rubrique.categorizer.query import FeatureGroup, Query, columns_of

_FEATURES = {
    "parents": "The strength of its parents.",
    "companions": "The strength of its companions, by the share of its articles that they have.",
    "children": "The strength of its children.",
    "companion_of": "The strength of those whose companion it is, by its share of their articles.",
}
_COLUMN = columns_of(_FEATURES)
_WIDTH = len(_FEATURES)


def _compute(query: Query) -> Floats:
    profiles = query.index.profiles
    return _sums(query.categories, profiles.related, profiles.relations, query.strengths)


@compiled
def _sums(rows: Ints, related: Ints, relations: Floats, strength: Floats) -> Floats:
    buckets = table_of(rows, len(rows))
    out = np.zeros((len(rows), _WIDTH), np.float32)
    for number, row in enumerate(rows):
        for column, relative in enumerate(related[row]):
            other = find_key(buckets, rows, relative)
            if other >= 0:
                is_parent = relations[row, column] >= 1
                share = relations[row, column] - is_parent
                out[number, _COLUMN.parents] += is_parent * strength[other]
                out[number, _COLUMN.companions] += share * strength[other]
                out[other, _COLUMN.children] += is_parent * strength[number]
                out[other, _COLUMN.companion_of] += share * strength[number]
    return out


GROUP = FeatureGroup(_FEATURES, _compute)
