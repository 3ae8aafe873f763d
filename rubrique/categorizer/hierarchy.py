"""The whole category graph as arrays: its subtrees, and its top-level topics."""

from collections import Counter
from functools import cached_property, lru_cache, partial
from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Ints, top
from rubrique.walks import UNREACHED, Neighbours, degrees, depths, flow_up, layers, neighbours

_CACHED_SUBTREES = 16
_MOST_TOPICS = 50
_LEAST_TOPIC_SHARE = 0.002  # Of the wiki's articles. Smaller sources are strays, not topics.
_TOO_BROAD_SHARE = 0.5
_PATHS_FOLLOWED = 32


class Subtree(NamedTuple):
    holds: Array  # For each category of the wiki, whether it is in the subtree.
    size: int
    broadest: Ints  # Its categories from the roots down, up to a limit.


def _subtree(children: Neighbours, roots: frozenset[int], listed: int) -> Subtree:
    members = np.concatenate(list(layers(children, np.array(sorted(roots), np.int32))))
    holds = np.zeros(len(children.indptr) - 1, bool)
    holds[members] = True
    return Subtree(holds, len(members), members[:listed].copy())


class Hierarchy:
    """Threads may share it."""

    def __init__(self, children: Ints, parents: Ints, articles: Ints) -> None:
        """From the two ends of each edge, and each category's number of articles."""
        self._articles = articles
        self._children = Neighbours.of(parents, children, len(articles))
        self._parents = Neighbours.of(children, parents, len(articles))
        self.subtree = lru_cache(_CACHED_SUBTREES)(partial(_subtree, self._children))

    @cached_property
    def topics(self) -> list[int]:
        """The sources, largest first. One that holds most of the wiki gives way to its children."""
        children, parents = self._children, self._parents
        shares, tops = (
            flow_up(children, parents, self._articles),
            np.flatnonzero(np.diff(parents.indptr) == 0),
        )
        while (broad := (shares[tops] > _TOO_BROAD_SHARE) & (degrees(children, tops) > 0)).any():
            tops = np.union1d(tops[~broad], neighbours(children, tops[broad]))
        tops = tops[shares[tops] >= _LEAST_TOPIC_SHARE]
        return list(tops[top(shares[tops], _MOST_TOPICS)].tolist())

    def topics_of(self, category: int) -> dict[int, float]:
        """Its nearest topics, with the share of its shortest paths upward that end in each."""
        steps, (starts, above), reached = self._depths, self._parents, Counter({category: 1})
        if steps[category] == UNREACHED:
            return {}
        for depth in reversed(range(steps[category])):
            below, reached = reached, Counter()
            for child, paths in below.most_common(_PATHS_FOLLOWED):
                parents = above[starts[child] : starts[child + 1]]
                reached.update(dict.fromkeys(parents[steps[parents] == depth].tolist(), paths))
        return {topic: paths / reached.total() for topic, paths in reached.items()}

    @cached_property
    def _depths(self) -> Ints:
        return depths(self._children, np.array(self.topics, np.int32))
