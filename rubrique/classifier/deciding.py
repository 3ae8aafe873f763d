"""Why a label was chosen: the concepts whose words in the text raise its score most above the others'."""

import numpy as np

from rubrique.arrays import Floats, Ints, read_only
from rubrique.choosing import best
from rubrique.classifier.model import Model
from rubrique.classifier.results import DecidingConcept
from rubrique.compiled import compiled

WORDS_SHOWN = 8
_OWN_WORDS_SHOWN = 5
_CONCEPTS = 3


class Explainer:
    def __init__(self, model: Model) -> None:
        self._spellings, concepts = model.lexicon.spellings, model.lexicon.concepts
        self._tables = tuple(
            map(read_only, (model.weights, concepts.of_word, concepts.members, concepts.starts))
        )

    def concepts(self, columns: Ints, values: Floats, label: int) -> list[DecidingConcept]:
        """From the entries of a text's vector."""
        shares, rows = _deciding(columns, values, label, *self._tables)
        return [
            DecidingConcept(concept, round(share, 4), [self._spellings[word] for word in words if word >= 0])
            for share, (concept, *words) in zip(shares.tolist(), rows.tolist(), strict=True)
        ]


@compiled
def _deciding(
    columns: Ints, values: Floats, label: int, weights: Floats, concept_of: Ints, members: Ints, starts: Ints
) -> tuple[Floats, Ints]:
    """Each concept's share of the evidence; and a row with its number, then its words, padded with -1."""
    evidence, sums = np.zeros(len(columns), np.float32), np.zeros(len(starts) - 1, np.float32)
    for item, word in enumerate(columns):
        if word < len(concept_of) and concept_of[word] >= 0:
            mean = np.float32(0)
            for other in range(weights.shape[1]):
                mean += weights[word, other]
            evidence[item] = values[item] * (weights[word, label] - mean / weights.shape[1])
            sums[concept_of[word]] += evidence[item]
    chosen, total = best(sums, _CONCEPTS), 0.0
    for value in sums:
        total += max(float(value), 0.0)
    shares, rows = np.empty(len(chosen)), np.full((len(chosen), 1 + WORDS_SHOWN), -1, np.int64)
    own = np.empty_like(evidence)
    for number, concept in enumerate(chosen):
        shares[number], rows[number, 0] = sums[concept] / total, concept
        for item, word in enumerate(columns):
            own[item] = evidence[item] if evidence[item] > 0 and concept_of[word] == concept else 0
        for item in best(own, _OWN_WORDS_SHOWN):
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
