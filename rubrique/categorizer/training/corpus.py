"""What profiles are made from: the labelled documents' vectors, the graph, and the categories' names."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis.analyzer import analyzer_for
from rubrique.analysis.tfidf import NO_TERM
from rubrique.analysis.vocabulary import Vocabulary
from rubrique.arrays import Floats, Ints, Keys
from rubrique.categorizer.training.vectors import Vectors
from rubrique.errors import InputError
from rubrique.taxonomy.folding import FoldedTaxonomy
from rubrique.taxonomy.taxonomy import Taxonomy

_NAME_TERMS = 10


@dataclass(frozen=True)
class Names:
    """A row for each category: the words of its name, then its pairs of words, the rarest first."""

    terms: Ints
    idf: Floats
    lengths: Ints  # In words.
    known_share: Floats  # Of the name's words.

    def pooled(self, holders: Floats, sizes: Floats) -> Floats:
        """For each term, the share of members that hold it, over all the categories with it in their name.

        A small category borrows from that: "alumni" is never in the text.
        """
        is_term = self.terms != NO_TERM
        pooled = np.zeros(self.terms.shape, np.float32)
        holders = holders[is_term]
        sizes = np.maximum(sizes.repeat(is_term.sum(axis=1)), holders)
        terms = self.terms[is_term]
        groups = np.unique(terms).searchsorted(terms)
        held = np.bincount(groups, holders / (sizes + 2)) + 0.25
        pooled[is_term] = (held / (np.bincount(groups, sizes / (sizes + 2)) + 0.5))[groups]
        return pooled

    def facts(
        self, rows: slice, pooled: Floats, holders: Floats, sizes: Floats, articles: int
    ) -> tuple[Floats, Floats]:
        """Profiles.name_facts, and weights for the index, given how many members hold each term."""
        holders = holders[rows]
        idf = self.idf[rows]
        is_pair = self.lengths[rows] == 2
        sizes = np.maximum(sizes[rows, None], holders)
        usual = ((holders + 2 * pooled[rows]) / (sizes + 2)).clip(max=0.999)  # Features take log(1 - usual).
        precision = np.minimum((holders + 0.3) / (articles * np.exp(-idf) + 1), 1)
        words = idf * (self.lengths[rows] == 1)
        facts = np.stack([words, is_pair, usual, precision], axis=1, dtype=np.float32)
        indexed = usual * (words + 2 * is_pair)
        return facts, indexed / (indexed.sum(axis=1, keepdims=True) + 1e-9)


def analyze_names(names: Iterable[Keys], count: int, vocabulary: Vocabulary) -> Names:
    terms = np.full((count, _NAME_TERMS), NO_TERM, np.int32)
    idf = np.zeros(terms.shape, np.float32)
    lengths = np.zeros(terms.shape, np.int8)
    known_share = np.zeros(count, np.float32)
    for row, name in enumerate(map(vocabulary.vector, names)):
        order = np.lexsort((-name.idf, name.lengths))
        order = order[name.lengths[order] < 3][:_NAME_TERMS]
        place = (row, slice(len(order)))
        terms[place] = name.terms[order]
        idf[place] = name.idf[order]
        lengths[place] = name.lengths[order]
        known_share[row] = name.counts @ (name.lengths == 1) / (name.word_count or 1)
    return Names(terms, idf, lengths, known_share)


@dataclass(frozen=True)
class Corpus:
    """The model numbers its articles by their position in `articles`."""

    taxonomy: Taxonomy
    folded: FoldedTaxonomy
    vocabulary: Vocabulary
    vectors: Vectors
    articles: Ints  # Their numbers in the taxonomy.
    memberships: csr_array  # Articles by categories.
    names: Names

    @classmethod
    def of(cls, taxonomy: Taxonomy, folded: FoldedTaxonomy, vocabulary: Vocabulary, vectors: Vectors) -> Self:
        filed = np.flatnonzero(np.diff(folded.memberships.indptr))
        if not len(articles := filed[taxonomy.words.lengths(filed) > 0]):
            raise InputError("No article with text is in a kept category. Lower --min-articles.")
        analyzer = analyzer_for(taxonomy.language)
        titles = (analyzer.analyze(taxonomy.titles[number]).keys for number in folded.kept)
        names = analyze_names(titles, len(folded.kept), vocabulary)
        return cls(taxonomy, folded, vocabulary, vectors, articles, folded.memberships[articles], names)
