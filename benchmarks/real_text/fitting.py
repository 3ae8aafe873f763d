"""Fit the networks of rubrique.categorizer.acceptance, which must serve wikis that they never saw.

They learn from real texts, on wikis of many sizes, and from held-out articles. A category's own facts get
noise: with exact ones a network learns which categories the labels favour, which helps on no other wiki.
"""

import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any

import numpy as np
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.neural_network import MLPClassifier

from benchmarks.real_text.models import PartModel
from benchmarks.real_text.texts import RealText
from rubrique.arrays import Array, Floats, Ints
from rubrique.categorizer.acceptance import Acceptance
from rubrique.categorizer.acceptance.graph import FACTS
from rubrique.categorizer.acceptance.shortlist import feature_set
from rubrique.categorizer.evaluation import right_categories
from rubrique.categorizer.model import CategoryModel

# What a candidate should score, before calibration. The most fitting category scores 1.
ACCEPTABLE = (0.6, 0.5, 0.45)  # By the number of the text's vectors.
ABOVE_OWN = 0.1  # An ancestor of an article's own category.
NOISE = 0.6  # In standard deviations.
HIDDEN_UNITS = 32
EPOCHS = 24
_TOP_CANDIDATES = 20
_NEGATIVE_SAMPLING = 3
_THRESHOLDS = list(product(np.arange(50, 72, 2) / 100, (0.2, 0.25)))
_WANTED_PRECISION = 0.695
_MAX_EMPTY = 0.025


@dataclass(frozen=True)
class Judged:
    """A text's candidates."""

    text: int  # Its number among the real texts, or -1.
    categories: Ints
    features: Floats
    targets: Floats  # NaN where it was not judged.
    confidence: float
    weight: float


def judge_real(
    model: CategoryModel,
    texts: Sequence[RealText],
    vectors: int,
    weight: float = 1,
    first: int = 0,
    best: float = 1,
) -> Iterator[Judged]:
    for number, each in enumerate(texts, first):
        if found := model.scorer.shortlist(text := model.text(each.text), vectors):
            right = [model.resolve(label)[1] for label in each.labels]
            targets = np.zeros(len(found.categories))
            # Of the categories that took a folded one's articles, a reader may accept any or none.
            for numbers, label in zip(right, each.labels, strict=True):
                targets[np.isin(found.categories, numbers) & (targets == 0)] = np.nan
                if [model.database.category(own).title for own in numbers] == [label]:
                    score = best if label == each.labels[0] else ACCEPTABLE[vectors]
                    targets[found.categories == numbers[0]] = score
            yield Judged(
                number, found.categories, found.features(), targets, model.scorer.confidence(text), weight
            )


def judge_articles(part: PartModel, count: int, vectors: int, weight: float) -> Iterator[Judged]:
    for text, labels in part.held_out_articles(count):
        own = right_categories(part.model, labels)
        if own and (found := part.model.scorer.shortlist(text, vectors)):
            above = ABOVE_OWN * np.isin(found.categories, found.ancestry.ancestors[own])
            targets = np.where(np.isin(found.categories, own), 1, above)
            yield Judged(-1, found.categories, found.features(), targets, 1, weight)


def fit_network(judged: Sequence[Judged], calibrating: Sequence[Judged], vectors: int) -> dict[str, Any]:
    """As networks.json holds it. The real texts of `calibrating` set the probabilities and the threshold."""
    names = feature_set(vectors).names
    features, targets, weights = _rows(judged)
    mean = features.mean(axis=0)
    spread = features.std(axis=0) + 1e-3
    features = (features - mean) / spread
    is_noisy = np.array([name in FACTS and name != "has_digit" for name in names])
    # A target between 0 and 1 is a positive row and a negative one, by weight.
    rows = np.r_[np.flatnonzero(targets > 0), np.flatnonzero(targets < 1)]
    is_positive = np.arange(len(rows)) < (targets > 0).sum()
    weights = weights[rows] * np.where(is_positive, targets[rows], 1 - targets[rows])
    network = MLPClassifier(
        (HIDDEN_UNITS,), batch_size=1024, learning_rate_init=5e-3, alpha=0.03, random_state=0
    )
    random = np.random.default_rng(0)
    snapshots = []
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        for _ in range(EPOCHS):
            noisy = features[rows]
            noisy[:, is_noisy] += NOISE * random.standard_normal((len(rows), is_noisy.sum()), np.float32)
            network.partial_fit(noisy, is_positive, weights.astype(np.float32), classes=[False, True])
            snapshots.append([array.copy() for array in (*network.coefs_, *network.intercepts_)])
    first, last, bias, last_bias = (
        np.mean(each, axis=0) for each in zip(*snapshots[EPOCHS // 2 :], strict=True)
    )
    layers = [(first / spread[:, None], bias - (mean / spread) @ first), (last, last_bias)]
    stored = {"features": names, "layers": [list(map(_rounded, layer)) for layer in layers]}
    stored |= {"calibration": [[0, 1], [0, 1]], "threshold": [0, 0]}
    stored["calibration"] = _calibration(Acceptance.of(stored), calibrating)
    return stored | {"threshold": _threshold(Acceptance.of(stored), calibrating)}


def _rounded(array: Array) -> Any:
    return np.vectorize(lambda value: float(f"{value:.4g}"))(array).tolist()


def _rows(judged: Sequence[Judged]) -> tuple[Floats, Floats, Floats]:
    """Of the plainly wrong candidates, a sample stands for all."""
    parts = []
    for number, each in enumerate(judged):
        ranks = np.arange(len(each.targets))
        is_informative = (each.targets > 0) | (ranks < _TOP_CANDIDATES)
        kept = (is_informative | ((ranks + number) % _NEGATIVE_SAMPLING == 0)) & ~np.isnan(each.targets)
        weights = each.weight * np.where(is_informative[kept], 1, _NEGATIVE_SAMPLING)
        parts.append((each.features[kept], each.targets[kept], weights))
    features, targets, weights = map(np.concatenate, zip(*parts, strict=True))
    return features, targets, weights


def _calibration(acceptance: Acceptance, judged: Sequence[Judged]) -> Any:
    """A logistic regression on the log odds, with a bend in the middle."""

    def bent(odds: Floats) -> Floats:
        return np.column_stack((odds, np.maximum(odds + 1, 0)))

    odds = np.concatenate([acceptance.ranker.log_odds(each.features) for each in judged])
    targets = np.concatenate([each.targets for each in judged])
    kept = ~np.isnan(targets) & (odds > -4)
    regression = LogisticRegression().fit(bent(odds[kept]), targets[kept] > 0)
    grid = np.r_[-40:-8:2, -8:4:0.5, 4:20:2]
    return [grid.tolist(), np.maximum.accumulate(regression.predict_proba(bent(grid))[:, 1]).tolist()]


def _threshold(acceptance: Acceptance, judged: Sequence[Judged]) -> tuple[float, float]:
    """The one that returns most, of those that are precise enough and seldom return nothing."""
    scores = [acceptance.probabilities(each.features) * each.confidence for each in judged]
    is_right = np.concatenate([each.targets > 0 for each in judged])

    def merit(threshold: tuple[float, float]) -> tuple[bool, float, float]:
        returned = [own >= max(threshold[1], threshold[0] * own.max()) for own in scores]
        precision = is_right[np.concatenate(returned)].mean()
        is_seldom_empty = np.mean([not own.any() for own in returned]) <= _MAX_EMPTY
        return bool(is_seldom_empty), min(precision, _WANTED_PRECISION), sum(map(np.sum, returned))

    share, floor = max(_THRESHOLDS, key=merit)
    return float(share), floor
