"""Why a category was chosen: the text's terms that its profile shares, and its articles nearest the text."""

import re
from collections.abc import Callable

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Array, Ints
from rubrique.arrays.compiled import compiled, top_k
from rubrique.arrays.hash_table import find_key
from rubrique.categorizer.matching import Matches, TermLookup, match, unpacked
from rubrique.categorizer.query import Query

_TERMS = 5
_ARTICLES = 3
_MIN_GAIN = 0.1  # Of the best term's. Under it come words such as "from".
_TWO_SENTENCES = re.compile(r"\w{4}\. ")  # Unlike "St. Louis".


def top_terms(query: Query, categories: Ints, surface_forms: Callable[[Ints], list[str]]) -> list[list[str]]:
    """For each category, the terms that add most to its cosine."""
    profiles = query.index.profiles
    matches = match(query.lookup, profiles.terms, categories)
    chosen, runs = _top_terms(
        query.text, query.lookup, matches, profiles.weights, profiles.name_terms, categories
    )
    terms = [term.lower() for term in surface_forms(runs)]
    terms = ["" if ". " in term and _TWO_SENTENCES.search(term) else term for term in terms]
    terms.append("")  # For the padding.
    return [list(filter(None, map(terms.__getitem__, own))) for own in chosen.tolist()]


@compiled
def _top_terms(
    text: TextVector,
    lookup: TermLookup,
    matches: Matches,
    weights: Array,
    names: Ints,
    categories: Ints,
) -> tuple[Ints, Ints]:
    """For each category its runs of words, padded with -1; and each run's first and last position."""
    chosen = np.full((len(categories), _TERMS), -1, np.int64)
    runs = np.empty((len(categories) * _TERMS, 2), np.int64)
    run_of = np.full(len(text.terms), -1, np.int64)
    size = 0
    for number, category in enumerate(categories):
        count = 0
        for entry in _by_gain(text, lookup, matches, number, weights[category], names[category]):
            first = text.positions[entry]
            last = text.positions[entry] + text.lengths[entry] - 1
            overlaps = False
            for other in chosen[number, :count]:
                overlaps |= first <= runs[other, 1] and runs[other, 0] <= last
            if count < _TERMS and not overlaps:
                if run_of[entry] < 0:
                    run_of[entry] = size
                    runs[size, 0] = first
                    runs[size, 1] = last
                    size += 1
                chosen[number, count] = run_of[entry]
                count += 1
    return chosen, runs[:size]


@compiled
def _by_gain(
    text: TextVector, lookup: TermLookup, matches: Matches, row: int, weights: Array, name: Ints
) -> Ints:
    """The text's entries that add most to a category's cosine or, if none does, those of its name."""
    first = matches.starts[row]
    gains = text.weights[matches.entries[first : matches.starts[row + 1]]]
    for item in range(len(gains)):
        gains[item] *= unpacked(weights[matches.columns[first + item]])
    order = top_k(gains, 3 * _TERMS)
    entries = np.empty(3 * _TERMS + len(name), np.int64)
    count = 0
    for item in order:
        entries[count] = matches.entries[first + item]
        count += gains[item] >= _MIN_GAIN * gains[order[0]]
    for term in name[: 0 if count else len(name)]:
        entries[count] = find_key(lookup.buckets, lookup.terms, term)
        count += entries[count] >= 0
    return entries[:count]


def nearest_members(query: Query, categories: Ints) -> list[list[int]]:
    """For each category, its own articles among the text's nearest."""
    articles = query.index.articles
    neighbours = query.neighbours
    if query.semantic_neighbours is not None:
        neighbours = np.concatenate((neighbours, query.semantic_neighbours))
    members = _members(categories, neighbours, articles.starts, articles.categories)
    return [[article for article in dict.fromkeys(own) if article >= 0] for own in members.tolist()]


@compiled
def _members(categories: Ints, neighbours: Ints, starts: Ints, categories_of: Ints) -> Ints:
    members = np.full((len(categories), _ARTICLES), -1, np.int64)
    for number, category in enumerate(categories):
        count = 0
        for article in neighbours:
            for own in categories_of[starts[article] : starts[article + 1]]:
                if own == category and count < _ARTICLES:
                    members[number, count] = article
                    count += 1
    return members
