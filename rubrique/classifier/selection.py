"""Which words, pairs and parts the default model knows, and how rare each is."""

from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from rubrique.arrays import Array, Floats, Ints, top
from rubrique.classifier.terms import Rows, TermTables, WeightedTerms, count_matrix, pair_keys
from rubrique.classifier.tokens import Characters, Tokens
from rubrique.classifier.training_set import AnalyzedTexts

_PAIR_WEIGHT = 0.7
# Of each kind of term, the commonest are kept: this many, or fewer where there are many classes.
_MAX_TERMS = 300_000
_MIN_TERMS = 20_000
_MAX_WEIGHTS = 20_000_000
_SMALL_CORPUS_TEXTS = 200


@dataclass(frozen=True)
class Selection:
    terms: WeightedTerms
    kept_words: Ints  # Their positions in the texts' own list.
    vectors: csr_array
    parts: csr_array  # From a word's column to those of its parts, which count with it.


def text_counts(counts: csr_array) -> Ints:
    """In how many rows each column occurs."""
    return np.bincount(counts.indices, minlength=counts.shape[1])


def commonest(frequency: Array, eligible: Array, most: int) -> Ints:
    candidates = eligible.nonzero()[0]
    return np.sort(candidates[top(frequency[candidates], most)])


def clusterable(counts: csr_array, most: int) -> Ints:
    """A word of one text says nothing of its company, but a small corpus has few others."""
    frequency = text_counts(counts)
    is_small = counts.shape[0] < _SMALL_CORPUS_TEXTS or np.count_nonzero(frequency > 1) < 2
    return commonest(frequency, frequency > (0 if is_small else 1), most)


def select_terms(texts: AnalyzedTexts, labelled: int, class_count: int) -> Selection:
    """The first `labelled` texts are the examples; the others only tell what is common."""
    most = int(np.clip(_MAX_WEIGHTS // class_count, _MIN_TERMS, _MAX_TERMS))
    counts = texts.counts()
    frequency = text_counts(counts)
    kept = commonest(frequency, (frequency > 1) | (text_counts(counts[:labelled]) > 0), most)
    words = [texts.words[word] for word in kept.tolist()]
    others = np.setdiff1d(np.arange(len(texts.words)), kept, assume_unique=True)
    order = np.concatenate([kept, others]).argsort()[texts.tokens]  # Kept words first.
    spelling = Characters(words)
    unknown = [texts.words[word] for word in others.tolist()]

    edges = spelling.edges(0)
    token_edges = np.concatenate([edges, Characters(unknown).edges(len(words))], axis=1)[:, order]
    pairs, pair_frequency = _common_pairs(token_edges, texts.lengths, labelled, most)
    parts, part_frequency = _shared_parts(spelling, frequency[kept], most)

    def rarity(found_in: Array) -> Floats:
        return np.asarray(1 + np.log((len(texts) + 1) / (np.minimum(found_in, len(texts)) + 1)))

    rarities = [
        rarity(frequency[kept]),
        rarity(pair_frequency) * _PAIR_WEIGHT,
        rarity(part_frequency),
        rarity(np.ones(1)),
    ]
    terms = WeightedTerms(
        words, TermTables(edges, pairs, parts, np.concatenate(rarities, dtype=np.float32), np.ones(1))
    )
    vectors = terms.vectors(Tokens(order, texts.lengths, unknown)).matrix(terms.width)
    terms, vectors = _of_unit_length(terms, vectors)

    starts, part_columns, weights = terms.parts_of(spelling)
    sizes = np.diff(starts)
    to_parts = Rows(weights, part_columns, np.pad(sizes, (0, terms.width - len(words)))).matrix(terms.width)
    return Selection(terms, kept, vectors, to_parts)


def _common_pairs(edges: Ints, lengths: Ints, labelled: int, most: int) -> tuple[Ints, Ints]:
    keys, numbers = np.unique(pair_keys(edges, lengths), return_inverse=True)
    counts = count_matrix(numbers, np.maximum(lengths - 1, 0), len(keys))
    frequency = text_counts(counts)
    kept = commonest(frequency, (frequency > 1) & (text_counts(counts[:labelled]) > 0), most)
    return keys[kept], frequency[kept]


def _shared_parts(spelling: Characters, word_frequency: Ints, most: int) -> tuple[Array, Array]:
    owners, keys = spelling.parts()
    keys, numbers, word_counts = np.unique(keys, return_inverse=True, return_counts=True)
    frequency = np.bincount(numbers, word_frequency[owners], len(keys))
    # A part of just one word adds nothing to it, unless it is a syllable or two, which other cuts can yield.
    kept = commonest(frequency, (word_counts > 1) | (keys >> 32 == 0), most)
    return keys[kept], frequency[kept]


def _of_unit_length(terms: WeightedTerms, vectors: csr_array) -> tuple[WeightedTerms, csr_array]:
    """Scaled so that the mean vector has length 1, for which the penalties of the models are set."""
    length = float(np.sqrt(vectors.power(2).sum(axis=1)).mean())
    return replace(
        terms, tables=replace(terms.tables, usual_length=np.array([length]))
    ), vectors / np.float32(length)
