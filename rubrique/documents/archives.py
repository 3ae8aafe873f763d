"""The members of a ZIP or tar archive, streamed in their stored order."""

import io
import shutil
import tarfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack
from tempfile import TemporaryFile
from typing import IO

from rubrique.documents.files import MEMBER_BYTES, check_expansion, is_hidden
from rubrique.documents.office import ZIP_START, office_kind
from rubrique.documents.records import OpenFile
from rubrique.errors import InputError

_OFFICE_SUFFIXES = (".docx", ".docm", ".odt", ".pptx", ".odp", ".epub")
_OFFICE_MEMBERS = (b"[Content_Types].xml", b"mimetypeapplication/", b"_rels/.rels", b"docProps/")


def is_archive(file: OpenFile) -> bool:
    if not file.head.startswith(ZIP_START):
        return file.head[257:262] == b"ustar"
    is_office = file.suffix in _OFFICE_SUFFIXES or file.head[30:].startswith(_OFFICE_MEMBERS)
    return not is_office and not office_kind(file.head)


def members(file: OpenFile, packed_bytes: int) -> Iterator[tuple[str, IO[bytes]]]:
    """Each file's name and stream, without hidden files. `packed_bytes` is the outermost file's size."""
    unpacked = 0
    for name, size, stream in (_zip_members if file.head.startswith(ZIP_START) else _tar_members)(
        file.stream
    ):
        check_expansion(unpacked := unpacked + size + MEMBER_BYTES, packed_bytes)
        if stream and not any(is_hidden(part) for part in name.split("/") if part != "."):
            yield name, stream


def _zip_members(stream: IO[bytes]) -> Iterator[tuple[str, int, IO[bytes] | None]]:
    with ExitStack() as stack:
        if not isinstance(getattr(stream, "raw", None), io.FileIO) or not stream.seekable():
            copy = stack.enter_context(TemporaryFile())  # Its index is at its end.
            shutil.copyfileobj(stream, copy)
            stream = copy
        archive = stack.enter_context(zipfile.ZipFile(stream))
        for member in archive.infolist():
            if member.flag_bits & 1:
                raise InputError("It is an encrypted archive. Unpack it first.")
            with archive.open(member) as file:
                yield member.filename, member.file_size, None if member.is_dir() else file


def _tar_members(stream: IO[bytes]) -> Iterator[tuple[str, int, IO[bytes] | None]]:
    with tarfile.open(fileobj=stream, mode="r|", stream=True) as archive:  # type: ignore[call-overload]
        for member in archive:
            yield member.name, member.size, archive.extractfile(member) if member.isfile() else None
