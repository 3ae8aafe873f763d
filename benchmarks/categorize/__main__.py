"""python -m benchmarks.categorize [--only PART...]: the tables go to standard output, the rest to stderr."""

import argparse
from pathlib import Path

from benchmarks.categorize import report, systems
from benchmarks.categorize.corpus import prepare
from benchmarks.categorize.extraction import extraction_table
from benchmarks.machine import DATA, WORK

_SYSTEMS = ("rubrique", "pecos", "omikuji", "annif")
_PARTS = (*_SYSTEMS, "extraction", "cross-validation")


def _compare(names: list[str], dump: Path, work: Path) -> None:
    right = prepare(dump, work)
    runs = {
        "rubrique": lambda: systems.rubrique(dump, work),
        "pecos": lambda: [systems.linear("pecos", "TF-IDF + PECOS XR-Linear", work)],
        "omikuji": lambda: [systems.linear("omikuji", "TF-IDF + omikuji", work)],
        "annif": lambda: [systems.annif(work)],
    }
    results = [result for name in names for result in runs[name]()]
    systems.answer_in_turns(results, work)
    print(report.accuracy_table(results, right), report.cost_table(results), sep="\n", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS)
    parser.add_argument("--data", type=Path, default=DATA / "wiki")
    parser.add_argument("--work", type=Path, default=WORK / "categorize")
    arguments = parser.parse_args()
    data, work = arguments.data.absolute(), arguments.work.absolute()
    work.mkdir(parents=True, exist_ok=True)
    if names := [name for name in _SYSTEMS if name in arguments.only]:
        _compare(names, data / "en2019", work)
    if "extraction" in arguments.only:
        print(extraction_table(data / "heads", work), flush=True)
    if "cross-validation" in arguments.only:
        print(report.cross_validation_table([data / "sco", data / "ltg"]))


if __name__ == "__main__":
    main()
