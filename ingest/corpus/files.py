"""One file of many examples: a table, JSON, fastText's lines, or bare texts."""

import re
from collections.abc import Iterable, Iterator
from pathlib import PurePath

from ingest.corpus.documents import plain_text
from ingest.corpus.json_records import document_records, is_one_document, line_record, starts_as_json
from ingest.corpus.options import ReadOptions
from ingest.corpus.records import JSON_SUFFIXES, TABLE_SUFFIXES, Column, Columns, Record
from ingest.corpus.tables import table_records
from ingest.decoding import text_of
from rubrique.classifier.results import Example
from rubrique.errors import InputError

_FASTTEXT_LABEL = re.compile(r"(?<!\S)__label__(\S+)")


def read_file(name: str, data: bytes, source: str, options: ReadOptions) -> list[Example]:
    try:
        content = text_of(data)
    except InputError as error:
        raise InputError(f"{source} cannot be read. {error}") from error
    if not content.strip():
        return []
    columns = Columns(
        Column("text", options.text_column), Column("label", options.label_column, options.labelled)
    )
    suffix, start = PurePath(name).suffix.lower(), content[:100_000].lstrip()
    unit = "Line"

    def on_guess(column: int) -> None:
        options.notify(f"{source} has no header: column {column} is read as the text.")

    if suffix in JSON_SUFFIXES or starts_as_json(data):
        if is_one_document(data, suffix):
            unit, records = "Record", document_records(content, columns)
        else:
            records = (record for line in _lines(content) for record in line_record(*line, columns))
    elif start.startswith("__label__") or (suffix not in TABLE_SUFFIXES and _FASTTEXT_LABEL.search(start)):
        records = (_fasttext_record(*line) for line in _lines(content))
    elif suffix in TABLE_SUFFIXES or options.labelled:
        records = table_records(content, columns, on_guess)
    else:
        records = (Record(*line) for line in _lines(content))
    return list(_examples(records, unit, source, options))


def _lines(content: str) -> Iterator[tuple[int, str]]:
    # Not splitlines(), which also cuts at characters that JSON strings may hold as they are.
    return ((number, line) for number, line in enumerate(re.split(r"\r\n?|\n", content), 1) if line.strip())


def _fasttext_record(number: int, line: str) -> Record:
    return Record(number, _FASTTEXT_LABEL.sub("", line).strip(), _FASTTEXT_LABEL.findall(line) or None)


def _examples(records: Iterable[Record], unit: str, source: str, options: ReadOptions) -> Iterator[Example]:
    for line, text, given, fault in records:
        if not line:
            raise InputError(f"{source} {fault}.")
        labels = (given if isinstance(given, list) else [given]) if options.labelled else []
        if fault or not text.strip():
            options.reject(f"{unit} {line} of {source} {fault or 'has no text'}")
        elif not all(isinstance(label, str | int | float) and str(label).strip() for label in labels):
            options.reject(
                f"{unit} {line} of {source} has no label, or one that is neither a string nor a number"
            )
        else:
            yield Example(plain_text(text), tuple(" ".join(str(label).split()) for label in labels))
