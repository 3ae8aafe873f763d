"""One HTTP client for every server: alone, and under load."""

import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.categorize.runners.protocol import answer_all
from benchmarks.machine import running

_CLIENTS = 8
_LOAD_WARM_UP_SECONDS = 15


@dataclass(frozen=True)
class Service:
    command: Callable[[int, int], Sequence[str | Path]]  # Of the port and the number of workers.
    environment: dict[str, str]
    route: str
    content_type: str
    body: Callable[[str], str]

    def ask(self, connection: HTTPConnection, text: str) -> bytes:
        connection.request("POST", self.route, self.body(text).encode(), {"Content-Type": self.content_type})
        response = connection.getresponse()
        if response.status != 200:
            raise RuntimeError(f"{self.route} answered {response.status}: {response.read()!r}")
        return response.read()


def one_client(service: Service, work: Path) -> dict[str, Any]:
    with (
        running(service.command, service.environment) as (port, _),
        closing(HTTPConnection("127.0.0.1", port)) as connection,
    ):
        return answer_all(work, lambda text: service.ask(connection, text), pause=lambda: None)


def texts_a_second(service: Service, warm_up: list[str], texts: list[str]) -> float:
    """Two workers, and clients that each send their next text as soon as they have an answer."""

    def client(port: int, queue: Iterator[str], deadline: float) -> None:
        with closing(HTTPConnection("127.0.0.1", port)) as connection:
            for text in queue:
                service.ask(connection, text)
                if time.perf_counter() > deadline:
                    return

    def load(port: int, queue: Iterator[str], seconds: float) -> float:
        start = time.perf_counter()
        with ThreadPoolExecutor(_CLIENTS) as pool:
            list(pool.map(lambda _: client(port, queue, start + seconds), range(_CLIENTS)))
        return time.perf_counter() - start

    with running(service.command, service.environment, 2) as (port, _):
        load(port, iter(warm_up * 4), _LOAD_WARM_UP_SECONDS)
        return len(texts) / load(port, iter(texts), float("inf"))
