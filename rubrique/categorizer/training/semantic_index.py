"""Fit the word table on a sample of the leads, then embed every article and category with it."""

from pathlib import Path

import numpy as np

from rubrique.arrays import Array, Floats, Ints
from rubrique.arrays.compiled import compiled
from rubrique.arrays.row_file import blocks
from rubrique.categorizer.acceptance.graph import DECAY, Ancestry
from rubrique.categorizer.semantic_index import (
    ARTICLE_VECTORS,
    CATEGORY_VECTORS,
    ENCODER,
    WORD_TABLE,
    CategoryVectors,
)
from rubrique.categorizer.training.corpus import Corpus
from rubrique.embeddings import unit_length
from rubrique.embeddings.encoder import Encoder
from rubrique.embeddings.fitting import fit_table
from rubrique.embeddings.inverted_file import InvertedFile, quantized
from rubrique.embeddings.pieces import PieceTokenizer
from rubrique.embeddings.table import WordTable
from rubrique.parallel import Resources

_SAMPLED_ARTICLES = 16_000
_MAX_INDEXED_ARTICLES = 1_000_000  # The centroids take in all of them.
_ROWS_PER_BATCH = 5_000


def write_semantic_index(folder: Path, corpus: Corpus, ancestry: Ancestry, resources: Resources) -> None:
    """The folder already holds the encoder."""
    tokenizer = PieceTokenizer(folder / ENCODER)
    sample = np.arange(0, len(corpus.articles), 1 + len(corpus.articles) // _SAMPLED_ARTICLES)
    texts = [tokenizer.pieces(lead) for lead in corpus.taxonomy.lead_texts(corpus.articles[sample])]
    encoder = Encoder(folder / ENCODER, tokenizer)
    fit_table(texts, corpus.memberships[sample], tokenizer, encoder, resources).save(folder / WORD_TABLE)
    table = WordTable.load(folder / WORD_TABLE)

    def embedded(texts: list[str]) -> Floats:
        return np.stack([table.embed(tokenizer.pieces(text)) for text in texts])

    advance = resources.progress("Embedding the articles", len(corpus.articles))
    sums = np.zeros((len(corpus.folded.kept), table.rows.shape[1]), np.float32)
    every = 1 + len(corpus.articles) // _MAX_INDEXED_ARTICLES
    parts = []
    for rows in blocks(len(corpus.articles), _ROWS_PER_BATCH):
        vectors = embedded(corpus.taxonomy.lead_texts(corpus.articles[rows]))
        labels = corpus.memberships[rows]
        _add_upwards(sums, vectors, labels.indptr, labels.indices, ancestry.ancestors, ancestry.steps)
        parts.append((*quantized(vectors[::every]), np.arange(rows.start, rows.stop, every)))
        advance(rows.stop)
    InvertedFile.of(*map(np.concatenate, zip(*parts, strict=True))).save(folder / ARTICLE_VECTORS)
    of_categories = []
    for rows in blocks(len(sums), _ROWS_PER_BATCH):
        names = embedded([corpus.taxonomy.titles[number] for number in corpus.folded.kept[rows]])
        of_categories.append((*quantized((unit_length(sums[rows]) + names) / 2), *quantized(names)))
    means, steps, names, name_steps = map(np.concatenate, zip(*of_categories, strict=True))
    categories = InvertedFile.of(means, steps, np.arange(len(means)))
    categories.save(folder / CATEGORY_VECTORS)
    CategoryVectors(categories.ids.argsort().astype(np.int32), names, name_steps).save(
        folder / CATEGORY_VECTORS
    )


@compiled
def _add_upwards(
    sums: Floats, vectors: Floats, starts: Ints, categories: Ints, ancestors: Array, steps: Array
) -> None:
    for article, vector in enumerate(vectors):
        for category in categories[starts[article] : starts[article + 1]]:
            for place, ancestor in enumerate(ancestors[category]):
                if ancestor >= 0:
                    sums[ancestor] += DECAY[steps[category, place]] * vector
