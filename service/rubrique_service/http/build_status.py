"""How far `serve --download` has come. Its process writes a file, which the server's workers read."""

from pathlib import Path

import psutil
from pydantic import BaseModel, Field, ValidationError

_FILE = "building.json"


class BuildStatus(BaseModel):
    name: str
    stage: str
    share: float = Field(description="Of the stage, from 0 to 1.")
    error: str | None = Field(default=None, description="Why the build stopped, if it failed.")


class _Stored(BaseModel):
    server: int  # Its process. A killed server leaves its file behind.
    status: BuildStatus


def write_status(data_dir: Path, server: int, status: BuildStatus) -> None:
    data_dir.mkdir(parents=True, exist_ok=True)
    aside = data_dir / f".{_FILE}.{server}"
    aside.write_text(_Stored(server=server, status=status).model_dump_json(), "utf-8")
    aside.replace(data_dir / _FILE)


def clear_status(data_dir: Path) -> None:
    (data_dir / _FILE).unlink(missing_ok=True)


def read_status(data_dir: Path) -> BuildStatus | None:
    try:
        stored = _Stored.model_validate_json((data_dir / _FILE).read_bytes())
    except OSError, ValidationError:
        return None
    # In a container, the next server has the same process id, but is younger than the file.
    try:
        is_current = psutil.Process(stored.server).create_time() <= (data_dir / _FILE).stat().st_mtime + 1
    except OSError, psutil.Error:
        return None
    return stored.status if is_current else None
