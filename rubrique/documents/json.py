"""JSON Lines, of which one line is held at a time, and JSON lists."""

import io
import json
import re
from collections.abc import Iterator

from rubrique.documents.decoding import encoding_of
from rubrique.documents.records import Columns, FileFormat, OpenFile, Record

SUFFIXES = (".jsonl", ".ndjson", ".json")

_UNDECODED = re.compile("[\udc80-\udcff]")
# NaN and Infinity are not JSON, so they must not reach an output as ids.
_JSON = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
# Spaces aside, in any Unicode encoding: the marks are ASCII, between a byte-order mark and zero bytes.
_RECORD_START = re.compile(rb'[\s\xef\xbb\xbf\xfe\xff]*(?P<list>\[\s*(?=\{))?\{(?P<break>\s*)"[^"\n]*"\s*:')


def _records(file: OpenFile) -> Iterator[Record]:
    start = _start(file.head)
    is_one_value = bool(start["list"] or b"\n" in start["break"]) if start else file.suffix == ".json"
    return _list_records(file) if is_one_value else _line_records(file)


def _list_records(file: OpenFile) -> Iterator[Record]:
    try:
        value = _JSON.decode(file.text())
    except (ValueError, RecursionError) as error:
        yield Record(0, fault=f"is not JSON ({error if isinstance(error, ValueError) else _cause(error)})")
        return
    for number, record in enumerate(value if isinstance(value, list) else [value], 1):
        yield field_record(number, record, file.columns)._replace(unit="Record")


def _line_records(file: OpenFile) -> Iterator[Record]:
    # A start in plain ASCII says nothing of the rest, which JSON's standard wants in UTF-8.
    encoding = "utf-8" if file.head.isascii() and b"\0" not in file.head else encoding_of(file.head)
    lines = io.TextIOWrapper(file.stream, encoding, errors="surrogateescape")
    for number, line in enumerate(iter(lambda: lines.readline(file.max_bytes + 1), ""), 1):
        if len(line) > file.max_bytes:
            yield Record(number, fault=f"is over the limit of {file.max_bytes:,} characters")
            while line and not line.endswith("\n"):
                line = lines.readline(1 << 20)
        elif not line.isascii() and _UNDECODED.search(line):
            yield Record(number, fault=f"is not in {encoding}, as the file's start is. Save as UTF-8")
        elif line := line.lstrip("\ufeff").strip():  # Files joined end to end repeat the byte-order mark.
            try:
                yield field_record(number, _JSON.decode(line), file.columns)
            except (ValueError, RecursionError) as error:
                yield Record(number, fault=f"is not JSON ({_cause(error)}). Write one object a line")


def _start(head: bytes) -> re.Match[bytes] | None:
    return _RECORD_START.match(head[:2000].replace(b"\0", b""))


def _cause(error: Exception) -> str:
    return (
        "it is nested too deeply" if isinstance(error, RecursionError) else getattr(error, "msg", str(error))
    )


def field_record(number: int, record: object, columns: Columns) -> Record:
    if isinstance(record, str):
        record = {columns.text.name: record}
    if not isinstance(record, dict):
        return Record(number, fault='is not a JSON object such as {"text": "..."}')
    names = list(record)
    values = list(record.values())
    text, other = places = [column.find(names) for column in columns]
    beside = None if other is None else columns.other.value(names[other], values[other])
    for column, place in zip(columns, places, strict=True):
        if place is None and column.required:
            present = ", ".join(names[:20]) or "none"
            fault = f"has no field '{column.name}', only: {present}. Choose with --{column.role}-column"
            return Record(number, "", beside, fault)
    if text is None or not isinstance(values[text], str):
        return Record(number, "", beside, f"has no text: its field '{columns.text.name}' is not a string")
    return Record(number, values[text], beside)


JSON = FileFormat("jsonl", _records, lambda file: file.suffix in SUFFIXES or bool(_start(file.head)))
