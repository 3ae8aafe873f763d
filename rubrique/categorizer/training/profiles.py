"""Write the tables of rubrique.categorizer.index, and the categories' index, a block of rows at a time.

A category's profile is its own articles' vectors, plus the profiles of its k subcategories at weight 1/(k+1).
"""

from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis.vocabulary import IDF_STEPS
from rubrique.arrays import Array, Floats, Ints, save_blocks, save_whole
from rubrique.arrays.row_file import Batch, RowFile, batches, blocks
from rubrique.arrays.sparse import (
    padded,
    row_numbers,
    row_sums,
    sampled,
    scaled_rows,
    strongest,
    unpadded,
    without_rows,
)
from rubrique.categorizer.matching import packed
from rubrique.categorizer.training.corpus import Corpus
from rubrique.categorizer.training.postings import write_postings
from rubrique.parallel import Workers

_PROFILE_TERMS = 256
_MAX_MEMBERS = 1_000  # A larger category is summed from a sample, and so is one with more subcategories.
_SUMS_PER_BATCH = 1_500
_ENTRY = np.dtype([("term", np.int32), ("value", np.complex64)])


class ProfileSums:
    """Over a category's articles and, with less weight, its descendants'. Values are as in Vectors.sums."""

    def __init__(self, scratch: Path, corpus: Corpus, members: csr_array, workers: Workers) -> None:
        """`members` is categories by articles."""
        self._corpus = corpus
        self._members = members
        self._file = RowFile(scratch, _ENTRY)
        self._places = np.zeros(len(corpus.folded.dag), np.int64)
        self.name_holders = np.zeros(corpus.names.terms.shape, np.float32)
        self.sizes = np.diff(members.indptr).astype(np.float32)
        self.norms = np.zeros(len(corpus.folded.dag), np.float32)
        work = (
            1
            + self.sizes.clip(max=_MAX_MEMBERS)
            + np.diff(corpus.folded.dag.children.indptr).clip(max=_MAX_MEMBERS)
        )
        for level in corpus.folded.dag.levels():
            self._places[level] = len(self._file) + np.arange(len(level))
            for batch in workers.map(
                self._summed, (level[rows] for rows in batches(work[level], _SUMS_PER_BATCH))
            ):
                self._file.append(batch)

    def take(self, categories: Ints) -> csr_array:
        entries, starts = self._file.take(self._places[categories])
        columns = (entries["value"].copy(), entries["term"].copy(), starts.astype(np.int32))
        return csr_array(columns, (len(categories), self._corpus.vectors.width))

    def delete(self) -> None:
        self._file.delete()

    def _summed(self, rows: Ints) -> Batch:
        corpus = self._corpus
        own = _weighted_sample(self._members[rows])
        own = csr_array(
            (own.data, corpus.articles[own.indices], own.indptr), (len(rows), len(corpus.vectors.terms))
        )
        children = corpus.folded.dag.children[rows]
        children = scaled_rows(_weighted_sample(children), 1 / (np.diff(children.indptr) + np.float32(1)))
        below = scaled_rows(self.take(children.indices), children.data.astype(np.float32))
        block = corpus.vectors.sums(
            own,
            csr_array(
                (below.data, below.indices, below.indptr[children.indptr]), (len(rows), below.shape[1])
            ),
        )
        self.sizes[rows] += row_sums(children, children.data * self.sizes[children.indices])
        weights = block.data.real
        holders = block.data.imag
        self.norms[rows] = np.sqrt(row_sums(block, weights * weights))
        named = unpadded(corpus.names.terms[rows], corpus.names.idf[rows], block.shape[1])
        self.name_holders[rows] = _values_at(block, named, corpus.names.terms.shape[1]).imag
        # A term that many members share tells more than one that a single member repeats.
        kept = strongest(block, _PROFILE_TERMS, weights * np.sqrt(holders))
        entries = np.empty(kept.nnz, _ENTRY)
        entries["term"] = kept.indices
        entries["value"] = kept.data
        return Batch(entries, kept.indptr)


def _weighted_sample(matrix: csr_array) -> csr_array:
    """A sample of each row, weighted to stand for all of it."""
    sample = sampled(matrix, _MAX_MEMBERS)
    return scaled_rows(sample, (np.diff(matrix.indptr) / np.diff(sample.indptr).clip(1)).astype(np.float32))


def _values_at(matrix: csr_array, wanted: csr_array, width: int) -> Array:
    found = matrix[row_numbers(wanted), wanted.indices] if wanted.nnz else wanted.data
    return padded(csr_array((found, wanted.indices, wanted.indptr), wanted.shape), width)[1]


_ARTICLE_TERMS = 64
_INDEXED_TERMS = 96
_NAME_WEIGHT = 0.5  # In the index, beside a profile of unit length.
_RELATED = 10
_ROWS_PER_BATCH = 2_000


