"""The XML's pages to a table of their links, and a file of the articles' words."""

import json
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from ingest.dumps import wikitext
from ingest.dumps.files import named_date
from ingest.dumps.site import ARTICLE, CATEGORY, Site
from ingest.dumps.xml import Page, read_pages
from ingest.engine import pack
from ingest.parallel import Workers
from ingest.progress import Progress
from ingest.reading.source import Source
from ingest.rows import Batch, RowFile, starts_of
from ingest.stages import Job
from rubrique.analysis import analyzer_for, excerpt
from rubrique.errors import InputError
from rubrique.lucene.jvm import use_binding

WORDS_FILE = "words.bin"
PAGES_FILE = "pages.parquet"

_BATCH_CHARACTERS = 1_000_000
_PAGE_OVERHEAD = 200  # So that empty pages fill a batch too.
_COLUMNS = {
    "number": "INTEGER",  # An article's is its row of words. Other pages are numbered apart.
    "id": "BIGINT",
    "namespace": "BIGINT",
    "title": "VARCHAR",
    "is_redirect": "BOOLEAN",
    "categories": "VARCHAR[]",
    "translations": "VARCHAR[][]",
    "is_hidden": "BOOLEAN",
    "stop_words": "INTEGER",
}


class _Parsed(NamedTuple):
    lines: bytes
    words: Batch
    newest: str


def store_pages(folder: Path, source: Source, binding: str, workers: Workers, job: Job) -> dict[str, Any]:
    words, lines = RowFile(folder / WORDS_FILE, np.uint64), (folder / PAGES_FILE).with_suffix(".jsonl")
    newest, has_text = "", False
    parse = partial(_parse, source.site, source.language, binding)
    with lines.open("wb") as file:
        for parsed in workers.map(parse, _batches(source, job.progress)):
            file.write(parsed.lines)
            words.append(parsed.words)
            newest, has_text = max(newest, parsed.newest), has_text or bool(len(parsed.words.values))
    if not has_text:
        names = ", ".join(map(str, source.files.xml))
        raise InputError(f"{names}: no article text. A stub dump has none: give pages-articles.")
    words.save()
    pack(lines, _COLUMNS, "*", job.budget)
    return {"date": named_date(source.files.xml[0]) or newest[:10].replace("-", "")}


def _is_article(page: Page) -> bool:
    return page.namespace == ARTICLE and not page.is_redirect


def _batches(source: Source, progress: Progress) -> Iterator[list[tuple[int, Page]]]:
    advance = progress("Reading pages", sum(path.stat().st_size for path in source.files.xml))
    batch: list[tuple[int, Page]] = []
    numbers = {True: 0, False: 0}
    characters = done = 0
    for path in source.files.xml:
        for page in read_pages(path, source.site, lambda position: advance(done + position)):  # noqa: B023
            batch.append((numbers[_is_article(page)], page))
            numbers[_is_article(page)] += 1
            characters += len(page.text) + _PAGE_OVERHEAD
            if characters >= _BATCH_CHARACTERS:
                yield batch
                batch, characters = [], 0
        done += path.stat().st_size
        advance(done)
    yield batch


def _parse(site: Site, language: str, binding: str, pages: list[tuple[int, Page]]) -> _Parsed:
    use_binding(binding)
    analyzer, lines, texts = analyzer_for(language), [], []
    for number, page in pages:
        live = wikitext.without_inert(page.text)
        # A redirect's first link is its target, not a membership.
        links = wikitext.links(live.partition("]]")[2] if page.is_redirect else live, page.title, site)
        stop_words = 0
        if _is_article(page):
            text = analyzer.analyze(excerpt(wikitext.plain_text(live, site)))
            texts.append(text.keys)
            stop_words = text.stop_words
        translations = list(links.languages.items()) if page.namespace == CATEGORY else []
        row = (number, *page[:4], links.categories, translations, links.is_hidden, stop_words)
        lines.append(json.dumps(dict(zip(_COLUMNS, row, strict=True))) + "\n")
    words = Batch(
        np.concatenate([np.empty(0, np.uint64), *texts]), starts_of(np.fromiter(map(len, texts), int))
    )
    return _Parsed("".join(lines).encode(), words, max((page.timestamp for _, page in pages), default=""))
