"""Count the documents' terms, keep their sparse vectors on disk, and sum those."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis.vocabulary import IDF_STEPS, Vocabulary, look_up, shingles, weigh
from rubrique.arrays import Array, Floats, Ints, Keys, run_starts
from rubrique.arrays.compiled import compiled_nogil
from rubrique.arrays.hash_table import add_key, empty_table
from rubrique.arrays.row_file import Batch, RowFile, batches, reduce_sorted_parts
from rubrique.errors import InputError
from rubrique.parallel import Resources
from rubrique.settings import Settings

_WORDS_PER_BATCH = 1_000_000
# Of one length, in each of the 256 parts: 30 million terms in all. Past that, the rarest go.
_MAX_TERMS = 40_000


def count_terms(
    folder: Path, words: RowFile, articles: Ints, settings: Settings, resources: Resources
) -> tuple[Vocabulary, Vocabulary]:
    """The vocabulary, and the same without the terms that a single article tips into it.

    The second is how the vocabulary would look to a document that was held out.
    """
    blocks = [articles[rows] for rows in batches(words.lengths(articles), _WORDS_PER_BATCH)]
    least = settings.min_term_count
    longest = settings.max_shingle_words
    advance = resources.progress("Counting terms", longest + 1)

    def counted(keys_of: partial[Keys], least: int, most: int) -> tuple[Keys, Ints]:
        parts = reduce_sorted_parts(
            folder / "keys.bin", resources.workers, blocks, keys_of, partial(_frequent, least, most)
        )
        return _joined(list(parts))

    found = []
    for length in range(1, longest + 1):
        # A phrase that few articles repeat says nothing that its words do not.
        fewest = max(least, 2) if length > 1 else 1
        keys, holders = counted(partial(_distinct_shingles, words, length), fewest, _MAX_TERMS)
        found.append((keys, holders, holders > fewest))
        advance(length)
    repeated = counted(partial(_every_word, words), least, 4 * _MAX_TERMS)[0]
    is_repeated = np.isin(found[0][0], repeated, assume_unique=True)
    found[0] = (found[0][0][is_repeated], found[0][1][is_repeated], found[0][2][is_repeated])
    advance(longest + 1)
    keys, holders, is_robust = map(np.concatenate, zip(*found, strict=True))
    del found
    if not len(keys):
        raise InputError(f"No word of these documents is seen {least} times. Lower min_term_count.")
    order = keys.argsort(kind="stable")
    idf_of = np.rint(IDF_STEPS * np.log((len(articles) + 1) / np.arange(1, holders.max() + 1))).clip(1, 255)
    vocabulary = Vocabulary.of(keys[order], idf_of.astype(np.uint8)[holders[order] - 1], longest)
    return vocabulary, replace(vocabulary, idf=vocabulary.idf * np.append(is_robust[order], False))


def _joined(parts: list[tuple[Keys, Ints]]) -> tuple[Keys, Ints]:
    keys, counts = zip((np.empty(0, np.uint64), np.empty(0, np.int32)), *parts, strict=True)
    return np.concatenate(keys), np.concatenate(counts)


def _frequent(least: int, most: int, keys: Keys) -> tuple[Keys, Ints]:
    starts = run_starts(keys)
    counts = np.diff(starts, append=len(keys)).astype(np.int32)
    if len(counts) > most:
        least = max(least, np.partition(counts, -most - 1)[-most - 1] + 1)
    return keys[starts[counts >= least]], counts[counts >= least]


def _every_word(words: RowFile, articles: Ints) -> Keys:
    return words.take(articles).values


def _distinct_shingles(words: RowFile, length: int, articles: Ints) -> Keys:
    keys, starts = words.take(articles)
    return _distinct(shingles(keys, length).view(np.int64), starts, length).view(np.uint64)


@compiled_nogil
def _distinct(runs: Ints, starts: Ints, length: int) -> Array:
    """Each article's runs, without repeats, and without those that reach into the next article."""
    found = np.empty_like(runs)
    count = 0
    for article in range(len(starts) - 1):
        own = runs[starts[article] : max(starts[article], starts[article + 1] - length + 1)]
        buckets = empty_table(len(own))
        for key in own:
            _, count = add_key(buckets, found, count, key)
    return found[:count]


_FILES = (("terms.bin", np.int32), ("weights.bin", np.float32))


