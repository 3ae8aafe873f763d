"""Cut UTF-8 text where no word can continue, and remember each chunk's words."""

import secrets
from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Ints, Keys
from rubrique.arrays.compiled import compiled
from rubrique.arrays.hash_table import add_key, empty_table, find_key, table_of

# Cutting at punctuation too makes far fewer distinct chunks.
BREAKS = b" \0\t\n\r\v\f!#$%&()*+-/<=>?@[\\]^_`{|}~"
_IS_BREAK = np.isin(np.arange(256), list(BREAKS))
_IS_EDGE = np.isin(np.arange(256), list(b'".,:;'))  # These belong to a word only inside it.
# Drawn anew in each process, so that nobody can write a chunk that passes for another.
_FACTOR = np.array([secrets.randbits(64) | 1], np.uint64)


class Chunks(NamedTuple):
    data: bytes
    starts: Ints
    ends: Ints
    hashes: Ints


def cut(data: bytes) -> Chunks:
    return Chunks(data, *_cut(np.frombuffer(data, np.uint8), _FACTOR))


@compiled
def _cut(data: Array, factor: Keys) -> tuple[Ints, Ints, Ints]:
    starts = np.empty(len(data) // 2 + 1, np.int64)
    ends = np.empty_like(starts)
    hashes = np.empty_like(starts)
    count = position = 0
    while position < len(data):
        if _IS_BREAK[data[position]] or _IS_EDGE[data[position]]:
            position += 1
            continue
        starts[count] = position
        running = factor[0]
        while position < len(data) and not _IS_BREAK[data[position]]:
            running = (running ^ np.uint64(data[position])) * factor[0]
            running ^= running >> np.uint64(32)
            if not _IS_EDGE[data[position]]:
                ends[count] = position + 1
                hashes[count] = np.int64(running)
            position += 1
        count += 1
    return starts[:count], ends[:count], hashes[:count]


class ChunkTable:
    """The chunks met so far. Chunk i has the words from starts[i] to starts[i + 1]."""

    def __init__(self) -> None:
        self.size = self.word_count = 0
        self._buckets = empty_table(0)
        self._hashes = np.empty(0, np.int64)
        self._starts = np.zeros(1, np.int32)
        self._words = np.empty(0, np.int32)
        self._spans = np.empty((0, 2), np.int32)  # Each word's start and end in its chunk.

    def unknown(self, chunks: Chunks) -> dict[int, bytes]:
        """The chunks that are not in the table, by their hashes."""
        # By column: thousands of small lists would set off Python's full collections.
        found = _unknown(self._buckets, self._hashes, *chunks[1:]).T.tolist()
        return {key: chunks.data[start:end] for key, start, end in zip(*found, strict=True)}

    def add(self, hashes: list[int], bounds: Ints, words: list[int], spans: Ints) -> None:
        """The words were found at `spans` of a text, in which chunk i takes bounds[i] to bounds[i + 1]."""
        size = self.size + len(hashes)
        word_count = self.word_count + len(words)
        if word_count > len(self._words):
            self._words = np.resize(self._words, 2 * word_count)
            self._spans = np.resize(self._spans, (2 * word_count, 2))
        if size > len(self._hashes):
            self._hashes = np.resize(self._hashes, 2 * size)
            self._starts = np.resize(self._starts, 2 * size + 1)
            self._buckets = table_of(self._hashes[: self.size], 2 * size)
        _add(self._buckets, self._hashes, self._starts, self.size, np.array(hashes, np.int64), bounds, spans)
        self._words[self.word_count : word_count] = words
        self._spans[self.word_count : word_count] = spans
        self.size = size
        self.word_count = word_count

    def places(self, chunks: Chunks, owners: Ints, words: Ints) -> Ints:
        """For each of those words: its chunk's start and end in the text, then its own in the chunk."""
        return _places(self._buckets, self._hashes, self._starts, self._spans, chunks[1:], owners, words)

    def words(self, chunks: Chunks) -> tuple[Ints, Ints, int]:
        """Each word's number and its chunk's, and how many chunks have no word. All must be in the table."""
        return _words(self._buckets, self._hashes, self._starts, self._words, chunks.hashes)


@compiled
def _unknown(buckets: Ints, known: Ints, starts: Ints, ends: Ints, hashes: Ints) -> Ints:
    found = np.empty((len(hashes), 3), np.int64)
    count = 0
    for chunk, key in enumerate(hashes):
        if find_key(buckets, known, key) < 0:
            found[count, 0] = key
            found[count, 1] = starts[chunk]
            found[count, 2] = ends[chunk]
            count += 1
    return found[:count]


@compiled
def _add(
    buckets: Ints, known: Ints, starts: Ints, size: int, hashes: Ints, bounds: Ints, spans: Ints
) -> None:
    """Also makes each span count from its own chunk's start."""
    first = starts[size]
    word = 0
    for chunk, key in enumerate(hashes):
        while word < len(spans) and spans[word, 0] < bounds[chunk + 1]:
            spans[word, 0] -= bounds[chunk]
            spans[word, 1] -= bounds[chunk]
            word += 1
        _, size = add_key(buckets, known, size, key)
        starts[size] = first + word


@compiled
def _places(
    buckets: Ints, known: Ints, starts: Ints, spans: Ints, chunks: tuple[Ints, ...], owners: Ints, words: Ints
) -> Ints:
    chunk_starts, chunk_ends, hashes = chunks
    found = np.empty((len(words), 4), np.int64)
    for item, word in enumerate(words):
        chunk = owners[word]
        stored = starts[find_key(buckets, known, hashes[chunk])]
        while word and owners[word - 1] == chunk:
            word -= 1
            stored += 1
        found[item, 0] = chunk_starts[chunk]
        found[item, 1] = chunk_ends[chunk]
        found[item, 2] = spans[stored, 0]
        found[item, 3] = spans[stored, 1]
    return found


@compiled
def _words(buckets: Ints, known: Ints, starts: Ints, words: Ints, hashes: Ints) -> tuple[Ints, Ints, int]:
    entries = np.empty(len(hashes), np.int64)
    total = empty = 0
    for chunk, key in enumerate(hashes):
        entry = entries[chunk] = find_key(buckets, known, key)
        total += starts[entry + 1] - starts[entry]
        empty += starts[entry + 1] == starts[entry]
    numbers = np.empty(total, np.int64)
    owners = np.empty(total, np.int64)
    word = 0
    for chunk, place in enumerate(entries):
        for stored in range(starts[place], starts[place + 1]):
            numbers[word] = words[stored]
            owners[word] = chunk
            word += 1
    return numbers, owners, empty
