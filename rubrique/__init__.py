"""Give any text its Wikipedia categories."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from rubrique.errors import InputError, ModelError, NotFoundError, RubriqueError
from rubrique.results import (
    Categorization,
    Category,
    CategoryDetails,
    Classification,
    Concept,
    DecidingConcept,
    Edge,
    Example,
    Label,
    ModelSummary,
    Recipe,
    Topic,
    TrainingSummary,
    Translation,
)

if TYPE_CHECKING:
    from rubrique.categorizer.categorizer import Categorizer
    from rubrique.classifier.classifier import Classifier, ClassifierSummary
    from rubrique.classifier.evaluation import (
        ClassifierEvaluation,
        confusion_svg,
        evaluate_labels,
        split_examples,
    )
    from rubrique.classifier.trained import TrainedClassifier
    from rubrique.settings import Settings, load_settings

__all__ = [
    "Categorization", "Categorizer", "Category", "CategoryDetails", "Classification", "Classifier",
    "ClassifierEvaluation", "ClassifierSummary", "Concept", "DecidingConcept", "Edge", "Example",
    "InputError", "Label", "ModelError", "ModelSummary", "NotFoundError", "Recipe", "RubriqueError",
    "Settings", "Topic", "TrainedClassifier", "TrainingSummary", "Translation", "confusion_svg",
    "evaluate_labels", "load_settings", "split_examples",
]  # fmt: skip

# Imported on first use, so that `rubrique --help` loads neither NumPy nor pydantic.
_LAZY = {
    "categorizer.categorizer": ["Categorizer"],
    "classifier.classifier": ["Classifier", "ClassifierSummary"],
    "classifier.evaluation": ["ClassifierEvaluation", "confusion_svg", "evaluate_labels", "split_examples"],
    "classifier.trained": ["TrainedClassifier"],
    "settings": ["Settings", "load_settings"],
}


def __getattr__(name: str) -> Any:
    for module, names in _LAZY.items():
        if name in names:
            return getattr(import_module(f"rubrique.{module}"), name)
    raise AttributeError(f"module 'rubrique' has no attribute {name!r}")
