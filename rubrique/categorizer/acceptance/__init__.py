"""The second stage of ranking: the probability that a reader would accept a category as a tag for a text.

The first stage learns from each wiki where its editors would file a text. No wiki says what readers accept,
so this stage's networks ship with Rubrique. benchmarks/real_text/fitting.py fits them.
"""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Self

import numpy as np

from rubrique.arrays import Floats
from rubrique.categorizer.hierarchy import Threshold
from rubrique.categorizer.ranker import Ranker

NETWORKS_FILE = files(__name__) / "networks.json"


@dataclass(frozen=True)
class Acceptance:
    ranker: Ranker  # It puts the most fitting category before a broader one that is as surely right.
    calibration: Floats  # Two rising rows: its log odds, and the probabilities that they stand for.
    threshold: Threshold

    @classmethod
    def of(cls, stored: dict[str, Any]) -> Self:
        layers = [
            (np.array(rows, np.float32), np.array(biases, np.float32)) for rows, biases in stored["layers"]
        ]
        threshold = Threshold(*stored["threshold"])._replace(keeps_context=False)
        return cls(Ranker(stored["features"], layers), np.array(stored["calibration"]), threshold)

    def probabilities(self, features: Floats) -> Floats:
        chances: Floats = np.interp(self.ranker.log_odds(features), *self.calibration)
        return chances


@cache
def shipped_acceptance(vectors: int) -> Acceptance:
    """For a text with that many vectors."""
    return Acceptance.of(json.loads(NETWORKS_FILE.read_bytes())[vectors])
