"""Analyzed texts. A classifier keeps its training texts in this form, so that it can be extended."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis import AnalyzedText, Analyzer
from rubrique.arrays import Ints
from rubrique.classifier.rows import count_matrix

_TEXTS_PER_CALL = 1_000
_WORD_IN_CHUNK = re.compile(r"[^\s\"',.:;«»“”‘’„…।](?:.*[^\s\"',.:;«»“”‘’„…।])?")


def _lone_words(text: AnalyzedText, numbers: Ints) -> Iterator[tuple[int, bytes, int]]:
    """For each distinct chunk that holds one word: the word's number, the chunk, and how often it comes."""
    data, starts, ends, hashes = text.chunks
    alone = (np.bincount(text.owners)[text.owners] == 1).nonzero()[0]
    _, firsts, times = np.unique(hashes[text.owners[alone]], return_index=True, return_counts=True)
    words, chunks = alone[firsts], text.owners[alone[firsts]]
    written = map(data.__getitem__, map(slice, starts[chunks].tolist(), ends[chunks].tolist(), strict=False))
    return zip(numbers[words].tolist(), written, times.tolist(), strict=True)


@dataclass(frozen=True)
class AnalyzedTexts:
    """`tokens` holds the texts end to end, as positions in `words`, which is sorted."""

    words: list[str]
    spellings: list[str]
    tokens: Ints
    lengths: Ints

    @classmethod
    def of(cls, texts: Iterable[str], analyzer: Analyzer) -> AnalyzedTexts:
        number_of: dict[str, int] = defaultdict(count().__next__)
        uses: Counter[bytes] = Counter()
        word_of: dict[bytes, int] = {}
        tokens: list[Ints] = [np.empty(0, np.int32)]
        lengths: list[Ints] = [np.empty(0, np.int64)]
        remaining = iter(texts)
        while batch := list(islice(remaining, _TEXTS_PER_CALL)):
            text, sizes = analyzer.analyze_all(batch)
            distinct = np.bincount(text.numbers).nonzero()[0]
            ours = np.empty(len(text.lexicon.words), np.int32)
            ours[distinct] = [number_of[text.lexicon.words[word]] for word in distinct.tolist()]
            tokens.append(ours[text.numbers])
            lengths.append(sizes)
            for word, chunk, times in _lone_words(text, tokens[-1]):
                uses[chunk] += times
                word_of[chunk] = word
        met = list(number_of)
        spellings = list(met)
        # A word is shown as the commonest chunk that holds it alone: "running", where the stem is "run".
        by_use = sorted(sorted(uses), key=uses.__getitem__)
        for word, chunk in {word_of[chunk]: chunk for chunk in by_use}.items():
            if written := _WORD_IN_CHUNK.search(chunk.decode().lower()):
                spellings[word] = written[0]
        order = sorted(range(len(met)), key=met.__getitem__)
        positions = np.argsort(order).astype(np.int32)
        words, spellings = [met[word] for word in order], [spellings[word] for word in order]
        return cls(words, spellings, positions[np.concatenate(tokens)], np.concatenate(lengths))

    def __len__(self) -> int:
        return len(self.lengths)

    def __add__(self, other: AnalyzedTexts) -> AnalyzedTexts:
        if not len(other):
            return self
        spelling = dict(zip(other.words + self.words, other.spellings + self.spellings, strict=True))
        words = sorted(spelling)
        position = dict(zip(words, count()))
        tokens = [
            np.fromiter(map(position.__getitem__, part.words), np.int32)[part.tokens]
            for part in (self, other)
        ]
        lengths = np.concatenate([self.lengths, other.lengths])
        return AnalyzedTexts(words, [spelling[word] for word in words], np.concatenate(tokens), lengths)

    def counts(self) -> csr_array:
        """How often each text (row) holds each word (column)."""
        return count_matrix(self.tokens, self.lengths, len(self.words))

    def save(self, stem: Path) -> None:
        stem.with_suffix(".json").write_text(json.dumps([self.words, self.spellings]))
        np.savez(stem.with_suffix(".npz"), tokens=self.tokens, lengths=self.lengths)

    @classmethod
    def load(cls, stem: Path) -> AnalyzedTexts:
        words, spellings = json.loads(stem.with_suffix(".json").read_bytes())
        with np.load(stem.with_suffix(".npz")) as arrays:
            return cls(words, spellings, arrays["tokens"], arrays["lengths"])