def write_articles(folder: Path, corpus: Corpus, workers: Workers) -> None:
    def block(rows: slice) -> dict[str, Array]:
        heaviest = strongest(corpus.vectors.take(corpus.articles[rows]), _ARTICLE_TERMS)
        terms, weights = padded(heaviest, _ARTICLE_TERMS)
        return {"terms": terms, "weights": packed(weights)}

    save_blocks(
        folder, len(corpus.articles), workers.map(block, blocks(len(corpus.articles), _ROWS_PER_BATCH))
    )
    save_whole(folder, starts=corpus.memberships.indptr, categories=corpus.memberships.indices)


def write_profiles(folder: Path, corpus: Corpus, workers: Workers, held_out: Ints | None = None) -> None:
    """As if the corpus lacked the `held_out` articles."""
    is_absent = np.isin(np.arange(len(corpus.articles)), [] if held_out is None else held_out)
    members = without_rows(corpus.memberships, is_absent).T.tocsr()
    folder.mkdir(parents=True, exist_ok=True)
    sums = ProfileSums(folder / "sums.bin", corpus, members, workers)
    names = corpus.names
    width = corpus.vectors.width
    present = int((~is_absent).sum())
    pooled = names.pooled(sums.name_holders, sums.sizes)

    def profiles(rows: slice) -> tuple[Ints, Floats, Floats, Floats, Floats]:
        terms, values = padded(sums.take(np.arange(rows.start, rows.stop)), _PROFILE_TERMS)
        weights = values.real / sums.norms[rows].clip(1e-9)[:, None]
        shares = (values.imag / sums.sizes[rows].clip(1e-9)[:, None]).clip(0, 1)
        return terms, weights, shares, *names.facts(rows, pooled, sums.name_holders, sums.sizes, present)

    def block(rows: slice) -> dict[str, Array]:
        terms, weights, shares, name_facts, _ = profiles(rows)
        sizes = sums.sizes[rows]
        usual = shares * corpus.vocabulary.idf[terms] / IDF_STEPS
        related, relations = _related_categories(corpus, members, rows)
        statistics = [
            sizes,
            np.log1p(sizes),
            usual.sum(axis=1) + 1e-6,
            (usual * shares**2).sum(axis=1) + 1e-6,
            np.log1p(np.diff(members.indptr[rows.start : rows.stop + 1])),
            # The mean cosine between two members.
            ((sums.norms[rows] ** 2 - sizes) / (sizes * (sizes - 1)).clip(1)).clip(0, 1),
            names.known_share[rows],
            (names.lengths[rows] == 1).sum(axis=1),
            ((names.lengths[rows] == 1) * names.idf[rows]).sum(axis=1),
        ]
        return {
            "terms": terms,
            "weights": packed(weights),
            "shares": packed(shares),
            "name_facts": name_facts,
            "related": related,
            "relations": relations,
            "statistics": np.stack(statistics, axis=1, dtype=np.float32),
        }

    def indexed(rows: slice) -> csr_array:
        terms, weights, shares, _, name_weights = profiles(rows)
        salience = weights * np.sqrt(shares)
        salience /= np.linalg.norm(salience, axis=1, keepdims=True) + 1e-9
        parts = (
            strongest(unpadded(terms, salience, width), _INDEXED_TERMS),
            unpadded(names.terms[rows], _NAME_WEIGHT * name_weights, width),
        )
        # Unsorted rows would make SciPy clear arrays as wide as the vocabulary.
        return csr_array(parts[0].sorted_indices() + parts[1].sorted_indices())

    row_blocks = blocks(len(corpus.folded.dag), _ROWS_PER_BATCH)
    save_blocks(folder, len(corpus.folded.dag), workers.map(block, row_blocks))
    save_whole(folder, name_terms=names.terms, starts=members.indptr, members=members.indices)
    write_postings(folder, row_blocks, indexed, width, workers)
    sums.delete()


def _related_categories(corpus: Corpus, members: csr_array, rows: slice) -> tuple[Ints, Floats]:
    sample = sampled(members[rows], _MAX_MEMBERS)
    articles, places = np.unique(sample.indices, return_inverse=True)
    groups = csr_array(
        (sample.data.astype(np.float32), places, sample.indptr), (sample.shape[0], len(articles))
    )
    together = groups @ corpus.memberships[articles]
    together.data[together.indices == row_numbers(together) + rows.start] = 0
    shared = scaled_rows(together, 1 / (np.diff(sample.indptr) + 2))
    # A share is under 1, so adding 1 both marks the parents and puts them first.
    related, values = padded(
        strongest((shared + corpus.folded.dag.parents[rows]).tocsr(), _RELATED), _RELATED
    )
    return related, values.astype(np.float32)
