"""A text on its way to an answer, and what sources of candidates and groups of features must provide."""

from collections import namedtuple
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Floats, Ints
from rubrique.categorizer.hierarchy import Subtree
from rubrique.categorizer.index import CategoryIndex
from rubrique.categorizer.matching import Matches, TermLookup


class Proposal(NamedTuple):
    """The categories that one source puts forward."""

    categories: Ints  # Distinct, as int32.
    priorities: Floats  # As float64. The candidates are those with the largest sums over all sources.
    evidence: Floats  # As float32: a row for each category, and a column for each of the source's features.


@dataclass(slots=True)
class Query:
    index: CategoryIndex
    text: TextVector
    lookup: TermLookup
    count: int  # Of candidates.
    within: Subtree | None
    # The sources fill in these,
    proposals: list[Proposal] = field(default_factory=list)
    neighbours: Ints = field(init=False)  # The nearest articles, best first.
    # and merging their proposals these, with a row for each candidate.
    categories: Ints = field(init=False)
    evidence: Floats = field(init=False)
    strengths: Floats = field(init=False)  # A first guess, from 0 to 1.
    matches: Matches = field(init=False)  # Of the text with the candidates' profiles.
    semantic_neighbours: Ints | None = None  # The articles nearest the text's vector, if it has one.


@dataclass(frozen=True)
class CandidateSource:
    features: dict[str, str]  # The name and meaning of each column of its evidence.
    propose: Callable[[Query], Proposal]


@dataclass(frozen=True)
class FeatureGroup[Candidates]:
    features: dict[str, str]  # The name and meaning of each column.
    compute: Callable[[Candidates], Floats]  # A row of float32 for each candidate.
    relative: tuple[str, ...] = ()  # These also come as shares of the best candidate's value.
    best: tuple[str, ...] = ()  # Of these, the best candidate's value comes too.
    square_root: bool = True  # Most features have long tails.


def columns_of(names: Iterable[str]) -> Any:
    """Column numbers by name, which compiled code takes as constants."""
    numbers = {name: number for number, name in enumerate(names)}
    return namedtuple("Columns", numbers)(**numbers)
