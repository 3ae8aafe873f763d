"""How often a categorizer is right: ranked lists of categories against the right ones."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from math import log2

import numpy as np

from rubrique.categorizer.categorizer import Categorizer
from rubrique.categorizer.model import CategoryModel
from rubrique.categorizer.scoring import Text
from rubrique.errors import InputError
from rubrique.results import Example, Method

DEPTH = 10
_CALIBRATION_BINS = 10
_ANCESTOR_STEPS = 2  # Further up, everything on Wikipedia is related to everything.


@dataclass(frozen=True)
class Prediction[Label: Hashable]:
    right: set[Label]
    ranking: Sequence[tuple[Label, float]]  # Unfiltered, best first.
    returned: set[Label]  # With the filter on.
    best: Label | None = None  # The most fitting of the right ones.


def f1[Label: Hashable](returned: set[Label], right: set[Label]) -> float:
    return 2 * len(returned & right) / (len(returned) + len(right))


def _with_ancestors[Label: Hashable](
    labels: set[Label], parents_of: Callable[[Label], Iterable[Label]]
) -> set[Label]:
    for _ in range(_ANCESTOR_STEPS):
        labels = labels.union(*map(parents_of, labels))
    return labels


def _calibration_error[Label: Hashable](predictions: Sequence[Prediction[Label]]) -> float:
    """The expected calibration error of the first result, over bins of equal width."""
    gaps = np.zeros(_CALIBRATION_BINS)
    for prediction in predictions:
        for label, score in prediction.ranking[:1]:
            gaps[min(int(score * _CALIBRATION_BINS), _CALIBRATION_BINS - 1)] += (
                label in prediction.right
            ) - score
    return float(np.abs(gaps).sum() / len(predictions))


def _of_one[Label: Hashable](
    prediction: Prediction[Label], parents_of: Callable[[Label], Iterable[Label]]
) -> dict[str, float]:
    right = prediction.right
    returned = prediction.returned
    hits = [label in right for label, _ in prediction.ranking[:DEPTH]]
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
    predictions: Sequence[Prediction[Label]],
    parents_of: Callable[[Label], Iterable[Label]] = lambda label: (),
) -> dict[str, float]:
    """Means over the texts, from 0 to 1. Each text must have a right category."""
    each = [_of_one(prediction, parents_of) for prediction in predictions]
    means = {name: sum(scores[name] for scores in each) / len(each) for name in each[0]}
    return means | {"calibration error": _calibration_error(predictions)}


def summarize_returned[Label: Hashable](predictions: Sequence[Prediction[Label]]) -> dict[str, float]:
    """Of the answers as a user gets them, with the filter on. An empty one is wrong."""
    answers = [[label for label, _ in each.ranking if label in each.returned] for each in predictions]
    pairs = list(zip(answers, predictions, strict=True))
    returned = sum(map(len, answers))
    return {
        "first acceptable": sum(not each.right.isdisjoint(own[:1]) for own, each in pairs) / len(pairs),
        "best in first 3": sum(each.best in own[:3] for own, each in pairs) / len(pairs),
        "precision": sum(len(each.returned & each.right) for each in predictions) / max(returned, 1),
        "categories a text": returned / len(pairs),
        "empty": answers.count([]) / len(pairs),
    }


@dataclass(frozen=True)
class Evaluation:
    texts: int
    unanswerable: int  # Texts left out, because the model has none of their categories.
    scores: dict[Method, dict[str, float]]


def right_categories(model: CategoryModel, labels: Sequence[str]) -> list[int]:
    """In the labels' order. A folded label stands for those that replaced it."""
    return [number for label in labels for number in model.resolve(label)[1]]


def prediction_of(right: list[int], scores: dict[int, float], returned: Iterable[int]) -> Prediction[int]:
    """The first of `right` is the most fitting."""
    return Prediction(set(right), list(scores.items()), set(returned), next(iter(right), None))


def predict(model: CategoryModel, text: Text, right: list[int], method: Method) -> Prediction[int]:
    if not (scored := model.scorer.score(text, DEPTH, method)):
        return prediction_of(right, {}, ())
    return prediction_of(right, scored.scores, model.filtered(scored))


def evaluate_model(model: CategoryModel, examples: Iterable[tuple[Text, Sequence[str]]]) -> Evaluation:
    predictions: dict[Method, list[Prediction[int]]] = {method: [] for method in model.scorer.methods}
    total = 0
    for text, labels in examples:
        total += 1
        if right := right_categories(model, labels):
            for method, found in predictions.items():
                found.append(predict(model, text, right, method))
    if not (scored := len(predictions["ranked"])):
        raise InputError(f"None of the {total} texts has a label that is a category of '{model.name}'.")
    scores = {
        method: summarize_returned(found)
        | summarize(found, lambda category: model.database.category(category).parents)
        for method, found in predictions.items()
    }
    del scores["profile"]["calibration error"]  # Its scores are cosines, not probabilities.
    return Evaluation(scored, total - scored, scores)


def evaluate_examples(categorizer: Categorizer, language: str | None, examples: list[Example]) -> Evaluation:
    model = categorizer.model(language, " ".join(example.text[:100] for example in examples[:20]))
    return evaluate_model(model, ((model.text(example.text), example.labels) for example in examples))
