"""Read a model's titles, edges and interlanguage links. ingest.database defines the tables.

Look-ups use the driver directly: through SQLAlchemy each would cost several times as much.
"""

import functools
import json
import sqlite3
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from rubrique.arrays import Ints
from rubrique.errors import ModelError

STRUCTURE_FILE = "structure.sqlite"
_CACHED_ROWS = 50_000
_CHILDREN_AT_ONCE = 5_000  # Other threads wait for the connection meanwhile.
_LIST = "(SELECT value FROM json_each(?))"  # One parameter, however long the list.


class Node(NamedTuple):
    title: str
    wikidata: str | None
    parents: dict[int, str]


class Structure:
    """Threads may share it."""

    def __init__(self, folder: Path) -> None:
        address = f"{(folder / STRUCTURE_FILE).absolute().as_uri()}?immutable=1&mode=ro"
        try:
            self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        self._reading = threading.Lock()
        self._titles: dict[int, str] = {}
        self.category = functools.lru_cache(_CACHED_ROWS)(self._category)

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        try:
            with self._reading:
                return self._connection.execute(query, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise ModelError(f"The model's database is damaged ({error}). Build it again.") from error

    def _category(self, category: int) -> Node:
        [(title, wikidata)] = self._rows("SELECT title, wikidata FROM categories WHERE id = ?", category)
        parents = self._rows(
            "SELECT id, title FROM edges JOIN categories ON id = parent WHERE child = ? ORDER BY id", category
        )
        return Node(title, wikidata, dict(parents))

    def article_titles(self, articles: set[int]) -> dict[int, str]:
        """Those titles, among others."""
        titles = self._titles = self._titles if len(self._titles) < _CACHED_ROWS else {}
        if missing := articles.difference(titles):
            marks = ",".join("?" * len(missing))  # There are at most 24.
            titles.update(self._rows(f"SELECT id, title FROM pages WHERE id IN ({marks})", *missing))
        return titles

    def translation(self, category: int, language: str) -> str | None:
        """The linked page's title, with its namespace prefix."""
        rows = self._rows(
            "SELECT title FROM langlinks WHERE category = ? AND language = ?", category, language
        )
        return rows[0][0] if rows else None

    def translated_into(self, category: int) -> list[str]:
        return [row[0] for row in self._rows("SELECT language FROM langlinks WHERE category = ?", category)]

    def children(self, category: int, offset: int, limit: int) -> tuple[list[str], int]:
        """Some of their titles, in order, and how many there are."""
        [(count,)] = self._rows("SELECT count(*) FROM edges WHERE parent = ?", category)
        query = "SELECT title FROM edges JOIN categories ON id = child WHERE parent = ? ORDER BY 1 LIMIT ?, ?"
        return [row[0] for row in self._rows(query, category, min(offset, count), min(limit, count))], count

    def edges(self, categories: int) -> tuple[Ints, Ints]:
        """Every edge's child and parent. They come as text, which is several times quicker than as rows."""
        query = (
            "SELECT ifnull(group_concat(child || ',' || parent), '') FROM edges WHERE child BETWEEN ? AND ?"
        )
        parts = [
            np.fromstring(self._rows(query, first, first + _CHILDREN_AT_ONCE - 1)[0][0], np.int32, sep=",")
            for first in range(0, categories, _CHILDREN_AT_ONCE)
        ]
        ends = np.concatenate(parts)
        return ends[::2], ends[1::2]

    def links_to(self, language: str) -> bool:
        return bool(self._rows("SELECT 1 FROM langlinks WHERE language = ? LIMIT 1", language))

    def linked_languages(self, categories: Iterable[int]) -> list[str]:
        """The languages that those categories link to, commonest first."""
        query = f"SELECT language FROM langlinks WHERE category IN {_LIST} GROUP BY 1 ORDER BY -count(*), 1"
        return [row[0] for row in self._rows(query, json.dumps(list(categories)))]

    def homes(self, title: str) -> list[int]:
        """The category of that title or, if it was folded, those that took its articles."""
        query = "SELECT id FROM categories WHERE title = ? UNION SELECT heir FROM folded WHERE title = ?"
        return [row[0] for row in self._rows(query, title, title)]

    def close(self) -> None:
        self._connection.close()
        # The caches are in a cycle with this object, so they would outlive it by a full collection.
        self.category.cache_clear()
        self._titles = {}
