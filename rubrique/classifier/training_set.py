"""All that a classifier has been taught."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from rubrique.analysis import analyzer_for
from rubrique.arrays import Array
from rubrique.classifier.labels import respelled
from rubrique.classifier.results import Example
from rubrique.classifier.texts import AnalyzedTexts
from rubrique.errors import InputError

# Below this share of examples with several labels or none, they are taken for accidents of filing.
_SEVERAL_LABELS_SHARE = 0.02
MOST_CLASSES = 5_000  # Training then holds several arrays of 1.2 GB.


@dataclass(frozen=True)
class TrainingSet:
    texts: AnalyzedTexts
    labels: list[list[str]]
    unlabelled: AnalyzedTexts

    @classmethod
    def of(
        cls,
        examples: Iterable[Example],
        unlabelled: Iterable[str],
        language: str,
        classes: Collection[str] = (),
    ) -> TrainingSet:
        """`classes` are those of the classifier that it extends."""
        examples, analyzer = list(examples), analyzer_for(language)
        for number, example in enumerate(examples, 1):
            if isinstance(example.labels, str) or not all(
                isinstance(label, str) and label for label in example.labels
            ):
                raise InputError(
                    f"The labels of example {number} must be a tuple of names, not {example.labels!r}."
                )
        return cls(
            AnalyzedTexts.of((example.text for example in examples), analyzer),
            [sorted(example.labels) for example in respelled(examples, classes)],
            AnalyzedTexts.of(unlabelled, analyzer),
        )

    def __add__(self, other: TrainingSet) -> TrainingSet:
        return TrainingSet(
            self.texts + other.texts, self.labels + other.labels, self.unlabelled + other.unlabelled
        )

    @cached_property
    def classes(self) -> dict[str, int]:
        """Each class's number of examples, in the order of their names."""
        return dict(sorted(Counter(label for labels in self.labels for label in labels).items()))

    @cached_property
    def members(self) -> Array:
        """Whether each example (row) is of each class (column)."""
        return membership(self.labels, list(self.classes))

    @cached_property
    def several_labels(self) -> bool:
        return sum(len(labels) != 1 for labels in self.labels) > _SEVERAL_LABELS_SHARE * len(self.labels)

    def check(self) -> None:
        if len(self.classes) < 2:
            found = f"only '{next(iter(self.classes))}'" if self.classes else "none"
            raise InputError(f"Training needs two classes or more, and the examples have {found}.")
        if len(self.classes) > MOST_CLASSES:
            raise InputError(
                f"The examples have {len(self.classes):,} classes, over the limit of {MOST_CLASSES:,}. "
                "Check that the labels are not ids."
            )
        worded = np.asarray(self.members[self.texts.lengths > 0].any(axis=0))
        if empty := [name for name, has_words in zip(self.classes, worded, strict=True) if not has_words]:
            raise InputError(f"Empty class: {', '.join(empty)}. Its texts hold no words but stop words.")

    def save(self, folder: Path) -> None:
        self.texts.save(folder / "examples")
        self.unlabelled.save(folder / "unlabelled")
        (folder / "labels.json").write_text(json.dumps(self.labels))

    @classmethod
    def load(cls, folder: Path) -> TrainingSet:
        labels = json.loads((folder / "labels.json").read_bytes())
        return cls(AnalyzedTexts.load(folder / "examples"), labels, AnalyzedTexts.load(folder / "unlabelled"))


def membership(labels: Sequence[Sequence[str]], classes: list[str]) -> Array:
    column = {name: position for position, name in enumerate(classes)}
    members = np.zeros((len(labels), len(classes)), bool)
    for row, names in enumerate(labels):
        for name in names:
            members[row, column[name]] = True
    return members
