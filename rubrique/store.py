"""Models on disk: built aside, then switched in by one rename.

A model's folder holds `manifest.json` and the build folder that the manifest names.
Replacing the manifest is the switch, so a reader sees the old model or the new one, whole.
"""

import json
import os
import re
import secrets
import shutil
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from filelock import FileLock, Timeout

from rubrique.errors import InputError, ModelError, NotFoundError

_MANIFEST = "manifest.json"
_NAME = re.compile(r"\w[\w.-]{0,63}")


@dataclass
class Build:
    """A model's files, and what its manifest says of them."""

    folder: Path
    manifest: dict[str, Any] = field(default_factory=dict)

    def files(self) -> list[Path]:
        return [path for path in self.folder.rglob("*") if path.is_file()]

    def size(self) -> int:
        return sum(path.stat().st_size for path in self.files())


def sync_files(folder: Path) -> None:
    """Call before the rename that marks a folder whole, or a power cut could leave it marked and torn."""
    for path in filter(Path.is_file, folder.rglob("*")):
        with path.open("r+b") as file:
            os.fsync(file.fileno())


class Shelf:
    """The models of one kind, by name."""

    def __init__(self, root: Path, format_version: int) -> None:
        self.root, self._root_name = root, str(root)
        self._format_version = format_version

    def versions(self) -> dict[str, tuple[int, int]]:
        """Each model's name, with a value that changes when it is rebuilt. Cheap enough for every request."""
        with suppress(FileNotFoundError, NotADirectoryError):
            names = sorted(os.listdir(self._root_name))  # noqa: PTH208
            return {name: version for name in names if (version := self.version(name))}
        return {}

    def version(self, name: str) -> tuple[int, int] | None:
        """One entry of `versions`, at a fraction of the cost."""
        with suppress(FileNotFoundError, NotADirectoryError):
            if _NAME.fullmatch(name):
                status = os.stat(f"{self._root_name}/{name}/{_MANIFEST}")  # noqa: PTH116
                return status.st_ino, status.st_mtime_ns
        return None

    def current(self, name: str) -> Build:
        try:
            manifest = json.loads((self.root / name / _MANIFEST).read_bytes())
            version, folder = manifest["format_version"], self.root / name / manifest["build"]
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"The manifest of '{name}' is damaged ({error}). Build it again.") from error
        self.check_format(name, version)
        return Build(folder, manifest)

    def check_format(self, name: str, version: object) -> None:
        if version != self._format_version:
            raise ModelError(
                f"'{name}' has format version {version}, and this release reads version "
                f"{self._format_version}. Upgrade Rubrique."
            )

    @contextmanager
    def building(self, name: str, *, wait: bool = False) -> Iterator[Build]:
        """An empty build to fill. It replaces the current one if the block ends without an error."""
        home = self._home(name)
        build = Build(home / f"build-{secrets.token_hex(6)}")
        with self._locked(home, wait=wait):
            build.folder.mkdir()
            try:
                yield build
                self._write_manifest(build)
            except BaseException:
                shutil.rmtree(build.folder, ignore_errors=True)
                raise
            (build.folder / _MANIFEST).replace(home / _MANIFEST)
            for older in set(home.glob("build-*")) - {build.folder}:
                shutil.rmtree(older, ignore_errors=True)

    def remove(self, name: str) -> None:
        """Delete a model, even a damaged one. Processes that have it open can finish with it."""
        home = self._home(name)
        if not (home / _MANIFEST).exists():
            raise NotFoundError(f"There is nothing named '{name}' in {self.root}.")
        with self._locked(home):
            (home / _MANIFEST).unlink(missing_ok=True)  # First, so that no reader finds half a model.
            shutil.rmtree(home, ignore_errors=True)

    def _home(self, name: str) -> Path:
        if not _NAME.fullmatch(name):
            raise InputError(f"{name!r} cannot name a model: use up to 64 letters, digits, '-', '_' and '.'.")
        return self.root / name

    @contextmanager
    def _locked(self, home: Path, *, wait: bool = False) -> Iterator[None]:
        try:
            home.mkdir(parents=True, exist_ok=True)
            with FileLock(home / ".lock", timeout=-1 if wait else 0):
                yield
        except Timeout as error:
            raise ModelError(f"Another job is building '{home.name}'. Wait for it to end.") from error
        except OSError as error:
            raise ModelError(f"Cannot write '{home.name}' in {self.root}: {error}") from error

    def _write_manifest(self, build: Build) -> None:
        build.manifest |= {"format_version": self._format_version, "build": build.folder.name}
        (build.folder / _MANIFEST).write_text(json.dumps(build.manifest, indent=2) + "\n")
        sync_files(build.folder)


class OpenModels[Model]:
    """A shelf's models, each opened on first use and again once it has been rebuilt."""

    def __init__(self, shelf: Shelf, open_build: Callable[[str, Build], Model]) -> None:
        self.shelf = shelf
        self._open_build = open_build
        self._open: dict[str, tuple[tuple[int, int], Model]] = {}
        self._opening = threading.Lock()

    def versions(self) -> dict[str, tuple[int, int]]:
        """The shelf's. It also lets go of the models that have been deleted."""
        versions = self.shelf.versions()
        for name in self._open.copy().keys() - versions.keys():
            self._open.pop(name, None)
        return versions

    def get(self, name: str, version: tuple[int, int]) -> Model:
        """The model, given its entry in `Shelf.versions`."""
        held = self._open.get(name)
        if not held or held[0] != version:
            with self._opening:
                held = self._open.get(name)
                if not held or held[0] != version:
                    held = self._open[name] = (version, self._load(name))
        return held[1]

    def _load(self, name: str) -> Model:
        build = self.shelf.current(name)
        try:
            return self._open_build(name, build)
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            if self.shelf.current(name).folder != build.folder:  # It was replaced while we opened it.
                return self._load(name)
            raise ModelError(f"The files of '{name}' are damaged. Build it again.") from error
