"""One trained classifier: texts in, labels and their reasons out."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, batched
from typing import Self

import numpy as np

from rubrique.analysis.analyzer import Analyzer, analyzer_for, excerpt
from rubrique.arrays import Floats, Ints, read_only, top
from rubrique.arrays.compiled import compiled, top_k
from rubrique.classifier.model import Model, probabilities
from rubrique.classifier.terms import Rows
from rubrique.classifier.tokens import WordLookup
from rubrique.classifier.training import check_recipe, fit
from rubrique.classifier.training_set import TrainingSet
from rubrique.errors import InputError, NotFoundError
from rubrique.results import (
    DEFAULT_CONCEPT_WORDS,
    DEFAULT_LABELS,
    Classification,
    Concept,
    DecidingConcept,
    Example,
    Label,
    Recipe,
)
from rubrique.store import Build

_TEXTS_PER_BATCH = 256


class TrainedClassifier:
    """Threads may share one."""

    def __init__(self, name: str, classes: list[str], analyzer: Analyzer, model: Model) -> None:
        self.name = name
        self.classes = classes
        self._lookup = WordLookup(model.terms.words, analyzer)
        self._model = model
        self._explainer = Explainer(model)

    @classmethod
    def fit(
        cls, examples: Iterable[Example], recipe: Recipe | None = None, unlabelled: Iterable[str] = ()
    ) -> Self:
        """Train one in memory, without storing it."""
        recipe = recipe or Recipe()
        check_recipe(recipe)
        data = TrainingSet.of(examples, unlabelled, recipe.language)
        return cls("", list(data.classes), analyzer_for(recipe.language), fit(data, recipe))

    @classmethod
    def open(cls, name: str, build: Build) -> Self:
        return cls(
            name,
            list(build.manifest["classes"]),
            analyzer_for(build.manifest["language"], build.manifest["analysis"]),
            Model.load(build.folder),
        )

    def predict(self, texts: Iterable[str]) -> list[tuple[str, ...]]:
        """Each text's best label and, if texts may have several, the others likelier than not."""
        labels: list[tuple[str, ...]] = []
        for _, scores in self._scored(texts):
            if not self._model.several_labels:
                labels += [(self.classes[best],) for best in scores.argmax(axis=1).tolist()]
                continue
            for row in scores:
                labels.append(
                    tuple(self.classes[best] for best in top(row, max(1, (row > 0).sum())).tolist())
                )
        return labels

    def classify(self, text: str, limit: int = DEFAULT_LABELS) -> Classification:
        if not text or text.isspace():
            raise InputError("The text is empty.", "text")
        return next(self.classify_many([text], limit))

    def classify_many(self, texts: Iterable[str], limit: int = DEFAULT_LABELS) -> Iterator[Classification]:
        """In order, and lazily. A text with no known word gets the classes' usual chances."""
        if limit < 1:
            raise InputError(f"The limit must be 1 or more, not {limit}.", "limit")
        for vectors, scores in self._scored(texts):
            ends = [0, *accumulate(vectors.lengths.tolist())]
            chances = probabilities(scores, self._model.several_labels)
            for row, ranked in enumerate((-scores).argsort(kind="stable")[:, :limit].tolist()):
                entries = slice(ends[row], ends[row + 1])
                yield Classification(
                    self.name,
                    [Label(self.classes[best], round(chances.item(row, best), 4)) for best in ranked],
                    self._explainer.concepts(vectors.columns[entries], vectors.values[entries], ranked[0]),
                )

    def concepts(self, words: int | None = DEFAULT_CONCEPT_WORDS) -> list[Concept]:
        """Every concept, with that many of its words, or all."""
        return [self.concept(number, words) for number in range(len(self._model.word_concepts))]

    def concept(self, number: int, words: int | None = None) -> Concept:
        word_concepts = self._model.word_concepts
        if not 0 <= number < len(word_concepts):
            raise NotFoundError(
                f"'{self.name}' has no concept {number}. It has {len(word_concepts)}, numbered from 0."
            )
        members = word_concepts.words(number)
        label = self.classes[self._model.weights[members[:WORDS_SHOWN]].sum(axis=0).argmax()]
        spelled = [word_concepts.spellings[word] for word in members[:words].tolist()]
        return Concept(number, label, len(members), spelled)

    def _scored(self, texts: Iterable[str]) -> Iterator[tuple[Rows, Floats]]:
        if isinstance(texts, str):
            raise InputError("Give a list of texts, not one text.", "texts")
        for batch in batched(map(excerpt, texts), _TEXTS_PER_BATCH, strict=False):
            vectors = self._model.terms.vectors(self._lookup.tokens(batch))
            yield vectors, vectors.times(self._model.weights) + self._model.bias


WORDS_SHOWN = 8
_OWN_WORDS_SHOWN = 5
_CONCEPTS = 3


class Explainer:
    """Finds the concepts whose words in a text raise a label's score most above the others'."""

    def __init__(self, model: Model) -> None:
        self._spellings = model.word_concepts.spellings
        concepts = model.word_concepts.tables
        self._tables = tuple(
            map(read_only, (model.weights, concepts.of_word, concepts.members, concepts.starts))
        )

    def concepts(self, columns: Ints, values: Floats, label: int) -> list[DecidingConcept]:
        """From the entries of a text's vector."""
        shares, rows = _top_concepts(columns, values, label, *self._tables)
        return [
            DecidingConcept(concept, round(share, 4), [self._spellings[word] for word in words if word >= 0])
            for share, (concept, *words) in zip(shares.tolist(), rows.tolist(), strict=True)
        ]


@compiled
def _top_concepts(
    columns: Ints, values: Floats, label: int, weights: Floats, concept_of: Ints, members: Ints, starts: Ints
) -> tuple[Floats, Ints]:
    """Each concept's share of the evidence; and a row with its number, then its words, padded with -1."""
    evidence = np.zeros(len(columns), np.float32)
    sums = np.zeros(len(starts) - 1, np.float32)
    for item, word in enumerate(columns):
        if word < len(concept_of) and concept_of[word] >= 0:
            mean = np.float32(0)
            for other in range(weights.shape[1]):
                mean += weights[word, other]
            evidence[item] = values[item] * (weights[word, label] - mean / weights.shape[1])
            sums[concept_of[word]] += evidence[item]
    chosen = top_k(sums, _CONCEPTS)
    total = 0.0
    for value in sums:
        total += max(float(value), 0.0)
    shares = np.empty(len(chosen))
    rows = np.full((len(chosen), 1 + WORDS_SHOWN), -1, np.int64)
    own = np.empty_like(evidence)
    for number, concept in enumerate(chosen):
        shares[number] = sums[concept] / total
        rows[number, 0] = concept
        for item, word in enumerate(columns):
            own[item] = evidence[item] if evidence[item] > 0 and concept_of[word] == concept else 0
        for item in top_k(own, _OWN_WORDS_SHOWN):
            _show(rows[number, 1:], int(columns[item]))
        for word in members[starts[concept] : starts[concept + 1]][:WORDS_SHOWN]:
            _show(rows[number, 1:], int(word))
    return shares, rows


@compiled
def _show(shown: Ints, word: int) -> None:
    for place, other in enumerate(shown):
        if other < 0 or other == word:
            shown[place] = word
            return
