"""Read a model's titles, edges and interlanguage links. training/database.py defines the tables.

Look-ups use the driver directly: through SQLAlchemy each would cost several times as much.
"""

import json
import re
import sqlite3
import threading
from collections.abc import Iterable
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import numpy as np

from rubrique.arrays import Ints
from rubrique.errors import InputError, ModelError
from rubrique.languages import nearest_edition, tidy_code
from rubrique.results import Translation

DATABASE_FILE = "structure.sqlite"
_CACHED_ROWS = 50_000
_CHILDREN_PER_BATCH = 5_000  # Other threads wait for the connection meanwhile.
_LIST = "(SELECT value FROM json_each(?))"  # One parameter, however long the list.


class CategoryRow(NamedTuple):
    title: str
    wikidata: str | None
    parents: dict[int, str]


class CategoryDatabase:
    """Threads may share it."""

    def __init__(self, folder: Path) -> None:
        address = f"{(folder / DATABASE_FILE).absolute().as_uri()}?immutable=1&mode=ro"
        try:
            self._connection = sqlite3.connect(address, uri=True, check_same_thread=False)
        except sqlite3.Error as error:
            raise OSError(str(error)) from error
        self._reading = threading.Lock()
        self._titles: dict[int, str] = {}
        self.category = lru_cache(_CACHED_ROWS)(self._category)

    def _rows(self, query: str, *parameters: object) -> list[Any]:
        try:
            with self._reading:
                return self._connection.execute(query, parameters).fetchall()
        except sqlite3.DatabaseError as error:
            raise ModelError(f"The model's database is damaged ({error}). Build it again.") from error

    def _category(self, category: int) -> CategoryRow:
        [(title, wikidata)] = self._rows("SELECT title, wikidata FROM categories WHERE id = ?", category)
        parents = self._rows(
            "SELECT id, title FROM edges JOIN categories ON id = parent WHERE child = ? ORDER BY id", category
        )
        return CategoryRow(title, wikidata, dict(parents))

    def article_titles(self, articles: set[int]) -> dict[int, str]:
        """Those titles, among others."""
        titles = self._titles = self._titles if len(self._titles) < _CACHED_ROWS else {}
        if missing := articles.difference(titles):
            marks = ",".join("?" * len(missing))  # There are some dozens at most.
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
            np.fromstring(self._rows(query, first, first + _CHILDREN_PER_BATCH - 1)[0][0], np.int32, sep=",")
            for first in range(0, categories, _CHILDREN_PER_BATCH)
        ]
        ends = np.concatenate(parts)
        return ends[::2], ends[1::2]

    def links_to(self, language: str) -> bool:
        return bool(self._rows("SELECT 1 FROM langlinks WHERE language = ? LIMIT 1", language))

    def linked_languages(self, categories: Iterable[int]) -> list[str]:
        """The languages that those categories link to, commonest first."""
        query = f"SELECT language FROM langlinks WHERE category IN {_LIST} GROUP BY 1 ORDER BY -count(*), 1"
        return [row[0] for row in self._rows(query, json.dumps(list(categories)))]

    def find(self, title: str) -> list[int]:
        """The category of that title or, if it was folded, those that took its articles."""
        query = "SELECT id FROM categories WHERE title = ? UNION SELECT heir FROM folded WHERE title = ?"
        return [row[0] for row in self._rows(query, title, title)]

    def close(self) -> None:
        self._connection.close()
        # The caches are in a cycle with this object, so they would outlive it by a full collection.
        self.category.cache_clear()
        self._titles = {}


_WIKIMEDIA = re.compile(r"https?://[^./]+(\.wik[a-z]+\.org/wiki/)")


def _address(site: str | None, namespace: str, title: str) -> str | None:
    return site and site + quote((namespace + title).replace(" ", "_"), safe=":/(),")


class CategoryLinks:
    """The categories' addresses and translations."""

    def __init__(self, manifest: dict[str, Any], database: CategoryDatabase) -> None:
        self._database = database
        self._page_url: str | None = manifest.get("page_url")
        self._own_edition = manifest.get("edition") or nearest_edition(manifest["language"])
        family = _WIKIMEDIA.fullmatch(self._page_url or "")
        self._family = family and family[1]
        self.prefix: str = manifest.get("category_prefix", "Category")
        self.url = lru_cache(_CACHED_ROWS)(partial(_address, self._page_url, f"{self.prefix}:"))

    def edition(self, language: str) -> str:
        """The subdomain that a target language means."""
        if found := nearest_edition(language):
            return found
        if self._database.links_to(code := tidy_code(language).encode(errors="replace").decode()):
            return code  # An edition newer than our list.
        raise InputError(f"{language!r} is not a Wikipedia's language code, such as fr.", "target_languages")

    def translations(self, category: int, editions: dict[str, str]) -> dict[str, Translation]:
        """`editions` has the subdomain of each language, as the caller spelled it."""
        links = {language: self._translation(category, code) for language, code in editions.items()}
        return {language: link for language, link in links.items() if link}

    def _translation(self, category: int, edition: str) -> Translation | None:
        if edition == self._own_edition:
            title = self._database.category(category).title
            return Translation(title, self.url(title))
        if not (page := self._database.translation(category, edition)):
            return None
        prefix = self._family and f"https://{edition}{self._family}"
        return Translation(page.split(":", 1)[-1].strip(), _address(prefix, "", page))
