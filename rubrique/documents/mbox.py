"""A mailbox, of which one message is held at a time. Python's `mailbox` cannot read a pipe."""

import re
from collections.abc import Iterator

from rubrique.documents.files import HEAD_BYTES
from rubrique.documents.records import FileFormat, OpenFile, Record

# The sender and a date: prose that starts with "From" does not end a message, even where it was not quoted.
_FROM_LINE = re.compile(rb"From \S+ .*\d:\d\d.* \d{4}\b.*\r?\n")
_QUOTED_FROM = re.compile(rb"^>(>*From )", re.MULTILINE)
_MESSAGE_ID = re.compile(rb"^message-id:\s*<([^>\r\n]{1,300})>", re.IGNORECASE | re.MULTILINE)
_MAX_MESSAGE_BYTES = 10_000_000  # What comes later is attachments.


def _records(file: OpenFile) -> Iterator[Record]:
    message = bytearray()
    number = 0
    for line in iter(lambda: file.stream.readline(_MAX_MESSAGE_BYTES), b""):
        if line.startswith(b"From ") and _FROM_LINE.fullmatch(line[:1_000]):
            if message.strip():
                yield _record(number := number + 1, bytes(message))
            message.clear()
        elif len(message) < _MAX_MESSAGE_BYTES:
            message += line
    if message.strip():
        yield _record(number + 1, bytes(message))


def _record(number: int, message: bytes) -> Record:
    found = _MESSAGE_ID.search(message[:100_000].replace(b"\r", b"").partition(b"\n\n")[0])
    return Record(
        number, _QUOTED_FROM.sub(rb"\1", message), found and found[1].decode(errors="replace"), unit="Message"
    )


def _matches(file: OpenFile) -> bool:
    """One saved message may start with that line too."""
    if file.suffix == ".mbox":
        return True
    if not file.head.startswith(b"From "):
        return False
    is_start = [
        bool(_FROM_LINE.fullmatch(line[:1_000])) for line in file.head[:100_000].splitlines(keepends=True)
    ]
    is_long = len(file.head) >= HEAD_BYTES and file.suffix != ".eml"
    return is_start[0] and (sum(is_start) > 1 or is_long)


MBOX = FileFormat("mbox", _records, _matches)
