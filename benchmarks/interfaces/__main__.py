"""python -m benchmarks.interfaces [--only PART...]: the tables go to standard output."""

import argparse
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.interfaces.calls import library_rows, route_rows
from benchmarks.interfaces.commands import command_rows
from benchmarks.interfaces.inputs import Inputs
from benchmarks.machine import WORK
from benchmarks.tables import table

_PARTS = {
    "commands": ("Command, s", command_rows),
    "routes": ("Route, ms", route_rows),
    "library": ("Function, ms", library_rows),
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--work", type=Path, default=WORK / "interfaces")
    arguments = parser.parse_args()
    inputs = Inputs(arguments.work.absolute())
    for heading, rows in map(_PARTS.__getitem__, arguments.only):
        with TemporaryDirectory(dir=inputs.work) as scratch:
            cells = (
                [name, sizes, *(f"{time:,.{2 * (time < 10)}f}" for time in times), *[""] * (3 - len(times))]
                for name, sizes, times in rows(inputs, Path(scratch))
            )
            print(table([heading, "Sizes", "Tiny", "Usual", "Tenfold"], cells), flush=True)


if __name__ == "__main__":
    main()
