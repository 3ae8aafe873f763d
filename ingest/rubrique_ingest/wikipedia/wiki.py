"""A wiki as its dumps describe it, before any pruning."""

from collections.abc import Iterator
from dataclasses import dataclass, fields
from typing import Any, Self

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis.analyzer import ANALYSIS_VERSION
from rubrique.arrays import Array, Floats, Ints, offsets_of
from rubrique.arrays.row_file import RowFile
from rubrique.taxonomy.taxonomy import DocumentDetails, Graph, Taxonomy
from rubrique_ingest.stages import Stage, StageRunner
from rubrique_ingest.wikipedia.dumps import DumpSet
from rubrique_ingest.wikipedia.links import LINKS_FILE, join_links
from rubrique_ingest.wikipedia.staging import (
    LEADS_FILE,
    PAGES_FILE,
    TABLE_FILE,
    WORDS_FILE,
    open_database,
    store_pages,
    store_table,
)
from rubrique_ingest.workers import Budget, cluster_workers, local_workers

_ROWS_PER_BATCH = 50_000


@dataclass(frozen=True)
class CategoryFacts:
    """A value for each category."""

    english: Array  # The title that its English link gives, or "".
    item: Ints  # The number of its Wikidata item, or 0.
    is_hidden: Array
    is_redirect: Array
    template_share: Floats  # Of its articles, those whose wikitext does not name it.
    disambiguations: Ints  # Among its articles.
    redirects: Ints  # Beside its articles,
    outsiders: Ints  # and pages of the other namespaces, files aside.


@dataclass(frozen=True)
class Wiki(Taxonomy):
    """Its concepts are its categories, sorted by title, and its documents are its articles."""

    dumps: DumpSet
    date: str
    links: Stage
    budget: Budget
    facts: CategoryFacts

    @classmethod
    def load(cls, dumps: DumpSet, pages: Stage, links: Stage, budget: Budget) -> Self:
        counts = links.report["counts"]
        size = links.report["categories"]
        budget.require_memory(size, counts["articles"], counts["article_links"] + counts["parent_links"])
        words = RowFile.load(pages.folder / WORDS_FILE, np.uint64)
        leads = RowFile.load(pages.folder / LEADS_FILE, np.uint8)
        with open_database(links.folder / LINKS_FILE, budget, read_only=True) as database:

            def column(name: str, table: str) -> Array:
                return np.asarray(database.execute(f"SELECT {name} AS x FROM {table}").fetchnumpy()["x"])

            described = "(SELECT *, coalesce(try_cast(wikidata[2:] AS BIGINT), 0) AS item FROM categories)"
            facts = CategoryFacts(*(column(fact.name, described) for fact in fields(CategoryFacts)))
            starts = offsets_of(np.bincount(column("category", "members"), minlength=size)).astype(np.int32)
            members = csr_array(
                (np.ones(starts[-1], bool), column("article", "members"), starts), (size, len(words))
            )
            graph = Graph.of(size, column("parent", "edges"), column("child", "edges"))
            articles = column("number", "articles")
            titles = column("title", "categories").tolist()
        date = pages.report["date"]
        return cls(
            dumps.language, titles, graph, members, words, leads, articles, dumps, date, links, budget, facts
        )

    def document_details(self, documents: Ints) -> Iterator[DocumentDetails]:
        rows = self._rows("articles", "number, id, title, stop_words", documents)
        return (DocumentDetails(*row[1:]) for row in rows)

    def wikidata_ids(self, concepts: Ints) -> Iterator[str | None]:
        return (item for _, item in self._rows("categories", "number, wikidata", concepts))

    def translations(self, concepts: Ints) -> Iterator[tuple[int, str, str]]:
        return self._rows("translations", "category, language, title", concepts)

    def _rows(self, table: str, columns: str, numbers: Ints) -> Iterator[tuple[Any, ...]]:
        """The rows whose first column is in the sorted `numbers`. That column becomes a position in them."""
        with open_database(self.links.folder / LINKS_FILE, self.budget, read_only=True) as database:
            database.execute(f"SELECT {columns} FROM {table}")
            while len(numbers) and (batch := database.fetchmany(_ROWS_PER_BATCH)):
                own = np.array([row[0] for row in batch], numbers.dtype)
                places = numbers.searchsorted(own).clip(max=len(numbers) - 1)
                for index in np.flatnonzero(numbers[places] == own).tolist():
                    yield (int(places[index]), *batch[index][1:])

    def notes(self) -> list[str]:
        repeats = self.links.report["repeats"]
        repeated = f"{repeats:,} pages came more than once; the first copy of each was used."
        return self.dumps.notes() + [repeated] * bool(repeats)


_SMALL_DUMP_BYTES = 5_000_000  # Under this, starting a worker takes longer than it saves.


def read_wiki(
    dumps: DumpSet, runner: StageRunner, binding: str, scheduler: str | None = None
) -> tuple[Wiki, list[Stage]]:
    """The wiki, and the stages that it came from."""
    files = dumps.files
    is_small = sum(path.stat().st_size for path in files.used) < _SMALL_DUMP_BYTES
    local = local_workers(0 if is_small else max(0, runner.budget.parsers))
    with cluster_workers(scheduler) if scheduler else local as workers:
        # The tables first: they are quicker, and a bad one should stop the job early.
        tables = {
            table: runner.stage(table, [path], store_table, table, path, workers, runner)
            for table, path in sorted(files.tables.items())
        }
        inputs = [files.xml, files.aliases, dumps.language, binding, ANALYSIS_VERSION]
        pages = runner.stage("xml", inputs, store_pages, dumps, binding, workers, runner)
    parquets = {name: stage.folder / TABLE_FILE for name, stage in tables.items()}
    parquets["xml"] = pages.folder / PAGES_FILE
    links = runner.stage("links", [pages, tables], join_links, parquets, files.tables, runner)
    return Wiki.load(dumps, pages, links, runner.budget), [*tables.values(), pages, links]
