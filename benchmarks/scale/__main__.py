"""python -m benchmarks.scale [--only tenfold graph]: the tables go to standard output, the rest to stderr."""

import argparse
import json
import lzma
import shutil
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.categorize.corpus import MIN_ARTICLES
from benchmarks.machine import DATA, WORK, megabytes
from benchmarks.scale import cyclic_graph, tenfold
from benchmarks.scale.watching import Watched, watch_ingest
from benchmarks.tables import table
from rubrique import Categorizer

_COUNTS = (
    "articles",
    "article_links",
    "parent_links",
    "categories_found",
    "cycle_edges_cut",
    "categories_kept",
    "terms",
)
_TEXTS_A_TURN = 100


def _generated(folder: Path, generate: Callable[[Path], str | None]) -> str:
    """Generated once, and kept."""
    if not (about := folder / "about.txt").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        about.write_text(generate(folder) or "")
    return about.read_text()


def _latencies(runs: dict[str, Watched], tests: Path) -> list[float]:
    """Milliseconds a text. The models take turns, and both find the text's words already analyzed."""
    with lzma.open(tests) as lines:
        texts = [json.loads(line)["text"] for line in lines]
    categorizers = [Categorizer(run.data) for run in runs.values()]
    for number, text in enumerate(texts):
        categorizers[0].model("en").analyze(text)
        categorizers[number % len(runs)].categorize(text[200:900].strip() or "Owls", "en")
    seconds = [0.0] * len(runs)
    for first in range(0, len(texts), _TEXTS_A_TURN):
        for number, categorizer in enumerate(categorizers):
            start = time.perf_counter()
            for text in texts[first : first + _TEXTS_A_TURN]:
                categorizer.categorize(text, "en", filter=False)
            seconds[number] += time.perf_counter() - start
    return [1000 * total / len(texts) for total in seconds]


def _report(runs: dict[str, Watched], *more: list[str]) -> str:
    measures: dict[str, Callable[[Watched], float]] = {
        "Build, wall s": lambda run: sum(run.seconds.values()),
        "Build, CPU s": lambda run: run.cpu_seconds,
        "Peak memory, MB": lambda run: max(run.peak_mb.values()),
        "Peak disk, MB": lambda run: run.disk_mb,
        "Model, MB": lambda run: megabytes(run.data / "wikis"),
    }
    rows = [
        *(
            [name.replace("_", " ").capitalize(), *(f"{r.manifest['counts'][name]:,}" for r in runs.values())]
            for name in _COUNTS
        ),
        *([name, *(f"{measure(run):,.0f}" for run in runs.values())] for name, measure in measures.items()),
        *more,
    ]
    largest = list(runs.values())[-1]
    stages = ([stage, f"{largest.seconds[stage]:.0f}", f"{mb:,.0f}"] for stage, mb in largest.peak_mb.items())
    return f"{table(['', *runs], rows)}\n{table(['Stage', 'Wall s', 'Peak MB'], stages)}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=("tenfold", "graph"), default=("tenfold", "graph"))
    parser.add_argument("--data", type=Path, default=DATA / "wiki" / "en2019")
    parser.add_argument("--work", type=Path, default=WORK / "scale")
    arguments = parser.parse_args()
    real, work = arguments.data.absolute(), arguments.work.absolute()
    if "tenfold" in arguments.only:
        _generated(work / "tenfold", lambda folder: tenfold.generate(real, folder))
        runs = {
            name: watch_ingest(dump, work / f"{dump.name}-data", "--min-articles", str(MIN_ARTICLES))
            for name, dump in (("Real", real), ("Tenfold", work / "tenfold"))
        }
        print(
            _report(runs, ["Query, ms", *(f"{ms:.2f}" for ms in _latencies(runs, real / "test.jsonl.xz"))]),
            flush=True,
        )
    if "graph" in arguments.only:
        about = _generated(work / "graph", cyclic_graph.generate)
        print(_report({about: watch_ingest(work / "graph", work / "graph-data")}))


if __name__ == "__main__":
    main()
