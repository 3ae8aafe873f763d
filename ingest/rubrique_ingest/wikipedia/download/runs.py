"""Which files make a wiki's newest complete run."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from pydantic import BaseModel, NonNegativeInt, ValidationError

from rubrique.errors import InputError
from rubrique.languages import edition, tidy_code
from rubrique_ingest.wikipedia.download.mirror import DownloadError, Mirror, MissingError
from rubrique_ingest.wikipedia.dumps.files import TABLES

# Large wikis also have these jobs' parts recombined. Parts come in parallel, and a bad one costs less.
_XML_JOBS = ("articlesmultistreamdump", "articlesdump")
_ARTICLES = r"pages-articles(-multistream)?\d*\.xml(-p\d+p\d+)?\.bz2"
_ALIASES = r"siteinfo2?-namespaces(v2)?\.json\.gz"
_RUN_LINK = re.compile(r"""href=["'](?:[^"']{0,200}/)?(\d{8})/?["']""", re.IGNORECASE)
_DATABASE = re.compile(r"\w+wik(i|tionary|ibooks|inews|iquote|isource|iversity|ivoyage|imedia)")
_RENAMED_EDITIONS = {"be-tarask": "be-x-old"}  # Its database kept the former name.


@dataclass(frozen=True)
class RemoteFile:
    path: str
    size: int
    algorithm: str
    checksum: str

    @property
    def name(self) -> str:
        return self.path.rpartition("/")[2]


@dataclass(frozen=True)
class Run:
    name: str
    files: list[RemoteFile]

    @property
    def size(self) -> int:
        return sum(file.size for file in self.files)


class _IncompleteError(Exception):
    pass


class _Listed(BaseModel):
    size: NonNegativeInt | None = None
    sha1: str | None = None
    md5: str | None = None


class _Job(BaseModel):
    status: str
    files: dict[str, _Listed] = {}


class _Status(BaseModel):
    jobs: dict[str, _Job]


def database_name(wiki: str) -> str:
    """From a Wikipedia's code or host name, or any wiki's database name."""
    code = tidy_code(wiki).removesuffix(".wikipedia.org")
    code = edition(code) or code
    name = _RENAMED_EDITIONS.get(code, code).replace("-", "_")
    if not re.fullmatch(r"[a-z0-9_]{2,50}", name):
        raise InputError(f"{wiki!r} names no wiki. Give a code, as in fr, or a database, as in frwikinews.")
    return name if _DATABASE.fullmatch(name) else f"{name}wiki"


def find_run(mirror: Mirror, database: str, date: str | None, notify: Callable[[str], None]) -> Run:
    """The run of that date or else the newest complete one. Never `latest/`, whose links span runs."""
    faults = []
    for candidate in [_compact(date)] if date else _dates(mirror, database):
        try:
            run = _run(mirror, database, candidate)
        except _IncompleteError as fault:
            faults.append(f"{candidate}: {fault}")
            continue
        for passed_over in faults:
            notify(f"Passed over the run of {passed_over}.")
        return run
    raise DownloadError(f"{mirror.address} has no complete run of {database}. {'; '.join(faults[:5])}.")


def _compact(date: str) -> str:
    if not re.fullmatch(r"[0-9]{8}", compact := date.replace("-", "")):
        raise InputError(f"Write the run's date as YYYYMMDD, not {date!r}.")
    return compact


def _dates(mirror: Mirror, database: str) -> list[str]:
    with suppress(MissingError):
        if dates := set(_RUN_LINK.findall(mirror.text(f"{database}/"))):
            return sorted(dates, reverse=True)
    raise DownloadError(
        f"{mirror.address}/{database}/ lists no dumps. Check the wiki's code and the mirror's address."
    )


def _run(mirror: Mirror, database: str, date: str) -> Run:
    try:
        jobs = _Status.model_validate_json(mirror.text(f"{database}/{date}/dumpstatus.json")).jobs
    except (MissingError, ValidationError) as error:
        raise _IncompleteError("it has no readable dumpstatus.json") from error

    def finished(job: str, pattern: str) -> list[RemoteFile]:
        """All the job's files of that form, or none. The form also keeps names inside their folder."""
        listed = jobs[job].files if job in jobs and jobs[job].status == "done" else {}
        files = []
        for name, file in listed.items():
            if re.fullmatch(f"{database}-{date}-{pattern}", name):
                if file.size is None or not (checksum := file.sha1 or file.md5):
                    return []
                algorithm = "sha1" if file.sha1 else "md5"
                files.append(RemoteFile(f"{database}/{date}/{name}", file.size, algorithm, checksum.lower()))
        return files

    needed = {table: finished(f"{table.replace('_', '')}table", rf"{table}\.sql\.gz") for table in TABLES}
    needed["namespaces"] = [file for job in sorted(jobs) for file in finished(job, _ALIASES)][:1]
    if lacking := [what for what, files in needed.items() if not files]:
        raise _IncompleteError(f"it lacks {', '.join(lacking)}")
    name = f"{database}-{date}"
    xml = next(filter(None, (finished(job, _ARTICLES) for job in _XML_JOBS)), [])
    try:
        if not xml:
            name, xml = _content_export(mirror, database, f"{date[:4]}-{date[4:6]}-{date[6:]}")
        run = Run(name, [*xml, *(files[0] for files in needed.values())])
        # A mirror may copy the status before the files.
        if uncopied := [file.name for file in run.files if mirror.size(file.path) != file.size]:
            raise _IncompleteError(f"the mirror's {uncopied[0]} has the wrong size")
    except MissingError as error:
        raise _IncompleteError(str(error).rstrip(".")) from error
    return run


def _content_export(mirror: Mirror, database: str, date: str) -> tuple[str, list[RemoteFile]]:
    """SHA256SUMS is written last, so it tells that the export is whole."""
    name = f"{database}-{date}"
    folder = f"other/mediawiki_content_current/{database}/{date}/xml/bzip2"
    try:
        lines = mirror.text(f"{folder}/SHA256SUMS").strip().splitlines()
    except MissingError as error:
        raise _IncompleteError("it lacks the articles' XML") from error
    entry = re.compile(rf"([0-9a-f]{{64}}) [ *](?:\./)?({name}-\w+\.xml\.bz2)")
    parts = [part for line in lines if (part := entry.fullmatch(line))]
    if not parts or len(parts) < len(lines):
        raise _IncompleteError("its export's SHA256SUMS is empty or malformed")
    paths = {f"{folder}/{part[2]}": part[1] for part in parts}
    return name, [RemoteFile(path, mirror.size(path), "sha256", checksum) for path, checksum in paths.items()]
