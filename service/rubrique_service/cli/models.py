"""rubrique models, and the samples that stand in while the user has no model."""

import shutil
from enum import StrEnum
from pathlib import Path
from pkgutil import resolve_name
from typing import Annotated, Any

from typer import Argument, Context, Option, Typer

import rubrique
from rubrique.errors import InputError, ModelError, NotFoundError
from rubrique.results import SAMPLE_NOTICE
from rubrique.store.kinds import CLASSIFIER, KINDS, WIKI
from rubrique.store.registry import ModelCache, Registry
from rubrique_service.cli import options
from rubrique_service.cli.terminal import print_json, print_line, print_table, say

app = Typer()


# How each kind of model is opened. Named, so that only the commands that open one import it.
_OPENERS = {
    "wiki": "rubrique.categorizer.model:CategoryModel",
    "classifier": "rubrique.classifier.trained:TrainedClassifier.open",
}

KindName = StrEnum("KindName", list(KINDS))  # type: ignore[misc]
ModelName = Annotated[str, Argument(metavar="NAME", help="A wiki model or a classifier.")]
WhichKind = Annotated[KindName | None, Option(help="Needed if a model and a classifier share the name.")]


@app.callback(invoke_without_command=True)
def models(context: Context, output: options.Report = "table", config: options.Config = None) -> None:
    """List the models in the data folder, or export, import or remove one."""
    if context.invoked_subcommand:
        context.default_map = {context.invoked_subcommand: {"config": config}}
        return
    data_dir = _data_dir(config)
    found: list[dict[str, Any]] = []
    for registry in _registries(data_dir):
        kind = _kind_of(registry)
        for name in registry.versions():
            try:
                build = registry.stored(name)
                found.append({"name": name, "kind": kind, "bytes": build.size(), **build.manifest})
            except ModelError as error:
                found.append({"name": name, "kind": kind, "error": str(error)})
    if output == "json":
        print_json(found)
    elif found:
        print_table(
            ["Name", "Kind", "Language", "Size", "Content"], map(_row, found), f"Models in {data_dir}"
        )
    else:
        print_line(f"No model in {data_dir} yet. `rubrique download WIKI --ingest` builds one.")


@app.command()
def export(
    name: ModelName,
    archive: Annotated[Path | None, Argument(metavar="FILE", help="Default: NAME.rubrique.zip.")] = None,
    kind: WhichKind = None,
    force: Annotated[bool, Option("--force", help="Replace FILE if it exists.")] = False,
    config: options.Config = None,
) -> None:
    """Write a model as one archive."""
    from rubrique.store.archive import export_model

    registry = _find(name, kind, config)
    if registry.samples:
        raise InputError(f"'{name}' is a sample, which every installation builds for itself.")
    archive = archive or Path()
    archive = archive / f"{name}.rubrique.zip" if archive.is_dir() else archive
    if archive.exists() and not force:
        raise InputError(f"{archive} exists. Name another file, or pass --force.")
    # Checksums of a damaged model would only vouch for the damage.
    ModelCache(registry, resolve_name(_OPENERS[registry.kind.name])).get(name, registry.versions()[name])
    export_model(registry, name, archive)
    say(f"Exported '{name}' to {archive} ({archive.stat().st_size / 1e6:,.1f} MB).")


@app.command("import")
def import_(
    archive: Annotated[Path, Argument(metavar="FILE", help="Made by `rubrique models export`.")],
    name: Annotated[str | None, Option(help="Default: the name that it was exported under.")] = None,
    config: options.Config = None,
) -> None:
    """Verify an archive, and install its model in place of any of the same name."""
    from rubrique.store.archive import open_archive

    data_dir = _data_dir(config)
    with open_archive(archive) as opened:
        kind = opened.contents.kind
        name = name or opened.contents.name
        if kind not in KINDS:
            raise InputError(
                f"{archive} holds a {kind!r}, which this release does not know. Upgrade Rubrique."
            )
        registry = Registry(data_dir, KINDS[kind])
        replaced = ", in place of the previous one" if name in registry.versions() else ""
        opened.unpack(registry, name, resolve_name(_OPENERS[kind]))
    say(f"Imported '{name}' into {data_dir}{replaced}.")


