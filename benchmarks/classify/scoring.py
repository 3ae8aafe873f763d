"""Scores, the peers' remembered from one run to the next, and tables of them."""

import json
from collections.abc import Callable

from benchmarks.classify.peers import Predict
from benchmarks.machine import WORK
from rubrique.classifier.evaluation import evaluate_labels
from rubrique.results import Example

WORK_DIR = WORK / "classify"


def score(predict: Predict, test: list[Example]) -> float:
    """Micro-F1 in percent, which is the accuracy where each text has one label."""
    return 100 * evaluate_labels(test, predict([example.text for example in test])).micro_f1


def remembered(name: str, measure: Callable[[], float]) -> float:
    """The peers take most of the time, and their seeded scores do not change with our code."""
    path = WORK_DIR / "peers" / f"{name}.json"
    if not path.exists():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(json.dumps(measure()))
    return float(json.loads(path.read_text()))
