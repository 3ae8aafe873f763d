"""Sums over the terms that the text shares with a category's profile.

A term's share is that of the category's articles that hold it. Its precision is the share of the articles
that hold it that are in the category.
"""

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.categorizer.index import CORE_MASS, SIZE, USUAL_MASS
from rubrique.categorizer.matching import LEAD, OPENING, Matches, unpacked
from rubrique.categorizer.query import FeatureGroup, Query, columns_of

_FEATURES = {
    "cosine": "The cosine of the text and the profile.",
    "cosine_opening": "The profile's weights, of the terms in the text's opening.",
    "shares": "The terms' shares, by their weight in the text.",
    "shares_opening": "The shares of the terms in the opening.",
    "precision": "The terms' precision, by their weight in the text.",
    "precision_opening": "The precision of the terms in the opening.",
    "signature": "Precision times share: high for terms that all members have, and few others.",
    "signature_lead": "The same, of the terms in the text's lead.",
    "precision_squares": "The squares of the terms' precision.",
    "best_signature": "The largest precision times share.",
    "exclusive_terms": "The text's weight in terms that weigh more here than in the other candidates.",
    "phrases": "The part of the cosine that runs of words give.",
    "profile_covered": "How much of the profile's weight the text has.",
    "usual_covered": "How much the text has of the terms that members usually have.",
    "core_covered": "How much it has of those that nearly all members have.",
    "core_covered_lead": "The same, in the text's lead.",
}
_COLUMN = columns_of(_FEATURES)
_WIDTH = len(_FEATURES)


def _compute(query: Query) -> Floats:
    profiles = query.index.profiles
    tables = (profiles.weights, profiles.shares, profiles.statistics)
    return _sums(query.text, query.categories, query.matches, *tables, len(query.index.articles.terms))


@compiled
def _sums(
    text: TextVector,
    rows: Ints,
    matches: Matches,
    weights: Array,
    shares: Array,
    facts: Floats,
    articles: int,
) -> Floats:
    starts, columns, entries = matches
    heaviest = np.zeros(len(text.terms), np.float32)
    rarity = np.zeros(len(text.terms), np.float32)
    for number, row in enumerate(rows):
        for item in range(starts[number], starts[number + 1]):
            entry = np.uint32(entries[item])
            heaviest[entry] = max(heaviest[entry], unpacked(weights[row, columns[item]]) + 1e-9)
            if not rarity[entry]:
                rarity[entry] = 1 / (articles * np.exp(-text.idf[entry]) + 2)
    out = np.zeros((len(rows), _WIDTH), np.float32)
    for number, row in enumerate(rows):
        sums = out[number]
        core_mass = facts[row, CORE_MASS]
        for item in range(starts[number], starts[number + 1]):
            entry = np.uint32(entries[item])
            weight = unpacked(weights[row, np.uint32(columns[item])])
            share = unpacked(shares[row, np.uint32(columns[item])])
            in_text = text.weights[entry]
            idf = text.idf[entry]
            position = min(text.positions[entry], len(LEAD) - 1)
            opening = OPENING[position]
            lead = LEAD[position]
            precision = min(share * facts[row, SIZE] * rarity[entry], np.float32(1))
            sums[_COLUMN.cosine] += weight * in_text
            sums[_COLUMN.cosine_opening] += weight * idf * opening
            sums[_COLUMN.shares] += share * in_text**2
            sums[_COLUMN.shares_opening] += share * idf * opening
            sums[_COLUMN.precision] += precision * in_text**2
            sums[_COLUMN.precision_opening] += precision * opening
            sums[_COLUMN.signature] += precision * share
            sums[_COLUMN.signature_lead] += precision * share * lead
            sums[_COLUMN.precision_squares] += precision**2
            sums[_COLUMN.best_signature] = max(sums[_COLUMN.best_signature], precision * share)
            sums[_COLUMN.exclusive_terms] += (weight / heaviest[entry]) ** 4 * in_text**2
            sums[_COLUMN.phrases] += weight * in_text * np.float32(text.lengths[entry] > 1)
            sums[_COLUMN.profile_covered] += weight**2
            sums[_COLUMN.usual_covered] += share * idf
            sums[_COLUMN.core_covered] += share**3 * idf
            sums[_COLUMN.core_covered_lead] += share**3 * idf * lead
        sums[_COLUMN.usual_covered] /= facts[row, USUAL_MASS]
        sums[_COLUMN.core_covered] /= core_mass
        sums[_COLUMN.core_covered_lead] /= core_mass
    return out


GROUP = FeatureGroup(_FEATURES, _compute, relative=tuple(_FEATURES), best=("cosine",))
