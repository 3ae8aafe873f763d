"""Accuracy on real texts, cross-validated, beside the encoder alone. With --write, also fit the networks.

python -m benchmarks.real_text DATA WORK [--write]
"""

import argparse
import json
from collections import defaultdict
from pathlib import Path

import numpy as np
from threadpoolctl import threadpool_limits

from benchmarks.real_text.baseline import EncoderAlone
from benchmarks.real_text.fitting import Judged, fit_network, judge_articles, judge_real
from benchmarks.real_text.models import Part, PartModel, part_model
from benchmarks.real_text.texts import RealText, scored_texts, training_texts
from benchmarks.tables import table
from rubrique.arrays import top
from rubrique.categorizer.acceptance import NETWORKS_FILE, Acceptance
from rubrique.categorizer.evaluation import (
    DEPTH,
    Prediction,
    predict,
    prediction_of,
    right_categories,
    summarize,
    summarize_returned,
)
from rubrique.categorizer.hierarchy import without_weak
from rubrique.categorizer.model import CategoryModel

_FOLDS = 5
_WHOLE = Part("simple2007")
_TWO_THIRDS = Part("simple2007", 0.67, seed=1)
_ENGLISH = Part("en2019", 0.9, min_articles=5)
_UNSEEN = Part("simple2007", 0.67, seed=2)  # No network learns from it.
# How much the real texts weigh on each.
_WEIGHTS = {
    _WHOLE: 1,
    _TWO_THIRDS: 0.6,
    Part("simple2007", 0.25, seed=1): 0.4,
    Part("simple2007", 0.05, 3, 1): 0.3,
}
_ROWS = ('`encoder = "none"`', "The default", '`method: "encoder"`')
_SHARES = ("first acceptable", "best in first 3", "precision", "empty")


def _training_set(
    parts: dict[Part, PartModel], texts: list[RealText], data: Path, first_own: int, vectors: int
) -> list[Judged]:
    judged = [
        each
        for part, weight in _WEIGHTS.items()
        for each in judge_real(parts[part].model, texts, vectors, weight)
    ]
    # This wiki seldom has a text's own subject, so its best category is merely acceptable.
    english = training_texts(data, "en2019.tsv")
    judged += judge_real(parts[_ENGLISH].model, english, vectors, first=first_own, best=0.6)
    judged += judge_articles(parts[_TWO_THIRDS], 1_500, vectors, 0.5)
    return [*judged, *judge_articles(parts[_ENGLISH], 3_000, vectors, 0.7)]


def _predictions(
    model: CategoryModel, texts: list[RealText], vectors: int, folds: list[Acceptance]
) -> list[Prediction[int]]:
    judged = {each.text: each for each in judge_real(model, texts, vectors)}
    predictions = []
    for number, text in enumerate(texts):
        acceptance = folds[number % _FOLDS]
        ranking = {}
        if each := judged.get(number):
            scores = acceptance.probabilities(each.features) * each.confidence
            ranking = {int(each.categories[row]): float(scores[row]) for row in top(scores, DEPTH)}
        returned = without_weak(ranking, [], acceptance.threshold)
        predictions.append(prediction_of(right_categories(model, text.labels), ranking, returned))
    return predictions


def _row(name: str, texts: list[RealText], predictions: list[Prediction[int]]) -> list[object]:
    kinds = defaultdict(list)
    for text, prediction in zip(texts, predictions, strict=True):
        kinds[text.kind].append(prediction)
    scores = summarize_returned(predictions)
    error = summarize([each for each in predictions if each.right])["calibration error"]
    by_kind = (100 * summarize_returned(kinds[kind])["first acceptable"] for kind in sorted(kinds))
    return [
        name,
        *(100 * scores[share] for share in _SHARES),
        scores["categories a text"],
        f"{error:.3f}",
        *by_kind,
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="The folder of the dumps and corpora.")
    parser.add_argument("work", type=Path, help="Models are built here, and used again.")
    parser.add_argument("--write", action="store_true", help="Replace the shipped networks.")
    arguments = parser.parse_args()
    parts = {
        part: part_model(part, arguments.data, arguments.work) for part in (*_WEIGHTS, _ENGLISH, _UNSEEN)
    }
    whole = parts[_WHOLE].model
    scored = scored_texts(arguments.data)
    texts = scored + training_texts(arguments.data, "simple2007.tsv")
    alone = EncoderAlone(parts[_WHOLE], arguments.work / _WHOLE.name)
    rows = [
        _row("The encoder alone", scored, [alone.predict(text) for text in scored]),
        _row(
            '`method: "filing"`',
            scored,
            [predict(whole, whole.text(t.text), right_categories(whole, t.labels), "filing") for t in scored],
        ),
    ]
    networks = []
    for vectors, name in enumerate(_ROWS):
        judged = _training_set(parts, texts, arguments.data, len(scored), vectors)
        calibrating = list(judge_real(whole, texts, vectors))
        folds = []
        for fold in range(_FOLDS):
            held_out = set(range(fold, len(scored), _FOLDS))
            seen = ([each for each in own if each.text not in held_out] for own in (judged, calibrating))
            folds.append(Acceptance.of(fit_network(next(seen), next(seen), vectors)))
        for part, suffix in ((_WHOLE, ""), (_UNSEEN, ", two thirds of the wiki")):
            rows.append(_row(name + suffix, scored, _predictions(parts[part].model, scored, vectors, folds)))
        networks.append(fit_network(judged, calibrating, vectors))
    if arguments.write:
        Path(str(NETWORKS_FILE)).write_text(json.dumps(networks, separators=(",", ":")) + "\n")
    kinds = np.unique([text.kind for text in scored])
    print(table(["", *_SHARES, "categories a text", "calibration error", *kinds], rows))


if __name__ == "__main__":
    with threadpool_limits(1):
        main()
