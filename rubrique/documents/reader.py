"""From files to documents. A file format is a module of this package, and an entry in FORMATS."""

import errno
import io
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass, replace
from pathlib import Path, PurePath
from typing import NamedTuple, cast

from rubrique.documents.archives import is_archive, members
from rubrique.documents.decoding import READ_ERRORS, cause_of, text_of
from rubrique.documents.feeds import FEED
from rubrique.documents.files import (
    ARCHIVE_ERRORS,
    HEAD_BYTES,
    EntryType,
    decompressed,
    folder_entries,
    is_folder,
    open_file,
)
from rubrique.documents.html import is_html, page_text, visible_text
from rubrique.documents.json import JSON
from rubrique.documents.lines import FASTTEXT, LINES
from rubrique.documents.mail import message_parts, without_signature
from rubrique.documents.mbox import MBOX
from rubrique.documents.office import ZIP_START, office_kind, office_text
from rubrique.documents.parquet import PARQUET
from rubrique.documents.pdf import is_pdf, pdf_text
from rubrique.documents.records import MAX_TEXT_BYTES, Column, Columns, FileFormat, OpenFile, Record
from rubrique.documents.spreadsheets import SPREADSHEET
from rubrique.documents.tables import TABLE
from rubrique.documents.warc import WARC
from rubrique.errors import InputError

TEXT = FileFormat("text", lambda file: [Record(0, file.data())])
FORMATS = {
    each.name: each for each in (SPREADSHEET, PARQUET, WARC, MBOX, FEED, JSON, FASTTEXT, TABLE, LINES, TEXT)
}  # The first that matches is used.

_MAX_NESTED_ARCHIVES = 2
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_ABSENT = (errno.ENOENT, errno.ENAMETOOLONG)


@dataclass(frozen=True, slots=True)
class Origin:
    """A whole file, or the record at a line of it (in a list or a container, at that position)."""

    file: str
    line: int | None = None
    id: object = None
    is_member: bool = False  # Of an archive.

    def fields(self) -> dict[str, object]:
        return {"file": self.file} | ({"line": self.line, "id": self.id} if self.line else {})

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return place if self.id is None else f"{place}, id {self.id}"


@dataclass(frozen=True, slots=True)
class Document:
    """A text, or why there is none."""

    origin: Origin
    content: str | bytes = ""
    error: str | None = None

    def text(self) -> str:
        if self.error:
            raise InputError(self.error, "text")
        return document_text(self.content) if isinstance(self.content, bytes) else self.content


def format_of(file: OpenFile, default: FileFormat) -> FileFormat:
    return next((each for each in FORMATS.values() if each.matches(file)), default)


def read_documents(
    paths: Iterable[Path], format: str = "auto", text_column: str | None = None, id_column: str | None = None
) -> Iterator[Document]:
    """A stream of texts. A file that cannot be read costs only its own."""
    columns = Columns(Column("text", text_column), Column("id", id_column, required=bool(id_column)))
    for path in paths:
        if is_folder(path):
            yield from _or_error(_folder_documents(path, format, columns), path, "file")
        else:
            yield from _file_documents(path, format, columns)


def _or_error(documents: Iterable[Document], path: Path | str, what: str) -> Iterator[Document]:
    """An empty folder or export is more often a mistake than a result."""
    document = None
    for document in documents:
        yield document
    if document is None:
        yield Document(Origin(str(path)), error=f"It holds no {what} to read.")


def _folder_documents(folder: Path, format: str, columns: Columns) -> Iterator[Document]:
    output = os.fstat(sys.stdout.fileno())  # Reading our own answers would never end.
    for entry in folder_entries(folder):
        path = folder.joinpath(*entry.name)
        if entry.type is EntryType.UNREADABLE:
            yield Document(Origin(str(path)), error=f"It {entry.fault}.")
        elif entry.type is EntryType.FILE and not os.path.samestat(path.stat(), output):
            yield from _file_documents(path, format, columns)


