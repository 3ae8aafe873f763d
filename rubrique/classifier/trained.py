"""One trained classifier: texts in, labels and their reasons out."""

from collections.abc import Iterable, Iterator
from itertools import accumulate, islice
from typing import Self

from rubrique.analysis import analyzer_for, excerpt
from rubrique.arrays import Floats, top
from rubrique.classifier.deciding import WORDS_SHOWN, Explainer
from rubrique.classifier.lookup import WordLookup
from rubrique.classifier.model import Model, probabilities
from rubrique.classifier.results import (
    DEFAULT_CONCEPT_WORDS,
    DEFAULT_LABELS,
    Classification,
    Concept,
    Example,
    Label,
    Recipe,
)
from rubrique.classifier.rows import Rows
from rubrique.classifier.training import check_recipe, fit
from rubrique.classifier.training_set import TrainingSet
from rubrique.errors import InputError, NotFoundError
from rubrique.store import Build

_TEXTS_AT_ONCE = 256


class TrainedClassifier:
    """Threads may share one."""

    def __init__(self, name: str, classes: list[str], language: str, model: Model) -> None:
        self.name = name
        self.classes = classes
        self._lookup = WordLookup(model.terms.words, analyzer_for(language))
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
        return cls("", list(data.classes), recipe.language, fit(data, recipe))

    @classmethod
    def open(cls, name: str, build: Build) -> Self:
        return cls(
            name, list(build.manifest["classes"]), build.manifest["language"], Model.load(build.folder)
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
        return [self.concept(number, words) for number in range(len(self._model.lexicon))]

    def concept(self, number: int, words: int | None = None) -> Concept:
        lexicon = self._model.lexicon
        if not 0 <= number < len(lexicon):
            raise NotFoundError(
                f"'{self.name}' has no concept {number}. It has {len(lexicon)}, numbered from 0."
            )
        members = lexicon.words(number)
        label = self.classes[self._model.weights[members[:WORDS_SHOWN]].sum(axis=0).argmax()]
        return Concept(number, label, len(members), lexicon.spelled(members[:words].tolist()))

    def _scored(self, texts: Iterable[str]) -> Iterator[tuple[Rows, Floats]]:
        if isinstance(texts, str):
            raise InputError("Give a list of texts, not one text.", "texts")
        remaining = map(excerpt, texts)
        while batch := list(islice(remaining, _TEXTS_AT_ONCE)):
            vectors = self._model.terms.vectors(self._lookup.tokens(batch))
            yield vectors, vectors.times(self._model.weights) + self._model.bias
