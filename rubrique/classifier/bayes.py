"""The paper's methods: naive Bayes on word clusters, all terms, or those of most information gain."""

import warnings
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.special import entr

from rubrique.arrays import Array, Floats, Ints, top
from rubrique.classifier.model import Model, WordConcepts
from rubrique.classifier.selection import clusterable
from rubrique.classifier.terms import WordCounts
from rubrique.classifier.training_set import TrainingSet
from rubrique.results import Recipe

_MAX_CLUSTERED_WORDS = 100_000
_GAIN_SHARE = 0.1
_MIN_GAIN_TERMS = 100


def fit_bayes(data: TrainingSet, recipe: Recipe) -> Model:
    texts = data.texts + data.unlabelled
    members = data.members
    counts = texts.counts()
    words = _words_used(counts, members, recipe)
    counts = counts[:, words]
    spellings = [texts.spellings[word] for word in words.tolist()]
    report: dict[str, float] = {}
    if recipe.method == "concepts":
        size = min(recipe.concepts or max(len(words) // WORDS_PER_CONCEPT, len(data.classes)), len(words))
        cluster = bayesian_partition if recipe.clustering == "bayes" else kmeans_partition
        partition = cluster(counts, size, recipe.seed)
        report = {"log_likelihood": round(partition.log_likelihood, 1), "rounds": partition.rounds}
        word_concepts = WordConcepts.of(
            spellings, np.arange(len(words)), partition.concepts, counts.sum(axis=0)
        )
        concept_of = word_concepts.tables.of_word
        # A document's count of a concept is the sum of its words', so each word takes its concept's weights.
        weights = _log_chances(projected(counts[: len(members)], concept_of, len(word_concepts)), members)[
            concept_of
        ]
    else:
        word_concepts = WordConcepts.of(spellings, words[:0], words[:0], np.empty(0))
        weights = _log_chances(counts, members)
    terms = WordCounts([texts.words[word] for word in words.tolist()])
    return Model(terms, weights, np.log(members.sum(axis=0) / members.sum()), False, word_concepts, report)


def information_gain(counts: csr_array, members: Array) -> Floats:
    """G(w) of section 1.4: how much the entropy of the class falls on knowing whether a document holds w."""
    sizes = members.sum(axis=0)
    holding = counts.sign().T @ members.astype(np.float64)

    def weighted_entropy(by_class: Array) -> Floats:
        shares = by_class / sizes.sum()
        return np.asarray(entr(shares).sum(axis=-1) - entr(shares.sum(axis=-1)))

    return weighted_entropy(sizes) - weighted_entropy(holding) - weighted_entropy(sizes - holding)


def _words_used(counts: csr_array, members: Array, recipe: Recipe) -> Ints:
    if recipe.method == "concepts":
        return clusterable(counts, _MAX_CLUSTERED_WORDS)
    if recipe.method == "gain":
        wanted = recipe.terms or max(_MIN_GAIN_TERMS, int(_GAIN_SHARE * counts.shape[1]))
        return np.sort(top(information_gain(counts, members), wanted))
    return np.arange(counts.shape[1])


def _log_chances(counts: csr_array, members: Array) -> Floats:
    """log P(feature | class), with add-one smoothing."""
    smoothed = counts.T @ members.astype(np.float64) + 1
    return np.asarray(np.log(smoothed / smoothed.sum(axis=0)), np.float32)


WORDS_PER_CONCEPT = 100
# Each round raises the smoothed likelihood, so only rounding could keep words moving this long.
_MAX_ROUNDS = 1000
_SCORES_PER_BATCH = 4_000_000


@dataclass(frozen=True)
class Partition:
    concepts: Ints  # By word.
    log_likelihood: float
    rounds: int


def projected(counts: csr_array, concepts: Ints, concept_count: int) -> csr_array:
    """Each row's counts, summed by concept."""
    words = len(concepts)
    assignment = csr_array(
        (np.ones(words, np.float32), concepts, np.arange(words + 1)), (words, concept_count)
    )
    return csr_array(counts @ assignment)


def bayesian_partition(counts: csr_array, concept_count: int, seed: int) -> Partition:
    """Hard EM (section 2.2), from a random start until no word moves. `counts` is document by word."""
    by_word = counts.T.tocsr()
    concepts = np.random.default_rng(seed).permutation(by_word.shape[0]) % concept_count
    best_scores = np.full(len(concepts), -np.inf, np.float32)
    changed = np.arange(concept_count)
    rounds = 0
    while len(changed) and rounds < _MAX_ROUNDS:
        rounds += 1
        log_prior, log_chances = _parameters(counts, concepts, concept_count)
        before = concepts.copy()
        # A word whose concept is as it was can only gain by moving to one that has changed.
        unsettled = np.isin(concepts, changed)
        best_scores[unsettled] = -np.inf
        for words, rivals in (
            (unsettled.nonzero()[0], np.unique(before)),
            ((~unsettled).nonzero()[0], changed),
        ):
            chances = log_chances.take(rivals, axis=1)
            for block in np.array_split(words, len(words) * len(rivals) // _SCORES_PER_BATCH + 1):
                scores = by_word[block] @ chances
                scores += log_prior[rivals]
                winners = scores.argmax(axis=1)
                won = scores[np.arange(len(block)), winners]
                better = won > best_scores[block]
                concepts[block[better]] = rivals[winners[better]]
                best_scores[block[better]] = won[better]
        moved = concepts != before
        changed = np.union1d(concepts[moved], before[moved])
    return Partition(concepts, _log_likelihood(counts, concepts, concept_count), rounds)


def kmeans_partition(counts: csr_array, concept_count: int, seed: int) -> Partition:
    """K-means on vectors of unit length: on raw counts, it would group words by frequency."""
    from sklearn.cluster import KMeans
    from sklearn.exceptions import ConvergenceWarning
    from sklearn.preprocessing import normalize

    kmeans = KMeans(concept_count, init="random", n_init=1, tol=0, random_state=seed)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # Fewer concepts will do.
        concepts = kmeans.fit_predict(normalize(counts.T.tocsr()))
    return Partition(concepts, _log_likelihood(counts, concepts, concept_count), kmeans.n_iter_)


def _parameters(counts: csr_array, concepts: Ints, concept_count: int) -> tuple[Floats, Floats]:
    """The logarithms of the paper's P(c), by concept, and of its P(c|d), by document and concept."""
    in_documents = projected(counts, concepts, concept_count)
    totals = counts.shape[0] + in_documents.sum(axis=0, dtype=np.float64)
    log_chances = in_documents.log1p().toarray()
    log_chances -= np.log(totals).astype(np.float32)
    with np.errstate(divide="ignore"):  # A concept that has lost all its words stays empty.
        return np.log(
            np.bincount(concepts, minlength=concept_count) / len(concepts), dtype=np.float32
        ), log_chances


def _log_likelihood(counts: csr_array, concepts: Ints, concept_count: int) -> float:
    """The sum over the words of the paper's D(w, c), each with its own concept."""
    log_prior, log_chances = _parameters(counts, concepts, concept_count)
    of_documents = projected(counts, concepts, concept_count).multiply(log_chances)
    return float(log_prior[concepts].sum(dtype=np.float64) + of_documents.sum(dtype=np.float64))