def _file_documents(path: Path, format: str, columns: Columns) -> Iterator[Document]:
    with ExitStack() as stack:
        try:
            stream, name = stack.enter_context(open_file(path))
            size = path.stat().st_size if path.is_file() else MAX_TEXT_BYTES
        except OSError as error:
            is_prose = error.errno in _ABSENT and " " in str(path) and not path.suffix[1:].isalnum()
            advice = " To give a text itself, send it on standard input." * is_prose
            yield Document(Origin(str(path)), error=f"{cause_of(error)}.{advice}")
            return
        yield from _stream_documents(stream, name, str(path), _Reading(format, columns, size))


def documents_in(data: bytes, suffix: str = "") -> Iterator[Document]:
    """Those of a request's body."""
    reading = _Reading("auto", Columns(Column("text"), Column("id", required=False)), len(data))
    stream: io.BufferedReader = io.BufferedReader(io.BytesIO(data), len(data) + 1)
    return _stream_documents(*decompressed(stream, f"body{suffix}", len(data)), "The body", reading)


def holds_many(data: bytes) -> bool:
    """Whether its first bytes show a container of documents."""
    file = OpenFile(io.BytesIO(data), data, "", Columns(Column("text"), Column("id")), len(data))
    return is_archive(file) or any(each.matches(file) for each in (SPREADSHEET, PARQUET, WARC, MBOX, FEED))


class _Reading(NamedTuple):
    format: str
    columns: Columns
    packed_bytes: int
    depth: int = 0  # Of archives.


def _stream_documents(
    stream: io.BufferedReader, name: str, place: str, reading: _Reading
) -> Iterator[Document]:
    try:
        file = OpenFile(stream, stream.peek(), PurePath(name).suffix.lower(), reading.columns, MAX_TEXT_BYTES)
        if is_archive(file):
            yield from _or_error(_member_documents(file, place, reading), place, "file")
            return
        records = (FORMATS.get(reading.format) or format_of(file, TEXT)).records(file)
        documents = (
            Document(Origin(place, line or None, id), content, fault and f"It {fault}.")
            for line, content, id, fault, _ in records
        )
        yield from _or_error(documents, place, "record")
    except InputError as error:
        yield Document(Origin(place), error=str(error))
    except (*READ_ERRORS, *ARCHIVE_ERRORS, UnicodeError) as error:
        yield Document(Origin(place), error=f"{cause_of(error)}.")


def _member_documents(archive: OpenFile, place: str, reading: _Reading) -> Iterator[Document]:
    if reading.depth == _MAX_NESTED_ARCHIVES:
        raise InputError(f"It is an archive inside {_MAX_NESTED_ARCHIVES} others. Unpack it first.")
    inner = reading._replace(depth=reading.depth + 1)
    for name, stream in members(archive, reading.packed_bytes):
        buffered: io.BufferedReader = io.BufferedReader(cast(io.BufferedIOBase, stream), HEAD_BYTES)
        unpacked = decompressed(buffered, name, reading.packed_bytes)
        for document in _stream_documents(*unpacked, f"{place}/{name}", inner):
            yield replace(document, origin=replace(document.origin, is_member=True))


def document_text(data: bytes) -> str:
    """Of one document's file, whatever its name."""
    if is_pdf(data):
        return pdf_text(data)
    if (kind := office_kind(data)) in ("docx", "odt"):
        return office_text(data, kind)
    if data.startswith(_OLD_OFFICE):
        raise InputError("It is an encrypted or pre-2007 Office file. Save it as DOCX or XLSX.", "text")
    if data.startswith(ZIP_START):
        raise InputError("It is not text, nor a whole DOCX or ODT file.", "text")
    return text_of(data)


def plain_text(document: str) -> str:
    """Without HTML markup, or mail or HTTP headers but the subject. Plain text stays, line ends aside."""
    return _own_text(document, visible_text, str)


def main_text(document: str) -> str:
    """As `plain_text`, but without a page's menus, banners and footers, or a message's signature."""
    return _own_text(document, page_text, without_signature)


def _own_text(document: str, of_html: Callable[[str], str], of_message: Callable[[str], str]) -> str:
    document = document.replace("\r\n", "\n").replace("\r", "\n") if "\r" in document else document
    if not (parts := message_parts(document)):
        return of_html(document) if is_html(document) else document
    subject, body = parts
    if not is_html(body):
        return f"{subject}\n\n{of_message(body)}".strip()
    text = of_html(body)  # A page saved as one file has its title as its subject too.
    return text if text.startswith(subject) else f"{subject}\n\n{text}".strip()
