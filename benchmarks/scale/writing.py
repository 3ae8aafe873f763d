"""Write a generated wiki as Wikimedia would: multistream bz2, and SQL tables in today's layout."""

import bz2
import gzip
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from xml.sax.saxutils import escape

from rubrique.parallel import thread_workers, usable_cores

PREFIX = "enwiki-20270101-"
_HEADER = (
    '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" xml:lang="en">'
    "<siteinfo><dbname>enwiki</dbname>"
    "<base>https://en.wikipedia.org/wiki/Main_Page</base><case>first-letter</case>"
    '<namespaces><namespace key="14">Category</namespace></namespaces></siteinfo>\n'
)
_PAGES_A_STREAM = 100
_ROWS_AN_INSERT = 10_000
_COLUMNS = {
    "page": "page_id page_namespace page_title page_is_redirect",
    "linktarget": "lt_id lt_namespace lt_title",
    "categorylinks": "cl_from cl_sortkey cl_timestamp cl_sortkey_prefix cl_type cl_collation_id cl_target_id",
    "page_props": "pp_page pp_propname pp_value pp_sortkey",
    "langlinks": "ll_from ll_lang ll_title",
}


def write_articles(folder: Path, articles: Iterable[tuple[int, str, str]]) -> None:
    """Each is an id, a title and wikitext."""
    pages = (
        f"<page><title>{escape(title)}</title><ns>0</ns><id>{number}</id><revision>"
        f"<timestamp>2027-01-01T00:00:00Z</timestamp><text>{escape(text)}</text></revision></page>\n"
        for number, title, text in articles
    )

    def streams() -> Iterator[bytes]:
        yield _HEADER.encode()
        while stream := "".join(islice(pages, _PAGES_A_STREAM)):
            yield stream.encode()
        yield b"</mediawiki>\n"

    path = folder / f"{PREFIX}pages-articles-multistream.xml.bz2"
    with path.open("wb") as file, thread_workers(usable_cores()) as workers:
        file.writelines(workers.map(bz2.compress, streams()))


def quoted(title: str) -> str:
    return "'" + title.replace(" ", "_").replace("\\", "\\\\").replace("'", "\\'") + "'"


def write_table(folder: Path, table: str, rows: Iterable[str]) -> None:
    """Each row is the SQL between its brackets."""
    columns, rows = "".join(f"  `{name}` blob,\n" for name in _COLUMNS[table].split()), iter(rows)
    with gzip.open(folder / f"{PREFIX}{table}.sql.gz", "wt", 1, "utf-8") as file:
        file.write(f"CREATE TABLE `{table}` (\n{columns}) ENGINE=InnoDB;\nLOCK TABLES `{table}` WRITE;\n")
        while values := "),\n(".join(islice(rows, _ROWS_AN_INSERT)):
            file.write(f"INSERT INTO `{table}` VALUES\n({values});\n")
        file.write("UNLOCK TABLES;\n")


def write_graph(
    folder: Path, articles: Iterable[str], titles: list[str], links: Iterable[tuple[int, int]]
) -> None:
    """Page ids count the categories, then the articles. A link is a page id and a position in `titles`."""
    pages = [(14, title) for title in titles] + [(0, title) for title in articles]
    write_table(
        folder, "page", (f"{n},{space},{quoted(title)},0" for n, (space, title) in enumerate(pages, 1))
    )
    write_table(folder, "linktarget", (f"{n},14,{quoted(title)}" for n, title in enumerate(titles, 1)))
    rows = (
        f"{page},'KEY','2027-01-01','','{'page' if page > len(titles) else 'subcat'}',1,{category + 1}"
        for page, category in links
    )
    write_table(folder, "categorylinks", rows)
