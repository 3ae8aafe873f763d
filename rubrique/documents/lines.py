"""A text a line: bare, or with fastText's labels."""

import re
from collections.abc import Iterator

from rubrique.documents.records import FileFormat, OpenFile, Record
from rubrique.documents.tables import SUFFIXES as TABLE_SUFFIXES

_LABEL = re.compile(r"(?<![^\s,])__label__((?:\d+(?=,)|\S+?(?=,?(?:\s|$)|,__label__))),?")
_BYTES_SEARCHED = 100_000


def _lines(file: OpenFile) -> Iterator[Record]:
    lines = re.split(r"\r\n?|\n", file.text())  # splitlines() would also cut at form feeds and the like.
    return (Record(number, line) for number, line in enumerate(lines, 1) if line.strip())


def _labelled_lines(file: OpenFile) -> Iterator[Record]:
    for record in _lines(file):
        line = str(record.content)
        yield Record(
            record.line, _LABEL.sub("", line).strip().removeprefix(", "), _LABEL.findall(line) or None
        )


def _has_labels(file: OpenFile) -> bool:
    """Only a corpus can have them. The mark is ASCII, whatever the encoding adds around it."""
    start = file.head[:_BYTES_SEARCHED].replace(b"\0", b"").lstrip(b"\xef\xbb\xbf\xfe\xff \t\r\n")
    search = _LABEL.match if file.suffix in TABLE_SUFFIXES else _LABEL.search
    return file.columns.other.role == "label" and bool(search(start.decode("latin-1")))


LINES = FileFormat("lines", _lines)
FASTTEXT = FileFormat("fasttext", _labelled_lines, _has_labels)
