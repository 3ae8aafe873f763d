"""CSV and TSV. The dialect is the one under which the columns are found and every row fits them."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product

from rubrique.documents.records import Column, Columns, FileFormat, OpenFile, Record

SUFFIXES = (".csv", ".tsv", ".tab")

_DELIMITERS = "\t,;|"
_QUOTES = ('"', "'", None)
_ROWS_SEARCHED = 50
_MAX_NAME_LENGTH = 60  # Of a column or a guessed label.

_FLAGS = {"1": True, "1.0": True, "true": True, "0": False, "0.0": False, "false": False, "": False}
_LINE_END = re.compile(r"\r\n?|\n")

_Row = tuple[int, list[str]]


@dataclass(frozen=True)
class _Layout:
    delimiter: str
    quote: str | None
    header: list[str]
    first_line: int
    width: int
    text: int
    other: int | None
    flags: tuple[int, ...] = ()  # Columns of 0 and 1, each named for its class.

    def fault(self, cells: list[str]) -> str | None:
        if not cells:
            return "has a quote that is not closed where its cell ends"
        if len(cells) <= max(self.text, self.other or 0, *self.flags) or any(
            map(str.strip, cells[self.width :])
        ):
            return f"has {len(cells)} cells, not {self.width} (quote a text that holds {self.delimiter!r})"
        if any(_flag(cells[at]) is None for at in self.flags):
            return "has a class's cell that is neither 0 nor 1"
        return None


def _flag(cell: str) -> bool | None:
    return _FLAGS.get(cell.strip().casefold())


def table_records(content: str, file: OpenFile, *, counts_rows: bool = False) -> Iterator[Record]:
    """With `counts_rows`, it is a sheet written as TSV, whose records are numbered by row, not by line."""
    if not content.strip():
        return
    columns = file.columns
    csv.field_size_limit(2**31 - 1)
    lines = io.StringIO(content, newline="")
    heads = {
        dialect: list(islice(_rows(lines, *dialect), _ROWS_SEARCHED))
        for dialect in ([("\t", '"')] if counts_rows else product(_DELIMITERS, _QUOTES))
    }
    layouts = [found for key, head in heads.items() if (found := _by_header(*key, head, columns))] or [
        found for key, head in heads.items() if (found := _by_position(*key, head, columns))
    ]
    layouts = layouts or [found for key, head in heads.items() if (found := _by_flags(*key, head, columns))]
    if not layouts:
        yield Record(0, fault=_missing_column(list(heads.values()), columns))
        return
    layout, rows = _best_layout(lines, layouts)
    widths = {len(cells) for _, cells in rows if cells}
    if layout.header and len(widths) > 1 and layout.text < (layout.other or 0) < max(widths) - 1:
        file.notify(
            f"has rows of {' and '.join(map(str, sorted(widths)))} cells. "
            f"If a text holds {layout.delimiter!r} without quotes, its label is misread"
        )
    if not layout.header and not columns.text.chosen:
        file.notify(f"has no header: column {layout.text + 1} is read as the text")
    name = layout.header[layout.other] if layout.header and layout.other is not None else ""
    breaks = 0
    for line, cells in rows:
        number = line - breaks
        breaks += sum(len(_LINE_END.findall(cell)) for cell in cells) if counts_rows else 0
        if fault := layout.fault(cells):
            yield Record(number, fault=fault)
        elif layout.flags and cells != layout.header:
            yield Record(
                number,
                cells[layout.text],
                [layout.header[at].strip() for at in layout.flags if _flag(cells[at])],
            )
        elif cells != layout.header:  # Files joined end to end repeat it.
            other = None if layout.other is None else columns.other.value(name, cells[layout.other])
            yield Record(number, cells[layout.text], other)


def _rows(lines: io.StringIO, delimiter: str, quote: str | None) -> Iterator[_Row]:
    """The rows that are not blank, each with its first line's number. A badly quoted one has no cells."""
    lines.seek(0)
    reader = csv.reader(
        lines,
        delimiter=delimiter,
        quotechar=quote,
        quoting=csv.QUOTE_MINIMAL if quote else csv.QUOTE_NONE,
        skipinitialspace=True,
        strict=True,
    )
    while True:
        number = reader.line_num + 1
        try:
            cells = next(reader)
        except StopIteration:
            return
        except csv.Error:
            yield number, []
        else:
            if any(map(str.strip, cells)):
                yield number, cells


