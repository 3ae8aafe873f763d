"""A directed graph of numbered categories, in arrays, so that millions of them fit."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from ingest.indexing.sparse import row_numbers
from rubrique import walks
from rubrique.arrays import Array, Ints


@dataclass(frozen=True)
class Graph:
    children: csr_array  # A row for each parent.
    parents: csr_array  # A row for each child.

    @classmethod
    def of(cls, size: int, parents: Ints, children: Ints) -> Self:
        ends = (parents.astype(np.int32), children.astype(np.int32))
        return cls.from_children(csr_array((np.ones(len(parents), bool), ends), (size, size)))

    @classmethod
    def from_children(cls, children: csr_array) -> Self:
        return cls(children, children.T.tocsr())

    def __len__(self) -> int:
        return self.children.shape[0]

    def edges(self) -> tuple[Ints, Ints]:
        """Parents and children, sorted."""
        return row_numbers(self.children), self.children.indices

    def keeping(self, is_kept: Array) -> Self:
        """The graph with some of its `edges` only."""
        return self.of(len(self), *(ends[is_kept] for ends in self.edges()))

    def depths(self, roots: Ints) -> Ints:
        return walks.depths(self.children, roots)

    def levels(self) -> Iterator[Ints]:
        return walks.levels(self.children, self.parents)

    def upwards(self) -> Ints:
        """Of a DAG: every category, after its children."""
        return np.concatenate([np.empty(0, np.int64), *self.levels()])


def row_reader(matrix: csr_array) -> Callable[[int], memoryview]:
    """A row's columns as Python's own integers, for loops over many short rows."""
    starts, columns = matrix.indptr.data, matrix.indices.data
    return lambda row: columns[starts[row] : starts[row + 1]]
