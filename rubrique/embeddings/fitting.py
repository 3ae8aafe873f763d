"""Fit a word table, so that a passage's bag of pieces gives about the encoder's vector for it.

A row starts as the encoder's vector for its piece alone, and ridge regression corrects it. The encoder reads
a bounded number of pieces and passages, whatever the corpus's size.
"""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from rubrique.arrays import Floats, Ints, offsets_of
from rubrique.embeddings import unit_length
from rubrique.embeddings.encoder import Encoder
from rubrique.embeddings.inverted_file import quantized
from rubrique.embeddings.pieces import PieceTokenizer
from rubrique.embeddings.table import WordTable, bag
from rubrique.parallel import Resources

_MAX_ROWS = 32_000
_MAX_PASSAGES = 11_000
_PASSAGES_PER_TEXT = 4
_PASSAGE_PIECES = 24  # For the same time, many short passages teach more than a few whole leads.
_FITTED_DIMENSIONS = 224
_DIMENSIONS = 128
_PENALTY = 1
_GRADIENT_STEPS = 15
_INITIAL_SCALE = 1.3  # Of the least-squares scale, which is too timid for the pieces that no passage holds.
_FRAGMENT_WEIGHT = 0.5  # Alone, a word's ending or a sign means little.
_WHITENING_POWER = -0.35
_PRIOR_TEXTS = 200  # With few texts, a covariance leans on a prior as strong as this many.


def fit_table(
    texts: Sequence[Ints],
    labels: csr_array,
    tokenizer: PieceTokenizer,
    encoder: Encoder,
    resources: Resources,
) -> WordTable:
    """`texts` are pieces, and `labels` has a row for each."""
    spellings = tokenizer.spellings()
    holders = np.bincount(np.concatenate([np.unique(text) for text in texts]), minlength=max(spellings) + 1)
    pieces = np.sort((-holders).argsort(kind="stable")[:_MAX_ROWS])
    row_of = np.full(len(holders), -1, np.int32)
    row_of[pieces] = np.arange(len(pieces))
    idf = np.log((len(texts) + 2) / (holders[pieces] + 1)).astype(np.float32)
    passages = _passages(texts)
    advance = resources.progress("Reading with the encoder", len(pieces) + len(passages))
    encoded = encoder.encode_all([*pieces[:, None], *passages], resources.workers, advance)
    rows, targets = np.split(encoded, [len(pieces)])
    rows = rows - rows.mean(axis=0)
    rows[[not spellings.get(piece, "").lstrip("▁Ġ").isalpha() for piece in pieces]] *= _FRAGMENT_WEIGHT
    centre = targets.mean(axis=0)
    targets = unit_length(targets - centre)
    axes = _principal_axes(targets, rows, _FITTED_DIMENSIONS)
    rows = _ridge(_bags(passages, row_of, idf), targets @ axes, rows @ axes)
    vectors = unit_length(_bags(texts, row_of, idf) @ rows)
    whitening = _whitening(vectors, labels)
    whitening = whitening @ _principal_axes(unit_length(vectors @ whitening), rows @ whitening, _DIMENSIONS)
    rows, steps = quantized(rows @ whitening)
    return WordTable(row_of, rows, steps * idf, centre, axes @ whitening)


def _passages(texts: Sequence[Ints]) -> list[Ints]:
    """Half of them open their text."""
    random = np.random.default_rng(0)
    chosen = np.resize(random.permutation(len(texts)), min(_MAX_PASSAGES, _PASSAGES_PER_TEXT * len(texts)))
    passages = []
    for turn, number in enumerate(chosen.tolist()):
        is_opening = turn < min(len(texts), len(chosen) // 2)
        start = 0 if is_opening else random.integers(max(1, len(texts[number]) - _PASSAGE_PIECES))
        passages.append(texts[number][start : start + _PASSAGE_PIECES])
    return passages


def _bags(texts: Sequence[Ints], row_of: Ints, idf: Floats) -> csr_array:
    bags = [bag(text, row_of, idf) for text in texts]
    weights = np.concatenate([unit_length(each.weights) for each in bags])
    starts = offsets_of(np.array([len(each.terms) for each in bags]))
    return csr_array((weights, np.concatenate([each.terms for each in bags]), starts), (len(texts), len(idf)))


def _principal_axes(vectors: Floats, prior: Floats, count: int) -> Floats:
    scatter = vectors.T @ vectors + _PRIOR_TEXTS * (prior.T @ prior) / np.sum(prior * prior)
    return np.linalg.eigh(scatter)[1][:, ::-1][:, :count].astype(np.float32)


def _ridge(bags: csr_array, targets: Floats, initial: Floats) -> Floats:
    """Conjugate gradients on the dual problem, for all columns at once: SciPy's take one at a time."""
    guesses = bags @ initial
    scale = _INITIAL_SCALE * np.sum(guesses * targets) / np.sum(guesses * guesses)
    transposed = bags.T.tocsr()
    residual = targets - scale * guesses
    direction = residual.copy()
    solution = np.zeros_like(residual)
    squares = np.sum(residual * residual, axis=0) + 1e-12
    for _ in range(_GRADIENT_STEPS):
        product = bags @ (transposed @ direction) + _PENALTY * direction
        step = squares / (np.sum(direction * product, axis=0) + 1e-12)
        solution += step * direction
        residual -= step * product
        previous = squares
        squares = np.sum(residual * residual, axis=0) + 1e-12
        direction = residual + squares / previous * direction
    rows: Floats = scale * initial + transposed @ solution
    return rows


def _whitening(vectors: Floats, labels: csr_array) -> Floats:
    """Shrinks the directions in which the texts of one category differ, such as style."""
    texts, categories = labels.nonzero()
    means = (labels.T.astype(np.float32) @ vectors) / np.bincount(categories, minlength=labels.shape[1]).clip(
        1
    )[:, None]
    deviations = vectors[texts] - means[categories]
    scatter = deviations.T @ deviations + _PRIOR_TEXTS * np.eye(vectors.shape[1]) / vectors.shape[1]
    variances, axes = np.linalg.eigh(scatter)
    whitening: Floats = (axes * (variances / variances.mean()) ** _WHITENING_POWER) @ axes.T
    return whitening.astype(np.float32)
