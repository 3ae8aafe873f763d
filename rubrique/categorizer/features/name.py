"""How much of a category's name the text has, what it lacks, and whether strong candidates share the name.

A term is usual to the degree that the category's articles hold it. Its precision is the share of the articles
that hold it that are in the category.
"""

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Floats, Ints
from rubrique.arrays.compiled import compiled, inlined
from rubrique.arrays.hash_table import add_key, empty_set, find_key
from rubrique.categorizer.index import IS_PAIR, PRECISION, USUAL, WORD_IDF
from rubrique.categorizer.matching import LEAD, OPENING, TermLookup
from rubrique.categorizer.query import FeatureGroup, Query, columns_of

_FEATURES = {
    "name_weight": "The text's weights for the name's terms.",
    "name_precision_lead": "The best precision of a term of the name in the text's lead.",
    "name_expected_lead": "How much of the name is in the lead, counting words by how usual they are.",
    "name_precision": "The best precision of a term of the name that the text has.",
    "name_expected": "How much of the name is in the text, counting words by how usual they are.",
    "name_found": "How much of the name is in the text.",
    "name_opening": "How much of it is in the opening.",
    "name_lead": "How much of it is in the lead.",
    "name_repeated": "How much of it the text repeats.",
    "name_shared": "How much of it is also in the names of other strong candidates.",
    "name_usual": "How usual the name's words are.",
    "pairs_found": "The share of the name's word pairs that are in the text.",
    "pairs_lead": "The same, in the lead.",
    "pairs_usual": "How usual the name's word pairs are.",
    "pairs_shared": "The share of them that are in the names of other strong candidates.",
    "missing_pair": "How usual the most usual pair is that the text lacks.",
    "missing_words": "How unlikely a member would be to lack the name's words that the text lacks.",
    "missing_usual_word": "How usual the most usual word is that the text lacks.",
    "late_usual_word": "The same, for words that are not in the lead.",
    "missing_precise_word": "The best precision of a word that the text lacks.",
    "latest_word": "How far the name's latest word is from the lead.",
    "least_repeated_word": "How seldom the text has the name's least repeated word.",
    "least_shared_word": "How little the other strong candidates' names have of its least shared word.",
    "weakest_word": "The same, for words that are not in the lead either.",
}
_COLUMN = columns_of(_FEATURES)
_WIDTH = len(_FEATURES)


def _compute(query: Query) -> Floats:
    stored = query.index.profiles
    return _sums(
        query.text, query.lookup, query.categories, stored.name_terms, stored.name_facts, query.strengths
    )


@inlined
def _keep_max(values: Floats, column: int, value: float) -> None:
    values[column] = max(values[column], value)


@compiled
def _sums(
    text: TextVector, lookup: TermLookup, rows: Ints, names: Ints, facts: Floats, strength: Floats
) -> Floats:
    room = len(rows) * names.shape[1]
    buckets, seen = empty_set(room)
    support = np.zeros(room, np.float32)  # For each term, the strength of the candidates named with it.
    count = 0
    for number, row in enumerate(rows):
        for term in names[row]:
            place, count = add_key(buckets, seen, count, term)
            support[place] += strength[number]
    out = np.zeros((len(rows), _WIDTH), np.float32)
    for number, row in enumerate(rows):
        sums = out[number]
        words = expected = pairs = 1e-9
        for column in range(names.shape[1]):
            words += facts[row, WORD_IDF, column]
            expected += facts[row, WORD_IDF, column] * facts[row, USUAL, column]
            pairs += facts[row, IS_PAIR, column]
        for column, term in enumerate(names[row]):
            if term < 0:
                break
            idf = facts[row, WORD_IDF, column]
            usual = facts[row, USUAL, column]
            is_pair = facts[row, IS_PAIR, column]
            precision = facts[row, PRECISION, column]
            rivals = max(0.0, support[find_key(buckets, seen, term)] - strength[number])
            shared = rivals / (rivals + 0.5)
            entry = find_key(lookup.buckets, lookup.terms, term)
            held = opening = lead = repeated = 0.0
            if entry >= 0:
                position = min(text.positions[entry], len(LEAD) - 1)
                held = 1.0
                opening = OPENING[position]
                lead = LEAD[position]
                repeated = 1 - 1 / text.counts[entry]
                sums[_COLUMN.name_weight] += (idf + is_pair) * text.weights[entry] / words
            _keep_max(sums, _COLUMN.name_precision_lead, precision * lead)
            sums[_COLUMN.name_expected_lead] += idf * usual * lead / expected
            _keep_max(sums, _COLUMN.name_precision, precision * held)
            sums[_COLUMN.name_expected] += idf * usual * held / expected
            sums[_COLUMN.name_found] += idf * held / words
            sums[_COLUMN.name_opening] += idf * opening / words
            sums[_COLUMN.name_lead] += idf * lead / words
            sums[_COLUMN.name_repeated] += idf * repeated / words
            sums[_COLUMN.name_shared] += idf * shared / words
            sums[_COLUMN.name_usual] += idf * usual / words
            sums[_COLUMN.pairs_found] += is_pair * held / pairs
            sums[_COLUMN.pairs_lead] += is_pair * lead / pairs
            sums[_COLUMN.pairs_usual] += is_pair * usual / pairs
            sums[_COLUMN.pairs_shared] += is_pair * shared / pairs
            _keep_max(sums, _COLUMN.missing_pair, is_pair * (usual * (1 - held)) ** 2)
            if not is_pair:  # The name's weakest word often decides.
                sums[_COLUMN.missing_words] -= np.log(1 - usual * (1 - held))
                _keep_max(sums, _COLUMN.missing_usual_word, (usual * (1 - held)) ** 2)
                _keep_max(sums, _COLUMN.late_usual_word, (usual * (1 - lead)) ** 2)
                _keep_max(sums, _COLUMN.missing_precise_word, precision * (1 - held))
                _keep_max(sums, _COLUMN.latest_word, (1 - lead) ** 2)
                _keep_max(sums, _COLUMN.least_repeated_word, (1 - repeated) ** 2)
                _keep_max(sums, _COLUMN.least_shared_word, (1 - shared) ** 2)
                _keep_max(sums, _COLUMN.weakest_word, ((1 - lead) * (1 - shared)) ** 2)
    return out


GROUP = FeatureGroup(_FEATURES, _compute, relative=tuple(_FEATURES)[:4])
