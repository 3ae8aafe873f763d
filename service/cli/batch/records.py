"""JSON Lines read as a stream, and records as the items of a batch."""

import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

from ingest.corpus.json_records import line_record
from ingest.corpus.records import Columns, Record
from service.cli.batch.items import Item, Origin

MAX_TEXT_BYTES = 100_000_000

_UNDECODED = re.compile("[\udc80-\udcff]")


def streamed_records(stream: IO[bytes], encoding: str, columns: Columns) -> Iterator[Record]:
    """JSON Lines, of which one is held at a time."""
    lines = io.TextIOWrapper(stream, encoding, errors="surrogateescape")
    for number, line in enumerate(iter(lambda: lines.readline(MAX_TEXT_BYTES), ""), 1):
        if len(line) == MAX_TEXT_BYTES:
            yield Record(number, fault=f"is over the limit of {MAX_TEXT_BYTES:,} characters")
            while line and not line.endswith("\n"):
                line = lines.readline(1 << 20)
        elif not line.isascii() and _UNDECODED.search(line):
            yield Record(number, fault=f"is not in {encoding}, as the file's start is. Save as UTF-8")
        else:
            yield from line_record(number, line, columns)


def as_items(file: str, records: Iterable[Record]) -> Iterator[Item]:
    for line, text, id, fault in records:
        yield Item(Origin(file, line or None, id), text, fault and f"It {fault}.")
