"""Texts as word numbers, and words as subwords.

A subword lets a word that training never saw count like the words that it resembles. It is four characters in
a row or, in scripts that write a syllable as one character, one or two. Its UTF-16 units are its key.
"""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

import numpy as np

from rubrique.analysis.analyzer import Analyzer, WordValues
from rubrique.arrays import Array, Ints
from rubrique.arrays.compiled import compiled


class Tokens(NamedTuple):
    """Texts end to end. Numbers past the known words' stand for the words in `unknown`."""

    numbers: Ints
    lengths: Ints
    unknown: list[str]


class WordLookup:
    """Threads may share one."""

    def __init__(self, words: list[str], analyzer: Analyzer) -> None:
        number_of = self._number_of = dict(zip(words, count()))
        self._numbers = WordValues(lambda new: [number_of.get(word, -1) for word in new], np.int64)
        self._analyzer = analyzer

    def tokens(self, texts: Sequence[str]) -> Tokens:
        text, lengths = self._analyzer.analyze_all(texts)
        numbers = self._numbers.of(text)
        gaps = (numbers < 0).nonzero()[0]
        unknown: dict[int, int] = {}
        first = len(self._number_of)
        numbers[gaps] = [
            unknown.setdefault(word, first + len(unknown)) for word in text.numbers[gaps].tolist()
        ]
        return Tokens(numbers, lengths, [text.lexicon.words[word] for word in unknown])


_BOUNDARY = ord("\n")
_FIRST_SYLLABIC = 0x2E80
_WHOLE_WORD_BASE = 0x1_0000


class Characters:
    """The characters of a list of words."""

    def __init__(self, words: list[str]) -> None:
        data = "\n".join(["", *words, "", "", "", ""]).encode("utf-16-le", "replace")
        self._units = np.frombuffer(data, "<u2")
        self.word_count = len(words)

    def parts(self) -> tuple[Ints, Ints]:
        """Each part's word, in rising order, and its key."""
        return _parts(self._units)

    def edges(self, first_number: int) -> Ints:
        """What each word shows to the word before (row 0) and to the word after (row 1), to make a pair.

        That is the word's number, or its outer syllable: where no space is written, word breaks are guesses.
        """
        return _edges(self._units, self.word_count, _WHOLE_WORD_BASE + first_number)


@compiled
def _parts(units: Array) -> tuple[Ints, Ints]:
    owners = np.empty(2 * len(units), np.int64)
    keys = np.empty(2 * len(units), np.int64)
    owner = -1
    count = 0
    for place in range(len(units) - 3):
        first = np.int64(units[place])
        second = np.int64(units[place + 1])
        third = np.int64(units[place + 2])
        fourth = np.int64(units[place + 3])
        owner += first == _BOUNDARY
        if first >= _FIRST_SYLLABIC:
            owners[count] = owner
            keys[count] = first
            owners[count + 1] = owner
            keys[count + 1] = first | second << 16
            count += 1 if second == _BOUNDARY else 2
        elif second < _FIRST_SYLLABIC and second != _BOUNDARY and third != _BOUNDARY:
            owners[count] = owner
            keys[count] = first | second << 16 | third << 32 | fourth << 48
            count += 1
    return owners[:count], keys[:count]


@compiled
def _edges(units: Array, word_count: int, first_number: int) -> Ints:
    edges = np.empty((2, word_count), np.int64)
    end = 0
    for word in range(word_count):
        start = end = end + 1
        while units[end] != _BOUNDARY:
            end += 1
        for row, outer in enumerate((units[start], units[end - 1])):
            edges[row, word] = outer if outer >= _FIRST_SYLLABIC else first_number + word
    return edges
