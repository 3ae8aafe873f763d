"""Run `rubrique ingest`, and watch the time, memory and disk of each stage."""

import json
import os
import shutil
import subprocess
import sys
import threading
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import psutil

from benchmarks.machine import ROOT, RUBRIQUE, children_cpu, megabytes

MEMORY_MB = 4_000


@dataclass
class Watched:
    data: Path
    seconds: dict[str, float] = field(default_factory=dict)  # By stage.
    peak_mb: dict[str, float] = field(default_factory=dict)  # Resident, summed over all processes.
    disk_mb: float = 0
    cpu_seconds: float = 0
    manifest: dict[str, Any] = field(default_factory=dict)


def watch_ingest(dump: Path, data: Path, *flags: str) -> Watched:
    shutil.rmtree(data, ignore_errors=True)
    command = [*RUBRIQUE, "ingest", str(dump), "--format", "json", *flags]
    environment = os.environ | {"RUBRIQUE_DATA_DIR": str(data), "RUBRIQUE_MEMORY_MB": str(MEMORY_MB)}
    watched, stages, cpu = Watched(data), ["Starting"], children_cpu()
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=-1, stderr=-1, text=True) as job:

        def follow() -> None:
            for line in job.stderr or ():
                print(line, end="", file=sys.stderr)
                stages.append(line.strip(".\n").split(": ")[0] if "%" in line else line.strip(".\n"))

        threading.Thread(target=follow).start()
        main, last = psutil.Process(job.pid), time.perf_counter()
        while job.poll() is None:
            time.sleep(0.1)
            stage, now = stages[-1], time.perf_counter()
            watched.seconds[stage] = watched.seconds.get(stage, 0) + now - last
            with suppress(psutil.Error, OSError):  # Processes and files come and go.
                resident = sum(each.memory_info().rss for each in [main, *main.children(recursive=True)])
                watched.peak_mb[stage] = max(watched.peak_mb.get(stage, 0), resident / 1e6)
                if int(now) > int(last):
                    watched.disk_mb = max(watched.disk_mb, megabytes(data))
            last = now
        if job.returncode or not job.stdout:
            raise RuntimeError(f"The job failed: {stages[-1]}")
        watched.manifest = json.load(job.stdout)
    watched.cpu_seconds = children_cpu() - cpu
    return watched
