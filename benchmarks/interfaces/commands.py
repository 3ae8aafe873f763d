"""Wall seconds of each command, from its start to its exit."""

import csv
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import cycle, islice
from pathlib import Path

from benchmarks.interfaces.inputs import MODEL_COUNTS, WIKIS, Cutter, Inputs, Row
from benchmarks.machine import ROOT, RUBRIQUE, running, serve_command
from benchmarks.wikis import articles
from rubrique import Example
from rubrique_ingest.sample import sample_dump

_RECORDS = (1, 1_000, 10_000)
_EXAMPLES = (20, 1_000, 10_000)
_DUMPS = (sample_dump("sample-en"), WIKIS / "sco", WIKIS / "en2019")
_ARTICLES = "300, 2,754, 30,547 articles"


class _Session:
    def __init__(self, inputs: Inputs, scratch: Path) -> None:
        self.inputs, self.scratch = inputs, scratch
        self.folders = {count: inputs.data_folder(scratch / f"data{count}", count) for count in MODEL_COUNTS}

    def seconds(self, *arguments: object, data: Path | None = None) -> float:
        environment = os.environ | {"RUBRIQUE_DATA_DIR": str(data or self.folders[1])}
        start = time.perf_counter()
        done = subprocess.run(
            [*RUBRIQUE, *map(str, arguments)], cwd=ROOT, env=environment, capture_output=True
        )
        # Some of the real pages and records are empty, or in a language with no model.
        if done.returncode and b"texts were answered" not in done.stderr:
            sys.exit(done.stderr.decode())
        return time.perf_counter() - start

    def table(self, examples: Iterable[Example]) -> Path:
        with (path := self.scratch / "table.csv").open("w", encoding="utf-8", newline="") as file:
            rows = ((example.text, "|".join(example.labels)) for example in examples)
            csv.writer(file).writerows([("text", "labels"), *rows])
        return path

    def wires(self, count: int) -> Path:
        return self.table(self.inputs.wires[:count])

    def text(self, characters: int) -> Path:
        [text] = Cutter(self.inputs.english).pieces(characters, 1)
        (path := self.scratch / "text.txt").write_text(text, "utf-8")
        return path

    def pages(self, count: int) -> Path:
        (folder := self.scratch / f"pages{count}").mkdir()
        for number, page in enumerate(islice(cycle(self.inputs.pages), count)):
            (folder / f"{number}.html").write_bytes(page)
        return folder


def _row(name: str, unit: str, sizes: Sequence[int], seconds: Callable[[int], float]) -> Row:
    return name, f"{', '.join(f'{size:,}' for size in sizes)} {unit}", list(map(seconds, sizes))


def command_rows(inputs: Inputs, scratch: Path) -> Iterator[Row]:
    session = _Session(inputs, scratch)
    for warm_up in (["categorize"], ["classify"]):  # Compiling the loops is part of installing.
        session.seconds(*warm_up, session.text(100), data=scratch / "first")
    yield "`--help`", "", [session.seconds("--help")]
    for rows in (_answering, _training, _building):
        yield from rows(session)


def _answering(session: _Session) -> Iterator[Row]:
    seconds, folders = session.seconds, session.folders

    def start_server(models: int) -> float:
        start = time.perf_counter()
        with running(serve_command, {"RUBRIQUE_DATA_DIR": str(folders[models])}):
            return time.perf_counter() - start

    def japanese(count: int) -> float:
        texts = Cutter(session.inputs.japanese).pieces(200, count)
        table = session.table(Example(text, ()) for text in texts)
        return seconds("categorize", table, "--language=ja", "--format=jsonl", data=folders[3])

    yield _row("`serve`, until ready", "models", MODEL_COUNTS, start_server)
    yield _row("`models`", "models", MODEL_COUNTS, lambda n: seconds("models", data=folders[n]))
    yield _row(
        "`categorize`, a text",
        "models",
        MODEL_COUNTS,
        lambda n: seconds("categorize", session.text(800), data=folders[n]),
    )
    lengths = (100, 1_000_000, 10_000_000)
    yield _row(
        "`categorize`, a text", "characters", lengths, lambda n: seconds("categorize", session.text(n))
    )
    for command in (["categorize"], ["classify", "wires"]):
        for output in ("jsonl", "csv", "table"):
            times = [seconds(*command, session.wires(count), "--format", output) for count in _RECORDS]
            yield f"`{command[0]}`, as {output}", "1, 1,000, 10,000 rows", times
    yield _row("`categorize`, Japanese", "rows", _RECORDS, japanese)
    yield _row(
        "`categorize`, a folder",
        "pages",
        (1, 300, 3_000),
        lambda n: seconds("categorize", session.pages(n), "--format=csv"),
    )


def _training(session: _Session) -> Iterator[Row]:
    seconds, inputs = session.seconds, session.inputs
    yield _row("`train`", "examples", _EXAMPLES, lambda n: seconds("train", f"w{n}", session.wires(n)))
    yield _row(
        "`extend`, by 20", "examples", _EXAMPLES, lambda n: seconds("extend", f"w{n}", session.wires(20))
    )
    yield _row("`concepts`", "examples", _EXAMPLES, lambda n: seconds("concepts", f"w{n}"))
    yield _row(
        "`train`, Chinese",
        "examples",
        _EXAMPLES,
        lambda n: seconds("train", "zh", session.table(inputs.headlines[:n]), "--language=zh"),
    )
    yield _row(
        "`train`, 3,000 examples",
        "classes",
        (10, 100, 1_000),
        lambda n: seconds("train", "c", session.table(inputs.in_classes(n))),
    )
    yield _row(
        "`evaluate classifier`",
        "examples",
        _EXAMPLES,
        lambda n: seconds("evaluate", "classifier", session.wires(n)),
    )


def _building(session: _Session) -> Iterator[Row]:
    data, names = session.scratch / "built", ["tiny", "usual", "tenfold"]

    def each(*arguments: str) -> list[float]:
        return [session.seconds(*(part.format(name) for part in arguments), data=data) for name in names]

    yield (
        "`ingest`",
        _ARTICLES,
        [
            session.seconds("ingest", dump, "--name", name, "--min-articles=5", data=data)
            for name, dump in zip(names, _DUMPS, strict=True)
        ],
    )
    yield "`removed`", _ARTICLES, each("removed", "{}")
    labelled = [
        Example(one.text, one.categories) for one in articles(WIKIS / "sco") if one.text and one.categories
    ]
    yield _row(
        "`evaluate model`",
        "texts",
        (20, 200, 2_000),
        lambda n: session.seconds(
            "evaluate", "model", session.table(labelled[:n]), "--language=usual", data=data
        ),
    )
    yield (
        "`evaluate dump --folds 3`",
        "300, 2,754 articles",
        [session.seconds("evaluate", "dump", dump, "--folds=3") for dump in _DUMPS[:2]],
    )
    yield "`models export`", _ARTICLES, each("models", "export", "{}", f"{data}/{{}}.zip")
    yield "`models import`", _ARTICLES, each("models", "import", f"{data}/{{}}.zip")
    yield "`models remove`", _ARTICLES, each("models", "remove", "{}")
