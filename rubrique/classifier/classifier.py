"""The public way to train, extend and use the classifiers of a data folder."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from zipfile import BadZipFile

from rubrique.analysis.analyzer import ANALYSIS_VERSION
from rubrique.classifier.trained import TrainedClassifier
from rubrique.classifier.training import check_recipe, fit
from rubrique.classifier.training_set import TrainingSet
from rubrique.errors import InputError, ModelError, NotFoundError
from rubrique.lucene.jvm import lucene_version, use_binding
from rubrique.results import DEFAULT_LABELS, Classification, Example, Recipe, TrainingSummary
from rubrique.settings import Settings, load_settings
from rubrique.store import Build
from rubrique.store.kinds import CLASSIFIER
from rubrique.store.registry import ModelCache, Registry


@dataclass(frozen=True, slots=True)
class ClassifierSummary:
    name: str
    language: str
    sample: bool
    built: str
    method: str
    classes: list[str]
    examples: int


class Classifier:
    """Puts texts in the user's own classes.

    Threads may share one. Classifiers are opened on first use, and again when they are retrained.
    """

    def __init__(self, data_dir: str | Path | None = None, *, settings: Settings | None = None) -> None:
        settings = settings or load_settings()
        use_binding(settings.binding)
        folder = Path(data_dir).expanduser() if data_dir else settings.data_dir
        self._own = ModelCache(Registry(folder, CLASSIFIER), TrainedClassifier.open)
        self._samples = ModelCache(Registry(folder, CLASSIFIER, samples=True), TrainedClassifier.open)

    def models(self) -> list[str]:
        """The names of the classifiers in use: the user's or, while there is none, the sample."""
        return list(self._own.versions() or self._samples.versions())

    def model(self, name: str | None = None) -> TrainedClassifier:
        """The classifier of that name or, without a name, the only one."""
        for models in (self._own, self._samples):
            versions = models.versions()
            if name in versions:
                return models.get(name, versions[name])
            if not name and len(versions) == 1:
                return models.get(*versions.popitem())
            if not name and versions:
                raise InputError(
                    f"There are several classifiers: {', '.join(versions)}. Name one.", "classifier"
                )
        raise _not_found(name, self.models())

    def summary(self, name: str) -> ClassifierSummary:
        for models in (self._own, self._samples):
            if name in models.versions():
                manifest = models.registry.stored(name).manifest
                try:
                    return ClassifierSummary(
                        name=name,
                        language=manifest["language"],
                        sample=models is self._samples,
                        built=manifest["built"],
                        method=manifest["recipe"]["method"],
                        classes=list(manifest["classes"]),
                        examples=manifest["counts"]["examples"],
                    )
                except KeyError as error:
                    raise ModelError(f"The manifest of '{name}' is damaged. Train it again.") from error
        raise _not_found(name, self.models())

    def classify(
        self, text: str, classifier: str | None = None, *, limit: int = DEFAULT_LABELS
    ) -> Classification:
        """The likeliest labels of `text`, and the concepts that decided."""
        return self.model(classifier).classify(text, limit)

    def train(
        self,
        name: str,
        examples: Iterable[Example],
        recipe: Recipe | None = None,
        unlabelled: Iterable[str] = (),
    ) -> TrainingSummary:
        """Train a classifier and store it. On any error, the previous one of that name stays."""
        recipe = recipe or Recipe()
        check_recipe(recipe)
        with self._own.registry.building(name) as build:
            return train_into(build, name, TrainingSet.of(examples, unlabelled, recipe.language), recipe)

    def extend(
        self, name: str, examples: Iterable[Example], unlabelled: Iterable[str] = ()
    ) -> TrainingSummary:
        """Add examples, of old classes or new. The result is that of training on all the examples at once."""
        registry = self._own.registry
        self.check_own(name)
        with registry.building(name) as build:
            stored = CLASSIFIER.migrated(registry.stored(name))
            try:
                data = TrainingSet.load(stored.folder)
                recipe = Recipe(**stored.manifest["recipe"])
            except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
                raise ModelError(f"The examples kept in '{name}' are damaged. Train it again.") from error
            more = TrainingSet.of(
                examples, unlabelled, recipe.language, data.classes, stored.manifest["analysis"]
            )
            return train_into(build, name, data + more, recipe, stored.manifest["analysis"])

    def delete(self, name: str) -> None:
        """Remove a classifier, with the examples that it keeps."""
        self.check_own(name)
        self._own.registry.remove(name)

    def check_own(self, name: str) -> None:
        """Raise NotFoundError unless the user has trained a classifier of that name."""
        if name not in (names := self._own.versions()):
            raise _not_found(name, names)


def _not_found(name: str | None, names: Iterable[str]) -> NotFoundError:
    missing = f"No classifier is named {name!r}." if name else "There is no classifier yet."
    listed = ", ".join(names)
    return NotFoundError(
        f"{missing} The classifiers are: {listed}." if listed else f"{missing} `rubrique train` makes one."
    )


def train_into(
    build: Build, name: str, data: TrainingSet, recipe: Recipe, analysis: int = ANALYSIS_VERSION
) -> TrainingSummary:
    """The build then holds the model and its training set."""
    model = fit(data, recipe)
    model.save(build.folder)
    data.save(build.folder)
    summary = TrainingSummary(
        name=name,
        recipe=recipe,
        classes=data.classes,
        several_labels=model.several_labels,
        counts={
            "examples": len(data.labels),
            "examples_without_words": int((data.texts.lengths == 0).sum()),
            "unlabelled_texts": len(data.unlabelled),
            "words": len(model.terms.words),
            "concepts": len(model.word_concepts),
        },
        findings=model.report,
    )
    build.manifest |= asdict(summary) | {
        "language": recipe.language,
        "analysis": analysis,
        "built": datetime.now(UTC).isoformat(timespec="seconds"),
        "lucene_version": lucene_version(),
    }
    return summary
