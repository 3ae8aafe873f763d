"""Scores for ranked lists of categories against the right ones."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np

DEPTH = 10
_CALIBRATION_BINS = 10
_ANCESTOR_STEPS = 2  # Further up, everything on Wikipedia is related to everything.


@dataclass(frozen=True)
class Outcome[Label: Hashable]:
    right: set[Label]
    ranking: Sequence[tuple[Label, float]]  # Unfiltered, best first.
    returned: set[Label]  # With the filter on.


def f1[Label: Hashable](returned: set[Label], right: set[Label]) -> float:
    return 2 * len(returned & right) / (len(returned) + len(right))


def _with_ancestors[Label: Hashable](
    labels: set[Label], parents_of: Callable[[Label], Iterable[Label]]
) -> set[Label]:
    for _ in range(_ANCESTOR_STEPS):
        labels = labels.union(*map(parents_of, labels))
    return labels


def _calibration_error[Label: Hashable](outcomes: Sequence[Outcome[Label]]) -> float:
    """The expected calibration error of the first result, over bins of equal width."""
    gaps = np.zeros(_CALIBRATION_BINS)
    for outcome in outcomes:
        for label, score in outcome.ranking[:1]:
            gaps[min(int(score * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)] += (
                label in outcome.right
            ) - score
    return float(np.abs(gaps).sum() / len(outcomes))


def _of_one[Label: Hashable](
    outcome: Outcome[Label], parents_of: Callable[[Label], Iterable[Label]]
) -> dict[str, float]:
    right, returned = outcome.right, outcome.returned
    hits = [label in right for label, _ in outcome.ranking[:DEPTH]]
    ideal = sum(1 / log2(rank + 2) for rank in range(min(DEPTH, len(right))))
    return {
        **{f"P@{k}": sum(hits[:k]) / k for k in (1, 3, 5, 10)},
        "hit@10": any(hits),
        "recall@10": sum(hits) / len(right),
        "nDCG@10": sum(hit / log2(rank + 2) for rank, hit in enumerate(hits)) / ideal,
        "F1": f1(returned, right),
        "hierarchical F1": f1(_with_ancestors(returned, parents_of), _with_ancestors(right, parents_of)),
    }


def summarize[Label: Hashable](
    outcomes: Sequence[Outcome[Label]], parents_of: Callable[[Label], Iterable[Label]] = lambda label: ()
) -> dict[str, float]:
    """Means over the texts, from 0 to 1. Each text must have a right category."""
    each = [_of_one(outcome, parents_of) for outcome in outcomes]
    means = {name: sum(scores[name] for scores in each) / len(each) for name in each[0]}
    return means | {"calibration error": _calibration_error(outcomes)}
