"""Dump files to Parquet tables and files of the articles' words and leads. DuckDB's memory is bounded."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import duckdb
import numpy as np

from rubrique.analysis.analyzer import analyzer_for, excerpt
from rubrique.arrays.row_file import Batch, RowFile
from rubrique.errors import InputError, ModelError
from rubrique.lucene.jvm import use_binding
from rubrique.parallel import Progress, Workers
from rubrique.taxonomy.taxonomy import LEAD_CHARACTERS
from rubrique_ingest.stages import StageRunner
from rubrique_ingest.wikipedia.dumps import DumpSet, wikitext
from rubrique_ingest.wikipedia.dumps.files import DumpError, named_date
from rubrique_ingest.wikipedia.dumps.site import ARTICLE, CATEGORY, Site
from rubrique_ingest.wikipedia.dumps.sql import read_columns, read_header
from rubrique_ingest.wikipedia.dumps.xml import Page, read_pages
from rubrique_ingest.workers import Budget

Database = duckdb.DuckDBPyConnection


@contextmanager
def open_database(path: Path, budget: Budget, *, read_only: bool = False) -> Iterator[Database]:
    with TemporaryDirectory(dir=path.parent.parent, prefix="spill-") as spill:
        options: dict[str, str | bool | int | float | list[str]] = {
            "memory_limit": f"{budget.engine_mb}MB",
            "threads": budget.threads,
            "temp_directory": spill,
            "autoinstall_known_extensions": False,
        }
        try:
            with duckdb.connect(path, read_only, options) as database:
                database.execute("SET enable_progress_bar = false")
                yield database
        except duckdb.OutOfMemoryException as error:
            raise ModelError(f"Memory or disk ran short. Raise memory_mb, or make room: {error}") from error
        except (duckdb.IOException, duckdb.TransactionException, duckdb.FatalException) as error:
            raise OSError(str(error)) from error


def count_rows(database: Database, rows: str) -> int:
    """`rows` is what follows FROM."""
    return int(database.execute(f"SELECT count(*) FROM {rows}").fetchall()[0][0])


def to_parquet(lines: Path, columns: dict[str, str], selection: str, budget: Budget) -> None:
    """Replace a file of JSON lines with a Parquet file, which is several times smaller."""
    scratch = lines.with_suffix(".duckdb")
    with open_database(scratch, budget) as database:
        rows = database.read_json(str(lines), columns=columns, format="newline_delimited")
        rows.project(selection).write_parquet(str(lines.with_suffix(".parquet")), compression="zstd")
    scratch.unlink()
    lines.unlink()


TABLE_FILE = "table.parquet"

_NUMBER = "BIGINT"
_TEXT = "VARCHAR"
_TABLE_COLUMNS = {
    "page": {"page_id": _NUMBER, "page_namespace": _NUMBER, "page_title": _TEXT, "page_is_redirect": _NUMBER},
    "linktarget": {"lt_id": _NUMBER, "lt_namespace": _NUMBER, "lt_title": _TEXT},
    "categorylinks": {"cl_from": _NUMBER, "cl_to": _TEXT, "cl_target_id": _NUMBER},
    "page_props": {"pp_page": _NUMBER, "pp_propname": _TEXT, "pp_value": _TEXT},
    "langlinks": {"ll_from": _NUMBER, "ll_lang": _TEXT, "ll_title": _TEXT},
}
_OPTIONAL = {"cl_to", "cl_target_id", "page_is_redirect"}  # Where a dump lacks one, it is NULL.


def store_table(folder: Path, table: str, path: Path, workers: Workers, runner: StageRunner) -> None:
    present = read_header(path, table).columns
    wanted = [name for name in _TABLE_COLUMNS[table] if name in present or name not in _OPTIONAL]
    advance = runner.progress(f"Reading {table}", size := path.stat().st_size)
    with (lines := (folder / TABLE_FILE).with_suffix(".jsonl")).open("wb") as file:
        file.writelines(read_columns(path, table, wanted, workers, advance))
    try:
        lists = {name: f"{kind}[]" for name, kind in _TABLE_COLUMNS[table].items()}
        to_parquet(lines, lists, ", ".join(f"unnest({name}) AS {name}" for name in lists), runner.budget)
    except duckdb.InvalidInputException as error:
        raise DumpError(path, "the file is corrupt: a value does not fit its column.") from error
    advance(size)


WORDS_FILE = "words.bin"
LEADS_FILE = "leads.bin"
PAGES_FILE = "pages.parquet"

_BATCH_CHARACTERS = 1_000_000
_PAGE_OVERHEAD = 200  # So that empty pages fill a batch too.
_PAGE_COLUMNS = {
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
    leads: Batch
    newest: str


def store_pages(
    folder: Path, dumps: DumpSet, binding: str, workers: Workers, runner: StageRunner
) -> dict[str, Any]:
    words = RowFile(folder / WORDS_FILE, np.uint64)
    leads = RowFile(folder / LEADS_FILE, np.uint8)
    lines = (folder / PAGES_FILE).with_suffix(".jsonl")
    newest = ""
    has_text = False
    parse = partial(_parse, dumps.site, dumps.language, binding)
    with lines.open("wb") as file:
        for parsed in workers.map(parse, _batches(dumps, runner.progress)):
            file.write(parsed.lines)
            words.append(parsed.words)
            leads.append(parsed.leads)
            newest = max(newest, parsed.newest)
            has_text = has_text or bool(len(parsed.words.values))
    if not has_text:
        names = ", ".join(map(str, dumps.files.xml))
        raise InputError(f"{names}: no article text. A stub dump has none: give pages-articles.")
    words.save()
    leads.save()
    to_parquet(lines, _PAGE_COLUMNS, "*", runner.budget)
    return {"date": named_date(dumps.files.xml[0]) or newest[:10].replace("-", "")}


def _is_article(page: Page) -> bool:
    return page.namespace == ARTICLE and not page.is_redirect


def _batches(dumps: DumpSet, progress: Progress) -> Iterator[list[tuple[int, Page]]]:
    advance = progress("Reading pages", sum(path.stat().st_size for path in dumps.files.xml))
    batch: list[tuple[int, Page]] = []
    numbers = {True: 0, False: 0}
    characters = done = 0
    for path in dumps.files.xml:
        for page in read_pages(path, dumps.site, lambda position: advance(done + position)):  # noqa: B023
            batch.append((numbers[_is_article(page)], page))
            numbers[_is_article(page)] += 1
            characters += len(page.text) + _PAGE_OVERHEAD
            if characters >= _BATCH_CHARACTERS:
                yield batch
                batch = []
                characters = 0
        done += path.stat().st_size
        advance(done)
    yield batch


def _parse(site: Site, language: str, binding: str, pages: list[tuple[int, Page]]) -> _Parsed:
    use_binding(binding)
    analyzer = analyzer_for(language)
    lines = []
    texts = []
    leads = []
    for number, page in pages:
        live = wikitext.without_inert(page.text)
        # A redirect's first link is its target, not a membership.
        links = wikitext.links(live.partition("]]")[2] if page.is_redirect else live, page.title, site)
        stop_words = 0
        if _is_article(page):
            prose = wikitext.plain_text(live, site)
            leads.append(np.frombuffer(prose.lstrip()[:LEAD_CHARACTERS].encode(errors="replace"), np.uint8))
            text = analyzer.analyze(excerpt(prose))
            texts.append(text.keys)
            stop_words = text.stop_words
        translations = list(links.languages.items()) if page.namespace == CATEGORY else []
        row = (number, *page[:4], links.categories, translations, links.is_hidden, stop_words)
        lines.append(json.dumps(dict(zip(_PAGE_COLUMNS, row, strict=True))) + "\n")
    newest = max((page.timestamp for _, page in pages), default="")
    return _Parsed("".join(lines).encode(), Batch.of(texts, np.uint64), Batch.of(leads, np.uint8), newest)
