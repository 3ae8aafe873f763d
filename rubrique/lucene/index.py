"""Sparse vectors in a Lucene index, searched by dot product.

Terms are numbers, so no text ever reaches a query. A vector crosses into Java as one
"term|weight" string, because a call into Java costs as much as parsing several terms.
"""

import functools
import re
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.errors import ModelError
from rubrique.lucene.jvm import JavaError, attach_thread, java, java_errors, lucene, lucene_in_use

_FIELD = "vector"
_HIT_LABELS = b"[doc=score=shardIndex=,]"
_WRITE_BUFFER_MB = 64.0
# The exception's class does not tell: it varies by release, and garbage is also called "too old".
_OTHER_VERSION = re.compile("Could not load codec|An SPI class of type|IndexFormatTooNew")


def _spelled(terms: Ints, weights: Ints) -> str:
    pairs = np.empty(2 * len(terms), np.int64)
    pairs[::2] = terms
    pairs[1::2] = weights
    return "%x|%d " * len(terms) % tuple(pairs.tolist())


def _weight_reader(token_filter: str) -> Any:
    builder = lucene("analysis.custom.CustomAnalyzer").builder()
    builder.withTokenizer("whitespace", java("java.util.HashMap")())
    return builder.addTokenFilter(token_filter, java("java.util.HashMap")()).build()


def _directory(folder: Path) -> Any:
    return lucene("store.MMapDirectory")(java("java.nio.file.Paths").get(str(folder)))


@functools.cache
def _query_builder() -> Any:
    return lucene("util.QueryBuilder")(_weight_reader("delimitedBoost"))


def write_index(folder: Path, vectors: Iterable[tuple[Ints, Ints]]) -> None:
    """Index (terms, positive weights) pairs. A vector's position is its document number."""
    config = lucene("index.IndexWriterConfig")(_weight_reader("delimitedTermFrequency"))
    config.setRAMBufferSizeMB(_WRITE_BUFFER_MB)
    config.setUseCompoundFile(False)
    # This policy merges neighbouring segments only, which keeps the documents in order.
    config.setMergePolicy(lucene("index.LogDocMergePolicy")())
    kind = lucene("document.FieldType")()
    kind.setIndexOptions(lucene("index.IndexOptions").DOCS_AND_FREQS)
    kind.setOmitNorms(True)
    field = lucene("document.Field")(_FIELD, "", kind)
    document = lucene("document.Document")()
    document.add(field)
    try:
        with java_errors(), closing(lucene("index.IndexWriter")(_directory(folder), config)) as writer:
            for terms, weights in vectors:
                field.setStringValue(_spelled(terms, weights))
                writer.addDocument(document)
            writer.forceMerge(1)
    except JavaError as error:
        raise OSError(f"Lucene cannot write {folder}: {error}") from error


class VectorIndex:
    """An open index. Threads may share it."""

    def __init__(self, folder: Path) -> None:
        try:
            with java_errors():
                self._reader = lucene("index.DirectoryReader").open(_directory(folder))
        except JavaError as error:
            if _OTHER_VERSION.search(str(error)):
                raise ModelError(
                    f"{lucene_in_use()} cannot read the model, which another version of Lucene wrote. "
                    "Build it again, or use the binding that built it."
                ) from error
            raise OSError(f"Lucene cannot read {folder}: {error}") from error
        self._searcher = lucene("search.IndexSearcher")(self._reader)
        self._searcher.setSimilarity(lucene("search.similarities.RawTFSimilarity")())
        self._searcher.setQueryCache(None)
        self._as_text = java("java.util.Arrays").toString

    def search(self, terms: Ints, weights: Ints, count: int) -> tuple[Ints, Floats]:
        """The documents with the largest dot products, best first, and those products."""
        if not len(terms):
            return np.empty(0, np.int32), np.empty(0, np.float32)
        attach_thread()
        query = _query_builder().createBooleanQuery(_FIELD, _spelled(terms, weights))
        hits = self._searcher.search(query, count).scoreDocs
        # One call for all hits, each printed as "doc=7 score=1.5 shardIndex=-1".
        numbers = np.fromstring(self._as_text(hits).encode().translate(None, _HIT_LABELS), sep=" ")
        return numbers[::3].astype(np.int32), numbers[1::3].astype(np.float32)

    def close(self) -> None:
        attach_thread()
        self._reader.close()
