"""From a wiki's name to a folder that holds one whole run.

Until every file is verified, the folder's name ends in `.unfinished` and its files' names in `.part`,
so that ingestion takes none of them for a dump.
"""

import hashlib
import os
import shutil
from collections.abc import Callable
from contextlib import closing
from multiprocessing.pool import ThreadPool
from pathlib import Path

import httpx
from filelock import FileLock, Timeout

from rubrique.parallel import Progress, silent
from rubrique.settings import Settings
from rubrique_ingest.wikipedia.download.mirror import CONNECTIONS, DownloadError, Mirror, TransientError
from rubrique_ingest.wikipedia.download.runs import RemoteFile, Run, database_name, find_run


def download_dumps(
    wiki: str,
    settings: Settings,
    notify: Callable[[str], None],
    *,
    date: str | None = None,
    into: Path | None = None,
    progress: Progress = silent,
) -> Path:
    """Fetch what is missing or damaged, and return the run's folder."""
    database = database_name(wiki)
    parent = into or settings.data_dir / "dumps"
    with closing(Mirror(settings.mirror, settings.contact, notify)) as mirror:
        run = find_run(mirror, database, date, notify)
        folder = parent / run.name
        try:
            parent.mkdir(parents=True, exist_ok=True)
            with FileLock(parent / f".{run.name}.lock", timeout=0):
                for other in sorted(parent.glob(f"{database}-*")):
                    if other.stem != run.name:
                        notify(f"{other} is of another run. Delete it if you no longer need it.")
                if not (folder.is_dir() and _is_whole(run, folder, progress)):
                    _complete(mirror, run, folder, progress)
        except Timeout as error:
            raise DownloadError(f"Another job is downloading {run.name}. Wait for it to end.") from error
        except OSError as error:
            raise DownloadError(f"Cannot write in {parent}: {error.strerror}. What came is kept.") from error
    return folder


def _is_whole(run: Run, folder: Path, progress: Progress) -> bool:
    advance = progress(f"Verifying {run.name}, which is already here", run.size)
    checked = 0
    for file in run.files:
        if not is_intact(file, folder / file.name):
            return False
        advance(checked := checked + file.size)
    return True


def _complete(mirror: Mirror, run: Run, folder: Path, progress: Progress) -> None:
    unfinished = folder.with_name(f"{folder.name}.unfinished")
    if folder.is_dir():
        folder.rename(unfinished)
    unfinished.mkdir(exist_ok=True)
    parts = {file: unfinished / f"{file.name}.part" for file in run.files}
    for file, part in parts.items():
        if (unfinished / file.name).exists():
            (unfinished / file.name).replace(part)
    for stale in set(unfinished.glob("*.part")) - set(parts.values()):
        stale.unlink()
    _check_room(run, sum(min(size_on_disk(part), file.size) for file, part in parts.items()), unfinished)
    stage = f"Downloading {run.name}: {len(parts)} files, {_amount(run.size)}"
    _fetch_all(mirror, parts, progress(stage, run.size))
    for file, part in parts.items():
        part.replace(unfinished / file.name)
    unfinished.rename(folder)


def _check_room(run: Run, already_here: int, folder: Path) -> None:
    needed = run.size - already_here
    free = shutil.disk_usage(folder).free
    if needed > free:
        raise DownloadError(
            f"{run.name} needs {_amount(needed)} more, and {folder.parent} has {_amount(free)} free. "
            "Make room, or choose another disk with --into."
        )


def _fetch_all(mirror: Mirror, parts: dict[RemoteFile, Path], advance: Callable[[int], None]) -> None:
    sizes = {file.name: size_on_disk(part) for file, part in parts.items()}

    def fetch_one(file: RemoteFile) -> None:
        def report_size(size: int) -> None:
            sizes[file.name] = size
            advance(sum(sizes.values()))

        report_size(sizes[file.name])
        fetch(mirror, file, parts[file], report_size)

    # Its threads are daemons, unlike an executor's, so Ctrl-C does not wait for a stalled connection.
    with ThreadPool(CONNECTIONS) as pool:
        try:
            list(pool.imap_unordered(fetch_one, sorted(parts, key=lambda file: -file.size)))
        except Exception:
            mirror.stopping.set()
            pool.close()
            pool.join()
            raise
        finally:
            mirror.stopping.set()


def _amount(size: int) -> str:
    return f"{size / 1e9:,.1f} GB" if size >= 1e9 else f"{size / 1e6:.1f} MB"


def size_on_disk(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0


def is_intact(file: RemoteFile, path: Path) -> bool:
    if not path.exists() or path.stat().st_size != file.size:
        return False
    with path.open("rb") as content:
        return hashlib.file_digest(content, file.algorithm).hexdigest() == file.checksum


def fetch(mirror: Mirror, file: RemoteFile, path: Path, report_size: Callable[[int], None]) -> None:
    """Make `path` hold the file. A copy with the wrong checksum is fetched once more, from its start."""

    def advance() -> None:
        before = size_on_disk(path)
        try:
            _append(mirror, file, path, report_size)
        except TransientError:
            # A long transfer may break many times: only attempts that gain nothing count against it.
            if size_on_disk(path) <= before:
                raise

    for _ in range(2):
        path.touch()
        while size_on_disk(path) < file.size:
            mirror.with_retries(advance)
        if is_intact(file, path):
            return
        path.unlink()
    raise DownloadError(f"{file.name} came twice with a wrong {file.algorithm} checksum. Try another mirror.")


def _append(mirror: Mirror, file: RemoteFile, path: Path, report_size: Callable[[int], None]) -> None:
    with mirror.request("GET", file.path, size_on_disk(path)) as response:
        is_rest = response.status_code == httpx.codes.PARTIAL_CONTENT
        with path.open("ab" if is_rest else "wb") as output:
            # Raw, because some servers label a .gz file as compressed in transit.
            for block in response.iter_raw():
                if output.tell() + len(block) > file.size:
                    raise DownloadError(f"{response.url} is longer than the {file.size:,} bytes listed.")
                output.write(block)
                report_size(output.tell())
                if mirror.stopping.is_set():
                    break
            if output.tell() < file.size:
                raise TransientError(f"{response.url} ended early.")
            output.flush()
            os.fsync(output.fileno())
