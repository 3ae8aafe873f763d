"""The categories that a reader might accept for a text, and their features."""

from dataclasses import dataclass
from functools import cache, partial

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled, top_k
from rubrique.categorizer.acceptance import evidence
from rubrique.categorizer.acceptance.graph import FACTS, Ancestry, spread, spread_features
from rubrique.categorizer.candidates import merge
from rubrique.categorizer.features import FeatureSet, statistics
from rubrique.categorizer.query import FeatureGroup, Proposal, Query
from rubrique.categorizer.semantic_index import SemanticIndex

VECTORS = ("table", "encoder")  # A text comes with none, the first or both.
_NO_SUBTREE = np.empty(0, bool)


@dataclass(slots=True)
class Shortlist:
    query: Query
    ancestry: Ancestry
    semantics: SemanticIndex | None
    vectors: list[Floats]
    categories: Ints
    evidence: Floats

    def features(self) -> Floats:
        return feature_set(len(self.vectors)).compute(self)


def shortlist(
    query: Query,
    filing: Floats,
    filing_features: Floats,
    ancestry: Ancestry,
    semantics: SemanticIndex | None,
    vectors: list[Floats],
    size: int,
) -> Shortlist:
    proposals = [evidence.of_words(query.categories, filing, filing_features)]
    for vector in vectors:
        assert semantics
        query.semantic_neighbours, *more = evidence.of_vector(vector, semantics, query.index.articles)
        proposals += more
    holds = query.within.holds if query.within else _NO_SUBTREE
    kept = _strongest(tuple(proposals), ancestry.ancestors, ancestry.steps, holds, size)
    return Shortlist(query, ancestry, semantics, vectors, *kept)


@compiled
def _strongest(
    proposals: tuple[Proposal, ...], ancestors: Array, steps: Array, holds: Array, size: int
) -> tuple[Ints, Floats]:
    pool, priorities, values = merge(proposals)
    pool, priorities, values = spread(pool, priorities, values, ancestors, steps)
    kept = top_k(priorities, size)
    if len(holds):  # The others stay, since features compare.
        priorities[kept] = 0
        kept = np.concatenate((kept, top_k(priorities * holds[pool[: len(priorities)]], size)))
    return pool[kept], values[kept]


@cache
def feature_set(vectors: int) -> FeatureSet[Shortlist]:
    """For a text with that many vectors."""

    def prefixed(prefix: str, features: dict[str, str]) -> dict[str, str]:
        return {f"{prefix}_{name}": meaning for name, meaning in features.items()}

    own = dict(evidence.OF_WORDS)
    closeness = []
    for number, name in enumerate(VECTORS[:vectors]):
        own |= prefixed(name, evidence.OF_VECTOR)
        features = prefixed(name, evidence.OF_CLOSENESS)
        closeness.append(FeatureGroup(features, partial(_closeness, number), square_root=False))
    relative = tuple(name + suffix for name in own if name != "named" for suffix in ("", "_sum_below"))
    return FeatureSet(
        [
            FeatureGroup(spread_features(own), lambda found: found.evidence, relative, ("filing", "profile")),
            *closeness,
            FeatureGroup(FACTS, _facts, square_root=False),
            FeatureGroup(statistics.TEXT_GROUP.features, _of_text, square_root=False),
        ]
    )


def _closeness(number: int, found: Shortlist) -> Floats:
    assert found.semantics
    return evidence.closeness(found.vectors[number], found.semantics, found.categories)


def _facts(found: Shortlist) -> Floats:
    return found.ancestry.facts.take(found.categories, axis=0)


def _of_text(found: Shortlist) -> Floats:
    return statistics.of_text(found.query.text, len(found.categories))
