"""Training and classifying beside scikit-learn, in CPU time. Each system runs in a process of its own."""

import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import NamedTuple

from benchmarks.classify.corpora import NEWS, NEWS_BY_DATE, OHSUMED, Split, shuffled
from benchmarks.classify.paper import random_third
from benchmarks.classify.peers import TERMS, scikit_learn
from benchmarks.tables import table
from rubrique.classifier.trained import TrainedClassifier
from rubrique.results import Example, Recipe
from rubrique_ingest.sample import sample_examples

_OURS = "Rubrique"
_SINGLE_TEXTS = 1500


class _Times(NamedTuple):
    training_seconds: float
    single_microseconds: float
    batch_microseconds: float


def _timed[Result](work: Callable[[], Result]) -> tuple[float, Result]:
    start = time.process_time()
    result = work()
    return time.process_time() - start, result


def _measure(system: str, split: Split) -> _Times:
    """No text is classified twice, so its new words are never in Rubrique's cache of analyzed words."""
    train, test = split
    texts = [example.text for example in shuffled(test, 0)]
    singles, batch = texts[:_SINGLE_TEXTS], texts[_SINGLE_TEXTS:]
    training, predict = _timed(
        lambda: (
            TrainedClassifier.fit(train).predict if system == _OURS else scikit_learn(train, TERMS[system])
        )
    )
    single, _ = _timed(lambda: [predict([text]) for text in singles])
    together, _ = _timed(lambda: predict(batch))
    return _Times(training, 1e6 * single / len(singles), 1e6 * together / len(batch))


def _concepts_seconds(examples: list[Example]) -> float:
    return _timed(lambda: TrainedClassifier.fit(examples, Recipe("concepts")))[0]


def _compile() -> None:
    """Compiling the loops is part of installing: it happens once, whatever the corpus."""
    TrainedClassifier.fit(sample_examples()).predict(["Some words."])


def speed_table() -> str:
    rows: list[list[object]] = []
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as fresh:
        fresh.submit(_compile).result()
        for corpus in (NEWS_BY_DATE, OHSUMED):
            for system in (_OURS, *TERMS):
                times = fresh.submit(_measure, system, corpus.splits()[0]).result()
                name = system if system == _OURS else f"scikit-learn, {system}"
                rows.append([corpus.name, name, times.training_seconds, *map(round, times[1:])])
        concepts = fresh.submit(_concepts_seconds, random_third(NEWS.read())[0]).result()
    header = ["Corpus", "System", "Training, s", "One text, µs", "In a batch, µs a text"]
    return f"{table(header, rows)}\nThe paper's concepts on 20News: {concepts:.1f} CPU seconds.\n"
