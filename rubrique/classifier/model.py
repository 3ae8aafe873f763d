"""What every method's training yields: a score for each class that is linear in the text's terms."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from rubrique.arrays import Floats, Ints, StoredArrays
from rubrique.classifier.terms import TermTables, WeightedTerms, WordCounts


def probabilities(scores: Floats, several_labels: bool) -> Floats:
    """A row's sum to 1, unless a text may have several labels: then each class is judged alone."""
    if several_labels:
        return np.asarray(1 / (1 + np.exp(-scores.clip(-30, 30))))
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True))


@dataclass(frozen=True)
class ConceptTables(StoredArrays):
    of_word: Ints  # -1 for none.
    members: Ints  # The words of each concept in turn, most typical first.
    starts: Ints  # Of each concept in `members`, and then its length.


@dataclass(frozen=True)
class WordConcepts:
    """The words as people write them, and the concepts that they make up."""

    spellings: list[str]
    tables: ConceptTables

    @classmethod
    def of(cls, spellings: list[str], words: Ints, concepts: Ints, typicality: Floats) -> WordConcepts:
        """Numbers the concepts from 0, leaving out those that no word chose."""
        _, concepts, sizes = np.unique(concepts, return_inverse=True, return_counts=True)
        of_word = np.full(len(spellings), -1, np.int32)
        of_word[words] = concepts
        members = words[np.lexsort((-typicality, concepts))]
        return cls(spellings, ConceptTables(of_word, members, np.append(0, sizes.cumsum())))

    def __len__(self) -> int:
        return len(self.tables.starts) - 1

    def words(self, concept: int) -> Ints:
        start, end = self.tables.starts[concept : concept + 2].tolist()
        return self.tables.members[start:end]


@dataclass(frozen=True)
class _Coefficients(StoredArrays):
    weights: Floats
    bias: Floats


@dataclass(frozen=True)
class Model:
    terms: WordCounts
    weights: Floats  # Term by class.
    bias: Floats
    several_labels: bool
    word_concepts: WordConcepts
    report: dict[str, float]  # What the training found.

    def save(self, folder: Path) -> None:
        if weighted := isinstance(self.terms, WeightedTerms):
            self.terms.tables.save(folder / "terms")
        self.word_concepts.tables.save(folder / "concepts")
        _Coefficients(self.weights, self.bias).save(folder)
        words = {"words": self.terms.words, "spellings": self.word_concepts.spellings}
        facts = {"weighted": weighted, "several_labels": self.several_labels, "report": self.report}
        (folder / "model.json").write_text(json.dumps(facts | words))

    @classmethod
    def load(cls, folder: Path) -> Model:
        facts = json.loads((folder / "model.json").read_bytes())
        terms = WordCounts(facts["words"])
        if facts["weighted"]:
            terms = WeightedTerms(facts["words"], TermTables.load(folder / "terms"))
        word_concepts = WordConcepts(facts["spellings"], ConceptTables.load(folder / "concepts"))
        stored = _Coefficients.load(folder)
        return cls(
            terms, stored.weights, stored.bias, facts["several_labels"], word_concepts, facts["report"]
        )
