"""Each output format. All print an outcome as it comes, and keep none."""

import csv
import io
import re
from collections.abc import Callable, Iterable, Sequence

from service.cli.batch.items import Answer, Origin, Outcome
from service.cli.terminal import as_json, fields_of, print_json, write

Row = Sequence[object]

# A spreadsheet would run a formula, drop leading zeros, and keep 15 digits of a number.
_NOT_KEPT_AS_TEXT = re.compile(r"(?!-\Z)\s*[=+\-@＝＋－＠]|[\t\r\n]|(0\d+|\d{16,})\Z")


def _record(outcome: Outcome[Answer]) -> dict[str, object]:
    return outcome.origin.fields() | (
        fields_of(outcome.answer) if outcome.answer else {"error": outcome.error}
    )


def print_json_lines(outcomes: Iterable[Outcome[Answer]]) -> None:
    for outcome in outcomes:
        print_json(_record(outcome), one_line=True)


def print_json_list(outcomes: Iterable[Outcome[Answer]], *, one_file: bool) -> None:
    """One file that is one text gives an object. The shape never depends on how many records there are."""
    before = "[\n  "
    for outcome in outcomes:
        if one_file and not outcome.origin.line and before.startswith("["):
            print_json(_record(outcome))
            return
        write(before + as_json(_record(outcome)).replace("\n", "\n  "))
        before = ",\n  "
    write("\n]\n")


def print_csv(
    outcomes: Iterable[Outcome[Answer]],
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
        return f"'{text}" if _NOT_KEPT_AS_TEXT.match(text) else text

    def lines(rows: Iterable[Row]) -> str:
        text = io.StringIO()
        writer = csv.writer(text, delimiter=";" if decimal_comma else ",", quoting=csv.QUOTE_ALL)
        writer.writerows(map(cell, row) for row in rows)
        return text.getvalue()

    # The mark tells Excel the encoding. The header waits for an outcome, as a bad option may come instead.
    header = "\ufeff" + lines([["file", "line", "id", *columns, "error"]])
    for outcome in outcomes:
        results = rows_of(outcome.answer) if outcome.answer else []
        write(header + lines(_placed(outcome.origin, results, outcome.error, len(columns))))
        header = ""


def _placed(origin: Origin, results: Iterable[Row], error: str | None, width: int) -> list[Row]:
    rows = list(results) or [[]]
    return [[origin.file, origin.line, origin.id, *row, *[None] * (width - len(row)), error] for row in rows]
