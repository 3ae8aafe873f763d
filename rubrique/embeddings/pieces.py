"""An encoder's tokenizer, which cuts texts into word pieces."""

from pathlib import Path

import numpy as np

from rubrique.arrays import Ints
from rubrique.errors import ModelError

TOKENIZER_FILE = "tokenizer.json"


class PieceTokenizer:
    """Threads may share it."""

    def __init__(self, folder: Path) -> None:
        from tokenizers import Tokenizer

        try:
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER_FILE)).compile()
        except Exception as error:  # The library raises no narrower class.
            raise ModelError(f"Cannot read {folder / TOKENIZER_FILE}: {error}") from error
        marked = self._ids("a", add_special_tokens=True)
        plain = self._ids("a")
        first = marked.index(plain[0])
        self._opening = marked[:first]
        self._closing = marked[first + len(plain) :]

    def pieces(self, text: str) -> Ints:
        # The library refuses lone surrogates, which JSON can carry.
        return np.array(self._ids(text.encode(errors="replace").decode()), np.int32)

    def marked(self, pieces: Ints) -> list[int]:
        """Between the marks that the encoder expects around a text."""
        return [*self._opening, *pieces.tolist(), *self._closing]

    def spellings(self) -> dict[int, str]:
        return {piece: spelling for spelling, piece in self._tokenizer.get_vocab().items()}

    def _ids(self, text: str, add_special_tokens: bool = False) -> list[int]:
        return self._tokenizer.encode(
            text, add_special_tokens=add_special_tokens, padding=None, truncation=None
        ).ids
