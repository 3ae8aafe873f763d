"""rubrique models: list, export, import and remove."""

import shutil
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from rubrique.errors import InputError, ModelError, NotFoundError
from service.cli.options import Config, Report, ReportFormat
from service.cli.terminal import print_json, print_line, print_table, say

if TYPE_CHECKING:
    from rubrique.store import Build, Shelf

app = typer.Typer()


class Kind(StrEnum):
    wiki = "wiki"
    classifier = "classifier"


Name = Annotated[str, typer.Argument(metavar="NAME", help="A wiki model or a classifier.")]
WhichKind = Annotated[Kind | None, typer.Option(help="Needed if a model and a classifier share the name.")]


@app.callback(invoke_without_command=True)
def models(context: typer.Context, output: Report = ReportFormat.table, config: Config = None) -> None:
    """List the models in the data folder, or export, import or remove one."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"config": config}}
        return
    data_dir = _data_dir(config)
    found: list[dict[str, Any]] = []
    for kind, shelf in _shelves(data_dir).items():
        for name in shelf.versions():
            try:
                build = shelf.current(name)
                found.append({"name": name, "kind": kind, "bytes": build.size(), **build.manifest})
            except ModelError as error:
                found.append({"name": name, "kind": kind, "error": str(error)})
    if output is ReportFormat.json:
        print_json(found)
    elif found:
        print_table(
            ["Name", "Kind", "Language", "Size", "Content"], map(_row, found), f"Models in {data_dir}"
        )
    else:
        print_line(f"No model in {data_dir} yet. `rubrique download WIKI --ingest` builds one.")


@app.command()
def export(
    name: Name,
    archive: Annotated[
        Path | None, typer.Argument(metavar="FILE", help="Default: NAME.rubrique.zip.")
    ] = None,
    kind: WhichKind = None,
    force: Annotated[bool, typer.Option("--force", help="Replace FILE if it exists.")] = False,
    config: Config = None,
) -> None:
    """Write a model as one archive."""
    from rubrique.archive import export_model
    from rubrique.store import OpenModels

    found_kind, shelf = _find(name, kind, config)
    if found_kind not in list(Kind):
        raise InputError(f"'{name}' is a sample, which every installation builds for itself.")
    archive = archive or Path()
    archive = archive / f"{name}.rubrique.zip" if archive.is_dir() else archive
    if archive.exists() and not force:
        raise InputError(f"{archive} exists. Name another file, or pass --force.")
    # Checksums of a damaged model would only vouch for the damage.
    OpenModels(shelf, _opener(Kind(found_kind))).get(name, shelf.versions()[name])
    export_model(shelf, found_kind, name, archive)
    say(f"Exported '{name}' to {archive} ({archive.stat().st_size / 1e6:,.1f} MB).")


@app.command("import")
def import_(
    archive: Annotated[Path, typer.Argument(metavar="FILE", help="Made by `rubrique models export`.")],
    name: Annotated[str | None, typer.Option(help="Default: the name that it was exported under.")] = None,
    config: Config = None,
) -> None:
    """Verify an archive, and install its model in place of any of the same name."""
    from rubrique.archive import open_archive

    data_dir = _data_dir(config)
    with open_archive(archive) as opened:
        kind, name = opened.contents.kind, name or opened.contents.name
        if kind not in list(Kind):
            raise InputError(
                f"{archive} holds a {kind!r}, which this release does not know. Upgrade Rubrique."
            )
        shelf = _shelves(data_dir)[kind]
        replaced = ", in place of the previous one" if name in shelf.versions() else ""
        opened.unpack(shelf, name, _opener(Kind(kind)))
    say(f"Imported '{name}' into {data_dir}{replaced}.")


@app.command()
def remove(name: Name, kind: WhichKind = None, config: Config = None) -> None:
    """Delete a model, and what ingestion kept of its dumps."""
    from rubrique.categorizer.shelves import work_folder

    found, shelf = _find(name, kind, config)
    shelf.remove(name)
    if found == Kind.wiki:
        shutil.rmtree(work_folder(_data_dir(config), name), ignore_errors=True)
    say(f"Removed '{name}'.")


def _data_dir(config: Path | None) -> Path:
    from rubrique.settings import load_settings

    return load_settings(config).data_dir


def _shelves(data_dir: Path) -> dict[str, Shelf]:
    from rubrique.categorizer.shelves import sample_shelf, wiki_shelf
    from rubrique.classifier.shelves import classifier_shelf, sample_classifier_shelf

    return {
        "wiki": wiki_shelf(data_dir),
        "sample": sample_shelf(data_dir),
        "classifier": classifier_shelf(data_dir),
        "sample classifier": sample_classifier_shelf(data_dir),
    }


def _find(name: str, kind: Kind | None, config: Path | None) -> tuple[str, Shelf]:
    shelves = {its: shelf for its, shelf in _shelves(_data_dir(config)).items() if kind in (None, its)}
    holding = [(its, shelf) for its, shelf in shelves.items() if name in shelf.versions()]
    if len(holding) > 1:
        raise InputError(f"Both a {holding[0][0]} and a {holding[1][0]} are named '{name}'. Give --kind.")
    if not holding:
        names = ", ".join(known for shelf in shelves.values() for known in shelf.versions())
        raise NotFoundError(f"No {kind or 'model'} is named {name!r}. There are: {names or 'none'}.")
    return holding[0]


def _opener(kind: Kind) -> Callable[[str, Build], object]:
    from rubrique.categorizer.model import WikiModel
    from rubrique.classifier.trained import TrainedClassifier

    return WikiModel if kind is Kind.wiki else TrainedClassifier.open


def _row(model: dict[str, Any]) -> list[str]:
    if "error" in model:
        return [model["name"], model["kind"], "", "", model["error"]]
    try:
        counts, size = model["counts"], f"{model['bytes'] / 1e6:.1f} MB"
        if "classes" in model:
            method, classes = model["recipe"]["method"], len(model["classes"])
            content = f"{method}: {classes:,} classes, {counts['examples']:,} examples"
        else:
            content = (
                f"{model['model']}: {counts['categories_kept']:,} categories, {counts['articles']:,} articles"
            )
        return [model["name"], model["kind"], model["language"], size, content]
    except KeyError as error:
        return _row(model | {"error": f"Its manifest lacks {error}. Build it again."})
