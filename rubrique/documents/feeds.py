"""RSS and Atom: a document for each entry."""

import io
import re
from collections.abc import Iterator
from typing import Any

from rubrique.documents.html import visible_text
from rubrique.documents.records import FileFormat, OpenFile, Record
from rubrique.errors import InputError

_START = re.compile(
    rb"(?:[\s\xef\xbb\xbf\xfe\xff]|<\?[^>]*+>|<!--.*?-->|<!DOCTYPE(?:[^\[>]++|\[[^\]]*+\])*+>)*+"
    rb"<(?:rss[\s>]|(?:\w+:)?feed[\s>]|rdf:RDF[^>]*purl\.org/rss)",
    re.DOTALL,
)


def _records(file: OpenFile) -> Iterator[Record]:
    import feedparser

    data = file.data()
    if re.search(rb"<!ENTITY", data[:10_000].replace(b"\0", b"")):
        raise InputError("It declares XML entities, which are refused.")
    # A stream, because the library would take bytes for a file's name.
    feed = feedparser.parse(io.BytesIO(data), sanitize_html=False, resolve_relative_uris=False)
    for number, entry in enumerate(feed.entries, 1):
        bodies = map(_text, [*entry.get("content", []), entry.get("summary_detail")])
        text = f"{_text(entry.get('title_detail'))}\n\n{max(bodies, key=len)}".strip()
        yield Record(number, text, entry.get("id") or entry.get("link"), unit="Entry")


def _text(detail: Any) -> str:
    if not detail:
        return ""
    return visible_text(detail.value) if "html" in detail.type else str(detail.value)


FEED = FileFormat("feed", _records, lambda file: bool(_START.match(file.head[:10_000].replace(b"\0", b""))))
