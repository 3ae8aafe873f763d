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
from pathlib import Path
from zipfile import BadZipFile

from rubrique.errors import InputError, ModelError, NotFoundError
from rubrique.store import Build
from rubrique.store.kinds import Kind

type Version = tuple[int, int]  # Changes when a model is rebuilt.

_MANIFEST = "manifest.json"
_NAME = re.compile(r"\w[\w.-]{0,63}")


class Registry:
    """The models of one kind, by name."""

    def __init__(self, data_dir: Path, kind: Kind, *, samples: bool = False) -> None:
        self.kind = kind
        self.samples = samples
        self.root = data_dir / (kind.sample_folder if samples else kind.folder)
        self._root_name = str(self.root)

    def versions(self) -> dict[str, Version]:
        """Each model's version, by name. Cheap enough for every request."""
        with suppress(FileNotFoundError, NotADirectoryError):
            names = sorted(os.listdir(self._root_name))  # noqa: PTH208
            return {name: version for name in names if (version := self.version(name))}
        return {}

    def version(self, name: str) -> Version | None:
        """One entry of `versions`, at a fraction of the cost."""
        with suppress(FileNotFoundError, NotADirectoryError):
            if _NAME.fullmatch(name):
                status = os.stat(f"{self._root_name}/{name}/{_MANIFEST}")  # noqa: PTH116
                return status.st_ino, status.st_mtime_ns
        return None

    def stored(self, name: str) -> Build:
        """The current build, in the format that it was written in."""
        try:
            manifest = json.loads((self.root / name / _MANIFEST).read_bytes())
            self.kind.check_format(name, manifest["format_version"])
            return Build(self.root / name / manifest["build"], manifest)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(f"The manifest of '{name}' is damaged ({error}). Build it again.") from error

    @contextmanager
    def building(self, name: str, *, wait: bool = False) -> Iterator[Build]:
        """An empty build to fill. It replaces the current one if the block ends without an error."""
        home = self._home(name)
        build = Build(home / f"build-{secrets.token_hex(6)}")
        with self._locked(home, wait=wait):
            build.folder.mkdir()
            try:
                yield build
                build.manifest.setdefault("format_version", self.kind.format_version)
                build.manifest["build"] = build.folder.name
                (build.folder / _MANIFEST).write_text(json.dumps(build.manifest, indent=2) + "\n")
                build.sync()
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
        from filelock import FileLock, Timeout  # It imports asyncio, which readers need not wait for.

        try:
            home.mkdir(parents=True, exist_ok=True)
            with FileLock(home / ".lock", timeout=-1 if wait else 0):
                yield
        except Timeout as error:
            raise ModelError(f"Another job is building '{home.name}'. Wait for it to end.") from error
        except OSError as error:
            raise ModelError(f"Cannot write '{home.name}' in {self.root}: {error}") from error


class ModelCache[Model]:
    """A registry's models, each opened on first use and again once it has been rebuilt."""

    def __init__(self, registry: Registry, open_build: Callable[[str, Build], Model]) -> None:
        self.registry = registry
        self._open_build = open_build
        self._open: dict[str, tuple[Version, Model]] = {}
        self._opening = threading.Lock()

    def versions(self) -> dict[str, Version]:
        """The registry's. It also lets go of the models that have been deleted."""
        versions = self.registry.versions()
        for name in self._open.copy().keys() - versions.keys():
            self._open.pop(name, None)
        return versions

    def get(self, name: str, version: Version) -> Model:
        """The model, given its entry in `Registry.versions`."""
        held = self._open.get(name)
        if not held or held[0] != version:
            with self._opening:
                held = self._open.get(name)
                if not held or held[0] != version:
                    held = self._open[name] = (version, self._load(name))
        return held[1]

    def _load(self, name: str) -> Model:
        build = self.registry.stored(name)
        try:
            return self._open_build(name, self.registry.kind.migrated(build))
        except (OSError, ValueError, KeyError, EOFError, BadZipFile) as error:
            if self.registry.stored(name).folder != build.folder:  # It was replaced while we opened it.
                return self._load(name)
            raise ModelError(f"The files of '{name}' are damaged. Build it again.") from error
