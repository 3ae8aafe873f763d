"""The files of a folder, an archive or a compressed file. Nothing is unpacked to disk."""

import io
import os
import tarfile
import zipfile
from collections.abc import Iterator
from pathlib import Path
from typing import IO

from ingest.corpus.options import ReadOptions
from ingest.decoding import DECOMPRESSORS, READ_ERRORS, cause_of
from rubrique.errors import InputError

Name = tuple[str, ...]
Members = dict[Name, bytes | None]
"""Each file's content by its path. A folder has None."""

_TAR_ENDINGS = (".tar", ".tgz", ".tbz2", ".txz", ".tar.gz", ".tar.bz2", ".tar.xz")
_DAMAGE = (*READ_ERRORS, RuntimeError, tarfile.TarError, zipfile.BadZipFile)
_MAX_EXPANSION = 200
_ALWAYS_ALLOWED_BYTES = 20_000_000
# What a member costs besides its content, so that millions of empty ones are refused too.
_MEMBER_BYTES = 512


def is_archive(path: Path) -> bool:
    return path.is_file() and path.name.lower().endswith((".zip", *_TAR_ENDINGS))


def read_members(path: Path, options: ReadOptions) -> Members:
    try:
        if path.is_dir():
            return dict(_folder(path, _Allowance(path, options.max_bytes), options))
        limit = max(_ALWAYS_ALLOWED_BYTES, _MAX_EXPANSION * path.stat().st_size)
        allowance = _Allowance(path, min(limit, options.max_bytes) if path.is_file() else options.max_bytes)
        if is_archive(path):
            return dict((_zip if path.suffix.lower() == ".zip" else _tar)(path, allowance, options))
        decompress = DECOMPRESSORS.get(path.suffix.lower())
        with decompress(path) if decompress else path.open("rb") as file:
            return {(path.stem if decompress else path.name,): allowance.read(file)}
    except _DAMAGE as error:
        raise InputError(f"Cannot read {path}: {cause_of(error)}.") from error


class _Allowance:
    def __init__(self, path: Path, limit: int) -> None:
        self._path, self._limit, self._spent = path, limit, 0

    def spend(self, size: int) -> None:
        self._spent += size
        if self._spent > self._limit:
            raise InputError(
                f"{self._path} holds more than {self._limit:,} bytes. A corpus may hold max_corpus_bytes, "
                f"and an archive may unpack to {_MAX_EXPANSION} times its size."
            )

    def read(self, file: IO[bytes]) -> bytes:
        content = io.BytesIO()
        while block := file.read(1 << 16):
            self.spend(len(block))
            content.write(block)
        return content.getvalue()

    def admit(self, member: str) -> Name:
        self.spend(_MEMBER_BYTES)
        parts = member.replace("\\", "/").split("/")
        if ".." in parts or member.startswith(("/", "\\")):
            raise InputError(f"{self._path} is refused: its member {member!r} leaves the archive's folder.")
        return tuple(part for part in parts if part not in ("", "."))


_Entries = Iterator[tuple[Name, bytes | None]]


def _folder(root: Path, allowance: _Allowance, options: ReadOptions) -> _Entries:
    def unreadable(error: OSError) -> None:
        options.reject(f"{error.filename} cannot be read: {error.strerror}")

    visited = set()
    for folder, subfolders, files in os.walk(root, onerror=unreadable, followlinks=True):
        here = Path(folder)
        if (real := here.resolve()) in visited:
            options.reject(f"{here} leads to a folder that was already read")
            subfolders.clear()
            continue
        visited.add(real)
        parts = here.relative_to(root).parts
        yield parts, None
        if parts and parts[-1].startswith("."):
            subfolders.clear()
            continue
        for name in files:
            if not (here / name).is_file():
                options.reject(f"{here / name} is not a regular file")
                continue
            try:
                with (here / name).open("rb") as file:
                    yield (*parts, name), allowance.read(file)
            except OSError as error:
                unreadable(error)


def _zip(path: Path, allowance: _Allowance, options: ReadOptions) -> _Entries:
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            name = allowance.admit(member.filename)
            with archive.open(member) as file:
                yield name, None if member.is_dir() else allowance.read(file)


def _tar(path: Path, allowance: _Allowance, options: ReadOptions) -> _Entries:
    contents: dict[str, bytes] = {}
    with tarfile.open(path) as archive:
        for member in archive:
            name = allowance.admit(member.name)
            if member.isdir():
                yield name, None
            elif member.islnk() and member.linkname in contents:
                allowance.spend(len(contents[member.linkname]))
                yield name, contents[member.linkname]
            elif member.isfile() and (file := archive.extractfile(member)):
                contents[member.name] = allowance.read(file)
                yield name, contents[member.name]
            else:
                options.reject(f"{member.name} in {path} is not a regular file")