@app.command()
def remove(name: ModelName, kind: WhichKind = None, config: options.Config = None) -> None:
    """Delete a model, and what ingestion kept of its dumps."""

    from rubrique_ingest.stages import work_folder

    registry = _find(name, kind, config)
    registry.remove(name)
    if registry.kind is WIKI and not registry.samples:
        shutil.rmtree(work_folder(_data_dir(config), name), ignore_errors=True)
    say(f"Removed '{name}'.")


def _data_dir(config: Path | None) -> Path:
    return rubrique.load_settings(config).data_dir


def _registries(data_dir: Path) -> list[Registry]:
    return [Registry(data_dir, kind, samples=samples) for kind in KINDS.values() for samples in (False, True)]


def _kind_of(registry: Registry) -> str:
    return f"sample {registry.kind.name}".removesuffix(" wiki") if registry.samples else registry.kind.name


def _find(name: str, kind: str | None, config: Path | None) -> Registry:
    registries = [
        registry for registry in _registries(_data_dir(config)) if kind in (None, _kind_of(registry))
    ]
    holding = [registry for registry in registries if name in registry.versions()]
    if len(holding) > 1:
        first, second = map(_kind_of, holding[:2])
        raise InputError(f"Both a {first} and a {second} are named '{name}'. Give --kind.")
    if not holding:
        names = ", ".join(known for registry in registries for known in registry.versions())
        raise NotFoundError(f"No {kind or 'model'} is named {name!r}. There are: {names or 'none'}.")
    return holding[0]


def _row(model: dict[str, Any]) -> list[str]:
    if "error" in model:
        return [model["name"], model["kind"], "", "", model["error"]]
    try:
        counts = model["counts"]
        size = f"{model['bytes'] / 1e6:.1f} MB"
        if "classes" in model:
            method = model["recipe"]["method"]
            classes = len(model["classes"])
            content = f"{method}: {classes:,} classes, {counts['examples']:,} examples"
        else:
            content = (
                f"{model['model']}: {counts['categories_kept']:,} categories, {counts['articles']:,} articles"
            )
            content += (
                f"; encoder {model['encoder'].partition('@')[0]}" if model["encoder"] else "; no encoder"
            )
            content += " (it could not be had)" if "encoder_failure" in model else ""
        return [model["name"], model["kind"], model["language"], size, content]
    except KeyError as error:
        return _row(model | {"error": f"Its manifest lacks {error}. Build it again."})


_SAMPLE_MODELS = ("sample-en", "sample-fr")
_SAMPLE_CLASSIFIER = "sample-topics"


def ensure_a_model(settings: rubrique.Settings, asked: str | None = None) -> None:
    if not Registry(settings.data_dir, WIKI).versions():
        say(f"No model yet: using the bundled sample. {SAMPLE_NOTICE}")
    elif asked not in _SAMPLE_MODELS:
        return
    for name in _SAMPLE_MODELS:
        if not Registry(settings.data_dir, WIKI, samples=True).version(name):
            from rubrique_ingest.sample import build_sample

            say(f"Building {name}...")
            build_sample(name, settings.data_dir)


def ensure_a_classifier(settings: rubrique.Settings, asked: str | None = None) -> None:
    if not asked and not Registry(settings.data_dir, CLASSIFIER).versions():
        say(f"No classifier yet: using {_SAMPLE_CLASSIFIER}, a sample. `rubrique train` makes your own.")
    elif asked != _SAMPLE_CLASSIFIER:
        return
    if not Registry(settings.data_dir, CLASSIFIER, samples=True).versions():
        from rubrique_ingest.sample import build_sample_classifier

        build_sample_classifier(_SAMPLE_CLASSIFIER, settings.data_dir)
