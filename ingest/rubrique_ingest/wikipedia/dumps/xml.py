"""MediaWiki XML exports, schemas 0.3 to 0.11, as a stream of pages."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, NamedTuple
from urllib.parse import urlsplit

from lxml import etree

from rubrique_ingest.wikipedia.dumps.files import DumpError, open_dump
from rubrique_ingest.wikipedia.dumps.site import ARTICLE, CATEGORY, Site

# Schema 0.3 has no redirect flag, and each language has its own keyword.
_REDIRECT = re.compile(r"\s*+#[^\W\d_]++\s*+:?\s*+\[\[")
_NUMBER = re.compile(r"\s*[-+]?[0-9]{1,18}\s*")
_MAX_HELD_BYTES = 16 << 20  # MediaWiki stores at most 2 MB a page.
_LANGUAGE = "{http://www.w3.org/XML/1998/namespace}lang"


class Page(NamedTuple):
    id: int
    namespace: int
    title: str  # Without the namespace prefix.
    is_redirect: bool
    timestamp: str
    text: str


@dataclass
class _BoundedReader:
    """The parser holds all that it has read since the last revision, so that must stay small."""

    path: Path
    stream: IO[bytes]
    held: int = 0

    def read(self, size: int) -> bytes:
        self.held += len(data := self.stream.read(size))
        if self.held > _MAX_HELD_BYTES:
            raise DumpError(self.path, f"not a dump of pages: it has {_MAX_HELD_BYTES >> 20} MB without one.")
        return data


@contextmanager
def _parsing(
    path: Path, **options: Any
) -> Iterator[tuple[Iterator[tuple[str, Any]], _BoundedReader, Callable[[], int]]]:
    with open_dump(path) as (stream, position):
        source: Any = _BoundedReader(path, stream)
        try:
            yield etree.iterparse(source, resolve_entities=False, **options), source, position
        except etree.XMLSyntaxError as error:
            cause = "is not XML, or its XML is corrupt" if stream.read(1) else "is truncated or is not XML"
            raise DumpError(path, f"the file {cause} ({error.msg}).") from error


def read_site(path: Path) -> Site:
    """The dump's header."""
    site = Site()
    with _parsing(path, events=("start", "end")) as (events, _, _):
        _, root = next(events)
        if (kind := etree.QName(root).localname) != "mediawiki":
            raise DumpError(path, f"not a MediaWiki export: it opens with <{kind}>, not <mediawiki>.")
        if root.getroottree().docinfo.doctype:
            raise DumpError(path, "not a MediaWiki export: it has a DOCTYPE.")
        site.language = root.get(_LANGUAGE)
        for event, element in events:
            name = etree.QName(element).localname
            text = (element.text or "").strip()
            if name == "page":
                break
            if event == "start":
                continue
            if name == "dbname":
                site.database = text
            elif name == "base":
                site.base = _address(path, text)
            elif name == "case":
                site.capitalizes = text == "first-letter"
            elif name == "namespace" and text:
                number = _number(path, element.get("key"), "namespace key")
                site.add_namespace(text, number)
                if number == CATEGORY:
                    site.category_prefix = text
                    if case := element.get("case"):
                        site.capitalizes = case == "first-letter"
    return site


def read_pages(path: Path, site: Site, on_position: Callable[[int], None]) -> Iterator[Page]:
    """Each page, with the text of its newest revision."""
    with _parsing(path, tag=("{*}page", "{*}revision")) as (events, source, position):
        newest = ("", "")
        for _, element in events:
            source.held = 0
            fields = {child.tag.rpartition("}")[2]: child.text for child in element.iterchildren("{*}*")}
            if element.tag.endswith("revision"):
                if (timestamp := fields.get("timestamp") or "") >= newest[0]:
                    newest = (timestamp, fields.get("text") or "")
                element.clear()
                continue
            yield _page(path, site, fields, *newest)
            newest = ("", "")
            element.getparent().remove(element)
            on_position(position())


def _page(path: Path, site: Site, fields: dict[str, str | None], timestamp: str, text: str) -> Page:
    title = fields.get("title") or ""
    prefix, colon, rest = title.partition(":")
    if "ns" in fields:
        namespace = _number(path, fields["ns"], f"namespace of {title!r}")
    else:
        namespace = (site.namespace(prefix) if colon else None) or ARTICLE
    is_redirect = "redirect" in fields or ("ns" not in fields and bool(_REDIRECT.match(text)))
    page_id = _number(path, fields.get("id") or "0", f"id of {title!r}")
    return Page(page_id, namespace, rest if colon and namespace else title, is_redirect, timestamp, text)


def _address(path: Path, text: str) -> str:
    try:
        urlsplit(text)
    except ValueError:
        raise DumpError(path, f"the wiki's base is {text[:100]!r}, not an address.") from None
    return text


def _number(path: Path, text: str | None, what: str) -> int:
    if not _NUMBER.fullmatch(text or ""):
        raise DumpError(path, f"the {what} is {text and text[:30]!r}, not a number of up to 18 digits.")
    return int(text or "")
