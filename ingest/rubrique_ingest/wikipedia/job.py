"""From a wiki's dump files to a stored model, or to its cross-validated scores."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from rubrique.arrays import Ints
from rubrique.arrays.sparse import row_reader
from rubrique.categorizer.evaluation import Evaluation, evaluate_model
from rubrique.categorizer.model import CategoryModel
from rubrique.categorizer.scoring import Text
from rubrique.errors import InputError
from rubrique.lucene.jvm import use_binding
from rubrique.parallel import Progress, silent
from rubrique.settings import Settings
from rubrique.store import Build
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique_ingest.pipeline import Source, build_model
from rubrique_ingest.stages import StageRunner, work_folder
from rubrique_ingest.wikipedia.dumps import open_dumps
from rubrique_ingest.wikipedia.dumps.files import DumpError
from rubrique_ingest.wikipedia.topics import Coherence, apply_rules
from rubrique_ingest.wikipedia.topics.rules import Rules, load_rules
from rubrique_ingest.wikipedia.wiki import Wiki, read_wiki
from rubrique_ingest.workers import Budget


def ingest_dumps(
    paths: Iterable[Path],
    settings: Settings,
    *,
    language: str | None = None,
    name: str | None = None,
    scheduler: str | None = None,
    progress: Progress = silent,
    sample: bool = False,
) -> tuple[str, dict[str, Any]]:
    """Build a model, and return its name and manifest. On any error, the previous model stays."""
    use_binding(settings.binding)
    dumps = open_dumps(paths, language)
    rules = load_rules(settings.topic_rules)
    if not (name := name or dumps.site.model_name):
        raise DumpError(dumps.files.xml[0], "it does not name its wiki. Give --name.")
    # The registry's lock guards the stages too. A sample's are not worth keeping.
    with Registry(settings.data_dir, WIKI, samples=sample).building(name, wait=sample) as build:
        folder = build.folder / "work" if sample else work_folder(settings.data_dir, name)
        runner = StageRunner(folder, Budget(settings.memory_mb), progress)
        wiki, reading = read_wiki(dumps, runner, settings.binding, scheduler)
        build_model(build, wiki_source(wiki, rules, settings), settings, runner)
        build.manifest["sources"] = [
            {"file": path.name, "bytes": path.stat().st_size} for path in dumps.files.used
        ]
        build.manifest["reused_stages"] = runner.reused
        runner.keep_only([] if sample else reading)
    return name, build.manifest


def wiki_source(wiki: Wiki, rules: Rules, settings: Settings) -> Source:
    site = wiki.dumps.site
    if not wiki.members.nnz:
        raise InputError(
            f"No article of this dump has a link such as [[{site.category_prefix}:Birds]]. "
            "If templates add them, give categorylinks.sql.gz too; if they have another prefix, "
            "siteinfo-namespaces.json.gz."
        )
    return Source(
        taxonomy=wiki,
        stage=wiki.links,
        name="-".join(filter(None, [site.identity, wiki.date])),
        manifest={
            "edition": site.subdomain,
            "page_url": site.page_url,
            "category_prefix": site.category_prefix,
        },
        counts=wiki.links.report["counts"],
        notes=wiki.notes(),
        remove=lambda dag, vectors: apply_rules(
            wiki, dag, Coherence(vectors, wiki.members, wiki.documents), rules, settings
        ),
        removal_inputs=rules.model_dump(),
    )


def cross_validate(
    paths: Iterable[Path],
    settings: Settings,
    folds: int,
    language: str | None = None,
    progress: Progress = silent,
) -> Evaluation:
    """The paper's protocol. A fold's graph, terms, indexes and ranker are built without its articles."""
    use_binding(settings.binding)
    dumps = open_dumps(paths, language)
    rules = load_rules(settings.topic_rules)
    budget = Budget(settings.memory_mb)
    results = []
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        wiki, _ = read_wiki(dumps, StageRunner(Path(scratch), budget, progress), settings.binding)
        if len(articles := np.unique(wiki.members.indices)) < folds:
            raise InputError(
                f"{len(articles)} articles in categories cannot make {folds} folds. Lower --folds."
            )
        fold_of = np.random.default_rng(0).permutation(len(articles)) % folds
        advance = progress("Cross-validating", folds)
        for fold in range(folds):
            tests = articles[fold_of == fold]
            with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                build = Build(Path(folder, "model"))
                source = wiki_source(wiki.without(tests), rules, settings)
                build_model(build, source, settings, StageRunner(Path(folder), budget, silent))
                model = CategoryModel(f"fold {fold + 1}", build)
                results.append(evaluate_model(model, labelled_articles(model, wiki, tests)))
            advance(fold + 1)
    means = {
        method: {name: float(np.mean([result.scores[method][name] for result in results])) for name in scores}
        for method, scores in results[0].scores.items()
    }
    return Evaluation(sum(r.texts for r in results), sum(r.unanswerable for r in results), means)


def labelled_articles(model: CategoryModel, wiki: Wiki, articles: Ints) -> Iterator[tuple[Text, list[str]]]:
    labels_of = row_reader(wiki.members.T.tocsr())
    for place, details in enumerate(wiki.document_details(articles)):
        words = wiki.words.take(articles[place : place + 1]).values
        [lead] = wiki.lead_texts(articles[place : place + 1])
        yield (
            model.read(lead, words, details.stop_words),
            [wiki.titles[label] for label in labels_of(articles[place])],
        )
