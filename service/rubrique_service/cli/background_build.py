"""serve --download: fetch a wiki and build its model in another process, while the server answers."""

import multiprocessing
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

from rubrique import RubriqueError, Settings
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique_ingest.wikipedia.download.runs import database_name
from rubrique_ingest.workers import exit_with_parent
from rubrique_service.cli.terminal import note, say
from rubrique_service.http.build_status import BuildStatus, clear_status, read_status, write_status

_SECONDS_BETWEEN_WRITES = 0.5
_SECONDS_BETWEEN_LINES = 10


@contextmanager
def building(wiki: str, settings: Settings) -> Iterator[None]:
    """Stopping the server stops the build, and starting it again resumes."""
    name = database_name(wiki).removesuffix("wiki").replace("_", "-")
    if Registry(settings.data_dir, WIKI).version(name):
        say(f"'{name}' is built already. `rubrique download {name} --ingest` renews it.")
        yield
        return
    server = os.getpid()
    write_status(settings.data_dir, server, BuildStatus(name=name, stage="Starting", share=0))
    process = multiprocessing.get_context("spawn").Process(target=_build, args=(wiki, name, settings, server))
    process.start()
    is_stopping = threading.Event()

    def report_a_kill() -> None:
        process.join()
        if process.exitcode and not is_stopping.is_set():
            _fail(settings, server, "Its process ended early. If memory ran out, lower memory_mb.")

    threading.Thread(target=report_a_kill, daemon=True).start()
    try:
        yield
    finally:
        is_stopping.set()
        process.kill()


def _build(wiki: str, name: str, settings: Settings, server: int) -> None:
    from rubrique_ingest.wikipedia.download import download_dumps
    from rubrique_ingest.wikipedia.job import ingest_dumps

    exit_with_parent()
    writing = threading.Lock()  # Two stages may run at once.

    def progress(stage: str, total: int) -> Callable[[int], None]:
        written = 0.0
        said = monotonic()

        def advance(done: int) -> None:
            nonlocal written, said
            share = min(1, done / (total or 1))
            if monotonic() - written >= _SECONDS_BETWEEN_WRITES:
                written = monotonic()
                with writing:
                    write_status(settings.data_dir, server, BuildStatus(name=name, stage=stage, share=share))
            if monotonic() - said >= _SECONDS_BETWEEN_LINES:
                said = monotonic()
                say(f"Building '{name}': {stage}: {share:.0%}")

        say(f"Building '{name}': {stage}...")
        advance(0)
        return advance

    try:
        folder = download_dumps(wiki, settings, note, progress=progress)
        manifest = ingest_dumps([folder], settings, name=name, progress=progress)[1]
    except RubriqueError as error:
        _fail(settings, server, str(error))
        return
    clear_status(settings.data_dir)
    for line in manifest["notes"]:
        note(line)
    say(f"Built '{name}' ({manifest['model']}). The server now answers with it.")


def _fail(settings: Settings, server: int, cause: str) -> None:
    if status := read_status(settings.data_dir):
        write_status(settings.data_dir, server, status.model_copy(update={"error": cause}))
    say(f"Error: The model was not built, and the server goes on without it. {cause}")
