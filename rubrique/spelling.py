"""From positions among a text's stems back to the words that the text wrote."""

from rubrique.analysis import AnalyzedText, Analyzer, normalized
from rubrique.arrays import Ints
from rubrique.chunks import BREAKS

_SPACING = BREAKS.replace(b"-", b"") + b'"'
_TO_SPACES = bytes.maketrans(_SPACING, b" " * len(_SPACING))
_PUNCTUATION = "'‘’“”„«»‹›…–—¿¡.,:;。、，「」（）！？ \xa0\u202f"


def spell(analyzer: Analyzer, text: AnalyzedText, runs: Ints) -> list[str]:
    """Each row of `runs` is a first and a last position. The stop words between them are spelled too."""
    data, units = text.chunks.data, {}

    def part(start: int, end: int, left: int, right: int) -> bytes:
        if start not in units:  # In a script without spaces, a chunk may be a whole paragraph.
            units[start] = normalized(data[start:end]).encode("utf-16-le")
        return units[start][2 * left : 2 * right].decode("utf-16-le", "ignore").encode()

    spelled = []
    places = analyzer.places(text, runs.ravel()).reshape(-1, 8).tolist()
    for start, head_end, left, _, tail_start, end, _, right in places:
        if data[start:end].isascii():
            written = data[start + left : tail_start + right]
        elif start == tail_start:
            written = part(start, end, left, right)
        else:
            written = part(start, head_end, left, head_end) + data[head_end:tail_start]
            written += part(tail_start, end, 0, right)
        if not written.isalnum():
            written = b" ".join(written.translate(_TO_SPACES).split())
        spelled.append(written.decode().strip(_PUNCTUATION))
    return spelled
