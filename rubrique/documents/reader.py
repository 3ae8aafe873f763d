"""From files to documents. A file format is a module of this package, and an entry in FORMATS."""

import errno
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path, PurePath

from rubrique.documents.decoding import READ_ERRORS, cause_of
from rubrique.documents.files import EntryType, folder_entries, is_folder, open_file
from rubrique.documents.html import is_html, page_text, visible_text
from rubrique.documents.json import JSON
from rubrique.documents.lines import FASTTEXT, LINES
from rubrique.documents.mail import message_parts, without_signature
from rubrique.documents.records import MAX_TEXT_BYTES, Column, Columns, FileFormat, OpenFile, Record
from rubrique.documents.tables import TABLE
from rubrique.errors import InputError

TEXT = FileFormat("text", lambda file: [Record(0, file.data())])
FORMATS = {
    each.name: each for each in (JSON, FASTTEXT, TABLE, LINES, TEXT)
}  # The first that matches is used.

_ABSENT = (errno.ENOENT, errno.ENAMETOOLONG)


@dataclass(frozen=True, slots=True)
class Origin:
    """A whole file, or the record at a line of it (in a JSON list, at that position)."""

    file: str
    line: int | None = None
    id: object = None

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


def _or_error(documents: Iterable[Document], path: Path, what: str) -> Iterator[Document]:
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
    try:
        with open_file(path) as (stream, name):
            file = OpenFile(stream, stream.peek(), PurePath(name).suffix.lower(), columns, MAX_TEXT_BYTES)
            documents = (
                Document(Origin(str(path), line or None, id), content, fault and f"It {fault}.")
                for line, content, id, fault, _ in (FORMATS.get(format) or format_of(file, TEXT)).records(
                    file
                )
            )
            yield from _or_error(documents, path, "record")
    except InputError as error:
        yield Document(Origin(str(path)), error=str(error))
    except (*READ_ERRORS, UnicodeError) as error:
        is_absent = isinstance(error, OSError) and error.errno in _ABSENT
        is_prose = is_absent and " " in str(path) and not path.suffix[1:].isalnum()
        advice = " To give a text itself, send it on standard input." * is_prose
        yield Document(Origin(str(path)), error=f"{cause_of(error)}.{advice}")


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
