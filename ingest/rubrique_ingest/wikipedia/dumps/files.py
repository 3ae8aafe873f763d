"""Which of the given files to read, and how to open them."""

import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any

import indexed_bzip2

from rubrique.documents.decoding import DECOMPRESSORS, READ_ERRORS
from rubrique.errors import InputError
from rubrique.parallel import usable_cores

TABLES = ("page", "linktarget", "categorylinks", "page_props", "langlinks")

_MAX_BZIP2_THREADS = 4  # They give more than one XML parser can take.
_XML = re.compile(r"\.xml(-p\w+)?( \(\d+\))?(\.(bz2|gz|xz))?$", re.I)
_SQL = re.compile(r"([a-z_]+)( \(\d+\))?\.sql( \(\d+\))?(\.(bz2|gz|xz))?$", re.I)
_ALIASES = re.compile(r"siteinfo2?-namespaces(v2)?\.json(\.gz)?$", re.I)
_INDEX = re.compile(r"multistream-index\d*\.txt", re.I)
_RUN = re.compile(r"(?P<wiki>[a-z_]+)-(?P<date>\d{8}|\d{4}-\d\d-\d\d|latest)-")
# A run holds the same pages several times over. These are its sets, the most suitable first.
_JOBS = ("pages-articles-multistream", "pages-articles", "pages-meta-current", "pages-meta-history")
_JOB = re.compile(rf"-(?P<job>{'|'.join(_JOBS)}|stub-[a-z-]+|abstract|pages-logging)(?P<part>\d*)\.xml")


class DumpError(InputError):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: {cause}")
        self._parts = (path, cause)

    def __reduce__(self) -> tuple[Any, ...]:
        return DumpError, self._parts  # Workers send it back pickled.


@dataclass
class DumpFiles:
    xml: list[Path] = field(default_factory=list)
    tables: dict[str, Path] = field(default_factory=dict)
    aliases: Path | None = None
    unused: list[Path] = field(default_factory=list)

    @property
    def used(self) -> list[Path]:
        return [*self.xml, *self.tables.values(), *([self.aliases] if self.aliases else [])]


def named_wiki(path: Path) -> str | None:
    """The database name in a file name of Wikimedia's form."""
    return run["wiki"] if (run := _RUN.match(path.name)) else None


def named_date(path: Path) -> str | None:
    run = _RUN.match(path.name)
    return run["date"].replace("-", "") if run and run["date"] != "latest" else None


def find_dump_files(paths: Iterable[Path]) -> DumpFiles:
    """Sort files and folders into XML and tables. A folder may hold other things; a named file may not."""
    files = DumpFiles()
    given = list(paths)
    found = [file for path in given for file in (sorted(path.iterdir()) if path.is_dir() else [path])]
    for path in {file.resolve(): file for file in found}.values():
        if not path.exists():
            raise DumpError(path, "no such file or folder.")
        sql = _SQL.search(path.name)
        if path.is_dir() or (path.name.startswith(".") and path not in given):
            files.unused.append(path)
        elif _XML.search(path.name):
            files.xml.append(path)
        elif sql and (table := sql[1].lower()) in TABLES:
            if table in files.tables:
                raise DumpError(path, f"a second {table} table, beside {files.tables[table]}. Give one.")
            files.tables[table] = path
        elif _ALIASES.search(path.name):
            files.aliases = path
        elif sql or _INDEX.search(path.name) or path not in given:
            files.unused.append(path)
        else:
            raise DumpError(path, "not a dump. Give *.xml and *.sql files, plain or as .bz2, .gz or .xz.")
    if not files.xml:
        raise InputError(
            f"No XML dump in {', '.join(map(str, given))}. The articles' text is in *-pages-articles.xml.bz2."
        )
    _keep_one_set(files)
    return files


def _keep_one_set(files: DumpFiles) -> None:
    ranks = {}
    for path in files.xml:
        if (run := _RUN.match(path.name)) and (job := _JOB.search(path.name)):
            order = _JOBS.index(job["job"]) if job["job"] in _JOBS else len(_JOBS)
            # A whole file beats parts, which may not all be there.
            ranks[path] = (run[0], bool(job["part"]), order)
    if not ranks:
        return
    usable = [rank for rank in ranks.values() if rank[2] < len(_JOBS)]
    best = min(usable or ranks.values())
    for path, rank in ranks.items():
        if rank[0] != best[0]:
            raise DumpError(path, f"not of the same wiki and date as the {best[0]}* files. Give one dump.")
        if rank != best:
            files.xml.remove(path)
            files.unused.append(path)


@contextmanager
def open_dump(path: Path) -> Iterator[tuple[IO[bytes], Callable[[], int]]]:
    """The decompressed bytes, and a function that tells how much of the file has been read."""
    try:
        with path.open("rb") as raw:
            if path.suffix.lower() == ".bz2":
                with _Bzip2(str(path), min(usable_cores(), _MAX_BZIP2_THREADS)) as blocks:
                    yield io.BufferedReader(blocks, 1 << 20), lambda: blocks.reader.tell_compressed() // 8
            else:
                decompress = DECOMPRESSORS.get(path.suffix.lower())
                yield (decompress(raw) if decompress else raw), raw.tell
    except EOFError as error:
        raise DumpError(path, "the file is truncated. Download it again.") from error
    except READ_ERRORS as error:
        raise DumpError(path, f"the file is unreadable, corrupt or misnamed ({error}).") from error


class _Bzip2(io.RawIOBase):
    """Decodes blocks on several cores, of one stream or many, and raises the usual errors."""

    def __init__(self, path: str, threads: int) -> None:
        self.reader = indexed_bzip2.open(path, parallelization=threads)

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        try:
            return int(self.reader.readinto(buffer))
        except (RuntimeError, ValueError) as error:
            raise (EOFError if "End of file" in str(error) else OSError)(str(error)) from error

    def close(self) -> None:
        self.reader.close()
