"""How often a classifier is right."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from rubrique.classifier.labels import respelled
from rubrique.classifier.results import Example
from rubrique.classifier.training_set import membership
from rubrique.errors import InputError


@dataclass(frozen=True, slots=True)
class ClassScores:
    label: str
    examples: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True)
class ClassifierEvaluation:
    """`confusion` has true classes down and given classes across, in the order of `classes`."""

    examples: int
    accuracy: float
    macro_precision: float
    macro_recall: float
    macro_f1: float
    micro_f1: float
    classes: list[ClassScores]
    confusion: list[list[int]]


def evaluate_labels(examples: Sequence[Example], given: Sequence[Sequence[str]]) -> ClassifierEvaluation:
    """Compare the labels given to the examples, best first, with their own."""
    from sklearn.metrics import precision_recall_fscore_support as scores_of

    true = [each.labels for each in respelled(examples, [label for labels in given for label in labels])]
    names = sorted({label for labels in (*true, *given) for label in labels})
    if not names:
        raise InputError("There is no labelled example to evaluate on.")
    expected, found = membership(true, names), membership(given, names)
    # A spare column keeps scikit-learn from reading a lone class as a binary problem.
    padded = [np.pad(members, ((0, 0), (0, 1))) for members in (expected, found)]
    options = {"labels": range(len(names)), "zero_division": 0}
    precision, recall, f1, support = scores_of(*padded, average=None, **options)
    return ClassifierEvaluation(
        examples=len(examples),
        accuracy=float((expected == found).all(axis=1).mean()),
        macro_precision=float(precision.mean()),
        macro_recall=float(recall.mean()),
        macro_f1=float(f1.mean()),
        micro_f1=float(scores_of(*padded, average="micro", **options)[2]),
        classes=[
            ClassScores(*row)
            for row in zip(
                names, map(int, support), precision.tolist(), recall.tolist(), f1.tolist(), strict=True
            )
        ],
        confusion=_confusion(true, given, names),
    )


def _confusion(
    true: Sequence[Sequence[str]], given: Sequence[Sequence[str]], names: list[str]
) -> list[list[int]]:
    """A true label that was missed counts under the best wrong label that was given, if any."""
    position = {name: number for number, name in enumerate(names)}
    table = [[0] * len(names) for _ in names]
    for expected, found in zip(true, given, strict=True):
        wrong = [label for label in found if label not in expected]
        for label in expected:
            if label in found or wrong:
                table[position[label]][position[label if label in found else wrong[0]]] += 1
    return table


def split_examples(
    examples: Sequence[Example], test_share: float, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Examples to train on, of every class; and that share of each class to test on."""
    if not 0 < test_share < 1:
        raise InputError(f"The test share must be between 0 and 1, not {test_share}.", "test_share")
    by_class = defaultdict(list)
    for row in np.random.default_rng(seed).permutation(len(examples)).tolist():
        by_class[examples[row].labels[:1]].append(row)
    tested = {row for rows in by_class.values() for row in rows[1:][: round(len(rows) * test_share)]}
    if not tested:
        raise InputError(
            f"The classes have too few examples to set {test_share:.0%} of them aside for a test."
        )
    taught = [each for row, each in enumerate(examples) if row not in tested]
    return taught, [examples[row] for row in sorted(tested)]
