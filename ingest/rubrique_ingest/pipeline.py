"""The stages from a taxonomy, whatever its source, to a model."""

import shutil
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from rubrique.analysis.analyzer import ANALYSIS_VERSION
from rubrique.analysis.vocabulary import Vocabulary
from rubrique.categorizer.acceptance.graph import ANCESTRY, Ancestry
from rubrique.categorizer.index import ARTICLES, CATEGORIES, VOCABULARY
from rubrique.categorizer.language_fit import WordFrequencies
from rubrique.categorizer.semantic_index import ENCODER
from rubrique.categorizer.training.ancestry import write_ancestry
from rubrique.categorizer.training.corpus import Corpus
from rubrique.categorizer.training.database import write_database
from rubrique.categorizer.training.profiles import write_articles, write_profiles
from rubrique.categorizer.training.queries import run_held_out_queries
from rubrique.categorizer.training.ranker import fixed_blend, train_ranker
from rubrique.categorizer.training.semantic_index import write_semantic_index
from rubrique.categorizer.training.vectors import Vectors, count_terms, write_vectors
from rubrique.embeddings.fetching import chosen_encoder, copy_encoder, find_encoder
from rubrique.errors import ModelError
from rubrique.lucene.jvm import lucene_version
from rubrique.parallel import Resources, thread_workers
from rubrique.settings import Settings
from rubrique.store import Build
from rubrique.taxonomy.cycles import cut_cycles
from rubrique.taxonomy.folding import FoldedTaxonomy, Removals, fold_taxonomy
from rubrique.taxonomy.taxonomy import Graph, Taxonomy
from rubrique_ingest.stages import Stage, StageRunner

_TERM_SETTINGS = {"min_term_count", "max_shingle_words"}
_PRUNING_SETTINGS = {"min_articles", "fold_leaves", "topics_only", "roots", "include", "exclude"}
_MODEL = "model"  # The part of a stage's folder that goes into the model.
_HELD_OUT_IDF = "held-out-idf.npy"
_REMOVALS = "removals.npy"
_FREQUENCY_SAMPLE = 500


@dataclass(frozen=True)
class Source:
    """A taxonomy, and what only its source knows of it."""

    taxonomy: Taxonomy
    stage: Stage  # That read it. When it changes, all later stages run again.
    name: str  # Answers give it as their `model`.
    manifest: dict[str, Any] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    # Chooses the concepts to leave out, given the graph without its cycles and the documents' vectors.
    remove: Callable[[Graph, Vectors], Removals] = lambda dag, vectors: Removals.none(len(dag))
    removal_inputs: object = None  # When they change, the graph is pruned again.


def build_model(build: Build, source: Source, settings: Settings, runner: StageRunner) -> None:
    """Fill the build's folder and its manifest."""
    taxonomy = source.taxonomy
    with thread_workers(runner.budget.threads) as workers:
        resources = Resources(workers, runner.progress, runner.budget.is_memory_low)
        inputs = [source.stage, settings.model_dump(include=_TERM_SETTINGS)]
        terms = runner.stage("terms", inputs, _write_terms, taxonomy, settings, resources)
        vocabulary, held_out_vocabulary = _vocabularies(terms.folder)
        weighed = runner.stage("vectors", [terms], write_vectors, taxonomy.words, vocabulary, resources)
        vectors = Vectors.load(weighed.folder, vocabulary)
        inputs = [weighed, settings.model_dump(include=_PRUNING_SETTINGS), source.removal_inputs]
        pruned = runner.stage("graph", inputs, _prune, source, vectors, settings, resources)
        corpus = Corpus.of(taxonomy, FoldedTaxonomy.load(pruned.folder), vocabulary, vectors)
        stored = runner.stage("articles", [pruned], _store_articles, corpus, pruned, resources)
        with ThreadPoolExecutor(1) as beside:
            index = cache(lambda: beside.submit(runner.stage, "index", [pruned], _index, corpus, resources))
            training = (corpus, held_out_vocabulary, stored, index, resources)
            ranker = runner.stage("ranker", [pruned], _train_ranker, *training)
            indexed = index().result()
        semantics, encoder = _semantic_stage(corpus, stored, settings, runner, resources)
    for stage in (terms, stored, indexed, ranker, *semantics):
        shutil.copytree(stage.folder / _MODEL, build.folder, dirs_exist_ok=True)
    counts = {"terms": len(vocabulary.keys) - 1, "training_queries": ranker.report.pop("queries")}
    build.manifest |= {
        "model": source.name,
        "language": taxonomy.language,
        **source.manifest,
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "lucene_version": lucene_version(),
        "settings": dict(sorted(settings.model_dump(include=_TERM_SETTINGS | _PRUNING_SETTINGS).items())),
        **terms.report,
        **ranker.report,
        "analysis": ANALYSIS_VERSION,
        "has_ancestry": True,
        **encoder,
        "counts": source.counts | pruned.report["counts"] | counts,
        "removed": pruned.report["removed"],
        "notes": source.notes + pruned.report["notes"] + list(filter(None, [encoder.get("encoder_failure")])),
    }


