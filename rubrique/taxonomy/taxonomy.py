"""What a categorizer is trained on: a graph of concepts and labelled documents."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import repeat
from typing import NamedTuple, Self

import numpy as np
from scipy.sparse import csr_array

from rubrique.arrays import Array, Ints
from rubrique.arrays.row_file import RowFile
from rubrique.arrays.sparse import row_numbers
from rubrique.taxonomy import traversal

LEAD_CHARACTERS = 1_500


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
        return traversal.depths(self.children, roots)

    def levels(self) -> Iterator[Ints]:
        return traversal.levels(self.children, self.parents)

    def upwards(self) -> Ints:
        """Of a DAG: every category, after its children."""
        return np.concatenate([np.empty(0, np.int64), *self.levels()])


class DocumentDetails(NamedTuple):
    id: int  # In its source.
    title: str
    stop_words: int


@dataclass(frozen=True)
class Taxonomy(ABC):
    """Concepts go by their position in `titles`, and documents by their row of `words`.

    The methods give what may be too large to hold. Each takes sorted numbers, and answers in their order.
    """

    language: str
    titles: list[str]
    graph: Graph  # It may have cycles.
    members: csr_array  # Concepts by the documents that are labelled with them.
    words: RowFile  # The keys of each document's analyzed words.
    leads: RowFile  # The first LEAD_CHARACTERS of each, in UTF-8.
    documents: Ints  # The rows that count.

    def lead_texts(self, documents: Ints) -> list[str]:
        return [lead.tobytes().decode() for lead in self.leads.take(documents).rows()]

    @abstractmethod
    def document_details(self, documents: Ints) -> Iterable[DocumentDetails]: ...

    def wikidata_ids(self, concepts: Ints) -> Iterable[str | None]:
        return repeat(None, len(concepts))

    def translations(self, concepts: Ints) -> Iterable[tuple[int, str, str]]:
        """Rows of a position in `concepts`, a language and a title."""
        return ()

    def without(self, held_out: Ints) -> Self:
        members = self.members.copy()
        members.data[np.isin(members.indices, held_out)] = False
        members.eliminate_zeros()
        return replace(self, documents=np.setdiff1d(self.documents, held_out), members=members)
