"""A classifier's terms: plain words for the paper's methods; words, pairs and subwords for the default."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis.tfidf import NO_TERM, position_weights, tf_idf
from rubrique.arrays import Array, Floats, Ints, StoredArrays
from rubrique.arrays.compiled import compiled
from rubrique.arrays.hash_table import find_key, table_of
from rubrique.classifier.tokens import Characters, Tokens


class Rows(NamedTuple):
    """The entries, row after row, and how many each row has. A column may come twice in a row.

    Making a SciPy matrix costs more than scoring one text.
    """

    values: Array
    columns: Ints
    lengths: Ints

    def matrix(self, width: int) -> csr_array:
        ends = np.zeros(len(self.lengths) + 1, np.int32)
        self.lengths.cumsum(out=ends[1:])
        entries = (self.values.astype(np.float32), self.columns.astype(np.int32), ends)
        return csr_array(entries, shape=(len(self.lengths), width))

    def times(self, weights: Floats) -> Floats:
        if len(self.lengths) == 1:
            return np.asarray(self.values[None] @ weights.take(self.columns, axis=0))
        return np.asarray(self.matrix(len(weights)) @ weights)


def count_matrix(columns: Ints, lengths: Ints, width: int) -> csr_array:
    counts = Rows(np.ones_like(columns), columns, lengths).matrix(width)
    counts.sum_duplicates()
    return counts


_POSITION_WEIGHTS = position_weights(bonus=6, decay=10, length=64)
# Below 1, a long text keeps more evidence than a short one, and so gets firmer probabilities.
_LENGTH_POWER = 0.6
_PART_WEIGHT = 0.6
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True)
class WordCounts:
    """A column for each word."""

    words: list[str]

    def vectors(self, tokens: Tokens) -> Rows:
        """A row for each text."""
        known = tokens.numbers < len(self.words)
        rows = np.arange(len(tokens.lengths)).repeat(tokens.lengths)[known]
        return Rows(
            np.ones(len(rows), np.float32),
            tokens.numbers[known],
            np.bincount(rows, minlength=len(tokens.lengths)),
        )


def pair_keys(edges: Ints, lengths: Ints) -> Ints:
    """The key of each two tokens that follow each other in a text."""
    follows = np.ones(edges.shape[1] + 1, bool)
    follows[lengths.cumsum()] = follows[0] = False
    return np.asarray(_pair_key(edges[1, :-1], edges[0, 1:])[follows.nonzero()[0] - 1])


@compiled
def _pair_key(left: Any, right: Any) -> Any:
    """Of two numbers, or two arrays."""
    return left << 32 | right


@dataclass(frozen=True)
class TermTables(StoredArrays):
    edges: Ints  # Of each word, as `Characters.edges` gives them.
    pairs: Ints
    parts: Ints
    rarity: Floats  # By column, and last that of an unknown word.
    usual_length: Floats  # Of a training vector; an array of one number.


class _Columns(NamedTuple):
    """A hash table from the keys of pairs and parts to their columns."""

    buckets: Ints
    keys: Ints  # Mixed.
    first: int


@dataclass(frozen=True)
class WeightedTerms(WordCounts):
    """Columns for words, then word pairs, then parts of words, each weighted by its rarity."""

    tables: TermTables

    @property
    def width(self) -> int:
        return len(self.tables.rarity) - 1

    @cached_property
    def _arranged(self) -> tuple[_Columns, _Columns, Ints, Floats]:
        """In memory, whether the tables are or not, so that Numba compiles for one kind of array."""
        tables = self.tables
        pairs = _columns_of(tables.pairs.copy(), len(self.words))
        parts = _columns_of(tables.parts.copy(), len(self.words) + len(tables.pairs))
        return pairs, parts, tables.edges.copy(), tables.rarity.copy()

    def vectors(self, tokens: Tokens) -> Rows:
        pairs, _, edges, rarity = self._arranged
        unknown = Characters(tokens.unknown)
        entries = _weighted(
            tokens.numbers.astype(np.int64, copy=False),
            tokens.lengths,
            (edges, unknown.edges(len(self.words))),
            pairs,
            self.parts_of(unknown),
            rarity,
            self.tables.usual_length.item(),
        )
        return Rows(*entries)

    def parts_of(self, spelling: Characters) -> tuple[Ints, Ints, Floats]:
        """Where each word's known parts start, and where the last's end; then their columns and weights."""
        _, parts, _, rarity = self._arranged
        return _known_parts(*spelling.parts(), spelling.word_count, parts, rarity)


@compiled
def _mixed(key: int) -> int:
    product = np.uint64(key) * _HASH_MULTIPLIER
    return int(np.int64(product ^ product >> np.uint64(32)))


@compiled
def _columns_of(keys: Ints, first: int) -> _Columns:
    for position, key in enumerate(keys):
        keys[position] = _mixed(key)
    return _Columns(table_of(keys, 2 * len(keys)), keys, first)


@compiled
def _column(columns: _Columns, key: int) -> int:
    found = find_key(columns.buckets, columns.keys, _mixed(key))
    return columns.first + found if found >= 0 else NO_TERM


@compiled
def _known_parts(
    owners: Ints, keys: Ints, word_count: int, parts: _Columns, rarity: Floats
) -> tuple[Ints, Ints, Floats]:
    starts = np.zeros(word_count + 1, np.int64)
    columns = np.empty(len(keys), np.int64)
    weights = np.empty(len(keys), np.float32)
    item = count = 0
    for word in range(word_count):
        energy = 0.0
        while item < len(keys) and owners[item] == word:
            columns[count] = _column(parts, keys[item])
            item += 1
            if columns[count] >= 0:
                energy += rarity[columns[count]] ** 2
                count += 1
        starts[word + 1] = count
        for own in range(starts[word], count):
            weights[own] = rarity[columns[own]] * _PART_WEIGHT / np.sqrt(energy)
    return starts, columns[:count], weights[:count]


@compiled
def _occurrences(numbers: Ints, edges: tuple[Ints, Ints], pairs: _Columns, width: int) -> tuple[Ints, Ints]:
    """One text's words and known pairs, and their positions. Unknown words come past `width`."""
    known = edges[0].shape[1]
    columns = np.full(2 * len(numbers), NO_TERM, np.int32)
    positions = np.empty_like(columns)
    behind = 0
    for position, number in enumerate(numbers):
        own_edges, word = (edges[0], number) if number < known else (edges[1], number - known)
        columns[2 * position] = number if number < known else width + word
        positions[2 * position] = positions[2 * position + 1] = position
        if position:
            columns[2 * position - 1] = _column(pairs, _pair_key(behind, own_edges[0, word]))
        behind = own_edges[1, word]
    return columns, positions


