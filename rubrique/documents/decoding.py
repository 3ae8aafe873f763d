"""Bytes to text: compression, encodings and character references."""

import bz2
import codecs
import gzip
import html
import lzma
import re
import zlib
from collections.abc import Callable
from typing import Any

from rubrique.errors import InputError

DECOMPRESSORS: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
READ_ERRORS = (OSError, EOFError, lzma.LZMAError, zlib.error)
_NOT_CHARSETS = {"idna", "punycode", "undefined", "unicode-escape", "raw-unicode-escape"}
_NOT_TEXT = re.compile("[\\x00-\\x07\\x0e-\\x1a\ufffd]")


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def encoding_of(data: bytes) -> str:
    import chardet  # Opening a model imports this module, and never needs it.

    guess = chardet.detect(data, max_bytes=len(data) + 1, prefer_superset=True, exclude_encodings=["utf-7"])
    return guess["encoding"] or "utf-8"


def decode(data: bytes) -> str:
    return data.decode(encoding_of(data), errors="replace")


def decode_as(data: bytes, charset: str) -> str:
    """Raises LookupError unless that is a character set. Python has other codecs too, some very slow."""
    if "\0" in charset or not charset.isascii() or codecs.lookup(charset).name in _NOT_CHARSETS:
        raise LookupError(charset)
    return data.decode(charset, "replace")


def text_of(data: bytes) -> str:
    """Refuses a binary file."""
    return require_text(decode(data))


def require_one_encoding(data: bytes) -> None:
    """One line of another encoding in a UTF-8 file would garble all the others."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        lines = [line for line in data.splitlines() if not line.isascii()]
        spoilt = sum(line.decode(errors="ignore").encode() != line for line in lines)
        if 2 * spoilt <= len(lines):
            number = len(data[: error.start + 1].splitlines())
            raise InputError(
                f"Line {number} is not in UTF-8, as the rest is. Mend it, or save it as UTF-8."
            ) from error


def require_text(text: str) -> str:
    start = text[:2000]
    if start.startswith("%PDF-") or len(_NOT_TEXT.findall(start)) > len(start) / 5:
        raise InputError("It is not text, nor a PDF, DOCX or ODT file.", "text")
    return text


_ENDLESS_NUMBER = re.compile(r"&#[0-9]{100,}+;?")  # html.unescape raises on one of 4,300 digits.


def unescape(text: str) -> str:
    return html.unescape(_ENDLESS_NUMBER.sub("\ufffd", text)) if "&" in text else text
