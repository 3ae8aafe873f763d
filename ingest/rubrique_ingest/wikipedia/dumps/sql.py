"""Rows of a mysqldump file, with columns taken by name."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path
from typing import IO, NamedTuple

from rubrique.parallel import Workers
from rubrique_ingest.wikipedia.dumps.files import DumpError, open_dump

_MAX_LINE_BYTES = 64 << 20  # mysqldump writes lines of about 1 MB.
_MAX_HEADER_LINES = _MAX_HEADER_LINE_BYTES = 2_000
_BLOCK_BYTES = 1 << 20
_ROWS_A_LINE = 5_000
_DATABASE = re.compile(rb"-- Host: .*Database: (\S+)")
_CREATE = re.compile(rb"CREATE TABLE (?:IF NOT EXISTS )?`?(\w+)")
_COLUMN = re.compile(rb"\s*`(\w+)`")
_INSERT = re.compile(rb"(?:INSERT(?: IGNORE)?|REPLACE) INTO \S+ (?:\(([^)]*)\) )?VALUES\s*")
_VALUE = rb"(?:_binary )?'(?:[^'\\]++|\\.|'')*+'|[^,'()\s]++"
_ESCAPE = re.compile(rb"\\.|''", re.S)
_ESCAPED = {b"0": b"\0", b"n": b"\n", b"r": b"\r", b"t": b"\t", b"Z": b"\x1a"}


class Header(NamedTuple):
    database: str | None
    columns: list[str]


def _lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Of the header, which is short."""
    return islice(iter(lambda: stream.readline(_MAX_HEADER_LINE_BYTES), b""), _MAX_HEADER_LINES)


def _header(path: Path, table: str, lines: Iterator[bytes]) -> Header:
    database = None
    for line in lines:
        if named := _DATABASE.match(line):
            database = named[1].decode(errors="replace")
        elif create := _CREATE.match(line):
            if not (found := create[1].decode()).endswith(table):  # A wiki may prefix its tables.
                raise DumpError(path, f"it holds the table {found}, not {table}.")
            columns = []
            while column := _COLUMN.match(next(lines, b"")):
                columns.append(column[1].decode())
            return Header(database, columns)
    raise DumpError(path, f"not an SQL dump of {table}: it has no CREATE TABLE.")


def read_header(path: Path, table: str) -> Header:
    with open_dump(path) as (stream, _):
        return _header(path, table, _lines(stream))


def _decoded(value: bytes) -> str | int | None:
    if value.endswith(b"'"):
        text = value[value.index(b"'") + 1 : -1]
        if b"\\" in text or b"''" in text:
            text = _ESCAPE.sub(lambda escape: _ESCAPED.get(escape[0][1:], escape[0][1:]), text)
        return text.decode(errors="replace")
    if value.startswith(b"0x"):
        return bytes.fromhex(value[2:].decode()).decode(errors="replace")
    return None if value == b"NULL" else int(value)


def _row_pattern(path: Path, columns: list[str], wanted: Sequence[str]) -> re.Pattern[bytes]:
    if missing := [name for name in wanted if name not in columns]:
        raise DumpError(path, f"the table has no column {', '.join(missing)}.")
    values = (
        b"(?P<%s>%s)" % (name.encode(), _VALUE) if name in wanted else b"(?:%s)" % _VALUE for name in columns
    )
    return re.compile(rb"\(%s\)(?P<closer>[,;])\s*" % b", ?".join(values), re.S)


def read_columns(
    path: Path, table: str, wanted: Sequence[str], workers: Workers, on_position: Callable[[int], None]
) -> Iterator[bytes]:
    """JSON lines, each with a list for every wanted column: strings, integers or null."""
    with open_dump(path) as (stream, position):
        columns = _header(path, table, _lines(stream)).columns
        _row_pattern(path, columns, wanted)
        for lines in workers.map(partial(_parse, path, wanted), _blocks(path, stream, columns)):
            on_position(position())
            yield lines


def _blocks(path: Path, stream: IO[bytes], columns: list[str]) -> Iterator[tuple[list[str], bytes]]:
    """Whole lines, with the order of their columns. A string never holds a raw line end."""
    is_locked = False
    ending = b""
    while block := stream.read(_BLOCK_BYTES) + stream.readline(_MAX_LINE_BYTES):
        if len(block) == _BLOCK_BYTES + _MAX_LINE_BYTES:
            raise DumpError(path, f"the file is corrupt: it has a line of over {_MAX_LINE_BYTES >> 20} MB.")
        block = b"\n" + block
        first = block.find(b"\nINSERT") + 1 or block.find(b"\nREPLACE") + 1
        if (insert := _INSERT.match(block, first)) and insert[1]:
            columns = re.findall(r"\w+", insert[1].decode(errors="replace"))
        locked = block.rfind(b"\nLOCK TABLES")
        unlocked = block.rfind(b"\nUNLOCK TABLES")
        is_locked = is_locked if locked == unlocked else locked > unlocked
        ending = block.rstrip() or ending
        yield columns, block
    if is_locked or ending.endswith((b"),", b"VALUES")):
        raise DumpError(path, "the file is truncated: it ends among the rows. Download it again.")


def _parse(path: Path, wanted: Sequence[str], block: tuple[list[str], bytes]) -> bytes:
    """Whether a line holds one row or many."""
    row = _row_pattern(path, block[0], wanted)
    rows = []
    is_inserting = False
    for line in block[1].split(b"\n"):
        start = 0
        if not is_inserting and not line.startswith(b"("):
            if not (insert := _INSERT.match(line)):
                continue
            is_inserting = True
            start = insert.end()
        while start < len(line):
            if not (match := row.match(line, start)):
                excerpt = line[start : start + 80].decode(errors="replace")
                raise DumpError(path, f"the file is truncated or corrupt at {excerpt!r}.")
            rows.append(match.group("closer", *wanted))
            is_inserting = rows[-1][0] == b","
            start = match.end()
    lines = []
    for first in range(0, len(rows), _ROWS_A_LINE):
        _, *columns = zip(*rows[first : first + _ROWS_A_LINE], strict=True)
        try:
            values = {name: list(map(_decoded, column)) for name, column in zip(wanted, columns, strict=True)}
        except ValueError as error:
            raise DumpError(path, f"the file is corrupt ({error}).") from None
        lines.append(json.dumps(values) + "\n")
    return "".join(lines).encode()