def _best_layout(lines: io.StringIO, layouts: list[_Layout]) -> tuple[_Layout, list[_Row]]:
    candidates = []
    for layout in layouts:
        rows = [row for row in _rows(lines, layout.delimiter, layout.quote) if row[0] >= layout.first_line]
        faults = sum(layout.fault(cells) is not None for _, cells in rows)
        # Most programs quote no cell of a TSV, so a quote that runs over whole rows is a part of its text.
        faults += layout.delimiter == "\t" and any(
            _holds_rows(cell, layout) for _, own in rows for cell in own
        )
        if not faults:
            return layout, rows
        candidates.append((faults, layout, rows))
    return min(candidates, key=lambda candidate: candidate[0])[1:]


def _holds_rows(cell: str, layout: _Layout) -> bool:
    lines = _LINE_END.split(cell) if "\t" in cell else []
    tabs = [line.count("\t") for line in lines]
    return len(lines) > 1 and tabs[0] + tabs[-1] == layout.width - 1 and set(tabs[1:-1]) <= {layout.width - 1}


def _by_flags(delimiter: str, quote: str | None, head: list[_Row], columns: Columns) -> _Layout | None:
    """A text column, and a column of 0 and 1 for each class."""
    if columns.other.role != "label" or columns.other.chosen:
        return None
    if not (
        layout := _by_header(delimiter, quote, head, Columns(columns.text, Column("id", required=False)))
    ):
        return None
    rows = [cells for number, cells in head if number >= layout.first_line and len(cells) >= layout.width]
    flags = tuple(
        at
        for at, name in enumerate(layout.header)
        if name.strip()
        and at not in (layout.text, layout.other)
        and all(_flag(row[at]) is not None for row in rows)
    )
    return replace(layout, other=None, flags=flags) if rows and len(flags) > 1 else None


def _by_header(delimiter: str, quote: str | None, head: list[_Row], columns: Columns) -> _Layout | None:
    if (columns.text.chosen or "").isdecimal() and not any(
        cells[:1] == ["0"] and "1" in cells for _, cells in head[:1]
    ):
        return None  # A number is a position, except in the header that pandas makes up.
    widest = 0
    for number, cells in head:
        text, other = (column.find(cells) for column in columns)
        # Among full rows, one with a number or a long text is data, though a cell of it says "review".
        is_data = widest >= len(cells) and any(
            cell.isdecimal() or len(cell) > _MAX_NAME_LENGTH for cell in cells
        )
        # A column's name does not come again among its values, unless the whole header does.
        if text is not None and not columns.other.required:
            others = (own for _, own in head if own != cells and len(own) == len(cells) > 1)
            is_data |= any(own[text] == cells[text] for own in others)
        if text is not None and (other is not None or not columns.other.required) and not is_data:
            return _Layout(delimiter, quote, cells, number + 1, len(cells), text, other)
        widest = max(widest, sum(map(bool, cells)))
    return None


def _by_position(delimiter: str, quote: str | None, head: list[_Row], columns: Columns) -> _Layout | None:
    """Columns given by number; or two columns, of which one repeats short values, as only labels do."""
    if not head:
        return None
    width = len(head[0][1])
    chosen = [column.chosen for column in columns if column.required]
    if any(chosen):
        numbers = [int(column) - 1 for column in chosen if column and column.isdecimal()]
        if len(numbers) < len(chosen) or not all(0 <= number < width for number in numbers):
            return None
        return _Layout(delimiter, quote, [], 0, width, numbers[0], numbers[1] if numbers[1:] else None)
    pair = list(zip(*(cells for _, cells in head if len(cells) == 2), strict=True))
    if width != 2 or len(pair[0]) <= len(head) / 2:
        return None
    label = int(len(set(pair[1])) < len(set(pair[0])))
    # A header's name for the column would not come again among its values.
    if pair[label][0] not in pair[label][1:] or max(map(len, pair[label])) > _MAX_NAME_LENGTH:
        return None
    return _Layout(delimiter, quote, [], 0, 2, 1 - label, label if columns.other.role == "label" else None)


def _missing_column(heads: list[list[_Row]], columns: Columns) -> str:
    full_rows = [row for head in heads for row in head if sum(map(bool, row[1])) > 1]
    rows = full_rows or [row for head in heads for row in head]
    _, first = min(rows, key=lambda row: (row[0], -len(row[1])), default=(0, []))
    missing = columns.text if columns.text.find(first) is None else columns.other
    cells = ", ".join(repr(cell[:30]) for cell in first[:12]) or "nothing"
    return (
        f"has no column '{missing.name}'. Its first row holds: {cells}. Name the columns with --text-column "
        f"and --{columns.other.role}-column, or give their numbers if there is no header"
    )


TABLE = FileFormat("csv", lambda file: table_records(file.text(), file), lambda file: file.suffix in SUFFIXES)
