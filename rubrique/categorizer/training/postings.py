"""Write vectors as a Lucene index whose searches stay quick however large the wiki."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import isqrt
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from rubrique.arrays import Array, Floats, Ints, Keys, run_starts, save_whole, spans
from rubrique.arrays.row_file import reduce_sorted_parts
from rubrique.arrays.sparse import row_numbers
from rubrique.categorizer.index import INDEX_STEPS
from rubrique.lucene.index import write_index
from rubrique.parallel import Workers

_POSTINGS = (256, 1_024)  # A term keeps the square root of the documents, within these bounds.
_STRENGTH_STEPS = 1 << 15


def write_postings(
    folder: Path,
    blocks: Sequence[slice],
    vectors_of: Callable[[slice], csr_array],
    terms: int,
    workers: Workers,
) -> None:
    """Each term keeps the documents where it weighs most. `vectors_of` gives a block of documents."""
    most = int(np.clip(isqrt(blocks[-1].stop), *_POSTINGS))
    shift = np.uint64(64 - terms.bit_length())  # Terms fill the top bits, by which keys are parted.

    def keys_of(block: slice) -> Keys:
        vectors = vectors_of(block)
        keys: Keys = vectors.indices.astype(np.uint64) << shift | _strengths(vectors, block)
        return keys

    def documents(block: slice) -> list[tuple[Ints, Ints]]:
        vectors = vectors_of(block)
        vectors.data = np.rint(vectors.data * INDEX_STEPS).clip(1).astype(np.int32) * (
            _strengths(vectors, block) >= floors[vectors.indices]
        )
        vectors.eliminate_zeros()
        return [(vectors.indices[a:b], vectors.data[a:b]) for a, b in pairwise(vectors.indptr.tolist())]

    def every_document() -> Iterator[tuple[Ints, Ints]]:
        for block in workers.map(documents, blocks):
            yield from block

    floors = np.zeros(terms, np.uint32)
    impacts = np.zeros(terms, np.uint8)
    parts = reduce_sorted_parts(folder / "keys.bin", workers, blocks, keys_of, partial(_kept, shift, most))
    for found, floor, impact in parts:
        floors[found] = floor
        impacts[found] = impact
    save_whole(folder, impact=impacts)
    write_index(folder / "lucene", every_document())


def _strengths(vectors: csr_array, block: slice) -> Array:
    """The weight in 16 bits, then 16 of the document's number, to break ties."""
    strengths: Array = (vectors.data * _STRENGTH_STEPS).clip(0, 0xFFFF).astype(np.uint32) << np.uint32(16)
    strengths |= (row_numbers(vectors) + block.start).astype(np.uint16)
    return strengths


def _kept(shift: np.uint64, most: int, keys: Keys) -> tuple[Keys, Array, Floats]:
    """The terms of the sorted keys, the least strength that each keeps, and its impact."""
    terms = keys >> shift
    strengths = keys.astype(np.uint32)
    ends = np.append(run_starts(terms)[1:], len(keys))
    lengths = np.minimum(np.diff(ends, prepend=0), most)
    weights = (strengths[spans(ends - lengths, lengths)] >> 16) / _STRENGTH_STEPS
    # The 4-norm: near the largest weight, and a little more for a term that many documents hold.
    norms = np.add.reduceat(weights**4, lengths.cumsum() - lengths) ** 0.25
    return terms[ends - 1], strengths[ends - lengths], np.ceil(norms * 200).clip(1, 255)
