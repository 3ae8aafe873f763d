"""A category graph of English Wikipedia's size, with one giant cyclic component and very short articles."""

from itertools import chain
from pathlib import Path

import numpy as np
from scipy.sparse.csgraph import connected_components

from benchmarks.scale.writing import write_articles, write_graph
from rubrique.taxonomy.taxonomy import Graph

_CATEGORIES, _EDGES, _ARTICLES = 2_500_000, 6_000_000, 1_000_000
_UPWARD_EDGES = 60_000
_HOMES = 5
_WORDS = 50_000


def _graph() -> Graph:
    """A parent's number is about two thirds of its child's, which makes some 35 levels."""
    random = np.random.default_rng(0)
    more = _EDGES - _CATEGORIES + 1 - _UPWARD_EDGES
    children = np.concatenate((np.arange(1, _CATEGORIES), random.integers(1, _CATEGORIES, more)))
    # Each has one parent, then others that are near that one, or anywhere above.
    spread = np.where(random.random(more) < 0.8, random.normal(2 / 3, 1e-3, more), random.random(more))
    parents = (children * np.concatenate((np.full(_CATEGORIES - 1, 2 / 3), spread))).astype(int)
    low = random.integers(1, _CATEGORIES, _UPWARD_EDGES)
    high = (low * random.random(_UPWARD_EDGES) ** 3).astype(int).clip(1)
    return Graph.of(_CATEGORIES, np.concatenate((parents, low)), np.concatenate((children, high)))


def generate(folder: Path) -> str:
    """Returns what it is like."""
    graph, random = _graph(), np.random.default_rng(1)
    titles = [f"Subject w{number % _WORDS} of kind w{number // _WORDS}" for number in range(_CATEGORIES)]
    homes = (random.integers(_CATEGORIES, size=(_ARTICLES, 1)) + 3 * np.arange(_HOMES)) % _CATEGORIES
    pages = range(_CATEGORIES + 1, _CATEGORIES + 1 + _ARTICLES)
    texts = (" ".join(titles[home] for home in own.tolist()) for own in homes)
    write_articles(folder, ((page, f"Article {page}", text) for page, text in zip(pages, texts, strict=True)))
    parents, children = graph.edges()
    links = chain(
        zip((children + 1).tolist(), parents.tolist(), strict=True),
        ((page, home) for page, own in zip(pages, homes, strict=True) for home in own.tolist()),
    )
    write_graph(folder, (f"Article {page}" for page in pages), titles, links)
    giant = np.bincount(connected_components(graph.children, connection="strong")[1]).max()
    return f"{len(graph):,} categories, {len(parents):,} edges, {giant:,} categories in one cyclic component"
