"""rubrique serve."""

import os
from contextlib import ExitStack
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Option

import rubrique
from rubrique_service.cli import options
from rubrique_service.cli.ingest import ask_for_contact
from rubrique_service.cli.models import ensure_a_classifier, ensure_a_model


def serve(
    host: Annotated[str | None, Option(help="Default: 127.0.0.1.")] = None,
    port: Annotated[int | None, Option(help="Default: 8000.")] = None,
    workers: Annotated[int | None, Option(help="Server processes. Default: 1.")] = None,
    download: Annotated[
        str | None,
        Option(metavar="WIKI", help="Meanwhile, fetch this Wikipedia and build its model, as in simple."),
    ] = None,
    contact: options.Contact = None,
    mirror: options.Mirror = None,
    encoder: options.Encoder = None,
    config: options.Config = None,
) -> None:
    """Run the HTTP API."""
    import uvicorn

    from rubrique.settings import as_environment
    from rubrique_service.cli.background_build import building
    from rubrique_service.http.monitoring import configure_logs

    settings = rubrique.load_settings(
        config, host=host, port=port, workers=workers, contact=contact, mirror=mirror, encoder=encoder
    )
    ensure_a_model(settings)
    ensure_a_classifier(settings)
    os.environ.update(as_environment(settings))  # Workers are spawned, and read their settings from it.
    configure_logs()
    with ExitStack() as cleanup:
        if download:
            ask_for_contact(settings)
            cleanup.enter_context(building(download, settings))
        if settings.workers > 1 and "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
            folder = cleanup.enter_context(TemporaryDirectory(prefix="rubrique-metrics-"))
            os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        uvicorn.run(
            "rubrique_service.http.app:create_app",
            factory=True,
            host=settings.host,
            port=settings.port,
            workers=settings.workers,
            timeout_lame_duck=settings.drain_seconds,
            timeout_graceful_shutdown=settings.shutdown_seconds,
            log_config=None,
            access_log=False,  # Its lines hold paths and query strings.
            proxy_headers=False,  # Nothing here reads the client's address.
            server_header=False,
            ws="none",
        )
