"""The stages from a wiki to everything that answers a query."""

import shutil
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from ingest.database import write_structure
from ingest.graph.taxonomy import Taxonomy
from ingest.indexing.corpus import Corpus
from ingest.indexing.profiles import write_articles, write_profiles
from ingest.indexing.ranking import fixed_blend, learn_ranking
from ingest.indexing.rehearsal import rehearse
from ingest.indexing.vectors import Vectors, write_vectors
from ingest.indexing.vocabulary import count_terms
from ingest.parallel import thread_workers
from ingest.pruning import VERDICTS_FILE, prune
from ingest.stages import Job, Stage
from ingest.topics.rules import Rules
from ingest.wiki import Wiki
from rubrique.categorizer.fluency import Fluency
from rubrique.categorizer.index import ARTICLES, CATEGORIES, VOCABULARY
from rubrique.categorizer.terms import Vocabulary
from rubrique.errors import InputError
from rubrique.settings import Settings

TERM_SETTINGS = {"min_term_count", "max_shingle_words"}
PRUNING_SETTINGS = {"min_articles", "fold_leaves", "topics_only", "roots", "include", "exclude"}

_MODEL = "model"  # The part of a stage's folder that goes into the model.
_UNSEEN_IDF = "unseen-idf.npy"
_FLUENCY_ARTICLES = 500


def build_indexes(target: Path, wiki: Wiki, rules: Rules, settings: Settings, job: Job) -> dict[str, Any]:
    """Fill the model's folder. Returns what the manifest has to say of it."""
    if not wiki.members.nnz:
        raise InputError(
            f"No article of this dump has a link such as [[{wiki.source.site.category_prefix}:Birds]]. "
            "If templates add them, give categorylinks.sql.gz too; if they have another prefix, "
            "siteinfo-namespaces.json.gz."
        )
    terms = job.stage(
        "terms",
        [wiki.links, settings.model_dump(include=TERM_SETTINGS)],
        lambda folder: _write_terms(folder, wiki, settings, job),
    )
    vocabulary, as_if_unseen = _vocabularies(terms.folder)
    weighed = job.stage("vectors", [terms], lambda folder: write_vectors(folder, wiki.words, vocabulary, job))
    vectors = Vectors.load(weighed.folder, vocabulary)
    pruned = job.stage(
        "graph",
        [weighed, settings.model_dump(include=PRUNING_SETTINGS), rules.model_dump()],
        lambda folder: prune(folder, wiki, vectors, rules, settings, job.progress),
    )
    taxonomy = Taxonomy.load(pruned.folder)
    corpus = Corpus.of(wiki, taxonomy, vocabulary, vectors)
    indexes, ranker = _index(wiki, taxonomy, corpus, as_if_unseen, pruned, job)
    for stage in (terms, *indexes, ranker):
        shutil.copytree(stage.folder / _MODEL, target, dirs_exist_ok=True)
    counts = {"terms": len(vocabulary.keys) - 1, "training_queries": ranker.findings.pop("queries")}
    return terms.findings | ranker.findings | pruned.findings | {"counts": pruned.findings["counts"] | counts}


def _vocabularies(folder: Path) -> tuple[Vocabulary, Vocabulary]:
    # Mapped, as in queries: Numba would compile everything again for arrays that can be written.
    vocabulary = Vocabulary.load(folder / _MODEL / VOCABULARY)
    return vocabulary, replace(vocabulary, idf=np.asarray(np.load(folder / _UNSEEN_IDF, mmap_mode="r")))


def _write_terms(folder: Path, wiki: Wiki, settings: Settings, job: Job) -> dict[str, Any]:
    articles = wiki.articles[wiki.words.lengths(wiki.articles) > 0]
    vocabulary, as_if_unseen = count_terms(folder, wiki.words, articles, settings, job)
    vocabulary.save(folder / _MODEL / VOCABULARY)
    np.save(folder / _UNSEEN_IDF, as_if_unseen.idf)
    sample = wiki.words.take(articles[:: len(articles) // _FLUENCY_ARTICLES + 1]).rows()
    return {"fluency": Fluency.of(map(_vocabularies(folder)[1].vector, sample))._asdict()}


def _index(
    wiki: Wiki, taxonomy: Taxonomy, corpus: Corpus, as_if_unseen: Vocabulary, pruned: Stage, job: Job
) -> tuple[list[Stage], Stage]:
    def articles(folder: Path) -> None:
        advance = job.progress("Storing the articles and the graph", 2)
        write_articles(folder / _MODEL / ARTICLES, corpus, workers)
        advance(1)
        verdicts = np.load(pruned.folder / VERDICTS_FILE)
        write_structure(folder / _MODEL, wiki, taxonomy, corpus, verdicts)
        advance(2)

    def categories(folder: Path) -> None:
        advance = job.progress("Indexing the categories", 1)
        write_profiles(folder / _MODEL / CATEGORIES, corpus, workers)
        advance(1)

    def ranker(folder: Path) -> dict[str, Any]:
        tables = stored.folder / _MODEL / ARTICLES
        attempts = rehearse(folder / "rehearsal", tables, wiki, corpus, as_if_unseen, workers, job.progress)
        start_indexing()  # Training uses one core, and indexing works mostly without Python's lock.
        advance = job.progress("Training the ranker", 1)
        with threadpool_limits(1):  # Sums would round differently on each number of cores.
            ranking = learn_ranking(attempts) if attempts else fixed_blend()
        (folder / _MODEL).mkdir()
        ranking.ranker.save(folder / _MODEL)
        advance(1)
        return {"ranker": ranking.kind, "cut": ranking.cut._asdict(), "queries": len(attempts)}

    with ThreadPoolExecutor(1) as beside, thread_workers(job.budget.threads) as workers:
        start_indexing = cache(lambda: beside.submit(job.stage, "index", [pruned], categories))
        stored = job.stage("articles", [pruned], articles)
        trained = job.stage("ranker", [pruned], ranker)
        return [stored, start_indexing().result()], trained
