"""The paper's methods, against its formulas written out and against scikit-learn."""

from math import log

import numpy as np
import pytest
from scipy.sparse import csr_array
from sklearn.metrics import mutual_info_score
from sklearn.naive_bayes import MultinomialNB

from rubrique import Recipe, TrainedClassifier
from rubrique.analysis.analyzer import analyzer_for
from rubrique.classifier.bayes import bayesian_partition, information_gain, kmeans_partition, projected
from rubrique.classifier.training_set import AnalyzedTexts
from tests.examples import made_up


def random_counts(seed, documents=30, words=60):
    return np.random.default_rng(seed).poisson(0.6, (documents, words)).astype(np.float32)


def formula(counts, concepts, word, concept):
    """D(w, c) of section 2.2."""
    in_concept = counts[:, concepts == concept].sum(axis=1)
    chances = (1 + in_concept) / (len(counts) + in_concept.sum())
    return log(np.mean(concepts == concept)) + float(counts[:, word] @ np.log(chances))


@pytest.mark.parametrize("seed", range(5))
def test_em_stops_where_no_word_would_move(seed):
    counts = random_counts(seed)
    partition = bayesian_partition(csr_array(counts), 8, seed)
    concepts = partition.concepts
    own = [formula(counts, concepts, word, concept) for word, concept in enumerate(concepts)]
    best = [max(formula(counts, concepts, word, other) for other in set(concepts)) for word in range(60)]
    assert own == pytest.approx(best, abs=1e-3)
    assert partition.log_likelihood == pytest.approx(sum(own), rel=1e-5)


@pytest.mark.parametrize("cluster", [bayesian_partition, kmeans_partition])
def test_clustering_is_seeded_and_finds_planted_topics(cluster):
    counts = csr_array(np.kron(np.eye(2, dtype=np.float32), random_counts(0, 20, 15) + 1))
    concepts = cluster(counts, 2, 1).concepts
    assert concepts.tolist() == cluster(counts, 2, 1).concepts.tolist()
    assert concepts.tolist() == [concepts[0]] * 15 + [1 - concepts[0]] * 15


def test_projection_sums_a_concepts_words():
    counts = csr_array(np.array([[1, 2, 4], [0, 8, 0]], np.float32))
    assert projected(counts, np.array([1, 0, 1]), 2).toarray().tolist() == [[2, 5], [8, 0]]


def test_information_gain_is_the_mutual_information_of_word_and_class():
    counts, classes = random_counts(1), np.arange(30) % 3
    expected = [mutual_info_score(classes, column > 0) for column in counts.T]
    assert information_gain(csr_array(counts), np.eye(3, dtype=bool)[classes]) == pytest.approx(expected)


def test_terms_is_multinomial_naive_bayes():
    examples = made_up()[5:]
    counts = AnalyzedTexts.of([example.text for example in examples], analyzer_for("en")).counts()
    reference = MultinomialNB().fit(counts, [example.labels[0] for example in examples])
    answer = TrainedClassifier.fit(examples, Recipe("terms")).classify(examples[0].text)
    expected = dict(zip(reference.classes_, reference.predict_proba(counts[:1])[0], strict=True))
    assert {label.label: label.score for label in answer.labels} == pytest.approx(expected, abs=1e-4)


def test_gain_keeps_the_telling_terms():
    model = TrainedClassifier.fit(made_up(), Recipe("gain", terms=21))
    assert model.classify("people said today").labels == model.classify("xylophone").labels
    assert model.predict(["yeast", "anchor"]) == [("Bread",), ("Ships",)]


def test_one_concept_per_hundred_words():
    topics = {name: " ".join(f"{name}{number}" for number in range(5000)) for name in ("a", "b")}
    examples = made_up(topics, each=90)
    concepts = TrainedClassifier.fit(examples, Recipe("concepts", clustering="kmeans")).concepts()
    words = {word for example in examples for word in example.text.split()}
    assert (len(concepts), sum(concept.size for concept in concepts)) == (len(words) // 100, len(words))
