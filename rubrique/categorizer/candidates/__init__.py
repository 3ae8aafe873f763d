"""The categories worth scoring for a text. A source of them is a module here, and an entry in SOURCES."""

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Floats, Ints
from rubrique.arrays.compiled import compiled, top_k
from rubrique.arrays.hash_table import add_key, empty_set
from rubrique.categorizer.candidates import lucene_search, nearest_articles
from rubrique.categorizer.hierarchy import Subtree
from rubrique.categorizer.index import CategoryIndex
from rubrique.categorizer.matching import match, term_lookup
from rubrique.categorizer.query import Proposal, Query, columns_of

SOURCES = (lucene_search.SOURCE, nearest_articles.SOURCE)  # Each sees the proposals of those before it.
EVIDENCE = {name: meaning for source in SOURCES for name, meaning in source.features.items()}

_COLUMN = columns_of(EVIDENCE)
_CANDIDATES = 48


def find_candidates(
    index: CategoryIndex, text: TextVector, at_least: int = 0, within: Subtree | None = None
) -> Query | None:
    query = Query(index, text, term_lookup(text.terms), max(_CANDIDATES, at_least), within)
    for source in SOURCES:
        query.proposals.append(source.propose(query))
    pool, priorities, evidence = merge(tuple(query.proposals))
    # All stay in a search of a subtree, or its categories would lose to the others.
    if not len(kept := top_k(priorities, len(priorities) if within else query.count)):
        return None
    query.categories = pool.take(kept)
    query.evidence = evidence.take(kept, axis=0)
    query.strengths = _strengths(query.evidence)
    query.matches = match(query.lookup, index.profiles.terms, query.categories)
    return query


@compiled
def merge(proposals: tuple[Proposal, ...]) -> tuple[Ints, Floats, Floats]:
    """The distinct categories, the sum of each one's priorities, and all the sources' evidence for it."""
    room = width = count = 0
    for proposal in proposals:
        room += len(proposal.categories)
        width += proposal.evidence.shape[1]
    buckets, pool = empty_set(room)
    priorities = np.zeros(room, np.float32)
    evidence = np.zeros((room, width), np.float32)
    first = 0
    for proposal in proposals:
        for item, category in enumerate(proposal.categories):
            row, count = add_key(buckets, pool, count, category)
            priorities[row] += proposal.priorities[item]
            for column in range(proposal.evidence.shape[1]):
                evidence[row, first + column] = proposal.evidence[item, column]
        first += proposal.evidence.shape[1]
    return pool, priorities[:count], evidence


@compiled
def _strengths(evidence: Floats) -> Floats:
    top_score = top_votes = 1e-9
    for row in evidence:
        top_score = max(top_score, row[_COLUMN.search_score])
        top_votes = max(top_votes, row[_COLUMN.votes])
    strengths = np.empty(len(evidence), np.float32)
    for number, row in enumerate(evidence):
        score = row[_COLUMN.search_score] / top_score
        strengths[number] = (score**4 + row[_COLUMN.votes] / top_votes) / 2
    return strengths
