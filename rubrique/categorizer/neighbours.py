"""The articles nearest a text, and the candidates that their categories add.

They are sought among the members of the retrieved categories, which costs a fifth of a second search.
"""

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.cells import cell_of, empty_cells
from rubrique.choosing import best
from rubrique.compiled import compiled

# Columns of a candidate's evidence: Lucene's score, three votes of the neighbours, and the nearest member.
RETRIEVAL, VOTES, BROAD_VOTES, SHARP_VOTES, NEAREST = range(5)
_VOTE_WEIGHT = 0.3  # Against Lucene's score, in choosing the candidates.
_CATEGORIES_AT_LEAST = 8  # No category takes more than its part of the articles examined.


@compiled
def members_of(categories: Ints, starts: Ints, members: Ints, most: int) -> Ints:
    """Distinct articles of the categories, from the first category on."""
    cells, found, count = empty_cells(most), np.empty(most, np.int32), 0
    for category in categories:
        first, end = starts[category], starts[category + 1]
        for item in range(first, end, 1 + (end - first) * _CATEGORIES_AT_LEAST // most):
            cell = cell_of(cells, found, members[item])
            if not cells[cell] and count < most:
                found[count] = members[item]
                count += 1
                cells[cell] = count
    return found[:count]


@compiled
def elect(
    retrieved: Ints, scores: Floats, neighbours: Ints, closeness: Floats, starts: Ints, homes: Ints, most: int
) -> tuple[Ints, Floats]:
    """The best of the retrieved categories and of the neighbours', and the evidence for each."""
    room = len(retrieved)
    for article in neighbours:
        room += starts[article + 1] - starts[article]
    cells, pool, evidence = empty_cells(room), np.empty(room, np.int32), np.zeros((room, 5), np.float32)
    for place, category in enumerate(retrieved):
        cells[cell_of(cells, pool, category)] = place + 1
        pool[place], evidence[place, RETRIEVAL] = category, scores[place]
    count, most_votes = len(retrieved), 1e-9
    for column, sharpness in ((VOTES, 3), (BROAD_VOTES, 1), (SHARP_VOTES, 8)):
        total = 0.0
        for value in closeness:
            total += (value / closeness[0]) ** sharpness
        for rank, article in enumerate(neighbours):
            for category in homes[starts[article] : starts[article + 1]]:
                cell = cell_of(cells, pool, category)
                if not cells[cell]:
                    pool[count] = category
                    count += 1
                    cells[cell] = count
                place = cells[cell] - 1
                evidence[place, column] += (closeness[rank] / closeness[0]) ** sharpness / total
                evidence[place, NEAREST] = max(evidence[place, NEAREST], closeness[rank])
                most_votes = max(most_votes, evidence[place, VOTES])
    promise = np.empty(count, np.float32)
    for place in range(count):
        votes = np.sqrt(evidence[place, VOTES] / most_votes)
        promise[place] = evidence[place, RETRIEVAL] / scores[0] + _VOTE_WEIGHT * votes
    kept = best(promise, most)
    categories, chosen = np.empty(len(kept), np.int32), np.empty((len(kept), 5), np.float32)
    for number, place in enumerate(kept):
        categories[number] = pool[place]
        for column in range(5):
            chosen[number, column] = evidence[place, column]
    return categories, chosen
