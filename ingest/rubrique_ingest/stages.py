"""A job's finished stages, kept on disk so that the next run need not repeat them."""

import hashlib
import json
import shutil
from collections.abc import Callable
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from rubrique.parallel import Progress
from rubrique.store import Build
from rubrique_ingest.workers import Budget

_REPORT = "report.json"


def work_folder(data_dir: Path, name: str) -> Path:
    """Where a model's finished stages are kept. Answering does not need it."""
    return data_dir / "work" / name


@dataclass(frozen=True)
class Stage:
    """Its folder's name is a digest of all that went into it."""

    folder: Path
    report: dict[str, Any]


@dataclass
class StageRunner:
    """Where a job works, within what memory, and whom it tells."""

    folder: Path
    budget: Budget
    progress: Progress
    reused: list[str] = field(default_factory=list)

    def stage(self, name: str, inputs: list[Any], work: Callable[..., Any], *arguments: object) -> Stage:
        """Call `work` with an empty folder and the arguments, unless it has finished with the same inputs."""
        described = json.dumps([version("rubrique"), inputs], default=_identity)
        folder = self.folder / f"{name}-{hashlib.sha256(described.encode()).hexdigest()[:16]}"
        if (folder / _REPORT).exists():
            self.reused.append(name)
        else:
            _remove(aside := self.folder / f"{name}-unfinished")
            _remove(folder)
            aside.mkdir(parents=True)
            try:
                (aside / _REPORT).write_text(json.dumps(work(aside, *arguments) or {}))
                Build(aside).sync()
                aside.rename(folder)
            finally:
                _remove(aside)
        for other in set(self.folder.glob(f"{name}-*")) - {folder}:
            _remove(other)
        return Stage(folder, json.loads((folder / _REPORT).read_bytes()))

    def keep_only(self, stages: list[Stage]) -> None:
        for folder in set(self.folder.iterdir()) - {stage.folder for stage in stages}:
            _remove(folder)


def _remove(folder: Path) -> None:
    # The report goes first, so that a half-removed stage never passes for a finished one.
    if folder.is_dir():
        (folder / _REPORT).unlink(missing_ok=True)
        shutil.rmtree(folder, ignore_errors=True)


def _identity(source: Stage | Path) -> object:
    if isinstance(source, Stage):
        return source.folder.name
    status = source.stat()
    return [source.name, status.st_size, status.st_mtime_ns]
