"""Score a model on labelled texts, or a dump by cross-validation."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from scipy.sparse import csr_array

from ingest.budget import Budget
from ingest.corpus.options import ReadOptions
from ingest.corpus.reader import read_corpus
from ingest.evaluation.metrics import DEPTH, Outcome, summarize
from ingest.graph.graph import row_reader
from ingest.job import build_model
from ingest.progress import Progress, silent
from ingest.reading.source import open_source
from ingest.reading.stages import read_wiki
from ingest.stages import Job
from ingest.topics.rules import load_rules
from ingest.wiki import Wiki
from rubrique.arrays import Ints, Keys
from rubrique.categorizer.categorizer import Categorizer
from rubrique.categorizer.model import WikiModel
from rubrique.errors import InputError
from rubrique.lucene.jvm import use_binding
from rubrique.results import METHODS, Method
from rubrique.settings import Settings
from rubrique.store import Build


@dataclass(frozen=True)
class Evaluation:
    texts: int
    unanswerable: int  # Texts left out, because the model has none of their categories.
    scores: dict[Method, dict[str, float]]


def evaluate_model(model: WikiModel, examples: Iterable[tuple[Keys, int, Sequence[str]]]) -> Evaluation:
    """Each example is an analyzed text, then its labels. A folded label stands for its heirs."""
    outcomes: dict[Method, list[Outcome[int]]] = {method: [] for method in METHODS}
    total = 0
    for words, stop_words, labels in examples:
        total += 1
        if right := {home for label in labels for home in model.homes(label)[1]}:
            for method in METHODS:
                ranking = model.scores(words, stop_words, DEPTH, method)
                outcomes[method].append(
                    Outcome(right, list(ranking.items()), set(model.filtered(ranking, method)))
                )
    if not (scored := len(outcomes["ranked"])):
        raise InputError(f"None of the {total} texts has a label that is a category of '{model.name}'.")
    scores = {
        method: summarize(found, lambda category: model.structure.category(category).parents)
        for method, found in outcomes.items()
    }
    del scores["profile"]["calibration error"]  # Its scores are cosines, not probabilities.
    return Evaluation(scored, total - scored, scores)


def evaluate_file(
    categorizer: Categorizer, language: str | None, path: Path, options: ReadOptions
) -> Evaluation:
    examples = read_corpus(path, options)
    model = categorizer.model(language, " ".join(example.text[:100] for example in examples[:20]))
    analyzed = ((model.analyze(example.text), example.labels) for example in examples)
    return evaluate_model(model, ((text.keys, text.stop_words, labels) for text, labels in analyzed))


def cross_validate(
    paths: Iterable[Path],
    settings: Settings,
    folds: int,
    language: str | None = None,
    progress: Progress = silent,
) -> Evaluation:
    """The paper's protocol. A fold's graph, terms, indexes and ranker are built without its articles."""
    use_binding(settings.binding)
    source, rules = open_source(paths, language), load_rules(settings.topic_rules)
    budget, results = Budget(settings.memory_mb), []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        wiki, _ = read_wiki(source, Job(Path(scratch), budget, progress), settings.binding)
        labels = wiki.members.T.tocsr()
        if len(articles := np.flatnonzero(np.diff(labels.indptr))) < folds:
            raise InputError(
                f"{len(articles)} articles in categories cannot make {folds} folds. Lower --folds."
            )
        fold_of = np.random.default_rng(0).permutation(len(articles)) % folds
        advance = progress("Cross-validating", folds)
        for fold in range(folds):
            tests = articles[fold_of == fold]
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                build = Build(Path(folder, "model"))
                build_model(build, wiki.without(tests), rules, settings, Job(Path(folder), budget, silent))
                model = WikiModel(f"fold {fold + 1}", build)
                results.append(evaluate_model(model, _examples(wiki, labels, tests)))
            advance(fold + 1)
    means = {
        method: {name: float(np.mean([result.scores[method][name] for result in results])) for name in scores}
        for method, scores in results[0].scores.items()
    }
    return Evaluation(sum(r.texts for r in results), sum(r.unanswerable for r in results), means)


def _examples(wiki: Wiki, labels: csr_array, articles: Ints) -> Iterator[tuple[Keys, int, list[str]]]:
    labels_of = row_reader(labels)
    for place, stop_words in wiki.rows("articles", "number, stop_words", articles):
        words = wiki.words.take(articles[place : place + 1]).values
        yield words, stop_words, [wiki.titles[label] for label in labels_of(articles[place])]
