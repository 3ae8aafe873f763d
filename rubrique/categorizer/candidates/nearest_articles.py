"""The categories of the articles nearest the text.

Those are sought among the members of the categories that Lucene found, at a fifth of a second search's cost.
"""

from math import isqrt

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.arrays.compiled import compiled, top_k
from rubrique.arrays.hash_table import add_key, empty_set
from rubrique.categorizer.matching import cosines, match
from rubrique.categorizer.query import CandidateSource, Proposal, Query, columns_of

_FEATURES = {
    "votes": "Its share of the nearest articles' votes, each weighing the cube of its cosine.",
    "broad_votes": "The same, each weighing its cosine.",
    "sharp_votes": "The same, each weighing the eighth power of its cosine.",
    "nearest_article": "The cosine of its nearest article.",
}
_COLUMN = columns_of(_FEATURES)
_WIDTH = len(_FEATURES)
_NEIGHBOURS = 24
# The square root of all the articles is examined, within these bounds.
_MIN_EXAMINED = 224
_MAX_EXAMINED = 512
_MIN_CATEGORIES = 8  # No category takes more than its part of the articles examined.
_VOTE_PRIORITY = 0.3  # Against 1 for Lucene's best.


def _propose(query: Query) -> Proposal:
    articles = query.index.articles
    profiles = query.index.profiles
    examined = min(max(isqrt(len(articles.terms)), _MIN_EXAMINED), _MAX_EXAMINED)
    members = _members(query.proposals[0].categories, profiles.starts, profiles.members, examined)
    matches = match(query.lookup, articles.terms, members)
    closeness = cosines(matches, articles.weights, members, query.text.weights)
    nearest = top_k(closeness, _NEIGHBOURS)
    query.neighbours = members[nearest]
    return Proposal(*votes(query.neighbours, closeness[nearest], articles.starts, articles.categories))


@compiled
def _members(categories: Ints, starts: Ints, members: Ints, most: int) -> Ints:
    """Distinct articles of the categories, from the first category on."""
    buckets, found = empty_set(most)
    count = 0
    for category in categories:
        step = 1 + (starts[category + 1] - starts[category]) * _MIN_CATEGORIES // most
        for item in range(starts[category], starts[category + 1], step):
            _, count = add_key(buckets, found, count, members[item])
            if count == most:
                return found
    return found[:count]


@compiled
def votes(neighbours: Ints, closeness: Floats, starts: Ints, categories: Ints) -> tuple[Ints, Floats, Floats]:
    room = 0
    for article in neighbours:
        room += starts[article + 1] - starts[article]
    buckets, voted = empty_set(room)
    evidence = np.zeros((room, _WIDTH), np.float32)
    count = 0
    most_votes = 1e-9
    for column, power in ((_COLUMN.votes, 3), (_COLUMN.broad_votes, 1), (_COLUMN.sharp_votes, 8)):
        total = 0.0
        for value in closeness:
            total += (value / closeness[0]) ** power
        for rank, article in enumerate(neighbours):
            for category in categories[starts[article] : starts[article + 1]]:
                row, count = add_key(buckets, voted, count, category)
                evidence[row, column] += (closeness[rank] / closeness[0]) ** power / total
                nearest = max(evidence[row, _COLUMN.nearest_article], closeness[rank])
                evidence[row, _COLUMN.nearest_article] = nearest
                most_votes = max(most_votes, evidence[row, _COLUMN.votes])
    priorities = np.empty(count)
    for row in range(count):
        priorities[row] = _VOTE_PRIORITY * np.sqrt(evidence[row, _COLUMN.votes] / most_votes)
    return voted[:count], priorities, evidence[:count]


SOURCE = CandidateSource(_FEATURES, _propose)
