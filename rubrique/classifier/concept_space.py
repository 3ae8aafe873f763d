"""The default model's concepts: words clustered at three grains by the texts that they come in.

Unlike in the paper, a word belongs to each concept by degree, and to its nearest when listed.
"""

import warnings
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from sklearn.cluster import KMeans
from sklearn.exceptions import ConvergenceWarning
from sklearn.preprocessing import normalize
from sklearn.utils.extmath import randomized_svd

from rubrique.arrays import Array, Floats, Ints
from rubrique.classifier.selection import clusterable

_DIMENSIONS = 100
_TEXTS_PER_DIMENSION = 4
_MIN_CONCEPTS = 10
_MAX_CONCEPTS = 300
_WORDS_PER_CONCEPT = 15
_COARSER_BY = (3, 10)
_MAX_WORDS = 40_000
_KMEANS_STEPS = 8
_MIN_VARIANCE = 1e-4
_RIDGE_PENALTY = 0.15


@dataclass(frozen=True)
class ConceptSpace:
    words: Ints
    nearest: Ints  # Each word's concept at the finest grain.
    typicality: Floats
    memberships: Floats  # Word by concept, for all grains.
    amounts: Floats  # Text by concept.

    @classmethod
    def learn(cls, word_vectors: csr_array, concept_count: int | None, seed: int) -> ConceptSpace:
        words = clusterable(word_vectors, _MAX_WORDS)
        word_vectors = word_vectors[:, words]
        unit = normalize(word_vectors)
        dimensions = min(_DIMENSIONS, max(2, unit.shape[0] // _TEXTS_PER_DIMENSION), *unit.shape)
        _, strengths, axes = randomized_svd(unit, dimensions, n_iter=2, random_state=seed)
        places, reach = normalize(axes.T * strengths, return_norm=True)
        mass = unit.sum(axis=0)
        # The less of a word's use the axes explain, the less its place can be trusted.
        trust = np.sqrt(reach / np.sqrt(unit.power(2).sum(axis=0)))[:, None]
        finest = concept_count or min(_MAX_CONCEPTS, max(_MIN_CONCEPTS, len(words) // _WORDS_PER_CONCEPT))
        sizes = [finest, *(finest // factor for factor in _COARSER_BY if finest // factor > 1)]
        closeness = [places @ _centres(places, mass, size, seed).T for size in sizes]
        grains = [
            _standardized(np.maximum(grain, 0) ** 2 * trust, word_vectors, len(sizes)) for grain in closeness
        ]
        memberships, amounts = (np.hstack(blocks) for blocks in zip(*grains, strict=True))
        typicality = np.maximum(closeness[0].max(axis=1), 0) ** 2 * mass
        return cls(words, closeness[0].argmax(axis=1), typicality, memberships, amounts)

    def regress(self, rows: Ints, members: Array) -> tuple[Floats, Floats]:
        """Ridge regression of those texts' classes on their concepts: weights by word, and biases."""
        amounts = self.amounts[rows].astype(np.float64)
        centre = amounts.mean(axis=0)
        targets = members * 2.0 - 1
        amounts -= centre
        by_concept = np.linalg.solve(
            amounts.T @ amounts + _RIDGE_PENALTY * np.eye(len(centre)), amounts.T @ targets
        )
        return self.memberships @ by_concept.astype(np.float32), targets.mean(axis=0) - centre @ by_concept


def _centres(places: Floats, mass: Floats, count: int, seed: int) -> Floats:
    # Words of the same texts share a place, and k-means wants as many places as centres.
    count = min(count, len(np.unique(places[:, :4].round(3), axis=0)))
    kmeans = KMeans(count, init="random", n_init=1, max_iter=_KMEANS_STEPS, random_state=seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Fewer concepts will do.
        return np.asarray(normalize(kmeans.fit(places, sample_weight=mass).cluster_centers_))


def _standardized(memberships: Floats, word_vectors: csr_array, grains: int) -> tuple[Floats, Floats]:
    """Memberships and amounts, scaled so that concepts count alike within a grain, and so do grains."""
    # Centred word by word, not text by text, so that a very short text leans to no class.
    mass = word_vectors.sum(axis=0)
    memberships = memberships - mass @ memberships / mass.sum()
    amounts = word_vectors @ memberships
    scale = 1 / np.sqrt((amounts.var(axis=0) + _MIN_VARIANCE) * (amounts.shape[1] * grains))
    return memberships * scale, amounts * scale
