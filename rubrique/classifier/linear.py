"""The default method: three linear models, blended into one.

A support vector machine and naive Bayes read the terms, and a regression reads the concepts.
Cross-validation on the examples tells how much each counts.
"""

from collections.abc import Iterator
from itertools import islice

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from rubrique.arrays import Array, Floats, Ints
from rubrique.classifier.concept_space import ConceptSpace
from rubrique.classifier.model import Model, WordConcepts, probabilities
from rubrique.classifier.selection import Selection, select_terms
from rubrique.classifier.svm import fit_svm, gather, scatter
from rubrique.classifier.training_set import TrainingSet
from rubrique.results import Recipe

_USUAL_WEIGHTS = {"terms": 4.0, "bayes": 2.0, "concepts": 2.0}
_FOLDS = 5
# Folds are run while the work, in vector entries times classes, is under this. A large corpus needs just one.
_FOLD_WORK = 15_000_000
_BAYES_SMOOTHING = 0.4
_BAYES_SCALE = 0.1  # Brings its scores to the range of the others'.


def fit_linear(data: TrainingSet, recipe: Recipe) -> Model:
    texts = data.texts + data.unlabelled
    members = data.members
    selection = select_terms(texts, len(members), len(data.classes))
    concepts = ConceptSpace.learn(
        selection.vectors[:, : len(selection.kept_words)], recipe.concepts, recipe.seed
    )

    held_out = []
    scores = []
    affordable = 1 + _FOLD_WORK // (int(selection.vectors.indptr[len(members)]) * len(data.classes))
    for training, tested in islice(_folds(members, data.several_labels, recipe.seed), affordable):
        vectors = selection.vectors[tested]
        held_out.append(tested)
        scores.append(
            [vectors @ weights + bias for weights, bias in _models(selection, concepts, members, training)]
        )
    usual = np.array(list(_USUAL_WEIGHTS.values()))
    shares: Floats = usual
    bias: Floats = np.zeros(len(data.classes))
    if held_out:
        shares, bias = fit_blend(
            np.concatenate(scores, axis=1), members[np.concatenate(held_out)], usual, data.several_labels
        )

    weights = np.zeros((selection.terms.width, len(data.classes)), np.float32)
    everything = np.arange(len(members))
    for share, (model_weights, model_bias) in zip(
        shares.tolist(), _models(selection, concepts, members, everything), strict=True
    ):
        weights += np.multiply(model_weights, share, out=model_weights)
        bias = bias + share * model_bias
    spellings = [texts.spellings[word] for word in selection.kept_words.tolist()]
    word_concepts = WordConcepts.of(spellings, concepts.words, concepts.nearest, concepts.typicality)
    report = {
        f"{name}_weight": round(share, 3) for name, share in zip(_USUAL_WEIGHTS, shares.tolist(), strict=True)
    }
    return Model(selection.terms, weights, bias, data.several_labels, word_concepts, report)


def _folds(members: Array, several_labels: bool, seed: int) -> Iterator[tuple[Ints, Ints]]:
    """Rows to learn from and rows to test on, stratified."""
    order = np.random.default_rng(seed).permutation(len(members))
    order = order[members[order].argmax(axis=1).argsort(kind="stable")]
    for fold in range(_FOLDS):
        tested = order[fold::_FOLDS]
        training = np.sort(np.delete(order, np.s_[fold::_FOLDS]))
        # A class's only example, once held out, could only teach the blend to doubt everything.
        fair = ~members[tested][:, ~members[training].any(axis=0)].any(axis=1)
        tested = tested[fair if several_labels else fair & members[tested].any(axis=1)]
        if len(tested):
            yield training, tested


def _models(
    selection: Selection, concepts: ConceptSpace, members: Array, rows: Ints
) -> Iterator[tuple[Floats, Floats]]:
    """Each model's weights and biases, as learned from those rows."""
    # By column, a product runs through the many terms in order and jumps only among the few texts.
    vectors = selection.vectors[rows].tocsc()
    parts = selection.parts
    members = members[rows]
    in_classes = csr_array(np.column_stack([members, np.ones(len(rows), bool)]), dtype=np.float32)
    mass = (vectors.T @ in_classes).toarray()
    scatter(parts, mass, mass)
    yield fit_svm(vectors, parts, members, mass)
    lift = _log_lift(mass[:, :-1], mass[:, -1:])
    del mass
    yield gather(parts, lift, lift), np.zeros(members.shape[1])
    del lift
    by_word, bias = concepts.regress(rows, members)
    weights = np.zeros((vectors.shape[1], members.shape[1]), np.float32)
    weights[concepts.words] = by_word
    yield weights, bias


def _log_lift(inside: Floats, total: Floats) -> Floats:
    """Naive Bayes weights, smoothed toward each feature's overall rate, which is fair to small classes."""
    share = (inside.sum(axis=0) + 1) / (total.sum() + 2)
    lift: Floats = inside / share
    lift += _BAYES_SMOOTHING
    np.log(lift, out=lift)
    lift -= lift.mean(axis=1, keepdims=True)
    lift *= _BAYES_SCALE
    return lift


# A handful of examples cannot settle the weights, so they are drawn toward their usual values.
_WEIGHT_PULL = 1.0
_SHARED_BIAS_PULL = 0.01
_CLASS_BIAS_PULL = 20.0


def fit_blend(scores: Floats, members: Array, usual: Floats, several_labels: bool) -> tuple[Floats, Floats]:
    """A weight for each model and a bias for each class, from scores by model, text and class."""
    models, texts, classes = scores.shape
    truth = members if several_labels else members / members.sum(axis=1, keepdims=True)
    flat = scores.reshape(models, -1).astype(np.float64)
    start = np.concatenate([usual, np.zeros(1 + classes)])
    pull = np.repeat([_WEIGHT_PULL, _SHARED_BIAS_PULL, _CLASS_BIAS_PULL], [models, 1, classes])

    def loss_and_gradient(point: Floats) -> tuple[float, Floats]:
        logits = (point[:models] @ flat).reshape(texts, classes) + (point[models] + point[models + 1 :])
        chances = probabilities(logits, several_labels)
        given = np.where(members, chances, 1 - chances) if several_labels else chances
        loss = -np.sum(np.log(given + 1e-300) * (1 if several_labels else truth))
        errors = chances - truth
        drift = point - start
        gradient = np.concatenate([flat @ errors.ravel(), [errors.sum()], errors.sum(axis=0)])
        return (loss + pull @ drift**2 / 2) / texts, (gradient + pull * drift) / texts

    bounds = [(0.0, np.inf)] * models + [(-np.inf, np.inf)] * (1 + classes)
    best = minimize(
        loss_and_gradient, start, jac=True, method="L-BFGS-B", bounds=bounds, options={"maxiter": 50}
    ).x
    return best[:models], best[models] + best[models + 1 :]