@compiled
def _weighted(
    numbers: Ints,
    lengths: Ints,
    edges: tuple[Ints, Ints],
    pairs: _Columns,
    parts: tuple[Ints, Ints, Floats],
    rarity: Floats,
    usual_length: float,
) -> tuple[Floats, Ints, Ints]:
    """The texts' entries, with each unknown word's replaced by those of its parts."""
    (starts, part_columns, part_weights) = parts
    known = edges[0].shape[1]
    width = len(rarity) - 1
    room = 2 * len(numbers)
    for number in numbers:
        if number >= known:
            room += starts[number - known + 1] - starts[number - known]
    values = np.empty(room, np.float32)
    columns = np.empty(room, np.int32)
    sizes = np.empty_like(lengths)
    first = count = 0
    for text, length in enumerate(lengths):
        occurrences, positions = _occurrences(numbers[first : first + length], edges, pairs, width)
        own, _, _, _, weights, norm = tf_idf(occurrences, positions, _POSITION_WEIGHTS, rarity, np.float32(1))
        first += length
        before = count
        scale = norm**_LENGTH_POWER * usual_length
        for item, column in enumerate(own):
            if column < width:
                values[count] = weights[item] / scale
                columns[count] = column
                count += 1
                continue
            for part in range(starts[column - width], starts[column - width + 1]):
                values[count] = weights[item] / scale * part_weights[part]
                columns[count] = part_columns[part]
                count += 1
        sizes[text] = count - before
    return values[:count], columns[:count], sizes
