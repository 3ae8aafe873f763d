"""Peers' environments, servers, and commands run with their cost measured."""

import os
import resource
import socket
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
DATA = ROOT.parent / "shared" / "data"
WORK = ROOT / "benchmarks" / "work"
RUBRIQUE = [sys.executable, "-m", "rubrique_service"]

# Each list is one `pip install`.
# libpecos runs without its deep-learning dependencies, on NumPy 1 and an older SciPy.
_PEERS = {
    "annif": [["annif[omikuji]==1.5.0"]],
    "omikuji": [["scikit-learn==1.9.1", "omikuji==0.5.2"]],
    "pecos": [["--no-deps", "libpecos==1.2.8"], ["numpy==1.26.4", "scipy==1.13.1", "scikit-learn==1.7.2"]],
    "wikiextractor": [["wikiextractor==3.1.0"]],
}


class Cost(NamedTuple):
    cpu_seconds: float
    wall_seconds: float


def children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def run(*command: str | Path, environment: dict[str, str] | None = None) -> Cost:
    """The cost includes every process that the command starts."""
    print("+", *command, file=sys.stderr)
    cpu, wall = children_cpu(), time.perf_counter()
    subprocess.run(command, check=True, cwd=ROOT, env=os.environ | (environment or {}), stdout=sys.stderr)
    return Cost(children_cpu() - cpu, time.perf_counter() - wall)


def peer_programs(peer: str, work: Path) -> Path:
    """The bin folder of the peer's own environment, which is installed on first use."""
    home = work / "environments" / peer
    if not (ready := home / "ready").exists():
        run(sys.executable, "-m", "venv", home)
        for packages in _PEERS[peer]:
            run(home / "bin" / "pip", "install", "--quiet", "--no-warn-conflicts", *packages)
        ready.touch()
    return home / "bin"


def megabytes(folder: Path) -> float:
    return sum(path.stat().st_size for path in folder.rglob("*") if path.is_file()) / 1e6


@contextmanager
def running(
    command: Callable[[int, int], Sequence[str | Path]], environment: dict[str, str], workers: int = 1
) -> Iterator[tuple[int, int]]:
    """A server's port and process id, once it answers. `command` takes the port and the workers."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with (
        TemporaryFile("w+") as log,
        subprocess.Popen(
            command(port, workers), cwd=ROOT, env=os.environ | environment, stdout=log, stderr=log
        ) as server,
    ):
        try:
            while not _answers(port):
                if server.poll() is not None:
                    log.seek(0)
                    sys.exit(log.read())
                time.sleep(0.05)
            time.sleep(5 * (workers > 1))  # All must be up before clients connect, or one gets them all.
            yield port, server.pid
        finally:
            server.terminate()


def _answers(port: int) -> bool:
    with suppress(ConnectionError), closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/")
        return bool(connection.getresponse())
    return False


def serve_command(port: int, workers: int) -> list[str]:
    return [*RUBRIQUE, "serve", f"--port={port}", f"--workers={workers}"]
