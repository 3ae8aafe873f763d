"""Texts as dense vectors: a pretrained sentence encoder, and the word table that a build fits from it."""

import numpy as np

from rubrique.arrays import Floats


def unit_length(vectors: Floats) -> Floats:
    scaled: Floats = vectors / (np.linalg.norm(vectors, axis=-1, keepdims=True) + np.float32(1e-9))
    return scaled
