"""What the words and the vectors of a text say of each category."""

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.categorizer.candidates.nearest_articles import votes
from rubrique.categorizer.features import GROUPS, FeatureSet
from rubrique.categorizer.index import Articles
from rubrique.categorizer.query import Proposal, columns_of
from rubrique.categorizer.semantic_index import SemanticIndex
from rubrique.embeddings.inverted_file import Lists, product, search

OF_WORDS = {
    "filing": "The probability that the wiki would file the text in it.",
    "profile": "The cube of the cosine of the text and its profile.",
    "named": "How much of its name is in the text's lead.",
}
OF_VECTOR = {
    "votes": "Its share of the votes of the articles nearest the text's vector.",
    "nearness": "Its share in a softmax of the categories' closeness.",
}
OF_CLOSENESS = {
    "closeness": "The mean of the vector's cosines with its centroid and with its name.",
    "closeness_gap": "That, less the best candidate's.",
    "name_closeness": "The cosine with its name.",
    "name_closeness_gap": "That, less the best candidate's.",
}
_COLUMN = columns_of(OF_CLOSENESS)
_FILING_NAMES = FeatureSet(GROUPS).names
_COSINE = _FILING_NAMES.index("cosine")
_NAME_LEAD = _FILING_NAMES.index("name_lead")
_NEIGHBOURS = 30
_NEAR_CATEGORIES = 20
_SHARPNESS = 15


@compiled
def of_words(categories: Ints, filing: Floats, features: Floats) -> Proposal:
    """From the filing ranker's answer, and its features, which are square roots."""
    evidence = np.empty((len(categories), 3), np.float32)
    priorities = np.empty(len(categories))
    best = max(filing) + 1e-9
    for row in range(len(categories)):
        evidence[row, 0] = filing[row]
        evidence[row, 1] = features[row, _COSINE] ** 6
        evidence[row, 2] = features[row, _NAME_LEAD] ** 4
        priorities[row] = np.sqrt(filing[row] / best) + 1e-6
    return Proposal(categories, priorities, evidence)


def of_vector(vector: Floats, index: SemanticIndex, articles: Articles) -> tuple[Ints, Proposal, Proposal]:
    """The nearest articles, and a proposal for each column of OF_VECTOR."""
    return _of_vector(
        vector, index.articles.arrays, index.categories.arrays, articles.starts, articles.categories
    )


@compiled
def _of_vector(
    vector: Floats, articles: Lists, categories: Lists, starts: Ints, categories_of: Ints
) -> tuple[Ints, Proposal, Proposal]:
    neighbours, cosines = search(articles, vector, _NEIGHBOURS)
    # `votes` takes the cube.
    voted, priorities, evidence = votes(
        neighbours, np.exp(np.float32(_SHARPNESS / 3) * cosines), starts, categories_of
    )
    near, closeness = search(categories, vector, _NEAR_CATEGORIES)
    shares = np.exp(np.float32(_SHARPNESS) * closeness)
    shares /= sum(shares)
    return (
        neighbours,
        Proposal(voted, priorities, evidence[:, :1].copy()),
        Proposal(near, np.sqrt(shares).astype(np.float64), shares.reshape(-1, 1)),
    )


def closeness(vector: Floats, index: SemanticIndex, categories: Ints) -> Floats:
    own = index.category_vectors
    means = index.categories
    return _closeness(vector, categories, own.row_of, means.rows, means.steps, own.names, own.name_steps)


@compiled
def _closeness(
    vector: Floats,
    categories: Ints,
    row_of: Ints,
    means: Array,
    steps: Floats,
    names: Array,
    name_steps: Floats,
) -> Floats:
    out = np.empty((len(categories), 4), np.float32)
    for number, category in enumerate(categories):
        out[number, _COLUMN.closeness] = product(means[row_of[category]], vector) * steps[row_of[category]]
        out[number, _COLUMN.name_closeness] = product(names[category], vector) * name_steps[category]
    for own, gap in (
        (_COLUMN.closeness, _COLUMN.closeness_gap),
        (_COLUMN.name_closeness, _COLUMN.name_closeness_gap),
    ):
        best = max(out[:, own])
        for number in range(len(out)):
            out[number, gap] = out[number, own] - best
    return out
