"""From a text's vector to candidate categories, with the evidence for each."""

from math import isqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.categorizer import features
from rubrique.categorizer.hierarchy import Subtree
from rubrique.categorizer.matching import Finder, Matches, cosines, finder_of, match
from rubrique.categorizer.neighbours import elect, members_of
from rubrique.categorizer.retrieval import Retriever
from rubrique.categorizer.tables import Articles, Profiles
from rubrique.categorizer.terms import TextVector
from rubrique.choosing import best

VOCABULARY, ARTICLES, CATEGORIES = "vocabulary", "articles", "categories"  # A model's folders.

SCANNED = 4_096  # Of a subtree's categories, the most that are compared with a text one by one.

_SHALLOW_HITS, _DEEP_HITS = 2_000, 50_000
_CANDIDATES = 48
_NEIGHBOURS = 24
_ARTICLES_EXAMINED = (224, 512)  # The square root of all, within these bounds.


class Candidates(NamedTuple):
    categories: Ints
    evidence: Floats
    neighbours: Ints  # The nearest articles, best first.
    finder: Finder
    matches: Matches  # With the categories' profiles.


class CategoryIndex:
    """Threads may share it."""

    def __init__(self, articles: Path, categories: Path) -> None:
        self.articles, self.profiles = Articles.load(articles), Profiles.load(categories)
        self._retriever = Retriever(categories)
        self._examined = int(np.clip(isqrt(len(self.articles.terms)), *_ARTICLES_EXAMINED))

    def candidates(
        self, text: TextVector, at_least: int = 0, within: Subtree | None = None
    ) -> Candidates | None:
        """The categories with the nearest profiles and names, and those of the nearest articles.

        A subtree's nearest are added to them. The others stay, since the ranker judges by comparison.
        """
        articles, profiles, count = self.articles, self.profiles, max(_CANDIDATES, at_least)
        retrieved, scores = self._retriever.nearest(text, count)
        if not len(retrieved):
            return None
        finder = finder_of(text.terms)
        if within:
            pool = dict(zip(retrieved.tolist(), scores.tolist(), strict=True))
            for category, score in self._nearest_within(text, finder, within, count).items():
                pool.setdefault(category, score)
            retrieved, scores = np.fromiter(pool, np.int32), np.fromiter(pool.values(), np.float32)
            count = _DEEP_HITS  # Room for all, so that none is voted out.
        members = members_of(retrieved, profiles.starts, profiles.members, self._examined)
        closeness = cosines(match(finder, articles.terms, members), articles.weights, members, text.weights)
        nearest = best(closeness, _NEIGHBOURS)
        neighbours = members[nearest]
        categories, evidence = elect(
            retrieved, scores, neighbours, closeness[nearest], articles.starts, articles.categories, count
        )
        return Candidates(categories, evidence, neighbours, finder, match(finder, profiles.terms, categories))

    def _nearest_within(
        self, text: TextVector, finder: Finder, subtree: Subtree, count: int
    ) -> dict[int, float]:
        """Lucene keeps only each term's strongest categories, so a filter alone could miss a subtree."""
        profiles, rows = self.profiles, subtree.broadest
        closeness = cosines(match(finder, profiles.terms, rows), profiles.weights, rows, text.weights)
        scanned = best(closeness, count)
        hits, scores = self._retriever.nearest(text, _SHALLOW_HITS)
        if subtree.size > len(rows) and subtree.holds[hits].sum() < count:
            hits, scores = self._retriever.nearest(text, _DEEP_HITS)
        inside = np.flatnonzero(subtree.holds[hits])[:count]
        categories, values = np.r_[rows[scanned], hits[inside]], np.r_[closeness[scanned], scores[inside]]
        return dict(zip(categories.tolist(), values.tolist(), strict=True))

    def cosines(self, text: TextVector, found: Candidates) -> Floats:
        return cosines(found.matches, self.profiles.weights, found.categories, text.weights)

    def features(self, text: TextVector, found: Candidates) -> Floats:
        stored, rows, articles = self.profiles, found.categories, len(self.articles.terms)
        strength = features.strengths(found.evidence)
        parts = (
            found.evidence,
            features.profile_features(
                text, rows, found.matches, stored.weights, stored.shares, stored.statistics, articles
            ),
            features.name_features(text, found.finder, rows, stored.name_terms, stored.name_facts, strength),
            features.related_features(rows, stored.related, stored.relations, strength),
        )
        return features.assemble(text, parts, stored.statistics, rows)

    def close(self) -> None:
        self._retriever.close()