def _vocabularies(folder: Path) -> tuple[Vocabulary, Vocabulary]:
    # Mapped, as in queries: Numba would compile everything again for arrays that can be written.
    vocabulary = Vocabulary.load(folder / _MODEL / VOCABULARY)
    return vocabulary, replace(vocabulary, idf=np.asarray(np.load(folder / _HELD_OUT_IDF, mmap_mode="r")))


def _write_terms(
    folder: Path, taxonomy: Taxonomy, settings: Settings, resources: Resources
) -> dict[str, Any]:
    documents = taxonomy.documents[taxonomy.words.lengths(taxonomy.documents) > 0]
    vocabulary, held_out = count_terms(folder, taxonomy.words, documents, settings, resources)
    vocabulary.save(folder / _MODEL / VOCABULARY)
    np.save(folder / _HELD_OUT_IDF, held_out.idf)
    sample = taxonomy.words.take(documents[:: len(documents) // _FREQUENCY_SAMPLE + 1]).rows()
    return {"word_frequencies": WordFrequencies.of(map(_vocabularies(folder)[1].vector, sample))._asdict()}


def _prune(
    folder: Path, source: Source, vectors: Vectors, settings: Settings, resources: Resources
) -> dict[str, Any]:
    """Cut the cycles, remove what the source does not want, and fold the small categories."""
    advance = resources.progress("Pruning the category graph", 3)
    is_cut = cut_cycles(source.taxonomy.graph)
    dag = source.taxonomy.graph.keeping(~is_cut)
    advance(1)
    removals = source.remove(dag, vectors)
    np.save(folder / _REMOVALS, removals.rules)
    advance(2)
    dag = dag.keeping(~np.isin(dag.edges()[1], removals.tops))
    folded, counts = fold_taxonomy(dag, source.taxonomy.members, removals.rules > 0, settings)
    folded.save(folder)
    advance(3)
    return {
        "counts": {"categories_found": len(dag), "cycle_edges_cut": int(is_cut.sum())} | counts,
        "rules": removals.names,
        "removed": removals.counts(),
        "notes": removals.notes,
    }


def _store_articles(folder: Path, corpus: Corpus, pruned: Stage, resources: Resources) -> None:
    advance = resources.progress("Storing the articles and the graph", 2)
    write_articles(folder / _MODEL / ARTICLES, corpus, resources.workers)
    write_ancestry(folder / _MODEL / ANCESTRY, corpus)
    advance(1)
    rules = np.load(pruned.folder / _REMOVALS)
    removed_by = ((int(number), pruned.report["rules"][rules[number]]) for number in np.flatnonzero(rules))
    write_database(folder / _MODEL, corpus, removed_by)
    advance(2)


def _index(folder: Path, corpus: Corpus, resources: Resources) -> None:
    advance = resources.progress("Indexing the categories", 1)
    write_profiles(folder / _MODEL / CATEGORIES, corpus, resources.workers)
    advance(1)


def _semantic_stage(
    corpus: Corpus, stored: Stage, settings: Settings, runner: StageRunner, resources: Resources
) -> tuple[list[Stage], dict[str, str | None]]:
    """The stage, unless there is no encoder; and what the manifest says of that."""
    if not (wanted := chosen_encoder(settings.encoder, corpus.taxonomy.language)):
        return [], {"encoder": None}
    advance = resources.progress("Fetching the encoder", 1)
    try:
        name, files = find_encoder(wanted)
        advance(1)
        stage = runner.stage("semantics", [stored, files], _embed, files, corpus, stored, resources)
    except ModelError as error:
        failure = f"Built without the encoder {wanted}, so less accurate. {error}"
        return [], {"encoder": None, "encoder_failure": failure}
    return [stage], {"encoder": name}


def _embed(folder: Path, files: dict[str, Path], corpus: Corpus, stored: Stage, resources: Resources) -> None:
    copy_encoder(files, folder / _MODEL / ENCODER)
    with threadpool_limits(1):
        write_semantic_index(
            folder / _MODEL, corpus, Ancestry.load(stored.folder / _MODEL / ANCESTRY), resources
        )


def _train_ranker(
    folder: Path,
    corpus: Corpus,
    terms: Vocabulary,
    stored: Stage,
    index: Callable[[], Any],
    resources: Resources,
) -> dict[str, Any]:
    judged = run_held_out_queries(
        folder / "held-out", stored.folder / _MODEL / ARTICLES, corpus, terms, resources
    )
    index()  # It starts now: training uses one core, and indexing works mostly without Python's lock.
    advance = resources.progress("Training the ranker", 1)
    with threadpool_limits(1):  # Sums would round differently on each number of cores.
        ranker, threshold, kind = train_ranker(judged) if judged else fixed_blend()
    (folder / _MODEL).mkdir()
    ranker.save(folder / _MODEL)
    advance(1)
    return {"ranker": kind, "features": ranker.features, "cut": threshold._asdict(), "queries": len(judged)}
