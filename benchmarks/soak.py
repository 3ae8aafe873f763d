"""Load from many clients while models are swapped: python -m benchmarks.soak [SECONDS] [--dump PATH...].

Two builds of one wiki take turns under one name, each switched in as `rubrique ingest` does it.
The exit status is 1 if a request failed, or if no swap reached the clients.
"""

import argparse
import asyncio
import json
import shutil
import sys
import time
from collections import Counter
from dataclasses import dataclass, field
from itertools import count, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import psutil

from benchmarks.machine import running, serve_command
from benchmarks.tables import table
from benchmarks.wikis import articles
from rubrique import Settings
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.job import ingest_dumps

_NAME = "soak"
_TEXTS = 2_000
_PERIODS = 10


@dataclass
class Period:
    milliseconds: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)
    megabytes: float = 0.0
    open_files: int = 0


def _requests(texts: list[str]) -> list[bytes]:
    """Of every ten, one asks for topics and one comes as a web page."""
    requests = []
    for number, text in enumerate(texts):
        fields = {"text": f"<html><p>{text}" if number % 10 == 5 else text, "topics": number % 10 == 0}
        body = json.dumps(fields | {"language": _NAME, "target_languages": ["fr"]}).encode()
        head = "POST /categorize HTTP/1.1\r\nHost: soak\r\nContent-Type: application/json\r\n"
        requests.append(f"{head}Content-Length: {len(body)}\r\n\r\n".encode() + body)
    return requests


def _swap(work: Path, number: int) -> None:
    source = Registry(work / "builds", WIKI).stored(f"build{number % 2}")
    with Registry(work / "data", WIKI).building(_NAME) as build:
        shutil.copytree(source.folder, build.folder, dirs_exist_ok=True)
        build.manifest |= source.manifest | {"model": f"swap-{number}"}


class Load:
    """Its clients speak HTTP by hand: a client library would use more CPU than the server."""

    def __init__(self, port: int, requests: list[bytes]) -> None:
        self.periods = [Period()]
        self.models_seen: set[str] = set()
        self._port, self._requests, self._turns = port, requests, count()

    async def client(self) -> None:
        while True:
            try:
                reader, writer = await asyncio.open_connection("127.0.0.1", self._port)
                while True:
                    async with asyncio.timeout(30):
                        await self._ask(reader, writer)
            except (OSError, EOFError) as error:
                self.periods[-1].errors[type(error).__name__] += 1

    async def _ask(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        start = time.perf_counter()
        writer.write(self._requests[next(self._turns) % len(self._requests)])
        head = await reader.readuntil(b"\r\n\r\n")
        body = await reader.readexactly(int(head.partition(b"content-length:")[2].split()[0]))
        self.periods[-1].milliseconds.append(1000 * (time.perf_counter() - start))
        if (status := head.split()[1].decode()) == "200":
            self.models_seen.add(json.loads(body)["model"])
        else:
            self.periods[-1].errors[status] += 1


async def _soak(load: Load, server: psutil.Process, work: Path, arguments: argparse.Namespace) -> None:
    async def swap_for_ever() -> None:
        for number in count(1):
            await asyncio.sleep(arguments.swap_seconds)
            await asyncio.to_thread(_swap, work, number)

    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(load.client()) for _ in range(arguments.clients)]
        tasks.append(group.create_task(swap_for_ever()))
        for _ in range(_PERIODS):
            await asyncio.sleep(arguments.seconds / _PERIODS)
            processes, period = [server, *server.children(recursive=True)], load.periods[-1]
            period.megabytes = sum(process.memory_info().rss for process in processes) / 1e6
            period.open_files = sum(process.num_fds() for process in processes)
            load.periods.append(Period())
        for task in tasks:
            task.cancel()
    load.periods.pop()


def _row(name: str, periods: list[Period]) -> list[object]:
    times = [value for period in periods for value in period.milliseconds]
    errors = sum((period.errors for period in periods), Counter[str]())
    percentiles = np.percentile(times or [np.nan], [50, 99]).tolist()
    return [name, len(times), dict(errors) or 0, *percentiles, periods[-1].megabytes, periods[-1].open_files]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seconds", type=float, nargs="?", default=600)
    parser.add_argument("--dump", type=Path, nargs="+", default=[sample_dump("sample-en")])
    parser.add_argument("--clients", type=int, default=32)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--swap-seconds", type=float, default=2)
    arguments = parser.parse_args()
    with TemporaryDirectory() as folder:
        work = Path(folder)
        for number, least in enumerate((3, 5)):
            settings = Settings(data_dir=work / "builds", min_articles=least)
            ingest_dumps(arguments.dump, settings, name=f"build{number}")
        _swap(work, 0)
        texts = (article.text for article in articles(*arguments.dump) if len(article.text.split()) > 10)
        requests = _requests(list(islice(texts, _TEXTS)))
        environment = {"RUBRIQUE_DATA_DIR": str(work / "data")}
        with running(serve_command, environment, arguments.workers) as (port, server):
            load = Load(port, requests)
            asyncio.run(_soak(load, psutil.Process(server), work, arguments))
    step = arguments.seconds / _PERIODS
    rows = [_row(f"{step * number:.0f}", [period]) for number, period in enumerate(load.periods, 1)]
    header = ["Up to second", "Requests", "Errors", "p50, ms", "p99, ms", "Resident MB", "Open files"]
    print(table(header, [*rows, _row("All", load.periods)]))
    print(f"The clients were answered by {len(load.models_seen)} builds.")
    sys.exit(any(period.errors for period in load.periods) or len(load.models_seen) < 2)


if __name__ == "__main__":
    main()
