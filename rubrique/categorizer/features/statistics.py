"""What is true of a category whatever the text, and of the text whatever the category."""

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.categorizer.index import LOG_SIZE
from rubrique.categorizer.query import FeatureGroup, Query, columns_of

# training/profiles.py stores these.
_OF_CATEGORY = {
    "log_size": "The logarithm of its number of articles, its descendants' counting less.",
    "usual_mass": "The IDF of its profile's terms, by the share of its articles that hold each.",
    "core_mass": "The same, by the cube of that share.",
    "log_own_size": "The logarithm of its own number of articles.",
    "cohesion": "The mean cosine between two of its articles.",
    "name_known": "The share of its name's words that are in the vocabulary.",
    "name_words": "The number of those words.",
    "name_idf": "The sum of their IDF.",
}
_OF_TEXT = {
    "known_words": "The share of the text's words that are in the vocabulary.",
    "known_pairs": "The same, of its pairs of words.",
    "known_triples": "The same, of its triples.",
    "log_length": "The logarithm of its number of words.",
}
_COLUMN = columns_of(_OF_TEXT)
_WIDTH = len(_OF_TEXT)


def _of_category(query: Query) -> Floats:
    return query.index.profiles.statistics.take(query.categories, axis=0)[:, LOG_SIZE:].copy()


def _of_text(query: Query) -> Floats:
    return of_text(query.text, len(query.categories))


def of_text(text: TextVector, rows: int) -> Floats:
    return _text_rows(text.lengths, text.counts, text.word_count, rows)


@compiled
def _text_rows(lengths: Ints, counts: Ints, word_count: int, rows: int) -> Floats:
    out = np.zeros((rows, _WIDTH), np.float32)
    for entry, length in enumerate(lengths):
        out[0, _COLUMN.known_words + length - 1] += counts[entry] / word_count
    out[0, _COLUMN.log_length] = np.log1p(word_count)
    for row in range(1, rows):
        for column in range(_WIDTH):
            out[row, column] = out[0, column]
    return out


CATEGORY_GROUP = FeatureGroup(_OF_CATEGORY, _of_category)
TEXT_GROUP = FeatureGroup(_OF_TEXT, _of_text, square_root=False)
