"""Make the category graph acyclic.

Only an edge that fails to go down the hierarchy can close a cycle. All those are taken out of each strongly
connected component, then offered back from the top, so that the ones that stay out are the lowest.
"""

import numpy as np
from scipy.sparse.csgraph import connected_components

from rubrique.arrays import Array, Ints, run_starts
from rubrique.arrays.compiled import compiled
from rubrique.taxonomy.taxonomy import Graph

# Each edge gets its share of these steps. A search that has not ended by then counts as finding a cycle.
_STEPS_IN_ALL = 2_000_000_000
_MIN_STEPS = 500


def cut_cycles(graph: Graph) -> Array:
    """For each of the graph's edges, whether it is cut."""
    parents, children = graph.edges()
    component = connected_components(graph.children, connection="strong")[1]
    is_inside = component[parents] == component[children]
    is_cut: Array = parents == children
    depth = graph.depths(_roots(graph, component, children[~is_inside]))
    edges = np.flatnonzero(is_inside & ~is_cut)
    if not len(edges):
        return is_cut
    above = depth[parents[edges]]
    below = depth[children[edges]]
    owner = component[parents[edges]]
    order = np.lexsort((-below, above, above >= below, owner))
    bounds = run_starts(owner[order])[1:]
    for own, is_suspect in zip(
        np.split(edges[order], bounds), np.split((above >= below)[order], bounds), strict=True
    ):
        is_cut[own] = _closing_edges(parents[own], children[own], int((~is_suspect).sum()))
    return is_cut


def _roots(graph: Graph, component: Ints, entered: Ints) -> Ints:
    """The categories with no parent. A cycle with nothing above it takes its broadest category."""
    tops = np.flatnonzero(~np.isin(component, component[entered]))
    tops = tops[np.lexsort((-np.diff(graph.children.indptr)[tops], component[tops]))]
    return tops[run_starts(component[tops])]


def _closing_edges(parents: Ints, children: Ints, safe: int) -> Array:
    """Add the edges in order, but for those that would close a cycle. The first `safe` cannot."""
    nodes, places = np.unique(np.concatenate((parents, children)), return_inverse=True)
    ends = places.astype(np.int32).reshape(2, -1)
    starts = np.stack([np.bincount(side + 1, minlength=len(nodes) + 1).cumsum() for side in ends])
    return _search_both_ways(
        ends, starts.astype(np.int32), safe, max(_MIN_STEPS, _STEPS_IN_ALL // len(parents))
    )


@compiled
def _search_both_ways(ends: Ints, starts: Ints, safe: int, most_steps: int) -> Array:
    """Side 0 searches down from the child and side 1 up from the parent, until they meet or one ends."""
    filled = starts.copy()
    neighbours = np.empty_like(ends)
    seen = np.full(starts.shape[1], -1, np.int64)
    queues = np.empty((2, starts.shape[1]), np.int32)
    closes = np.zeros(ends.shape[1], np.bool_)
    heads, tails, steps = np.zeros((3, 2), np.int64)
    for edge in range(ends.shape[1]):
        for side in range(2):
            queues[side, 0] = ends[1 - side, edge]
            seen[ends[1 - side, edge]] = 2 * edge + side
            heads[side] = steps[side] = 0
            tails[side] = 1
        while edge >= safe and heads[0] < tails[0] and heads[1] < tails[1] and not closes[edge]:
            down = queues[0, heads[0]]
            up = queues[1, heads[1]]
            side = int(
                steps[0] + filled[0, down] - starts[0, down] > steps[1] + filled[1, up] - starts[1, up]
            )
            node = up if side else down
            heads[side] += 1
            steps[side] += 1 + filled[side, node] - starts[side, node]
            closes[edge] = steps[side] > most_steps
            for item in range(starts[side, node], filled[side, node]):
                other = neighbours[side, item]
                if seen[other] == 2 * edge + 1 - side:
                    closes[edge] = True
                elif seen[other] != 2 * edge + side:
                    seen[other] = 2 * edge + side
                    queues[side, tails[side]] = other
                    tails[side] += 1
        if not closes[edge]:
            for side in range(2):
                neighbours[side, filled[side, ends[side, edge]]] = ends[1 - side, edge]
                filled[side, ends[side, edge]] += 1
    return closes
