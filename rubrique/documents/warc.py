"""A web archive: a document for each page, text or PDF that was fetched with success."""

import re
from collections.abc import Iterator
from typing import IO, Any

from rubrique.documents.records import FileFormat, OpenFile, Record

_READABLE = re.compile(r"text/(?:html|plain)|application/(?:xhtml|pdf)|$")


class _CountedStream:
    """FastWARC needs a position, which a pipe and a member of a tar archive cannot give."""

    def __init__(self, stream: IO[bytes]) -> None:
        self._stream = stream
        self._position = 0

    def read(self, size: int = -1) -> bytes:
        data = self._stream.read(size)
        self._position += len(data)
        return data

    def tell(self) -> int:
        return self._position


def _records(file: OpenFile) -> Iterator[Record]:
    from fastwarc.warc import ArchiveIterator, WarcRecordType

    kinds = WarcRecordType.response | WarcRecordType.resource | WarcRecordType.conversion
    stream: Any = _CountedStream(file.stream)
    for number, record in enumerate(ArchiveIterator(stream, kinds, auto_decode="all"), 1):
        headers = record.http_headers or record.headers
        media_type = (headers.get("Content-Type") or "").lower()
        if not _READABLE.match(media_type) or (headers.status_code or 200) != 200:
            continue
        address = (record.headers.get("WARC-Target-URI") or "").strip("<>")
        if len(data := record.reader.read(file.max_bytes + 1)) > file.max_bytes:
            yield Record(number, other=address, fault=f"is over the limit of {file.max_bytes:,} bytes")
        else:
            yield Record(number, data, address, unit="Record")


WARC = FileFormat("warc", _records, lambda file: bool(re.match(rb"WARC/\d\.\d+\r?\n", file.head)))
