"""Text to words, by the language's Lucene analyzer.

Analyzing a word in Java costs far more than a look-up in a table. Lucene never joins
words across a space, so text is cut into chunks there, and each chunk is analyzed once.
"""

import functools
import re
import threading
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from hashlib import blake2b
from itertools import accumulate

import numpy as np
from numpy.typing import ArrayLike, DTypeLike

from rubrique.analysis.chunks import BREAKS, Chunks, ChunkTable, cut
from rubrique.analysis.cleaning import SPELLED_OUT, cleaned
from rubrique.arrays import Array, Ints, Keys
from rubrique.lucene.analyzers import LuceneAnalyzer

# A model records the version that built it, and reads texts with it. 2 added `cleaned` and _USUAL_CODES.
ANALYSIS_VERSION = 2
_USUAL_CODES = {"simple": "en", "cz": "cs", "jp": "ja", "gr": "el", "dk": "da", "ua": "uk", "cn": "zh"}
# Past this size a text is sampled: its opening, then passages spread over the rest.
MAX_TEXT_BYTES = 16_000
_PASSAGES = 8
# Gives every chunk the same neighbours, for the Japanese and Korean tokenizers, which weigh context.
_SEPARATOR = " ! "
_DIGITS_THEN_LETTER = re.compile(r"\D*+\d[\d.,:]*+\D")
_CHUNKS_PER_PASS = 5_000  # Java's heap is small.
_MAX_REMEMBERED_WORDS = 1_500_000


def excerpt(text: str) -> str:
    """The part of a text that is analyzed, which bounds the work whatever the text's length."""
    data = text.encode(errors="replace")
    if len(data) <= MAX_TEXT_BYTES:
        return text
    opening = MAX_TEXT_BYTES // 2
    length = opening // _PASSAGES
    stride = (len(data) - opening) // _PASSAGES
    ends = [len(data) - stride * later for later in reversed(range(_PASSAGES))]
    return b" ".join([data[:opening], *(data[end - length : end] for end in ends)]).decode(errors="ignore")


def normalized(chunks: bytes) -> str:
    # Lucene would keep French typography's narrow space, and soft hyphens, inside the word.
    return unicodedata.normalize("NFC", chunks.decode().replace("\u202f", " ").replace("\xad", ""))


class Lexicon(dict[str, int]):
    """The words met so far, numbered in that order. Looking a new one up adds it."""

    def __init__(self) -> None:
        self.words: list[str] = []
        self.word_keys = WordValues(_keys, np.uint64)

    def __missing__(self, word: str) -> int:
        number = self[word] = len(self.words)
        self.words.append(word)
        return number


class WordValues:
    """A number for each word, computed once and then read by the word's place in its lexicon."""

    def __init__(self, compute: Callable[[list[str]], ArrayLike], dtype: DTypeLike) -> None:
        self._compute = compute
        self._values = np.empty(0, dtype)
        self._words: list[str] = []
        self._count = 0
        self._filling = threading.Lock()

    def of(self, text: AnalyzedText) -> Array:
        with self._filling:
            if text.lexicon.words is not self._words:
                self._words = text.lexicon.words
                self._count = 0
            if fresh := self._words[self._count :]:
                end = self._count + len(fresh)
                if end > len(self._values):
                    self._values = np.resize(self._values, 2 * end)
                self._values[self._count : end] = self._compute(fresh)
                self._count = end
            return self._values.take(text.numbers)


def _keys(words: list[str]) -> Keys:
    """A word's 64-bit key is the same in every process."""
    digests = [blake2b(word.encode(errors="replace"), digest_size=8).digest() for word in words]
    return np.frombuffer(b"".join(digests), ">u8")


@dataclass(frozen=True, slots=True)
class AnalyzedText:
    """A text's stems, in order, without stop words."""

    lexicon: Lexicon
    table: ChunkTable
    numbers: Ints
    chunks: Chunks
    owners: Ints  # Each word's chunk.
    stop_words: int  # How many chunks gave no word.

    @property
    def keys(self) -> Keys:
        return self.lexicon.word_keys.of(self)

    @property
    def words(self) -> list[str]:
        return list(map(self.lexicon.words.__getitem__, self.numbers.tolist()))


