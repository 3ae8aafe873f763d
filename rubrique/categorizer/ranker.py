"""A small neural network: a candidate's features in, the probability that it is right out."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from rubrique.arrays import Floats
from rubrique.errors import ModelError
from rubrique.store import Build

RANKER_FILE = "ranker.npz"


@dataclass(frozen=True)
class Ranker:
    features: list[str]  # The names of its inputs.
    layers: list[tuple[Floats, Floats]]  # Weights and biases, with a rectifier between layers.

    def log_odds(self, features: Floats) -> Floats:
        values = features
        for number, (weights, biases) in enumerate(self.layers):
            values = (np.maximum(values, 0, out=values) if number else values) @ weights
            values += biases
        return values[:, 0]

    def probabilities(self, features: Floats) -> Floats:
        return np.reciprocal(1 + np.exp(np.minimum(-self.log_odds(features), 60)))

    def save(self, folder: Path) -> None:
        np.savez(folder / RANKER_FILE, *(array for layer in self.layers for array in layer))

    @classmethod
    def load(cls, name: str, build: Build, features: list[str]) -> Self:
        """Refuses a ranker that was trained on other features than those."""
        with build.open(RANKER_FILE) as file, np.load(file) as archive:
            arrays = list(archive.values())
        trained_on = build.manifest["features"]
        if trained_on != features or len(arrays[0]) != len(features):
            differing = ", ".join(sorted(set(trained_on) ^ set(features))) or "their order or number"
            raise ModelError(
                f"The ranker of '{name}' does not read this release's features: they differ in {differing}. "
                "Build it again."
            )
        return cls(features, list(zip(arrays[::2], arrays[1::2], strict=True)))
