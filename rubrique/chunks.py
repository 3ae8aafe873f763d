"""Cut UTF-8 text where no word can continue, and remember each chunk's words."""

import secrets
from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Ints, Keys
from rubrique.compiled import compiled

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
    hashes: Keys


def cut(data: bytes) -> Chunks:
    return Chunks(data, *_cut(np.frombuffer(data, np.uint8), _FACTOR))


@compiled
def _cut(data: Array, factor: Keys) -> tuple[Ints, Ints, Keys]:
    room = len(data) // 2 + 1
    starts, ends, hashes = np.empty(room, np.int64), np.empty(room, np.int64), np.empty(room, np.uint64)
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
                ends[count], hashes[count] = position + 1, running | np.uint64(1)  # 0 marks a free slot.
            position += 1
        count += 1
    return starts[:count], ends[:count], hashes[:count]


class ChunkTable:
    """A hash table from chunks to runs of word numbers. A slot is a hash, then a run's start and length."""

    def __init__(self) -> None:
        self.size = self.word_count = 0
        self._slots = np.zeros((1 << 12, 2), np.uint64)
        self._runs = np.empty(1 << 12, np.int32)
        self._spans = np.empty((1 << 12, 2), np.int32)

    def unknown(self, chunks: Chunks) -> dict[int, bytes]:
        """The chunks that are not in the table, by their hashes."""
        # By column: thousands of small lists would set off Python's full collections.
        found = _unknown(self._slots, chunks.hashes, chunks.starts, chunks.ends).T.tolist()
        return {key: chunks.data[start:end] for key, start, end in zip(*found, strict=True)}

    def add(self, hashes: list[int], bounds: Ints, words: list[int], spans: Ints) -> None:
        """The words were found at `spans` of a text, in which chunk i takes bounds[i] to bounds[i + 1]."""
        first, self.word_count = self.word_count, self.word_count + len(words)
        self.size += len(hashes)
        if self.word_count > len(self._runs):
            self._runs = np.resize(self._runs, 2 * self.word_count)
            self._spans = np.resize(self._spans, (2 * self.word_count, 2))
        if 2 * self.size > len(self._slots):
            old, self._slots = self._slots, np.zeros((2 << self.size.bit_length(), 2), np.uint64)
            _insert(self._slots, old)
        _insert(self._slots, _entries(np.array(hashes, np.uint64), bounds, spans, first))
        self._runs[first : self.word_count], self._spans[first : self.word_count] = words, spans

    def places(self, chunks: Chunks, owners: Ints, words: Ints) -> Ints:
        """For each of those words: its chunk's start and end in the text, then its own in the chunk."""
        return _places(self._slots, self._spans, chunks[1:], owners, words)

    def words(self, chunks: Chunks) -> tuple[Ints, Ints, int]:
        """Each word's number and its chunk's, and how many chunks have no word. All must be in the table."""
        return _words(self._slots, self._runs, chunks.hashes)


@compiled
def _slot(slots: Keys, key: np.uint64) -> int:
    slot = int(np.int64(key >> np.uint64(8))) & (len(slots) - 1)
    while slots[slot, 0] != key and slots[slot, 0] != 0:
        slot = (slot + 1) & (len(slots) - 1)
    return slot


@compiled
def _unknown(slots: Keys, hashes: Keys, starts: Ints, ends: Ints) -> Keys:
    found = np.empty((len(hashes), 3), np.uint64)
    count = 0
    for chunk, key in enumerate(hashes):
        if slots[_slot(slots, key), 0] == 0:
            found[count, 0], found[count, 1], found[count, 2] = key, starts[chunk], ends[chunk]
            count += 1
    return found[:count]


@compiled
def _entries(hashes: Keys, bounds: Ints, spans: Ints, first: int) -> Keys:
    """Also makes each span count from its own chunk's start."""
    entries, word = np.empty((len(hashes), 2), np.uint64), 0
    for chunk, key in enumerate(hashes):
        start = word
        while word < len(spans) and spans[word, 0] < bounds[chunk + 1]:
            spans[word, 0] -= bounds[chunk]
            spans[word, 1] -= bounds[chunk]
            word += 1
        entries[chunk, 0], entries[chunk, 1] = key, (first + start) << 32 | (word - start)
    return entries


@compiled
def _places(slots: Keys, spans: Ints, chunks: tuple[Ints, Ints, Keys], owners: Ints, words: Ints) -> Ints:
    (starts, ends, hashes), found = chunks, np.empty((len(words), 4), np.int64)
    for item, word in enumerate(words):
        chunk = owners[word]
        stored = np.int64(slots[_slot(slots, hashes[chunk]), 1] >> np.uint64(32))
        while word and owners[word - 1] == chunk:
            word, stored = word - 1, stored + 1
        found[item, 0], found[item, 1] = starts[chunk], ends[chunk]
        found[item, 2], found[item, 3] = spans[stored, 0], spans[stored, 1]
    return found


@compiled
def _insert(slots: Keys, entries: Keys) -> None:
    for entry in entries:
        if entry[0] != 0:
            slot = _slot(slots, entry[0])
            slots[slot, 0], slots[slot, 1] = entry[0], entry[1]


@compiled
def _words(slots: Keys, runs: Ints, hashes: Keys) -> tuple[Ints, Ints, int]:
    found = np.empty(len(hashes), np.int64)
    total = empty = 0
    for chunk, key in enumerate(hashes):
        found[chunk] = slots[_slot(slots, key), 1]
        total += found[chunk] & 0xFFFFFFFF
        empty += found[chunk] & 0xFFFFFFFF == 0
    numbers, owners = np.empty(total, np.int64), np.empty(total, np.int64)
    word = 0
    for chunk, run in enumerate(found):
        for offset in range(run & 0xFFFFFFFF):
            numbers[word], owners[word] = runs[(run >> 32) + offset], chunk
            word += 1
    return numbers, owners, empty
