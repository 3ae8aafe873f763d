"""From the command's arguments to a stream of texts. A file that cannot be read costs only its own."""

import errno
import io
import os
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from pathlib import Path
from typing import IO

from ingest.corpus.json_records import document_records, is_one_document, starts_as_json
from ingest.corpus.records import JSON_SUFFIXES, TABLE_SUFFIXES, Column, Columns
from ingest.corpus.tables import table_records
from ingest.decoding import DECOMPRESSORS, READ_ERRORS, cause_of, encoding_of, text_of
from rubrique.errors import InputError
from service.cli.batch.folders import files_under
from service.cli.batch.items import InputKind, Item, Origin, Reading
from service.cli.batch.records import MAX_TEXT_BYTES, as_items, streamed_records

STANDARD_INPUT = Path("-")

_KINDS = dict.fromkeys(JSON_SUFFIXES, InputKind.jsonl) | dict.fromkeys(TABLE_SUFFIXES, InputKind.csv)
_HEAD_BYTES = 1 << 16
_ABSENT = (errno.ENOENT, errno.ENAMETOOLONG)


def items_of(paths: Iterable[Path], reading: Reading) -> Iterator[Item]:
    for path in paths:
        for found in _or_error(files_under(path), path, "file") if is_folder(path) else [path]:
            yield from [found] if isinstance(found, Item) else _file_items(found, reading)


def is_folder(path: Path) -> bool:
    return path != STANDARD_INPUT and os.path.isdir(path)  # noqa: PTH112


def _or_error[Found](contents: Iterable[Found], path: Path, what: str) -> Iterator[Found | Item]:
    """An empty folder or export is more often a mistake than a result."""
    found = None
    for found in contents:
        yield found
    if found is None:
        yield Item(Origin(str(path)), error=f"It holds no {what} to read.")


def _file_items(path: Path, reading: Reading) -> Iterator[Item]:
    try:
        with ExitStack() as stack:
            stream = stack.enter_context(
                open(0 if path == STANDARD_INPUT else path, "rb", _HEAD_BYTES, closefd=path != STANDARD_INPUT)
            )
            suffix = path.suffix.lower()
            if decompress := DECOMPRESSORS.get(suffix):
                stream = stack.enter_context(io.BufferedReader(decompress(stream), _HEAD_BYTES))
                suffix = Path(path.stem).suffix.lower()
            assert isinstance(stream, io.BufferedReader)
            yield from _or_error(_stream_items(str(path), stream, suffix, reading), path, "record")
    except InputError as error:
        yield Item(Origin(str(path)), error=str(error))
    except (*READ_ERRORS, UnicodeError) as error:
        is_prose = (
            isinstance(error, OSError)
            and error.errno in _ABSENT
            and " " in str(path)
            and not path.suffix[1:].isalnum()
        )
        advice = " To give a text itself, send it on standard input." * is_prose
        yield Item(Origin(str(path)), error=f"{cause_of(error)}.{advice}")


def _stream_items(file: str, stream: io.BufferedReader, suffix: str, reading: Reading) -> Iterable[Item]:
    head = stream.peek()
    kind = reading.kind
    if kind is InputKind.auto:
        kind = _KINDS.get(suffix, InputKind.jsonl if starts_as_json(head) else InputKind.text)
    if kind is InputKind.text:
        return [Item(Origin(file), _whole(stream))]
    columns = Columns(
        Column("text", reading.text_column), Column("id", reading.id_column, bool(reading.id_column))
    )
    if kind is InputKind.csv:
        return as_items(file, table_records(text_of(_whole(stream)), columns))
    if is_one_document(head, suffix):
        return as_items(file, document_records(text_of(_whole(stream)), columns))
    # A start in plain ASCII says nothing of the rest, which JSON's standard wants in UTF-8.
    encoding = "utf-8" if head.isascii() and b"\0" not in head else encoding_of(head)
    return as_items(file, streamed_records(stream, encoding, columns))


def _whole(stream: IO[bytes]) -> bytes:
    data = stream.read(MAX_TEXT_BYTES + 1)
    if len(data) > MAX_TEXT_BYTES:
        raise InputError(
            f"It is over the limit of {MAX_TEXT_BYTES:,} bytes. JSON Lines may be of any length."
        )
    return data
