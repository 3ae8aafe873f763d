"""The process that does one job on a classifier, so that training never holds a server's Python lock.

It reads an Order on standard input, and writes an Outcome on standard output.
"""

import signal
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Literal

import structlog
from pydantic import BaseModel

from ingest.corpus.documents import plain_text
from rubrique import Classifier, Example, Recipe, RubriqueError, TrainingSummary
from service.http.logs import configure_logs
from service.http.problems import Problem, problem_of

Action = Literal["train", "extend", "delete"]


class Order(BaseModel):
    data_dir: Path
    classifier: str
    action: Action
    examples: list[Example] = []
    unlabelled: list[str] = []
    recipe: Recipe | None = None


class Outcome(BaseModel):
    result: TrainingSummary | None = None
    error: Problem | None = None


def _carry_out(order: Order) -> TrainingSummary | None:
    classifier, unlabelled = Classifier(order.data_dir), map(plain_text, order.unlabelled)
    examples = [Example(plain_text(example.text), example.labels) for example in order.examples]
    if order.action == "train":
        return classifier.train(order.classifier, examples, order.recipe, unlabelled)
    if order.action == "extend":
        return classifier.extend(order.classifier, examples, unlabelled)
    classifier.delete(order.classifier)
    return None


def outcome_of(order: Order) -> Outcome:
    try:
        return Outcome(result=_carry_out(order))
    except Exception as error:
        if not isinstance(error, RubriqueError):
            structlog.get_logger().error("job crashed", exc_info=error)
        return Outcome(error=problem_of(error))


def main() -> None:
    configure_logs()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # Unwind, so that no half-built files stay.
    with redirect_stdout(sys.stderr):
        outcome = outcome_of(Order.model_validate_json(sys.stdin.buffer.read()))
    sys.stdout.buffer.write(outcome.model_dump_json().encode())


if __name__ == "__main__":
    main()