@dataclass(frozen=True)
class Vectors:
    """A row for each document, of unit length."""

    terms: RowFile
    weights: RowFile
    width: int

    @classmethod
    def load(cls, folder: Path, vocabulary: Vocabulary) -> Self:
        terms, weights = (RowFile.load(folder / name, kind) for name, kind in _FILES)
        return cls(terms, weights, len(vocabulary.keys))

    def lengths(self, articles: Ints) -> Ints:
        return self.terms.lengths(articles)

    def take(self, articles: Ints) -> csr_array:
        terms, starts = self.terms.take(articles)
        values = self.weights.take(articles).values
        return csr_array((values, terms, starts.astype(np.int32)), (len(articles), self.width))

    def sums(self, groups: csr_array, inherited: csr_array | None = None) -> csr_array:
        """For each row of articles, their sum, plus that row of `inherited`, which may repeat a term.

        A value's real part is the term's weight, and its imaginary part how many articles hold the term.
        """
        articles, places = np.unique(groups.indices, return_inverse=True)
        own = self.take(articles)
        size = (groups.shape[0], self.width)
        more = csr_array(size, dtype=np.complex64) if inherited is None else inherited
        values, terms, starts = _sums(
            (groups.indptr.astype(np.int32), places, groups.data.astype(np.float32)),
            (own.indptr, own.indices, own.data),
            (more.indptr.astype(np.int32), more.indices.astype(np.int32), more.data),
        )
        return csr_array((values, terms, starts), size)


def write_vectors(folder: Path, words: RowFile, vocabulary: Vocabulary, resources: Resources) -> None:
    def vectorized(rows: slice) -> tuple[Ints, Floats, Ints]:
        tables = (vocabulary.keys, vocabulary.idf, vocabulary.directory)
        return _vectors(*words.take(everyone[rows]), *tables, vocabulary.shift, vocabulary.longest.item())

    everyone = np.arange(len(words))
    files = [RowFile(folder / name, kind) for name, kind in _FILES]
    advance = resources.progress("Weighing terms", len(words))
    for *columns, starts in resources.workers.map(
        vectorized, batches(words.lengths(everyone), _WORDS_PER_BATCH // 4)
    ):
        for file, values in zip(files, columns, strict=True):
            file.append(Batch(values, starts))
        advance(len(files[0]))
    for file in files:
        file.save()


@compiled_nogil
def _vectors(
    words: Keys, bounds: Ints, keys: Keys, idf: Array, directory: Array, shift: int, longest: int
) -> tuple[Ints, Floats, Ints]:
    terms = np.empty(longest * len(words), np.int32)
    weights = np.empty(longest * len(words), np.float32)
    starts = np.zeros(len(bounds), np.int64)
    count = 0
    for text in range(len(bounds) - 1):
        vector = weigh(
            look_up(words[bounds[text] : bounds[text + 1]], keys, idf, directory, shift, longest), idf
        )
        for entry in range(len(vector[0])):
            terms[count] = vector[0][entry]
            weights[count] = vector[1][entry]
            count += 1
        starts[text + 1] = count
    return terms[:count], weights[:count], starts


_Matrix = tuple[Ints, Ints, Array]  # Starts, columns and values.


@compiled_nogil
def _sums(groups: _Matrix, articles: _Matrix, more: _Matrix) -> tuple[Array, Ints, Ints]:
    """SciPy's product would clear arrays as wide as the vocabulary on every call."""
    rooms = np.empty(len(groups[0]) - 1, np.int64)
    room = 0
    for row in range(len(rooms)):
        rooms[row] = more[0][row + 1] - more[0][row]
        for article in groups[1][groups[0][row] : groups[0][row + 1]]:
            rooms[row] += articles[0][article + 1] - articles[0][article]
        room += rooms[row]
    terms = np.empty(room, np.int32)
    values = np.zeros(room, np.complex64)
    starts = np.zeros(len(rooms) + 1, np.int32)
    count = 0
    for row in range(len(rooms)):
        buckets = empty_table(rooms[row])
        for member in range(groups[0][row], groups[0][row + 1]):
            article = groups[1][member]
            factor = groups[2][member]
            for item in range(articles[0][article], articles[0][article + 1]):
                entry, count = add_key(buckets, terms, count, articles[1][item])
                values[entry] += np.complex64(complex(factor * articles[2][item], factor))
        for item in range(more[0][row], more[0][row + 1]):
            entry, count = add_key(buckets, terms, count, more[1][item])
            values[entry] += more[2][item]
        starts[row + 1] = count
    return values[:count], terms[:count], starts
