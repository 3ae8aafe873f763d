"""The categories that Lucene finds nearest the text."""

import numpy as np

from rubrique.arrays.compiled import top_k
from rubrique.categorizer.hierarchy import Subtree
from rubrique.categorizer.matching import cosines, match
from rubrique.categorizer.query import CandidateSource, Proposal, Query

_SHALLOW_HITS = 2_000
_DEEP_HITS = 50_000


def _propose(query: Query) -> Proposal:
    categories, scores = query.index.search(query.text, query.count)
    if query.within and len(categories):
        # The others stay, since the ranker judges by comparison.
        pool = dict(zip(categories.tolist(), scores.tolist(), strict=True))
        for category, score in _nearest_within(query, query.within).items():
            pool.setdefault(category, score)
        categories = np.fromiter(pool, np.int32)
        scores = np.fromiter(pool.values(), np.float32)
    return Proposal(categories, (scores / scores[:1]).astype(np.float64), scores.reshape(-1, 1))


def _nearest_within(query: Query, subtree: Subtree) -> dict[int, float]:
    """Lucene keeps only each term's strongest categories, so a filter alone could miss a subtree."""
    profiles = query.index.profiles
    rows = subtree.broadest
    closeness = cosines(match(query.lookup, profiles.terms, rows), profiles.weights, rows, query.text.weights)
    scanned = top_k(closeness, query.count)
    hits, scores = query.index.search(query.text, _SHALLOW_HITS)
    if subtree.size > len(rows) and subtree.holds[hits].sum() < query.count:
        hits, scores = query.index.search(query.text, _DEEP_HITS)
    inside = np.flatnonzero(subtree.holds[hits])[: query.count]
    categories = np.r_[rows[scanned], hits[inside]]
    return dict(zip(categories.tolist(), np.r_[closeness[scanned], scores[inside]].tolist(), strict=True))


SOURCE = CandidateSource({"search_score": "Lucene's score for the category's profile and name."}, _propose)
