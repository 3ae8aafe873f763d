"""A categorizer's terms: hashed words and shingles. Documents and queries go through the same code."""

from dataclasses import dataclass
from typing import NamedTuple, Self

import numpy as np

from rubrique.analysis.tfidf import NO_TERM, position_weights, tf_idf
from rubrique.arrays import Array, Floats, Ints, Keys, StoredArrays
from rubrique.arrays.compiled import compiled

IDF_STEPS = 16  # IDF is stored in a byte, in sixteenths.

_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_POSITION_WEIGHTS = position_weights(bonus=4, decay=40, length=400)


class TextVector(NamedTuple):
    """A text's known terms: its words, then its pairs of words, then its triples."""

    terms: Ints
    weights: Floats  # TF-IDF, of unit length.
    idf: Floats
    positions: Ints  # Of the first word of the first occurrence.
    lengths: Ints  # In words.
    counts: Ints
    word_count: int  # Unknown words included.


@dataclass(frozen=True)
class Vocabulary(StoredArrays):
    """A term's number is the position of its key. A term whose IDF is 0 counts as unknown."""

    keys: Keys  # Sorted, and closed by the largest key there is.
    idf: Array
    directory: Array  # For each value of a key's top bits, where such keys start.
    longest: Array  # The most words in a term.

    @classmethod
    def of(cls, keys: Keys, idf: Array, longest: int) -> Self:
        """From sorted keys."""
        bits = len(keys).bit_length()
        directory = np.zeros((1 << bits) + 1, np.uint32)
        np.add.at(directory[1:], (keys >> np.uint64(64 - bits)).view(np.int64), np.uint32(1))
        closed = np.append(keys, np.uint64(2**64 - 1)), np.append(idf, np.uint8(0))
        return cls(*closed, directory.cumsum(out=directory)[:-1], np.array([longest]))

    @property
    def shift(self) -> int:
        """From a key to its place in the directory."""
        return 65 - len(self.directory).bit_length()

    def vector(self, words: Keys) -> TextVector:
        found = look_up(words, self.keys, self.idf, self.directory, self.shift, self.longest.item())
        return TextVector(*weigh(found, self.idf), len(words))


@compiled
def shingles(words: Keys, length: int) -> Keys:
    """The key of the run of `length` words that starts at each position."""
    keys = np.zeros(max(0, len(words) - length + 1), np.uint64)
    for offset in range(length):
        for position in range(len(keys)):
            keys[position] = keys[position] * _HASH_MULTIPLIER + words[position + offset]
    return keys


@compiled
def look_up(words: Keys, keys: Keys, idf: Array, directory: Array, shift: int, longest: int) -> Ints:
    """For each length of run and each position, the term that starts there."""
    found = np.empty((longest, len(words)), np.int32)
    wanted = np.empty(len(words), np.int64)
    places = np.empty(len(words), np.int64)
    for row in range(longest):
        runs = shingles(words, row + 1)
        count = 0
        for position in range(len(words)):
            found[row, position] = NO_TERM
        for position in range(len(runs)):  # A run can be known only if its parts are.
            wanted[count] = position
            count += row == 0 or (found[row - 1, position] | found[row - 1, position + 1]) >= 0
        # Each step is a loop of its own, so that the processor waits for many reads of memory at once.
        for item in range(count):
            places[item] = directory[runs[wanted[item]] >> np.uint64(shift)]
        for item in range(count):
            places[item] += keys[places[item]] < runs[wanted[item]]
        for item in range(count):
            place = places[item]
            key = runs[wanted[item]]
            while keys[place] < key:
                place += 1
            if keys[place] == key and idf[place]:
                found[row, wanted[item]] = place
    return found


@compiled
def weigh(found: Ints, idf_steps: Array) -> tuple[Ints, Floats, Floats, Ints, Ints, Ints]:
    """The fields of a TextVector, from what `look_up` found."""
    positions = np.empty_like(found)
    for row in range(len(found)):
        for position in range(found.shape[1]):
            positions[row, position] = position
    terms, firsts, counts, idf, weights, norm = tf_idf(
        found.ravel(), positions.ravel(), _POSITION_WEIGHTS, idf_steps, np.float32(1 / IDF_STEPS)
    )
    lengths = np.empty_like(firsts)
    row = 0
    for entry, first in enumerate(firsts):
        while first >= (row + 1) * found.shape[1]:
            row += 1
        lengths[entry] = row + 1
        firsts[entry] = first - row * found.shape[1]
        weights[entry] /= norm
    return terms, weights, idf, firsts, lengths, counts
