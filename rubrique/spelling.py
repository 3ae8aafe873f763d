"""From positions among a text's stems back to the words that the text wrote."""

import numpy as np

from rubrique.analysis import AnalyzedText, Analyzer, normalized
from rubrique.arrays import Ints
from rubrique.chunks import BREAKS

_SPACING = BREAKS.replace(b"-", b"") + b'"'
_TO_SPACES = bytes.maketrans(_SPACING, b" " * len(_SPACING))
_PUNCTUATION = "'‘’“”„«»‹›…–—¿¡.,:;。、，「」（）！？ \xa0\u202f"


def spell(analyzer: Analyzer, text: AnalyzedText, firsts: Ints, lasts: Ints) -> list[str]:
    """For each pair of positions, the words from one to the other, with the stop words between them."""
    data, starts, ends, _ = text.chunks
    opening, closing = text.owners[firsts], text.owners[lasts]
    spans = analyzer.spans(text, np.concatenate((firsts, lasts)))
    units: dict[int, bytes] = {}

    def part(start: int, end: int, left: int, right: int) -> bytes:
        if start not in units:  # In a script without spaces, a chunk may be a whole paragraph.
            units[start] = normalized(data[start:end]).encode("utf-16-le")
        return units[start][2 * left : 2 * right].decode("utf-16-le", "ignore").encode()

    columns = (starts[opening], ends[opening], starts[closing], ends[closing])
    spelled = []
    for start, head_end, tail_start, end, left, right in zip(
        *(column.tolist() for column in (*columns, spans[: len(firsts), 0], spans[len(firsts) :, 1])),
        strict=True,
    ):
        if data[start:end].isascii():
            written = data[start + left : tail_start + right]
        elif start == tail_start:
            written = part(start, end, left, right)
        else:
            written = (
                part(start, head_end, left, head_end)
                + data[head_end:tail_start]
                + part(tail_start, end, 0, right)
            )
        spelled.append(b" ".join(written.translate(_TO_SPACES).split()).decode().strip(_PUNCTUATION))
    return spelled
