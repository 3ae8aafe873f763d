"""What a model stores of meaning: the encoder, the word table, and its articles' and categories' vectors."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from rubrique.analysis.cleaning import plain_letters
from rubrique.arrays import Array, Floats, StoredArrays
from rubrique.embeddings.encoder import Encoder
from rubrique.embeddings.inverted_file import InvertedFile
from rubrique.embeddings.pieces import PieceTokenizer
from rubrique.embeddings.table import WordTable

# A model's folders.
ENCODER = "encoder"
WORD_TABLE = "word-table"
ARTICLE_VECTORS = "article-vectors"
CATEGORY_VECTORS = "category-vectors"
_MAX_CHARACTERS = 1_000  # Of a text, the part that is embedded. Its terms speak for the rest.


@dataclass(frozen=True)
class CategoryVectors(StoredArrays):
    """Each category's row of int8 in the inverted file is the mean of its centroid and its name's vector."""

    row_of: Array
    names: Array  # As int8.
    name_steps: Floats


class SemanticIndex:
    """Threads may share it."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._tokenizer = PieceTokenizer(folder / ENCODER)
        self._table = WordTable.load(folder / WORD_TABLE)
        self.articles = InvertedFile.load(folder / ARTICLE_VECTORS)
        self.categories = InvertedFile.load(folder / CATEGORY_VECTORS)
        self.category_vectors = CategoryVectors.load(folder / CATEGORY_VECTORS)

    def vectors(self, text: str, with_encoder: bool) -> list[Floats]:
        """The table's vector for the text and then, if asked, the encoder's."""
        pieces = self._tokenizer.pieces(plain_letters(text[: 4 * _MAX_CHARACTERS])[:_MAX_CHARACTERS])
        vectors = [self._table.embed(pieces)]
        if with_encoder:
            vectors.append(self._table.project(self._encoder.encode(pieces)))
        return vectors

    @cached_property
    def _encoder(self) -> Encoder:
        return Encoder(self._folder / ENCODER, self._tokenizer)
