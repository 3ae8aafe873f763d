"""Write each category's nearest ancestors, and the facts that tell a subject from a container."""

import re
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array, eye_array

from rubrique.arrays import Array, Floats, offsets_of
from rubrique.arrays.row_file import blocks
from rubrique.arrays.sparse import padded, strongest
from rubrique.categorizer.acceptance.graph import DECAY, FACTS, Ancestry
from rubrique.categorizer.training.corpus import Corpus

_MAX_ANCESTORS = 16
_ROWS_PER_BATCH = 20_000
_MAX_ARTICLES = 2_000
_MAX_CHILDREN = 50
_MIN_SHARE = 5e-4
_WIKI_SIZES = (100, 10_000)
_PRIOR_CATEGORIES = 4  # A word is taken for an ordinary one until more names than this hold it.
_DIGIT = re.compile(r"\d")


def write_ancestry(folder: Path, corpus: Corpus) -> None:
    dag = corpus.folded.dag
    identity = csr_array(eye_array(len(dag), dtype=np.float32))
    parts = [_nearest(identity[rows], dag.parents) for rows in blocks(len(dag), _ROWS_PER_BATCH)]
    ancestors, steps = map(np.concatenate, zip(*parts, strict=True))
    own = np.bincount(corpus.memberships.indices, minlength=len(dag))
    is_link = ancestors >= 0
    total = np.bincount(ancestors[is_link], own.repeat(is_link.sum(axis=1)))
    titles = [corpus.taxonomy.titles[number] for number in corpus.folded.kept]
    facts = {
        "own_articles": np.log1p(own.clip(max=_MAX_ARTICLES)),
        "all_articles": np.log1p(total.clip(max=_MAX_ARTICLES)),
        "share_of_wiki": np.log((total / len(corpus.articles)).clip(_MIN_SHARE, 1)),
        "subcategories": np.log1p(np.diff(dag.children.indptr).clip(max=_MAX_CHILDREN)),
        "has_digit": np.array([bool(_DIGIT.search(title)) for title in titles]),
        "container_name": _container_names(titles, (1 - own / total.clip(1)) ** 8),
        "wiki_size": np.full(len(dag), np.log(np.clip(len(corpus.articles), *_WIKI_SIZES))),
    }
    Ancestry(ancestors, steps, np.stack([facts[name] for name in FACTS], axis=1, dtype=np.float32)).save(
        folder
    )


def _nearest(reached: csr_array, parents: csr_array) -> tuple[Array, Array]:
    """Values count down from len(DECAY) with each step, so the largest are the nearest."""
    found = reached * len(DECAY)
    for left in reversed(range(1, len(DECAY))):
        reached = strongest(csr_array(reached @ parents).sign(), _MAX_ANCESTORS)
        found = found.maximum(reached * left)
    ancestors, values = padded(strongest(found, _MAX_ANCESTORS), _MAX_ANCESTORS)
    return ancestors, (len(DECAY) - values).astype(np.uint8)


def _container_names(titles: list[str], emptiness: Floats) -> Floats:
    """A wiki's own names show which words mark containers, as "by" does in English."""
    numbers: dict[str, int] = {}
    words = [[numbers.setdefault(word, len(numbers)) for word in title.split() or [""]] for title in titles]
    lengths = np.array([len(own) for own in words])
    flat = np.concatenate(words)
    means = np.bincount(flat, emptiness.repeat(lengths)) / (np.bincount(flat) + _PRIOR_CATEGORIES)
    scores: Floats = np.maximum.reduceat(means[flat], offsets_of(lengths)[:-1])
    return scores
