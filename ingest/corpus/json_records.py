"""JSON Lines, and JSON lists."""

import json
import re
from collections.abc import Iterator

from ingest.corpus.records import Columns, Record

# NaN and Infinity are not JSON, so they must not reach an output as ids.
_JSON = json.JSONDecoder(parse_constant=lambda name: None, strict=False)
# Spaces aside, in any Unicode encoding: the marks are ASCII, between a byte-order mark and zero bytes.
_RECORD_START = re.compile(rb'[\s\xef\xbb\xbf\xfe\xff]*(?P<list>\[\s*(?=\{))?\{(?P<break>\s*)"[^"\n]*"\s*:')


def _start(head: bytes) -> re.Match[bytes] | None:
    return _RECORD_START.match(head[:2000].replace(b"\0", b""))


def starts_as_json(head: bytes) -> bool:
    return bool(_start(head))


def is_one_document(head: bytes, suffix: str) -> bool:
    """As opposed to an object a line."""
    start = _start(head)
    return bool(start["list"] or b"\n" in start["break"]) if start else suffix == ".json"


def line_record(number: int, line: str, columns: Columns) -> Iterator[Record]:
    """A blank line yields nothing."""
    if line := line.lstrip("\ufeff").strip():  # Files joined end to end repeat the byte-order mark.
        try:
            yield _record(number, _JSON.decode(line), columns)
        except (ValueError, RecursionError) as error:
            yield Record(number, fault=f"is not JSON ({_cause(error)}). Write one object a line")


def document_records(content: str, columns: Columns) -> Iterator[Record]:
    try:
        value = _JSON.decode(content)
    except (ValueError, RecursionError) as error:
        yield Record(0, fault=f"is not JSON ({error})")
        return
    for number, record in enumerate(value if isinstance(value, list) else [value], 1):
        yield _record(number, record, columns)


def _cause(error: Exception) -> str:
    return (
        "it is nested too deeply" if isinstance(error, RecursionError) else getattr(error, "msg", str(error))
    )


def _record(number: int, record: object, columns: Columns) -> Record:
    if isinstance(record, str):
        record = {columns.text.name: record}
    if not isinstance(record, dict):
        return Record(number, fault='is not a JSON object such as {"text": "..."}')
    names, values = list(record), list(record.values())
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
