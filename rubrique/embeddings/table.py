"""The word table: a vector for each word piece. A text's vector is a weighted sum of rows."""

from dataclasses import dataclass

import numpy as np

from rubrique.analysis.tfidf import TermWeights, position_weights, tf_idf
from rubrique.arrays import Array, Floats, Ints, StoredArrays
from rubrique.arrays.compiled import compiled
from rubrique.embeddings import unit_length

_POSITION_WEIGHTS = position_weights(bonus=4, decay=15, length=128)


@dataclass(frozen=True)
class WordTable(StoredArrays):
    row_of: Ints  # For each of the tokenizer's pieces, or -1.
    rows: Array  # As int8.
    scales: Floats  # Each row's step, times its piece's IDF.
    # These take the encoder's own vectors into the table's space.
    centre: Floats
    projection: Floats

    def embed(self, pieces: Ints) -> Floats:
        """Of unit length, or zero if no piece has a row."""
        return _embed(pieces, self.row_of, self.rows, self.scales)

    def project(self, encoded: Floats) -> Floats:
        return unit_length((encoded - self.centre) @ self.projection)


@compiled
def bag(pieces: Ints, row_of: Ints, scales: Floats) -> TermWeights:
    return tf_idf(
        row_of[pieces], np.arange(len(pieces), dtype=np.int32), _POSITION_WEIGHTS, scales, np.float32(1)
    )


@compiled
def _embed(pieces: Ints, row_of: Ints, rows: Array, scales: Floats) -> Floats:
    found = bag(pieces, row_of, scales)
    vector = np.zeros(rows.shape[1], np.float32)
    for entry, row in enumerate(found.terms):
        weight = found.weights[entry]
        values = rows[row]
        for column in range(len(vector)):
            vector[column] += weight * np.float32(values[column])
    vector /= np.sqrt(np.float32(sum(vector * vector))) + np.float32(1e-9)
    return vector
