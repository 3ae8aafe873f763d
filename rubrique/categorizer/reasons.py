"""Why a category was chosen: the text's terms that its profile shares, and its articles nearest the text."""

import re
from collections.abc import Callable

import numpy as np

from rubrique.arrays import Array, Ints
from rubrique.categorizer.index import Candidates, CategoryIndex
from rubrique.categorizer.matching import Finder, Matches, unpacked
from rubrique.categorizer.terms import TextVector
from rubrique.cells import cell_of
from rubrique.choosing import best
from rubrique.compiled import compiled

_TERMS = 5
_ARTICLES = 3
_LEAST_GAIN = 0.1  # Of the best term's. Under it come words such as "from".
_TWO_SENTENCES = re.compile(r"\w{4}\. ")  # Unlike "St. Louis".


def telling_terms(
    index: CategoryIndex,
    text: TextVector,
    found: Candidates,
    rows: Ints,
    spell: Callable[[Ints], list[str]],
) -> list[list[str]]:
    """For each of the candidates at `rows`, the terms that add most to its cosine."""
    profiles = index.profiles
    chosen, runs = _telling(
        text, found.finder, found.matches, profiles.weights, profiles.name_terms, found.categories, rows
    )
    terms = [term.lower() for term in spell(runs)]
    terms = ["" if ". " in term and _TWO_SENTENCES.search(term) else term for term in terms]
    terms.append("")  # For the padding.
    return [list(filter(None, map(terms.__getitem__, own))) for own in chosen.tolist()]


@compiled
def _telling(
    text: TextVector,
    finder: Finder,
    matches: Matches,
    weights: Array,
    names: Ints,
    categories: Ints,
    rows: Ints,
) -> tuple[Ints, Ints]:
    """For each row its runs of words, padded with -1; and each run's first and last position."""
    chosen, runs = np.full((len(rows), _TERMS), -1, np.int64), np.empty((len(rows) * _TERMS, 2), np.int64)
    run_of, size = np.full(len(text.terms), -1, np.int64), 0
    for number, row in enumerate(rows):
        count = 0
        for slot in _by_gain(text, finder, matches, row, weights[categories[row]], names[categories[row]]):
            first, last, overlaps = text.positions[slot], text.positions[slot] + text.lengths[slot] - 1, False
            for other in chosen[number, :count]:
                overlaps |= first <= runs[other, 1] and runs[other, 0] <= last
            if count < _TERMS and not overlaps:
                if run_of[slot] < 0:
                    run_of[slot], runs[size, 0], runs[size, 1] = size, first, last
                    size += 1
                chosen[number, count] = run_of[slot]
                count += 1
    return chosen, runs[:size]


@compiled
def _by_gain(
    text: TextVector, finder: Finder, matches: Matches, row: int, weights: Array, name: Ints
) -> Ints:
    """The text's slots that add most to a category's cosine or, if none does, those of its name."""
    first = matches.starts[row]
    gains = np.empty(matches.starts[row + 1] - first, np.float32)
    for item in range(len(gains)):
        gains[item] = (
            unpacked(weights[matches.columns[first + item]]) * text.weights[matches.slots[first + item]]
        )
    order, slots, count = best(gains, 3 * _TERMS), np.empty(3 * _TERMS + len(name), np.int64), 0
    for item in order:
        slots[count] = matches.slots[first + item]
        count += gains[item] >= _LEAST_GAIN * gains[order[0]]
    for term in name[: 0 if count else len(name)]:
        slots[count] = finder.cells[cell_of(finder.cells, finder.terms, term)] - 1
        count += slots[count] >= 0
    return slots[:count]


def nearest_members(index: CategoryIndex, found: Candidates, rows: Ints) -> list[list[int]]:
    """For each of the candidates at `rows`, its own articles among the text's nearest."""
    members = _members(
        found.categories[rows], found.neighbours, index.articles.starts, index.articles.categories
    )
    return [[article for article in articles if article >= 0] for articles in members.tolist()]


@compiled
def _members(categories: Ints, neighbours: Ints, starts: Ints, homes: Ints) -> Ints:
    members = np.full((len(categories), _ARTICLES), -1, np.int64)
    for number, category in enumerate(categories):
        count = 0
        for article in neighbours:
            for home in homes[starts[article] : starts[article + 1]]:
                if home == category and count < _ARTICLES:
                    members[number, count] = article
                    count += 1
    return members
