"""The files of a folder or an archive, in the order of their names. Nothing is unpacked to disk."""

import io
import os
import tarfile
import zipfile
from collections.abc import Buffer, Iterable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from itertools import accumulate
from pathlib import Path, PurePath
from typing import IO, NamedTuple

from rubrique.documents.decoding import DECOMPRESSORS
from rubrique.errors import InputError

type Name = tuple[str, ...]  # A path under the folder or in the archive.

STANDARD_INPUT = Path("-")
ARCHIVE_ERRORS = (RuntimeError, tarfile.TarError, zipfile.BadZipFile)

HEAD_BYTES = 1 << 16
_ARCHIVE_ENDINGS = (".zip", ".tar", ".tgz", ".tbz2", ".txz", ".tar.gz", ".tar.bz2", ".tar.xz")
_SHORT_SUFFIXES = {".tgz": ".gz", ".tbz2": ".bz2", ".txz": ".xz"}
_MAX_EXPANSION = 200
_ALWAYS_ALLOWED_BYTES = 20_000_000
MEMBER_BYTES = 512  # What a member costs besides its content, so that millions of empty ones are refused.
_SYSTEM_FILES = {"__macosx", "thumbs.db", "desktop.ini"}
# Browsers save a page's pictures and scripts beside it, in a folder with its name and one of these endings.
_ASSET_ENDINGS = (
    "_files", ".files", "-dateien", "_fichiers", "_archivos", "_arquivos", "_ficheiros", "_bestanden",
    "_file", "_pliki", "-filer", "_soubory", "_tiedostot", "_dosyalar",
)  # fmt: skip


class EntryType(Enum):
    FILE = auto()
    FOLDER = auto()
    IGNORED = auto()
    LOOP = auto()
    UNREADABLE = auto()


class Entry(NamedTuple):
    name: Name
    type: EntryType
    fault: str = ""  # Without a subject.
    data: bytes | None = None  # Of an archive's file.


def _max_unpacked(packed: int) -> int:
    return max(_ALWAYS_ALLOWED_BYTES, _MAX_EXPANSION * packed)


def check_expansion(unpacked: int, packed: int) -> None:
    if unpacked > _max_unpacked(packed):
        raise InputError(f"It unpacks to over {_MAX_EXPANSION} times its size, which is refused.", "text")


class SizeLimit:
    def __init__(self, path: Path, max_bytes: int) -> None:
        expanded = _max_unpacked(path.stat().st_size)
        self._limit = min(expanded, max_bytes) if path.is_file() else max_bytes
        self._path = path
        self._spent = 0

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


@contextmanager
def open_file(path: Path) -> Iterator[tuple[io.BufferedReader, str]]:
    is_input = path == STANDARD_INPUT
    with open(0 if is_input else path, "rb", HEAD_BYTES, closefd=not is_input) as stream:
        assert isinstance(stream, io.BufferedReader)
        yield decompressed(stream, path.name)


def decompressed(
    stream: io.BufferedReader, name: str, packed_bytes: int | None = None
) -> tuple[io.BufferedReader, str]:
    """Its bytes, and its name without the compression's suffix. `packed_bytes` bounds what it may give."""
    path = PurePath(name)
    suffix = _SHORT_SUFFIXES.get(path.suffix.lower(), path.suffix.lower())
    if not (decompress := DECOMPRESSORS.get(suffix)):
        return stream, name
    unpacked = decompress(stream) if packed_bytes is None else _Bounded(decompress(stream), packed_bytes)
    return io.BufferedReader(unpacked, HEAD_BYTES), path.stem


class _Bounded(io.RawIOBase):
    def __init__(self, unpacked: io.BufferedIOBase, packed_bytes: int) -> None:
        self._unpacked = unpacked
        self._packed_bytes = packed_bytes

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer) -> int:
        size = self._unpacked.readinto(buffer)
        check_expansion(self._unpacked.tell(), self._packed_bytes)
        return size