class Analyzer:
    """One language's analysis. Threads may share it."""

    def __init__(self, language: str, version: int = ANALYSIS_VERSION) -> None:
        self._cleaned = cleaned if version > 1 else str
        self._lucene = LuceneAnalyzer(
            _USUAL_CODES.get(language.lower(), language) if version > 1 else language
        )
        self._table = ChunkTable()
        self._lexicon = Lexicon()
        self._using = threading.Lock()

    def analyze(self, text: str) -> AnalyzedText:
        return self._analyzed(self._cleaned(text).encode(errors="replace"))

    def analyze_all(self, texts: Sequence[str]) -> tuple[AnalyzedText, Ints]:
        """The texts end to end, and how many words each has."""
        pieces = [self._cleaned(text).encode(errors="replace") for text in texts]
        joined = self._analyzed(b" ".join(pieces))
        if len(texts) == 1:
            return joined, np.array([len(joined.numbers)])
        offsets = np.cumsum([0, *(len(piece) + 1 for piece in pieces)])
        bounds = joined.owners.searchsorted(joined.chunks.starts.searchsorted(offsets))
        return joined, bounds[1:] - bounds[:-1]

    def places(self, text: AnalyzedText, words: Ints) -> Ints:
        """As ChunkTable.places. Within a chunk they count UTF-16 units, once it is `normalized`."""
        with self._using:
            return text.table.places(text.chunks, text.owners, words)

    def _analyzed(self, data: bytes) -> AnalyzedText:
        chunks = cut(data)
        with self._using:
            if max(self._table.size, self._table.word_count) > _MAX_REMEMBERED_WORDS:
                self._table = ChunkTable()
                self._lexicon = Lexicon()
            if unknown := self._table.unknown(chunks):
                self._learn(unknown)
            numbers, owners, stop_words = self._table.words(chunks)
            return AnalyzedText(self._lexicon, self._table, numbers, chunks, owners, stop_words)

    def _learn(self, chunks: dict[int, bytes]) -> None:
        texts = dict(zip(chunks, normalized(b"\n".join(chunks.values())).split("\n"), strict=True))
        if self._lucene.carries_script:
            for key in [key for key, text in texts.items() if _DIGITS_THEN_LETTER.match(text)]:
                self._learn_together([key], [texts.pop(key)])  # It must not depend on its neighbour.
        hashes = list(texts)
        others = list(texts.values())
        for first in range(0, len(others), _CHUNKS_PER_PASS):
            some = slice(first, first + _CHUNKS_PER_PASS)
            self._learn_together(hashes[some], others[some])

    def _learn_together(self, hashes: list[int], texts: list[str]) -> None:
        """In one pass of Lucene."""
        joined = _SEPARATOR.join(["", *texts, ""])
        words, spans = self._lucene.tokens(joined)
        sizes = map(len if _java_length(joined) == len(joined) else _java_length, texts)
        bounds = accumulate(map(len(_SEPARATOR).__add__, sizes), initial=len(_SEPARATOR))
        self._table.add(
            hashes, np.fromiter(bounds, np.int64), list(map(self._lexicon.__getitem__, words)), spans
        )


def _java_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2


def analyzer_for(language: str, version: int = ANALYSIS_VERSION) -> Analyzer:
    """The process's analyzer for a language code, so that models of one language share a cache."""
    return _analyzer(language, version)


_analyzer = functools.cache(Analyzer)


_SIGNED = {spelled: signed for signed, spelled in SPELLED_OUT.items()}
_SPACING = BREAKS.replace(b"-", b"") + b'"'
_TO_SPACES = bytes.maketrans(_SPACING, b" " * len(_SPACING))
_PUNCTUATION = "'‘’“”„«»‹›…–—¿¡.,:;。、，「」（）！？ \xa0\u202f"


def surface_forms(analyzer: Analyzer, text: AnalyzedText, runs: Ints) -> list[str]:
    """Runs of stems as the text wrote them, stop words included. A run is a first and a last position."""
    data = text.chunks.data
    units = {}

    def part(start: int, end: int, left: int, right: int) -> bytes:
        if start not in units:  # In a script without spaces, a chunk may be a whole paragraph.
            units[start] = normalized(data[start:end]).encode("utf-16-le")
        return units[start][2 * left : 2 * right].decode("utf-16-le", "ignore").encode()

    spelled = []
    places = analyzer.places(text, runs.ravel()).reshape(-1, 8).tolist()
    for start, head_end, left, _, tail_start, end, _, right in places:
        if data[start:end].isascii():
            written = data[start + left : tail_start + right]
        elif start == tail_start:
            written = part(start, end, left, right)
        else:
            written = part(start, head_end, left, head_end) + data[head_end:tail_start]
            written += part(tail_start, end, 0, right)
        if not written.isalnum():
            written = b" ".join(written.translate(_TO_SPACES).split())
        spelled.append(written.decode().strip(_PUNCTUATION))
    return [_SIGNED.get(form, form) for form in spelled]
