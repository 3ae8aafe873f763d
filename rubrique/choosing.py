"""The best few of many values, for compiled loops."""

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.compiled import compiled


@compiled
def best(values: Floats, count: int) -> Ints:
    """Positions of the largest positive values, best first; ties keep their order."""
    order, size = np.empty(count + 1, np.int64), 0
    for position, value in enumerate(values):
        if value > 0 and (size < count or value > values[order[count - 1]]):
            place = size
            while place and values[order[place - 1]] < value:
                order[place] = order[place - 1]
                place -= 1
            order[place] = position
            size = min(size + 1, count)
    return order[:size]
