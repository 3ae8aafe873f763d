"""What `categorize` and `classify` share: read, answer, report errors and progress, and print."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import typer

from ingest.parallel import Workers
from rubrique import Categorization, Classification
from service.cli.batch.answering import outcomes_of
from service.cli.batch.items import Answer, Origin, Outcome, Reading
from service.cli.batch.printing import Row, print_csv, print_json_lines, print_json_list
from service.cli.batch.sources import STANDARD_INPUT, is_folder, items_of
from service.cli.terminal import counter, note, say


@dataclass(frozen=True)
class Layout[Answer: (Categorization, Classification)]:
    """How a command's answers look. `show` prints the formats other than json, jsonl and csv."""

    format: str
    show: Callable[[Origin, Answer], None]
    columns: Sequence[str]
    rows_of: Callable[[Answer], Iterable[Row]]
    decimal_comma: bool
    is_filtered_out: Callable[[Answer], bool] = lambda answer: False


def answer_all(
    files: Sequence[Path] | None,
    reading: Reading,
    answer_to: Callable[[str], Answer],
    layout: Layout[Answer],
    workers: Workers,
) -> None:
    """Exits with status 1, after the last text, if any had an error."""
    paths = files or [STANDARD_INPUT]
    if STANDARD_INPUT in paths and os.isatty(0):
        say("Type or paste a text, then press Ctrl-D on a line of its own.")
    texts = errors = empty = 0

    def reported(count: Callable[[int], None]) -> Iterator[Outcome[Answer]]:
        nonlocal texts, errors, empty
        for texts, outcome in enumerate(outcomes_of(items_of(paths, reading), answer_to, workers), 1):
            if outcome.error:
                errors += 1
                say(f"Error: {outcome.origin}: {outcome.error}")
            empty += bool(outcome.answer and layout.is_filtered_out(outcome.answer))
            count(texts)
            yield outcome

    with counter("texts") as count:
        _print(reported(count), layout, one_file=len(paths) == 1 and not is_folder(paths[0]))
    if empty:
        which = f"{empty:,} of the {texts:,} texts" if texts > 1 else "the text"
        note(f"No category was likely enough for {which}. --no-filter gives the best, however weak.")
    if errors and texts > 1:
        say(f"{texts - errors:,} of {texts:,} texts were answered.")
    if errors:
        raise typer.Exit(1)


def _print(outcomes: Iterator[Outcome[Answer]], layout: Layout[Answer], *, one_file: bool) -> None:
    if layout.format == "json":
        print_json_list(outcomes, one_file=one_file)
    elif layout.format == "jsonl":
        print_json_lines(outcomes)
    elif layout.format == "csv":
        print_csv(outcomes, layout.columns, layout.rows_of, decimal_comma=layout.decimal_comma)
    else:
        for outcome in outcomes:
            if outcome.answer:
                layout.show(outcome.origin, outcome.answer)