def is_folder(path: Path) -> bool:
    return path != STANDARD_INPUT and path.is_dir()


def is_archive(path: Path) -> bool:
    return path.is_file() and path.name.lower().endswith(_ARCHIVE_ENDINGS)


def folder_entries(root: Path, name: Name = (), ancestors: tuple[Path, ...] = ()) -> Iterator[Entry]:
    """It lists one folder at a time."""
    folder = root.joinpath(*name)
    try:
        if (real := folder.resolve()) in ancestors:
            yield Entry(name, EntryType.LOOP, "leads to a folder that holds it")
            return
        children = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError as error:
        yield Entry(name, EntryType.UNREADABLE, f"cannot be read: {error.strerror}")
        return
    yield Entry(name, EntryType.FOLDER)
    pages = _saved_pages(children)
    for child in children:
        has_children = (folder / child).is_dir()
        if is_hidden(child) or (has_children and _holds_assets(child, pages)):
            yield Entry((*name, child), EntryType.IGNORED)
        elif has_children:
            yield from folder_entries(root, (*name, child), (*ancestors, real))
        elif (folder / child).is_file():
            yield Entry((*name, child), EntryType.FILE)
        else:
            yield Entry((*name, child), EntryType.UNREADABLE, "is not a regular file that can be read")


def archive_entries(path: Path, limit: SizeLimit) -> Iterator[Entry]:
    entries = []
    for member, kind, data in (_zip_members if path.suffix.lower() == ".zip" else _tar_members)(path, limit):
        limit.spend(MEMBER_BYTES)
        parts = member.replace("\\", "/").split("/")
        if ".." in parts or not parts[0]:
            raise InputError(f"{path} is refused: its member {member!r} leaves the archive's folder.")
        name = tuple(part for part in parts if part not in ("", "."))
        entries.append(Entry(name, kind, "is not a regular file" * (kind is EntryType.UNREADABLE), data))
    pages = _saved_pages("/".join(entry.name) for entry in entries)
    for entry in entries:
        is_asset = any(_holds_assets(above, pages) for above in accumulate(entry.name, "{}/{}".format))
        yield Entry(entry.name, EntryType.IGNORED) if is_asset or any(map(is_hidden, entry.name)) else entry


def _zip_members(path: Path, limit: SizeLimit) -> Iterator[tuple[str, EntryType, bytes | None]]:
    with zipfile.ZipFile(path) as archive:
        for member in archive.infolist():
            if member.is_dir():
                yield member.filename, EntryType.FOLDER, None
                continue
            with archive.open(member) as file:
                yield member.filename, EntryType.FILE, limit.read(file)


def _tar_members(path: Path, limit: SizeLimit) -> Iterator[tuple[str, EntryType, bytes | None]]:
    contents: dict[str, bytes] = {}
    with tarfile.open(path) as archive:
        for member in archive:
            if member.islnk() and member.linkname in contents:
                limit.spend(len(contents[member.linkname]))
                yield member.name, EntryType.FILE, contents[member.linkname]
            elif member.isfile() and (file := archive.extractfile(member)):
                contents[member.name] = limit.read(file)
                yield member.name, EntryType.FILE, contents[member.name]
            else:
                yield member.name, EntryType.FOLDER if member.isdir() else EntryType.UNREADABLE, None


def is_hidden(name: str) -> bool:
    """Also what systems and office programs leave beside the user's files."""
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES


def _saved_pages(files: Iterable[str]) -> set[str]:
    return {name.rpartition(".")[0] for name in map(str.lower, files) if name.endswith((".html", ".htm"))}


def _holds_assets(folder: str, pages: set[str]) -> bool:
    folder = folder.lower()
    return folder.endswith(_ASSET_ENDINGS) and any(
        folder.removesuffix(end) in pages for end in _ASSET_ENDINGS if folder.endswith(end)
    )
