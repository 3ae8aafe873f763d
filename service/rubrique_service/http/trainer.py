"""The process that does one job on a classifier, so that training never holds a server's Python lock.

It reads a JobRequest on standard input, and writes a JobResult on standard output.
"""

import signal
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Literal

import structlog
from pydantic import BaseModel

from rubrique import Classifier, Example, Recipe, RubriqueError, TrainingSummary
from rubrique.documents.reader import plain_text
from rubrique_service.http.monitoring import configure_logs
from rubrique_service.http.problems import Problem, problem_of

Action = Literal["train", "extend", "delete"]


class JobRequest(BaseModel):
    data_dir: Path
    classifier: str
    action: Action
    examples: list[Example] = []
    unlabelled: list[str] = []
    recipe: Recipe | None = None


class JobResult(BaseModel):
    result: TrainingSummary | None = None
    error: Problem | None = None


def _run(request: JobRequest) -> TrainingSummary | None:
    classifier = Classifier(request.data_dir)
    unlabelled = map(plain_text, request.unlabelled)
    examples = [Example(plain_text(example.text), example.labels) for example in request.examples]
    if request.action == "train":
        return classifier.train(request.classifier, examples, request.recipe, unlabelled)
    if request.action == "extend":
        return classifier.extend(request.classifier, examples, unlabelled)
    classifier.delete(request.classifier)
    return None


def run_job(request: JobRequest) -> JobResult:
    try:
        return JobResult(result=_run(request))
    except Exception as error:
        if not isinstance(error, RubriqueError):
            structlog.get_logger().error("job crashed", exc_info=error)
        return JobResult(error=problem_of(error))


def main() -> None:
    configure_logs()
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))  # Unwind, so that no half-built files stay.
    with redirect_stdout(sys.stderr):
        result = run_job(JobRequest.model_validate_json(sys.stdin.buffer.read()))
    sys.stdout.buffer.write(result.model_dump_json().encode())


if __name__ == "__main__":
    main()
