"""What a model stores to find and examine categories: a Lucene index, and tables of their terms.

Rows are padded with -1. Weights and shares are packed: see rubrique.categorizer.matching.
"""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Array, Floats, Ints, StoredArrays
from rubrique.arrays.compiled import top_k
from rubrique.lucene.index import VectorIndex

# A model's folders.
VOCABULARY = "vocabulary"
ARTICLES = "articles"
CATEGORIES = "categories"

# Rows of Profiles.name_facts: a word's IDF (0 for a pair of words), whether it is a pair, the share of
# members that hold it, and the share of its holders that are members.
WORD_IDF, IS_PAIR, USUAL, PRECISION = range(4)
# The first columns of Profiles.statistics. features/statistics.py names the rest.
SIZE, LOG_SIZE, USUAL_MASS, CORE_MASS = range(4)

# Lucene holds whole numbers. Weights, which are at most about 1, are multiplied by these.
INDEX_STEPS = 250
_QUERY_STEPS = 1000
_QUERY_TERMS = 32


@dataclass(frozen=True)
class Articles(StoredArrays):
    """Article a is in categories[starts[a] : starts[a + 1]]."""

    terms: Array  # Its heaviest terms.
    weights: Array
    starts: Array
    categories: Array


@dataclass(frozen=True)
class Profiles(StoredArrays):
    """A row for each category, whose articles are members[starts[c] : starts[c + 1]]."""

    terms: Array  # Its strongest terms.
    weights: Array  # Their weights in its unit-length vector.
    shares: Array  # The share of its articles that hold each.
    name_terms: Array
    name_facts: Array
    related: Array  # Its parents, and the categories that share the most articles with it.
    relations: Array  # For each of those: the share of its articles, plus 1 for a parent.
    statistics: Array
    starts: Array
    members: Array
    impact: Array  # By term: about how much it weighs in the categories where it weighs most.


class CategoryIndex:
    """Threads may share it."""

    def __init__(self, articles: Path, categories: Path) -> None:
        self.articles = Articles.load(articles)
        self.profiles = Profiles.load(categories)
        self._lucene = VectorIndex(categories / "lucene")

    def search(self, text: TextVector, count: int) -> tuple[Ints, Floats]:
        """The categories whose profile and name are nearest the text, best first, and their scores."""
        # A search costs by the term, so the query holds the few that can move the scores most.
        chosen = top_k(text.weights * self.profiles.impact.take(text.terms), _QUERY_TERMS)
        steps = (text.weights.take(chosen) * _QUERY_STEPS).astype(np.int32) + 1
        categories, scores = self._lucene.search(text.terms.take(chosen), steps, count)
        return categories, scores / (INDEX_STEPS * _QUERY_STEPS)

    def close(self) -> None:
        self._lucene.close()
