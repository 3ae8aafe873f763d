"""The `rubrique` command. Each command imports what it needs when it runs, so that --help is quick."""

import atexit
import gc
import os
import sys
from io import TextIOWrapper
from typing import Annotated, cast

import typer

from rubrique.errors import RubriqueError
from rubrique_service.cli import categorize, classify, evaluate, ingest, models, serve, train

app = typer.Typer(
    help="Give any text its Wikipedia categories.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"rubrique {version('rubrique')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, help="Show the version.")
    ] = False,
) -> None:
    pass


app.command()(serve.serve)
app.command()(ingest.download)
app.command()(ingest.ingest)
app.command()(ingest.removed)
app.command()(categorize.categorize)
app.command()(train.train)
app.command()(train.extend)
app.command()(classify.classify)
app.command()(classify.concepts)
app.add_typer(evaluate.app, name="evaluate")
app.add_typer(models.app, name="models")


def main() -> None:
    # Our matrices are small: more BLAS threads would only spin beside our own workers.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Imports make many lasting objects. Searching them for cycles, then and at exit, takes 0.3 s.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # A closed pipe then shows inside the command, where Typer ends quietly, and not at exit.
    cast(TextIOWrapper, sys.stdout).reconfigure(line_buffering=True)
    try:
        app(prog_name="rubrique")
    except RubriqueError as error:
        sys.exit(f"Error: {error}")
