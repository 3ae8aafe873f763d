"""Real dumps as the benchmarks need them."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from lxml import etree

from rubrique_ingest.wikipedia.dumps import wikitext
from rubrique_ingest.wikipedia.dumps.files import find_dump_files, open_dump
from rubrique_ingest.wikipedia.dumps.site import ARTICLE
from rubrique_ingest.wikipedia.dumps.xml import read_pages, read_site


class Article(NamedTuple):
    title: str
    text: str
    categories: tuple[str, ...]


def articles(*dumps: Path) -> Iterator[Article]:
    [path] = find_dump_files(dumps).xml
    site = read_site(path)
    for page in read_pages(path, site, lambda position: None):
        if page.namespace == ARTICLE and not page.is_redirect:
            live = wikitext.without_inert(page.text)
            links = wikitext.links(live, page.title, site)
            yield Article(page.title, wikitext.plain_text(live, site), links.categories)


def whole_pages(dump: Path) -> etree._Element:
    """A small dump's tree. One that is cut short is closed after its last whole page."""
    data = bytearray()
    with open_dump(dump) as (stream, _), suppress(EOFError):
        while chunk := stream.read1(1 << 16):  # type: ignore[attr-defined]
            data += chunk
    return etree.fromstring(bytes(data[: data.rindex(b"</page>")]) + b"</page></mediawiki>")
