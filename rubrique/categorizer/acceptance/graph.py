"""Each category's place in the graph, and the spreading of evidence to its ancestors."""

from dataclasses import dataclass

import numpy as np

from rubrique.arrays import Array, Floats, Ints, StoredArrays
from rubrique.arrays.compiled import compiled
from rubrique.arrays.hash_table import add_key, empty_set

ANCESTRY = "ancestry"  # A model's folder.
DECAY = 0.5 ** np.arange(5, dtype=np.float32)  # By the number of steps up.

# training/ancestry.py stores these. Counts are capped, so that no wiki is far from those of the training.
FACTS = {
    "own_articles": "The logarithm of its own number of articles.",
    "all_articles": "The same, with its descendants'.",
    "share_of_wiki": "The logarithm of the share of the wiki's articles that those are.",
    "subcategories": "The logarithm of its number of children.",
    "has_digit": "Whether its name has a digit, as dates do.",
    "container_name": "How far the categories with a word of its name leave their articles to subcategories.",
    "wiki_size": "The logarithm of the wiki's number of articles.",
}


@dataclass(frozen=True)
class Ancestry(StoredArrays):
    """A row for each category."""

    ancestors: Array  # Itself and its nearest ancestors, padded with -1.
    steps: Array  # Up to each of those.
    facts: Floats


@compiled
def spread(
    pool: Ints, priorities: Floats, evidence: Floats, ancestors: Array, steps: Array
) -> tuple[Ints, Floats, Floats]:
    """The pool with its ancestors, and their priorities and evidence.

    Each column becomes three: the category's own value, and the largest and the sum of the decayed values at
    or under it.
    """
    room = count = 0
    for item in range(len(priorities)):
        for ancestor in ancestors[pool[item]]:
            room += ancestor >= 0
    buckets, reached = empty_set(room)
    sums = np.zeros(room, np.float32)
    out = np.zeros((room, 3 * evidence.shape[1]), np.float32)
    for item, priority in enumerate(priorities):
        for place in range(ancestors.shape[1]):
            if ancestors[pool[item], place] < 0:
                break
            row, count = add_key(buckets, reached, count, ancestors[pool[item], place])
            step = steps[pool[item], place]
            sums[row] += DECAY[step] * priority
            for column in range(evidence.shape[1]):
                value = DECAY[step] * evidence[item, column]
                out[row, 3 * column] += value * np.float32(step == 0)
                out[row, 3 * column + 1] = max(out[row, 3 * column + 1], value)
                out[row, 3 * column + 2] += value
    return reached, sums[:count], out


def spread_features(evidence: dict[str, str]) -> dict[str, str]:
    """The names and meanings of the columns that `spread` gives."""
    return {
        name + suffix: meaning
        for name, own in evidence.items()
        for suffix, meaning in (
            ("", own),
            ("_best_below", f"The largest {name} at or under it, halved at each step."),
            ("_sum_below", "The sum of those."),
        )
    }
