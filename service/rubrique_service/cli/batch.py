"""What `categorize` and `classify` share: read any number of texts, and print the answers as they come."""

import csv
import io
import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain
from pathlib import Path

import typer

from rubrique.documents.files import STANDARD_INPUT, is_folder
from rubrique.documents.reader import Document, Origin, read_documents
from rubrique.errors import InputError
from rubrique.parallel import Workers
from rubrique_service.cli.options import Batch
from rubrique_service.cli.terminal import as_json, counter, fields_of, note, print_json, say, write


@dataclass(frozen=True)
class BatchResult[Answer]:
    origin: Origin
    answer: Answer | None = None
    error: str | None = None


_BATCH_DOCUMENTS = 50
_BATCH_BYTES = 500_000


def _results_of[Answer](
    documents: Iterable[Document], answer_to: Callable[[str], Answer], workers: Workers
) -> Iterator[BatchResult[Answer]]:
    # Alone, answer each text as it comes: a pipe may be slow to bring the next.
    batches = _batches(documents, _BATCH_DOCUMENTS if workers.executor else 1)
    return chain.from_iterable(workers.map(partial(_answer_batch, answer_to), batches))


def _batches(documents: Iterable[Document], most: int) -> Iterator[list[Document]]:
    batch = []
    size = 0
    for document in documents:
        batch.append(document)
        size += len(document.content)
        if len(batch) == most or size >= _BATCH_BYTES:
            yield batch
            batch = []
            size = 0
    if batch:
        yield batch


def _answer_batch[Answer](
    answer_to: Callable[[str], Answer], batch: list[Document]
) -> list[BatchResult[Answer]]:
    return [_result(answer_to, document) for document in batch]


def _result[Answer](answer_to: Callable[[str], Answer], document: Document) -> BatchResult[Answer]:
    try:
        return BatchResult(document.origin, answer_to(document.text()))
    except InputError as error:
        if error.field != "text":  # A bad option would fail every text alike.
            raise
        return BatchResult(document.origin, error=str(error))


@dataclass(frozen=True)
class OutputLayout[Answer]:
    """How a command's answers look. `show` prints the formats other than json, jsonl and csv."""

    format: str
    show: Callable[[Origin, Answer], None]
    columns: Sequence[str]
    rows_of: Callable[[Answer], Iterable[Row]]
    is_filtered_out: Callable[[Answer], bool] = lambda answer: False


def answer_all[Answer](
    files: Sequence[Path] | None,
    options: Batch,
    answer_to: Callable[[str], Answer],
    layout: OutputLayout[Answer],
    workers: Workers,
) -> None:
    """Exits with status 1, after the last text, if any had an error."""
    paths = files or [STANDARD_INPUT]
    if STANDARD_INPUT in paths and os.isatty(0):
        say("Type or paste a text, then press Ctrl-D on a line of its own.")
    documents = read_documents(paths, options.input, options.text_column, options.id_column)
    texts = errors = empty = 0

    def reported(count: Callable[[int], None]) -> Iterator[BatchResult[Answer]]:
        nonlocal texts, errors, empty
        for texts, result in enumerate(_results_of(documents, answer_to, workers), 1):
            if result.error:
                errors += 1
                say(f"Error: {result.origin}: {result.error}")
            empty += bool(result.answer and layout.is_filtered_out(result.answer))
            count(texts)
            yield result

    with counter("texts") as count:
        results = reported(count)
        if layout.format == "json":
            _print_json_list(results, one_file=len(paths) == 1 and not is_folder(paths[0]))
        elif layout.format == "jsonl":
            _print_json_lines(results)
        elif layout.format == "csv":
            _print_csv(results, layout.columns, layout.rows_of, decimal_comma=options.decimal_comma)
        else:
            for result in results:
                if result.answer:
                    layout.show(result.origin, result.answer)
    if empty:
        which = f"{empty:,} of the {texts:,} texts" if texts > 1 else "the text"
        note(f"No category was likely enough for {which}. --no-filter gives the best, however weak.")
    if errors and texts > 1:
        say(f"{texts - errors:,} of {texts:,} texts were answered.")
    if errors:
        raise typer.Exit(1)


Row = Sequence[object]

# A spreadsheet would run a formula, drop leading zeros, and keep 15 digits of a number.
_NOT_KEPT_AS_TEXT = re.compile(r"(?!-\Z)\s*[=+\-@＝＋－＠]|[\t\r\n]|(0\d+|\d{16,})\Z")
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")


def _record[Answer](result: BatchResult[Answer]) -> dict[str, object]:
    return result.origin.fields() | (fields_of(result.answer) if result.answer else {"error": result.error})


def _print_json_lines[Answer](results: Iterable[BatchResult[Answer]]) -> None:
    for result in results:
        print_json(_record(result), one_line=True)


def _print_json_list[Answer](results: Iterable[BatchResult[Answer]], *, one_file: bool) -> None:
    """One file that is one text gives an object. The shape never depends on how many records there are."""
    before = "[\n  "
    for result in results:
        if one_file and not (result.origin.line or result.origin.is_member) and before.startswith("["):
            print_json(_record(result))
            return
        write(before + as_json(_record(result)).replace("\n", "\n  "))
        before = ",\n  "
    write("\n]\n")


def _print_csv[Answer](
    results: Iterable[BatchResult[Answer]],
    columns: Sequence[str],
    rows_of: Callable[[Answer], Iterable[Row]],
    *,
    decimal_comma: bool,
) -> None:
    """A row for each result, and one for a text that has none."""

    def cell(value: object) -> str:
        if isinstance(value, float):
            return f"{value:.6f}".rstrip("0").rstrip(".").replace(".", "," if decimal_comma else ".")
        text = value if isinstance(value, str) else "" if value is None else as_json(value, one_line=True)
        text = _CONTROLS.sub(" ", text)
        return f"'{text}" if _NOT_KEPT_AS_TEXT.match(text) else text

    def lines(rows: Iterable[Row]) -> str:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
        writer.writerows(map(cell, row) for row in rows)
        return text.getvalue()

    # The mark tells Excel the encoding. The header waits for a result, as a bad option may come instead.
    header = "\ufeff" + lines([["file", "line", "id", *columns, "error"]])
    for result in results:
        rows = rows_of(result.answer) if result.answer else []
        write(header + lines(_placed(result.origin, rows, result.error, len(columns))))
        header = ""


def _placed(origin: Origin, results: Iterable[Row], error: str | None, width: int) -> list[Row]:
    rows = list(results) or [[]]
    return [[origin.file, origin.line, origin.id, *row, *[None] * (width - len(row)), error] for row in rows]
