"""From a text to its categories' scores, by each method."""

from itertools import islice
from typing import NamedTuple

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Floats, Ints
from rubrique.arrays.compiled import top_k
from rubrique.categorizer.acceptance import shipped_acceptance
from rubrique.categorizer.acceptance.graph import ANCESTRY, Ancestry
from rubrique.categorizer.acceptance.shortlist import Shortlist, shortlist
from rubrique.categorizer.candidates import find_candidates
from rubrique.categorizer.features import GROUPS, FeatureSet
from rubrique.categorizer.hierarchy import PAPER_THRESHOLD, Subtree, Threshold
from rubrique.categorizer.index import CategoryIndex
from rubrique.categorizer.language_fit import WordFrequencies, language_confidence
from rubrique.categorizer.matching import cosines
from rubrique.categorizer.query import Query
from rubrique.categorizer.ranker import Ranker
from rubrique.categorizer.semantic_index import SemanticIndex
from rubrique.errors import InputError
from rubrique.results import MAX_LIMIT, METHODS, Method
from rubrique.store import Build

_MIN_CONFIDENCE = 0.01  # Not 0, so that `filter: false` still has an order to give.
_SHORTLIST = 40
_USUALLY_KNOWN = 0.85  # Of a text's words, in a wiki that covers its subject.


class Text(NamedTuple):
    """A text, as each kind of evidence reads it."""

    characters: str
    terms: TextVector
    stop_words: int


class Scored(NamedTuple):
    query: Query
    scores: dict[int, float]  # By category number, best first.
    threshold: Threshold


class Scorer:
    """Threads may share it."""

    def __init__(self, name: str, build: Build, index: CategoryIndex) -> None:
        manifest = build.manifest
        self._name = name
        self._index = index
        self._features = FeatureSet(GROUPS)
        self._ranker = Ranker.load(name, build, self._features.names)
        self._filing_threshold = Threshold(**manifest["cut"])
        self._ancestry = Ancestry.load(build.folder / ANCESTRY) if manifest["has_ancestry"] else None
        self._semantics = SemanticIndex(build.folder) if manifest["encoder"] else None
        self._is_tiny = manifest["ranker"] == "fixed blend"
        self.frequencies = WordFrequencies(**manifest["word_frequencies"])
        self.methods = [method for method in METHODS if method != "encoder" or self._semantics]

    def score(self, text: Text, limit: int, method: Method, within: Subtree | None = None) -> Scored | None:
        """None if the text has no term of any category."""
        if method not in self.methods:
            raise InputError(
                f"'{self._name}' was built without an encoder. Build it again with one.", "method"
            )
        if self._ancestry and method in ("ranked", "encoder"):
            vectors = 2 if method == "encoder" else int(bool(self._semantics))
            return self._by_acceptance(text, limit, vectors, within)
        if not (query := find_candidates(self._index, text.terms, limit, within)):
            return None
        if method == "profile":
            scores = cosines(
                query.matches, self._index.profiles.weights, query.categories, text.terms.weights
            )
            return Scored(query, _best(query, query.categories, scores, limit), PAPER_THRESHOLD)
        scores = self._ranker.probabilities(self._features.compute(query)) * self.confidence(text)
        return Scored(query, _best(query, query.categories, scores, limit), self._filing_threshold)

    def shortlist(
        self, text: Text, vectors: int, within: Subtree | None = None, size: int = _SHORTLIST
    ) -> Shortlist | None:
        """With that many of the text's vectors."""
        assert self._ancestry
        if not (query := find_candidates(self._index, text.terms, size, within)):
            return None
        features = self._features.compute(query)
        embedded = (
            self._semantics.vectors(text.characters, vectors > 1) if self._semantics and vectors else []
        )
        filing = self._ranker.probabilities(features)
        return shortlist(query, filing, features, self._ancestry, self._semantics, embedded, size)

    def _by_acceptance(self, text: Text, limit: int, vectors: int, within: Subtree | None) -> Scored | None:
        acceptance = shipped_acceptance(vectors)
        confidence = self.confidence(text)
        if self._is_tiny:  # Its nearest subject seldom is the text's, unless it knows most of the words.
            known = self.frequencies.language_fit(text.terms, text.stop_words).known
            confidence *= min(1, known / _USUALLY_KNOWN) ** 3

        def best(found: Shortlist) -> dict[int, float]:
            scores = acceptance.probabilities(found.features()) * confidence
            return _best(found.query, found.categories, scores, limit)

        if not (found := self.shortlist(text, vectors, within)):
            return None
        scores = best(found)
        if scores and limit > _SHORTLIST and (longer := self.shortlist(text, vectors, within, MAX_LIMIT)):
            # Features compare candidates. The others come after, so that a longer answer starts the same.
            lowest = min(scores.values())
            more = (
                (category, min(score, lowest))
                for category, score in best(longer).items()
                if category not in scores
            )
            scores |= dict(islice(more, limit - len(scores)))
        return Scored(found.query, scores, acceptance.threshold)

    def confidence(self, text: Text) -> float:
        """That the text is in the model's language."""
        return max(
            language_confidence(self.frequencies.common_share(text.terms, text.stop_words)), _MIN_CONFIDENCE
        )


def _best(query: Query, categories: Ints, scores: Floats, limit: int) -> dict[int, float]:
    if query.within:
        scores *= query.within.holds[categories]
    rows = top_k(scores, limit)
    return dict(zip(categories[rows].tolist(), scores[rows].tolist(), strict=True))
