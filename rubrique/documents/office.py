"""Word processors' files, DOCX and ODT: each is a ZIP archive with its text in one XML member."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from zipfile import BadZipFile, ZipFile

from lxml import etree

from rubrique.documents.decoding import READ_ERRORS
from rubrique.documents.files import ARCHIVE_ERRORS, check_expansion
from rubrique.errors import InputError

ZIP_START = b"PK\x03\x04"
_OPEN_DOCUMENT = b"application/vnd.oasis.opendocument."


class _Markup(NamedTuple):
    """Elements, by their local names."""

    member: str
    unread: set[str]
    blanks: dict[str, str]


_MARKUP = {
    # Deleted text, field codes, the second copy of a text box, ruby readings, and a drawing's numbers.
    "docx": _Markup(
        "word/document.xml",
        {
            "del",
            "moveFrom",
            "instrText",
            "Fallback",
            "rt",
            "pPr",
            "positionH",
            "positionV",
            "sizeRelH",
            "sizeRelV",
        },
        {"p": "\n", "br": "\n", "cr": "\n", "tab": "\t", "noBreakHyphen": "-"},
    ),
    "odt": _Markup(
        "content.xml",
        {"tracked-changes", "annotation", "note-citation", "ruby-text", "binary-data", "scripts"},
        {"p": "\n", "h": "\n", "line-break": "\n", "tab": "\t", "s": " ", "note": " "},
    ),
}


def office_kind(data: bytes) -> str | None:
    """docx, odt, spreadsheet, or other: an office file or a book, which is no archive of texts."""
    if not data.startswith(ZIP_START):
        return None
    with suppress(BadZipFile, *READ_ERRORS, *ARCHIVE_ERRORS), ZipFile(io.BytesIO(data)) as archive:
        names = set(archive.namelist())
        own = archive.open("mimetype").read(100) if "mimetype" in names else b""
        if "word/document.xml" in names:
            return "docx"
        if own.startswith(_OPEN_DOCUMENT + b"text"):
            return "odt"
        if "xl/workbook.xml" in names or own.startswith(_OPEN_DOCUMENT + b"spreadsheet"):
            return "spreadsheet"
        if own or "[Content_Types].xml" in names:
            return "other"
    return None


def office_text(data: bytes, kind: str) -> str:
    markup = _MARKUP[kind]
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            check_expansion(archive.getinfo(markup.member).file_size, len(data))
            root = etree.fromstring(archive.read(markup.member), etree.XMLParser(resolve_entities=False))
    except (KeyError, etree.XMLSyntaxError, *READ_ERRORS, *ARCHIVE_ERRORS) as error:
        raise InputError(f"It is a damaged or encrypted {kind.upper()} file.", "text") from error
    return "".join(_pieces(root, markup)).strip()


def _pieces(element: etree._Element, markup: _Markup) -> Iterator[str]:
    """The parser refuses nesting deep enough to trouble the recursion."""
    if isinstance(element.tag, str) and (name := element.tag.rpartition("}")[2]) not in markup.unread:
        blank = markup.blanks.get(name, "")
        yield (" " if name == "note" else "") + (element.text or "")
        for child in element:
            yield from _pieces(child, markup)
        yield blank
    yield element.tail or ""
