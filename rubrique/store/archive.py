"""A model as one ZIP file: its build's files under `model/`, and a table of contents with checksums."""

import hashlib
import json
import os
import re
import shutil
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import BaseModel

from rubrique.errors import InputError, ModelError
from rubrique.store import Build
from rubrique.store.registry import Registry

ARCHIVE_VERSION = 1

_CONTENTS = "rubrique.json"
_FOLDER = "model/"
# No part may start with a dot, or hold a backslash or a drive's colon.
_MEMBER = re.compile(rf"{_FOLDER}(\w[\w.-]*/){{0,8}}\w[\w.-]*", re.ASCII)
_MAX_MEMBERS = 10_000
_MAX_CONTENTS_BYTES = 20_000_000
_MAX_EXPANSION = 100
_ALWAYS_ALLOWED_BYTES = 20_000_000
_BLOCK_BYTES = 1 << 20
_DAMAGE = (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error)


class Contents(BaseModel):
    archive_version: int
    kind: str
    name: str
    manifest: dict[str, Any]
    sha256: dict[str, str]


def export_model(registry: Registry, name: str, path: Path) -> None:
    """Write the archive aside, then rename it, so that `path` is whole or absent."""
    build = registry.stored(name)
    draft = path.with_name(f".{path.name}.{os.getpid()}.part")
    try:
        # Models are mostly numbers, which the slower levels shrink no further.
        with ZipFile(draft, "w", ZIP_DEFLATED, compresslevel=1) as archive:
            sums = {}
            for file in sorted(build.files()):
                member = _FOLDER + file.relative_to(build.folder).as_posix()
                with file.open("rb") as source, archive.open(member, "w", force_zip64=True) as target:
                    sums[member] = _copy(source, target)
            contents = Contents(
                archive_version=ARCHIVE_VERSION,
                kind=registry.kind.name,
                name=name,
                manifest=build.manifest,
                sha256=sums,
            )
            archive.writestr(_CONTENTS, contents.model_dump_json(indent=2))
        if registry.stored(name).folder != build.folder:
            raise ModelError(f"'{name}' was rebuilt meanwhile. Export it again.")
        draft.replace(path)
    except OSError as error:
        raise ModelError(f"Cannot export '{name}' to {path}: {error.strerror}.") from error
    finally:
        if draft.exists():
            draft.unlink()


class Archive:
    """An exported model whose table of contents has been checked."""

    def __init__(self, path: Path, file: ZipFile) -> None:
        self._path = path
        self._file = file
        self._size = sum(member.file_size for member in file.infolist())
        self._check_members()
        self.contents = self._read_contents()

    def unpack(self, registry: Registry, name: str, check: Callable[[str, Build], object]) -> None:
        """Install the model if it is intact and passes `check`. Otherwise the previous one stays."""
        registry.kind.check_format(self.contents.name, self.contents.manifest.get("format_version"))
        with registry.building(name) as build:
            if self._size > (free := shutil.disk_usage(build.folder).free):
                raise ModelError(
                    f"'{name}' needs {self._size:,} bytes, and {registry.root} has {free:,} free."
                )
            for member, checksum in self.contents.sha256.items():
                path = build.folder / member.removeprefix(_FOLDER)
                path.parent.mkdir(parents=True, exist_ok=True)
                try:
                    with self._file.open(member) as source, path.open("xb") as target:
                        if _copy(source, target) != checksum:
                            raise BadZipFile("its checksum differs")
                except _DAMAGE as error:
                    raise self._refusal(f"its member {member!r} is damaged ({error})") from error
            build.manifest = self.contents.manifest | (
                {"name": name} if "name" in self.contents.manifest else {}
            )
            try:
                check(name, registry.kind.migrated(build))
            except Exception as error:  # Whatever the cause, it must not replace a model that works.
                raise self._refusal(f"this release cannot open its model ({error!r})") from error

    def _check_members(self) -> None:
        members = self._file.infolist()
        if _CONTENTS not in self._file.namelist():
            raise self._refusal("it was not made by `rubrique models export`")
        if len(members) > _MAX_MEMBERS:
            raise self._refusal(f"it has over {_MAX_MEMBERS:,} members")
        # zipfile stops at a member's stated size, so the stated sizes bound what is written.
        if self._size > max(_ALWAYS_ALLOWED_BYTES, _MAX_EXPANSION * self._path.stat().st_size):
            raise self._refusal(
                f"it would unpack to {self._size:,} bytes, over {_MAX_EXPANSION} times its size"
            )
        for member in members:
            if member.filename != _CONTENTS and not _MEMBER.fullmatch(member.filename):
                raise self._refusal(f"its member {member.filename!r} is not a file in the model's folder")
            if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # The others unpack without a bound.
                raise self._refusal(f"its member {member.filename!r} is compressed by an unexpected method")

    def _read_contents(self) -> Contents:
        try:
            with self._file.open(_CONTENTS) as file:
                fields = json.loads(file.read(_MAX_CONTENTS_BYTES))
            if (version := fields["archive_version"]) != ARCHIVE_VERSION:
                raise self._refusal(
                    f"it has archive version {version}, and this release reads version {ARCHIVE_VERSION}. "
                    "Upgrade Rubrique"
                )
            contents = Contents.model_validate(fields)
        except (*_DAMAGE, KeyError, TypeError, OSError) as error:
            raise self._refusal(f"its member {_CONTENTS!r} is damaged") from error
        if odd := contents.sha256.keys() ^ (set(self._file.namelist()) - {_CONTENTS}):
            raise self._refusal(f"its member {min(odd)!r} is missing, or has no checksum")
        return contents

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"{self._path} is refused: {cause}.")


@contextmanager
def open_archive(path: Path) -> Iterator[Archive]:
    try:
        file = ZipFile(path)
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
    except _DAMAGE as error:
        raise InputError(f"{path} is refused: it is cut short, damaged, or not a model's archive.") from error
    with file:
        yield Archive(path, file)


def _copy(source: IO[bytes], target: IO[bytes]) -> str:
    """Returns the SHA-256 of what passed."""
    digest = hashlib.sha256()
    while block := source.read(_BLOCK_BYTES):
        digest.update(block)
        target.write(block)
    return digest.hexdigest()
