"""Showing tables and progress. Results go to stdout, the rest to stderr."""

import json
import os
import re
import shutil
import stat
import sys
import textwrap
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from time import monotonic
from typing import Any

import typer

from rubrique.errors import RubriqueError
from rubrique.parallel import Progress

_HIGH_CONTROLS = re.compile("[\x80-\x9f]")  # JSON leaves these raw, and some terminals obey them.
_CONTROLS = dict.fromkeys([*range(32), *range(127, 160)], " ")
_SECONDS_BETWEEN_LOG_LINES = 30


def say(message: str) -> None:
    """Messages quote file names, ids and labels, which must not drive the terminal."""
    print(message.translate(_CONTROLS), file=sys.stderr)


def note(message: str) -> None:
    say(f"Note: {message}")


def write(text: str, *, encoding: str = "utf-8") -> None:
    try:
        sys.stdout.buffer.write(text.encode(encoding, errors="replace"))
        sys.stdout.buffer.flush()
    except BrokenPipeError:
        raise  # The reader has had enough, which Typer takes quietly.
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # Or Python tries again as it exits.
        raise RubriqueError(f"Cannot write the output: {error.strerror}.") from error


def print_line(line: str) -> None:
    write(f"{line}\n")


def fields_of(result: Any) -> dict[str, object]:
    """One level of a dataclass. `asdict` copies every value, which takes as long as answering."""
    return {name: getattr(result, name) for name in result.__dataclass_fields__}


def as_json(value: object, *, one_line: bool = False) -> str:
    text = json.dumps(value, ensure_ascii=False, indent=None if one_line else 2, default=fields_of)
    return text if text.isascii() else _HIGH_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text)


def print_json(value: object, *, one_line: bool = False) -> None:
    write(as_json(value, one_line=one_line) + "\n")


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    """Cells stay text: the terminal's escapes take no effect. Rich's tables would take 1 ms each."""
    from rich.cells import cell_len, set_cell_size

    lines = [[str(cell).translate(_CONTROLS) for cell in row] for row in ([header] * any(header) + [*rows])]
    widths = [max(map(cell_len, column)) for column in zip(*lines, strict=True)][:-1]
    shown = [title.translate(_CONTROLS)] if title else []
    shown += [
        "  ".join([*map(set_cell_size, cells, widths, strict=False), cells[-1]]).rstrip() for cells in lines
    ]
    if sys.stdout.isatty():
        columns = shutil.get_terminal_size().columns
        bold = bool(title) + any(header)
        indent = " " * min(sum(widths) + 2 * len(widths), columns // 2)
        shown = [textwrap.fill(line, max(columns, 20), subsequent_indent=indent) for line in shown]
        shown[:bold] = [typer.style(line, bold=True) for line in shown[:bold]]
    write("".join(f"{line}\n" for line in shown), encoding=sys.stdout.encoding)


def _now_and_then(describe: Callable[[int], str]) -> Callable[[int], None]:
    """Progress for a log."""
    last = monotonic()

    def report(done: int) -> None:
        nonlocal last
        if monotonic() - last >= _SECONDS_BETWEEN_LOG_LINES:
            last = monotonic()
            say(describe(done))

    return report


@contextmanager
def progress_bars() -> Iterator[Progress]:
    """A bar for each stage on a terminal; elsewhere, a line as each starts and now and then after."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    columns = (*progress.Progress.get_default_columns(), progress.TimeElapsedColumn())
    with progress.Progress(*columns, console=console, disable=not console.is_terminal) as bars:

        def start(stage: str, total: int) -> Callable[[int], None]:
            if not console.is_terminal:
                say(f"{stage}...")
                return _now_and_then(lambda done: f"{stage}: {done / (total or 1):.0%}")
            task = bars.add_task(stage, total=total)
            return lambda done: bars.update(task, completed=done)

        yield start


@contextmanager
def counter(things: str) -> Iterator[Callable[[int], None]]:
    """Progress through a stream of unknown length."""
    started = monotonic()

    def describe(done: int) -> str:
        return f"{done:,} {things}, {done / max(monotonic() - started, 0.001):,.0f} a second"

    # A live line would garble results that reach the terminal, even through a pipe.
    if not (sys.stderr.isatty() and stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)):
        yield _now_and_then(describe)
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.SpinnerColumn(), "{task.description}", progress.TimeElapsedColumn())
    with progress.Progress(*columns, console=Console(stderr=True), redirect_stdout=False) as line:
        task = line.add_task(describe(0), total=None)
        yield lambda done: line.update(task, description=describe(done))
