"""The category graph at query time: subtrees, top-level topics, and the filter on the graph among results."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Ints, top
from rubrique.taxonomy.traversal import UNREACHED, AdjacencyList, degrees, depths, flow_up, layers, neighbours

_SCANNED = 4_096  # Of a subtree's categories, the most that are compared with a text one by one.
_CACHED_SUBTREES = 16
_MAX_TOPICS = 50
_MIN_TOPIC_SHARE = 0.002  # Of the wiki's articles. Smaller sources are strays, not topics.
_TOO_BROAD_SHARE = 0.5
_PATHS_FOLLOWED = 32


class Subtree(NamedTuple):
    holds: Array  # For each category of the wiki, whether it is in the subtree.
    size: int
    broadest: Ints  # Its categories from the roots down, up to a limit.


def _subtree(children: AdjacencyList, roots: frozenset[int]) -> Subtree:
    members = np.concatenate(list(layers(children, np.array(sorted(roots), np.int32))))
    holds = np.zeros(len(children.indptr) - 1, bool)
    holds[members] = True
    return Subtree(holds, len(members), members[:_SCANNED].copy())


class Hierarchy:
    """Threads may share it."""

    def __init__(self, children: Ints, parents: Ints, articles: Ints) -> None:
        """From the two ends of each edge, and each category's number of articles."""
        self._articles = articles
        self._children = AdjacencyList.of(parents, children, len(articles))
        self._parents = AdjacencyList.of(children, parents, len(articles))
        self.subtree = lru_cache(_CACHED_SUBTREES)(partial(_subtree, self._children))

    @cached_property
    def topics(self) -> list[int]:
        """The sources, largest first. One that holds most of the wiki gives way to its children."""
        children = self._children
        shares = flow_up(children, self._parents, self._articles)
        tops = np.flatnonzero(np.diff(self._parents.indptr) == 0)
        while (broad := (shares[tops] > _TOO_BROAD_SHARE) & (degrees(children, tops) > 0)).any():
            tops = np.union1d(tops[~broad], neighbours(children, tops[broad]))
        tops = tops[shares[tops] >= _MIN_TOPIC_SHARE]
        return list(tops[top(shares[tops], _MAX_TOPICS)].tolist())

    def topics_of(self, category: int) -> dict[int, float]:
        """Its nearest topics, with the share of its shortest paths upward that end in each."""
        steps = self._depths
        (starts, above) = self._parents
        reached = Counter({category: 1})
        if steps[category] == UNREACHED:
            return {}
        for depth in reversed(range(steps[category])):
            below = reached
            reached = Counter()
            for child, paths in below.most_common(_PATHS_FOLLOWED):
                parents = above[starts[child] : starts[child + 1]]
                reached.update(dict.fromkeys(parents[steps[parents] == depth].tolist(), paths))
        return {topic: paths / reached.total() for topic, paths in reached.items()}

    @cached_property
    def _depths(self) -> Ints:
        return depths(self._children, np.array(self.topics, np.int32))


class Threshold(NamedTuple):
    """A result is weak under `floor`, or under `share_of_best` times the best score."""

    share_of_best: float
    floor: float
    keeps_context: bool = True  # Whether a weak result stays for linking others.


PAPER_THRESHOLD = Threshold(share_of_best=0.5, floor=0.0)


def edges_among(
    categories: Iterable[int], parents_of: Callable[[int], Iterable[int]]
) -> list[tuple[int, int]]:
    """The (parent, child) links with both ends in `categories`."""
    chosen = dict.fromkeys(categories)
    return [(parent, child) for child in chosen for parent in parents_of(child) if parent in chosen]


def without_weak(
    scores: dict[int, float], edges: list[tuple[int, int]], threshold: Threshold
) -> dict[int, float]:
    """Drop the weak results of degree 0 or 1."""
    least = max(threshold.floor, threshold.share_of_best * max(scores.values(), default=0.0))
    if not edges:  # The usual case, which needs no counting.
        return {category: score for category, score in scores.items() if score >= least}
    strong = {category for category, score in scores.items() if score >= least}
    degree = Counter(end for edge in edges for end in edge)
    linked = {category for category in degree if degree[category] > 1}
    if threshold.floor:
        # Improbable results are only worth showing as the context of a probable one.
        linked &= {end for edge in edges if not strong.isdisjoint(edge) for end in edge}
    return {category: score for category, score in scores.items() if category in strong or category in linked}
