"""Readers for the files that MediaWiki writes, and what their headers say of the wiki."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from rubrique.languages import tidy_code
from rubrique_ingest.wikipedia.dumps.files import DumpError, DumpFiles, find_dump_files, named_wiki
from rubrique_ingest.wikipedia.dumps.site import Site
from rubrique_ingest.wikipedia.dumps.sql import read_header
from rubrique_ingest.wikipedia.dumps.xml import read_site

LINKTARGET_NEEDED = "it names categories by number. Give linktarget.sql.gz of the same dump too."
_WITHOUT = {
    "categorylinks": "categories that templates add are missing",
    "page_props": "Wikidata ids, and hidden flags that templates set, are missing",
    "langlinks": "translations are missing, except those written in the wikitext (rare since 2013)",
}


@dataclass(frozen=True)
class DumpSet:
    files: DumpFiles
    site: Site
    language: str

    def notes(self) -> list[str]:
        unused = ", ".join(path.name for path in self.files.unused)
        return [f"Not needed, so not read: {unused}."] * bool(unused) + [
            f"No {table} table: {loss}." for table, loss in _WITHOUT.items() if table not in self.files.tables
        ]


def open_dumps(paths: Iterable[Path], language: str | None = None) -> DumpSet:
    """Refuses what the headers alone show to be wrong, before the long work starts."""
    files = find_dump_files(paths)
    first = files.xml[0]
    site = read_site(first)
    for path in files.xml[1:]:
        if (other := read_site(path).identity) != site.identity:
            raise DumpError(path, f"it is of {other}, but {first.name} is of {site.identity}. Give one wiki.")
    for table, path in files.tables.items():
        header = read_header(path, table)
        database = header.database or named_wiki(path)
        if database and (site.database or site.subdomain) and database != site.identity:
            raise DumpError(path, f"it is a table of {database}, but the XML is of {site.identity}.")
        if table == "categorylinks" and "cl_to" not in header.columns and "linktarget" not in files.tables:
            raise DumpError(path, LINKTARGET_NEEDED)
    if not (code := language or site.language or site.subdomain):
        raise DumpError(first, "it does not name its language. Give --language.")
    site.set_language(code := tidy_code(code))
    if files.aliases:
        site.read_aliases(files.aliases)
    return DumpSet(files, site, code)
