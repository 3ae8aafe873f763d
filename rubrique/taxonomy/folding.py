"""The categories that a model answers with, once some are removed and the small ones folded."""

from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array, load_npz, save_npz

from rubrique.arrays import Array, Ints, offsets_of
from rubrique.arrays.sparse import row_reader, without_rows
from rubrique.errors import InputError
from rubrique.settings import Settings
from rubrique.taxonomy.taxonomy import Graph

_MATRICES = ("children", "targets", "memberships")


@dataclass
class Removals:
    """The concepts that a source's own rules take out. Their documents are not passed on."""

    names: tuple[str, ...]  # Of the rules, after "" for none.
    rules: Ints  # For each concept, the first rule that takes it.
    tops: Ints  # Nothing above these is an ancestor of what is under them.
    notes: list[str] = field(default_factory=list)

    @classmethod
    def none(cls, size: int, names: tuple[str, ...] = ("",)) -> Self:
        return cls(names, np.zeros(size, np.int8), np.empty(0, np.int64))

    def take(self, rule: str, fits: Array) -> None:
        self.rules[fits & (self.rules == 0)] = self.names.index(rule)

    def counts(self) -> dict[str, int]:
        totals = np.bincount(self.rules, minlength=len(self.names)).tolist()
        return {rule: total for rule, total in zip(self.names, totals, strict=True) if rule and total}


@dataclass(frozen=True)
class FoldedTaxonomy:
    """The model numbers its categories by their position in `kept`."""

    kept: Ints  # Their numbers in the taxonomy.
    dag: Graph
    targets: csr_array  # For each of the taxonomy's concepts: itself, or those that took its articles.
    memberships: csr_array  # For each of its documents, its categories after folding.

    def save(self, folder: Path) -> None:
        np.save(folder / "kept.npy", self.kept)
        for name, matrix in zip(_MATRICES, (self.dag.children, self.targets, self.memberships), strict=True):
            save_npz(folder / name, matrix, compressed=False)

    @classmethod
    def load(cls, folder: Path) -> Self:
        children, targets, memberships = (csr_array(load_npz(folder / f"{name}.npz")) for name in _MATRICES)
        return cls(np.load(folder / "kept.npy"), Graph.from_children(children), targets, memberships)


def fold_taxonomy(
    dag: Graph, members: csr_array, is_dropped: Array, settings: Settings
) -> tuple[FoldedTaxonomy, dict[str, int]]:
    """Drop some categories without passing on their articles, then fold the small. Also returns counts."""
    dag = remove_categories(dag, is_dropped)[0]
    members = without_rows(members, is_dropped)
    is_small = small_categories(dag, members, settings.min_articles) & ~is_dropped
    is_leaf = leaf_categories(dag) & ~is_small & settings.fold_leaves
    if not len(kept := np.flatnonzero(~(is_dropped | is_small | is_leaf))):
        raise InputError(f"No topical category has {settings.min_articles} articles. Lower --min-articles.")
    dag, targets = remove_categories(dag, is_small | is_leaf)
    targets = without_rows(targets, is_dropped)[:, kept]
    memberships = members.T.tocsr() @ targets
    memberships.sort_indices()
    children = dag.children[kept][:, kept]
    return FoldedTaxonomy(kept, Graph.from_children(children), targets, memberships), {
        "small_categories_folded": int(is_small.sum()),
        "leaf_categories_folded": int(is_leaf.sum()),
        "categories_kept": len(kept),
        "parent_links_kept": children.nnz,
        "articles_in_kept_categories": int(np.count_nonzero(np.diff(memberships.indptr))),
    }


def remove_categories(dag: Graph, is_removed: Array) -> tuple[Graph, csr_array]:
    """Unlink categories, linking their surviving children to their nearest surviving ancestors.

    Also returns a row for each category: itself if it survives, or else those ancestors.
    """
    parents_of = row_reader(dag.parents)
    order = dag.upwards()[::-1]
    replacements: list[tuple[int, ...] | None] = [None] * len(dag)
    for node in order[is_removed[order]].tolist():
        found: set[int] = set()
        for parent in parents_of(node):
            found.update((parent,) if (inherited := replacements[parent]) is None else inherited)
        replacements[node] = tuple(sorted(found))
    lengths = np.fromiter(
        (1 if own is None else len(own) for own in replacements), np.int32, len(replacements)
    )
    columns = chain.from_iterable((node,) if own is None else own for node, own in enumerate(replacements))
    starts = offsets_of(lengths).astype(np.int32)
    targets = csr_array(
        (np.ones(starts[-1], bool), np.fromiter(columns, np.int32), starts), dag.parents.shape
    )
    above = dag.keeping(~is_removed[dag.edges()[1]]).parents @ targets
    above.sort_indices()
    return Graph(above.T.tocsr(), above), targets


def small_categories(dag: Graph, members: csr_array, least: int) -> Array:
    """Whether each has under `least` distinct articles, its descendants' included."""
    children_of = row_reader(dag.children)
    members_of = row_reader(members)
    order = dag.upwards()
    # Counting stops at `least`, so nothing held for a category grows with the taxonomy.
    few: list[tuple[int, ...] | None] = [None] * len(dag)
    for node in order[np.diff(members.indptr)[order] < least].tolist():
        articles = set(members_of(node))
        for child in children_of(node):
            if (below := few[child]) is None:
                break
            articles.update(below)
            if len(articles) >= least:
                break
        else:
            few[node] = tuple(articles)
    return np.fromiter((articles is not None for articles in few), bool, len(few))


def leaf_categories(dag: Graph) -> Array:
    """Whether each has no subcategory, and a parent to take its articles."""
    is_leaf: Array = (np.diff(dag.parents.indptr) > 0) & (np.diff(dag.children.indptr) == 0)
    return is_leaf
