"""Traversals of a graph in arrays. They go a level at a time, so Python's work grows only with the depth."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Self

import numpy as np

from rubrique.arrays import Array, Floats, Ints, run_starts, spans

UNREACHED = np.iinfo(np.int32).max


if TYPE_CHECKING:
    from scipy.sparse import csr_array

type Adjacency = AdjacencyList | csr_array


class AdjacencyList(NamedTuple):
    """Each node's parents, or each one's children, as in a CSR matrix. SciPy would delay a one-off answer."""

    indptr: Ints
    indices: Ints

    @classmethod
    def of(cls, origins: Ints, targets: Ints, size: int) -> Self:
        starts = np.bincount(origins + 1, minlength=size + 1).cumsum(dtype=np.int32)
        return cls(starts, targets[origins.argsort(kind="stable")])


def degrees(links: Adjacency, nodes: Ints) -> Ints:
    return links.indptr[nodes + 1] - links.indptr[nodes]


def neighbours(links: Adjacency, nodes: Ints) -> Ints:
    """Those of each node, end to end."""
    return links.indices[spans(links.indptr[nodes], degrees(links, nodes))]


def layers(links: Adjacency, roots: Ints) -> Iterator[Ints]:
    """The roots, then the nodes one step from them, and so on. Each comes once."""
    seen = np.zeros(len(links.indptr) - 1, bool)
    layer = roots
    while len(layer):
        seen[layer] = True
        yield layer
        reached = neighbours(links, layer)
        reached = np.sort(reached[~seen[reached]])
        layer = reached[run_starts(reached)]


def depths(links: Adjacency, roots: Ints) -> Ints:
    """Each node's steps from the nearest root, or UNREACHED."""
    steps = np.full(len(links.indptr) - 1, UNREACHED, np.int32)
    for depth, layer in enumerate(layers(links, roots)):
        steps[layer] = depth
    return steps


def levels(children: Adjacency, parents: Adjacency) -> Iterator[Ints]:
    """Of a DAG: a node's children are all in earlier levels."""
    waiting = np.diff(children.indptr)
    level: Ints = np.flatnonzero(waiting == 0)
    while len(level):
        yield level
        above, times = np.unique(neighbours(parents, level), return_counts=True)
        waiting[above] -= times
        level = above[waiting[above] == 0]


def flow_up(children: Adjacency, parents: Adjacency, weights: Array) -> Floats:
    """Each node's share of all the weight, when every node divides what it has among its parents.

    Counting all descendants would not do: on Wikipedia, nearly every topic reaches nearly every page.
    """
    shares: Floats = weights / weights.sum()
    for level in levels(children, parents):
        counts = degrees(parents, level)
        np.add.at(shares, neighbours(parents, level), (shares[level] / counts.clip(1)).repeat(counts))
    return shares
