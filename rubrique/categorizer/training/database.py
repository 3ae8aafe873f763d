"""Write a model's titles, edges and translations to SQLite."""

from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager
from itertools import batched, groupby
from operator import itemgetter
from pathlib import Path
from typing import Any

import numpy as np
import sqlalchemy as sql
from scipy.sparse import csr_array
from sqlalchemy.exc import DatabaseError, OperationalError

from rubrique.arrays.sparse import row_reader
from rubrique.categorizer.database import DATABASE_FILE
from rubrique.categorizer.training.corpus import Corpus
from rubrique.errors import ModelError
from rubrique.languages import edition

_ROWS_PER_INSERT = 50_000
_schema = sql.MetaData()


def _table(name: str, *columns: sql.Column[Any]) -> sql.Table:
    return sql.Table(name, _schema, *columns, sqlite_with_rowid=columns[0].name == "id")


def _key(name: str, *target: str) -> sql.Column[int]:
    return sql.Column(name, sql.Integer, *map(sql.ForeignKey, target), primary_key=True)


def _column(name: str, kind: Any = sql.Text, *, nullable: bool = False, **options: Any) -> sql.Column[Any]:
    return sql.Column(name, kind, nullable=nullable, **options)


# A category's id is its document number in the Lucene index, and a page's its row in the articles' tables.
_pages = _table("pages", _key("id"), _column("wiki_id", sql.Integer), _column("title"))
_categories = _table(
    "categories", _key("id"), _column("title", unique=True), _column("wikidata", nullable=True)
)
_edges = _table("edges", _key("child", "categories.id"), _key("parent", "categories.id"))
sql.Index("children", _edges.c.parent)
_memberships = _table("memberships", _key("page", "pages.id"), _key("category", "categories.id"))
_folded = _table("folded", _column("title", primary_key=True), _key("heir", "categories.id"))
_removed = _table(
    "removed", _column("title", primary_key=True), _column("rule"), _column("articles", sql.Integer)
)
_langlinks = _table(
    "langlinks", _key("category", "categories.id"), _column("language", primary_key=True), _column("title")
)


def _insert(connection: sql.Connection, table: sql.Table, rows: Iterable[tuple[Any, ...]]) -> None:
    statement = str(table.insert().compile(connection))
    for batch in batched(rows, _ROWS_PER_INSERT, strict=False):
        connection.exec_driver_sql(statement, list(batch))


def _by_edition(translations: dict[str, str]) -> dict[str, str]:
    """Links under their wiki's subdomain. One that uses the subdomain beats one that uses an alias."""
    aliases_first = sorted(translations.items(), key=lambda link: edition(link[0]) == link[0])
    return {edition(code) or code: title for code, title in aliases_first if title}


def _pairs(matrix: csr_array) -> Iterator[tuple[int, int]]:
    columns_of = row_reader(matrix)
    return ((row, column) for row in range(matrix.shape[0]) for column in columns_of(row))


def write_database(folder: Path, corpus: Corpus, removed_by: Iterable[tuple[int, str]]) -> None:
    """Store the kept categories, the indexed articles with theirs, and what became of the others."""
    taxonomy = corpus.taxonomy
    folded = corpus.folded
    titles = taxonomy.titles
    sizes = np.diff(taxonomy.members.indptr)
    is_folded = ~np.isin(np.arange(len(titles)), folded.kept)
    translations = groupby(taxonomy.translations(folded.kept), itemgetter(0))
    items = taxonomy.wikidata_ids(folded.kept)
    rows: dict[sql.Table, Iterable[tuple[Any, ...]]] = {
        _pages: (
            (n, page.id, page.title) for n, page in enumerate(taxonomy.document_details(corpus.articles))
        ),
        _categories: ((n, titles[folded.kept[n]], item) for n, item in enumerate(items)),
        _edges: _pairs(folded.dag.parents),
        _memberships: _pairs(corpus.memberships),
        _folded: ((titles[n], target) for n, target in _pairs(folded.targets) if is_folded[n]),
        _removed: ((titles[n], rule, int(sizes[n])) for n, rule in removed_by),
        _langlinks: (
            (number, *link)
            for number, links in translations
            for link in _by_edition({language: title for _, language, title in links}).items()
        ),
    }
    try:
        with _connected(folder) as connection:
            _schema.create_all(connection)
            for table, content in rows.items():
                _insert(connection, table, content)
    except OperationalError as error:
        raise OSError(str(error.orig)) from error


def removed_categories(folder: Path, rule: str | None, limit: int | None) -> list[dict[str, Any]]:
    query = sql.select(_removed).order_by(_removed.c.articles.desc(), _removed.c.title).limit(limit)
    try:
        with _connected(folder) as connection:
            rows = connection.execute(query.where(_removed.c.rule == rule) if rule else query)
            return [dict(row) for row in rows.mappings()]
    except DatabaseError as error:
        raise ModelError(f"The model's database is damaged ({error.orig}). Build it again.") from error


def _connected(folder: Path) -> AbstractContextManager[sql.Connection]:
    return sql.create_engine(
        sql.URL.create("sqlite", database=str(folder / DATABASE_FILE)), poolclass=sql.NullPool
    ).begin()
