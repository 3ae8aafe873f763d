"""Learn the ranker, calibrate it, and choose its threshold."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from rubrique.arrays import Array, Floats
from rubrique.categorizer.features import GROUPS, FeatureSet
from rubrique.categorizer.hierarchy import Threshold
from rubrique.categorizer.ranker import Ranker
from rubrique.categorizer.training.queries import JudgedCandidates

_HIDDEN_UNITS = (64, 32)
_TOP_CANDIDATES = 14
_NEGATIVE_SAMPLING = 4
_STEPS = 5_000
_BATCH_ROWS = 512
_MAX_EPOCHS = 10
_ROUNDS = 32
_VALIDATION_SHARE = 6  # One article in so many validates the ranker instead of training it,
_MAX_VALIDATION_ARTICLES = 500  # up to this many.
# A logistic regression on held-out English articles, over features that mean the same in any wiki.
_BLEND = {"search_score/relative": 2.9, "votes/relative": 2.9, "cosine/relative": 2.0, "cosine": 2.0}
_BLEND_BIAS = -8.4
_BLEND_THRESHOLD = Threshold(share_of_best=0.4, floor=0.05)
_THRESHOLDS = [
    Threshold(*pair) for pair in product((0.1, 0.2, 0.3, 0.4, 0.5, 0.6), (0.05, 0.1, 0.15, 0.2, 0.3))
]


class TrainedRanker(NamedTuple):
    ranker: Ranker
    threshold: Threshold
    kind: str


def fixed_blend() -> TrainedRanker:
    names = FeatureSet(GROUPS).names
    weights = np.array([[_BLEND.get(name, 0)] for name in names], np.float32)
    ranker = Ranker(names, [(weights, np.array([_BLEND_BIAS], np.float32))])
    return TrainedRanker(ranker, _BLEND_THRESHOLD, "fixed blend")


def train_ranker(judged: Sequence[JudgedCandidates]) -> TrainedRanker:
    """The network, or the fixed blend if that does better on the articles that neither has seen."""
    articles = sorted({each.article for each in judged})
    validation_articles = set(articles[:: max(_VALIDATION_SHARE, len(articles) // _MAX_VALIDATION_ARTICLES)])
    validation = [each for each in judged if each.article in validation_articles]
    training = [each for each in judged if each.article not in validation_articles]
    features, is_right, weights = _subsampled(training)
    rankers = {"blend, calibrated": fixed_blend().ranker}
    if is_right.any() and not is_right.all():
        rankers["trained"] = _fit(features, is_right, weights)
    features = np.concatenate([query.features for query in validation])
    is_right = np.concatenate([query.is_right for query in validation])
    calibrated = {kind: _calibrated(ranker, features, is_right) for kind, ranker in rankers.items()}
    kind = min(calibrated, key=lambda kind: calibrated[kind][1])
    ranker = calibrated[kind][0]
    return TrainedRanker(ranker, _best_threshold(ranker, validation), kind)


def _subsampled(judged: Sequence[JudgedCandidates]) -> tuple[Floats, Array, Floats]:
    """Most candidates are plainly wrong. A sample of those, weighted up, teaches as much as them all."""
    parts = []
    for number, each in enumerate(judged):
        ranks = np.arange(len(each.is_right))
        is_informative = each.is_right | (ranks < _TOP_CANDIDATES)
        kept = is_informative | ((ranks + number) % _NEGATIVE_SAMPLING == 0)
        row_weights = np.where(is_informative[kept], 1, _NEGATIVE_SAMPLING)
        parts.append((each.features[kept], each.is_right[kept], row_weights))
    features, is_right, weights = map(np.concatenate, zip(*parts, strict=True))
    return features.astype(np.float32), is_right, weights.astype(np.float32)


def _fit(features: Floats, is_right: Array, row_weights: Floats) -> Ranker:
    from sklearn.neural_network import MLPClassifier

    mean = features.mean(axis=0)
    spread = features.std(axis=0) + 1e-3
    features -= mean
    features /= spread
    random = np.random.default_rng(0)
    wanted = min(_STEPS * _BATCH_ROWS, _MAX_EPOCHS * len(features))
    order = np.concatenate([random.permutation(len(features)) for _ in range(-(-wanted // len(features)))])
    network = MLPClassifier(
        _HIDDEN_UNITS,
        batch_size=min(_BATCH_ROWS, wanted // _ROUNDS),
        learning_rate_init=3e-3,
        alpha=1e-2,
        shuffle=False,
        random_state=0,
    )
    snapshots = []
    for rows in np.array_split(order[:wanted], _ROUNDS):
        network.partial_fit(features[rows], is_right[rows], row_weights[rows], classes=[False, True])
        snapshots.append([array.copy() for array in (*network.coefs_, *network.intercepts_)])
    # Averaging the later rounds does what a falling learning rate would.
    arrays = [np.mean(versions, axis=0) for versions in zip(*snapshots[_ROUNDS // 2 :], strict=True)]
    (weights, biases), *rest = zip(arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :], strict=True)
    first = (weights / spread[:, None], biases - (mean / spread) @ weights)
    return Ranker(FeatureSet(GROUPS).names, [first, *rest])


def _calibrated(ranker: Ranker, features: Floats, is_right: Array) -> tuple[Ranker, float]:
    """Platt scaling, folded into the last layer, and the log loss that is left."""
    from scipy.optimize import minimize

    odds = ranker.log_odds(features).astype(float)
    signs = np.where(is_right, -1, 1)

    def loss(line: Floats) -> float:
        # The penalty keeps the ranker as it is where there are few queries.
        penalty = (line[0] - 1) ** 2 + line[1] ** 2
        return float(np.logaddexp(0, signs * (line[0] * odds + line[1])).sum() + penalty)

    best = minimize(loss, np.array([1.0, 0.0]), bounds=[(0.1, None), (None, None)])
    (slope, shift) = best.x.astype(np.float32)
    (weights, biases) = ranker.layers[-1]
    last = (weights * slope, biases * slope + shift)
    return replace(ranker, layers=[*ranker.layers[:-1], last]), float(best.fun)


def _best_threshold(ranker: Ranker, validation: Sequence[JudgedCandidates]) -> Threshold:
    """The threshold whose returned sets have the best mean F1. Returning nothing for word salad scores 1."""
    shares, floors, _ = np.array(_THRESHOLDS).T
    total = np.zeros(len(_THRESHOLDS))
    for query in validation:
        scores = ranker.probabilities(query.features)
        returned = scores >= np.maximum(floors, shares * scores.max())[:, None]
        sizes = returned.sum(axis=1) + query.relevant_count
        total += np.where(sizes, 2 * (returned & query.is_right).sum(axis=1) / sizes.clip(1), 1)
    return _THRESHOLDS[total.argmax()]
