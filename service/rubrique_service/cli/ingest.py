"""rubrique download, rubrique ingest and rubrique removed."""

import shlex
from pathlib import Path
from typing import Annotated, Any

from typer import Argument, Option

import rubrique
from rubrique.errors import InputError, NotFoundError
from rubrique.store import Build
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique_service.cli import options
from rubrique_service.cli.terminal import note, print_json, print_line, print_table, progress_bars, say


def ask_for_contact(settings: rubrique.Settings) -> None:
    if not settings.contact:
        note("Wikimedia asks those who download for an e-mail address or a site. Give one with --contact.")


def download(
    wiki: Annotated[str, Argument(metavar="WIKI", help="A Wikipedia's code, as in simple or fr.")],
    date: Annotated[str | None, Option(metavar="YYYYMMDD", help="Default: the newest complete run.")] = None,
    into: Annotated[
        Path | None, Option(help="Where to make the run's folder. Default: dumps, in the data folder.")
    ] = None,
    mirror: options.Mirror = None,
    contact: options.Contact = None,
    then_ingest: Annotated[bool, Option("--ingest", help="Build the model right after.")] = False,
    encoder: options.Encoder = None,
    config: options.Config = None,
) -> None:
    """Fetch a wiki's dumps. Run it again to resume."""
    from rubrique_ingest.wikipedia.download import download_dumps

    settings = rubrique.load_settings(config, mirror=mirror, contact=contact)
    ask_for_contact(settings)
    with progress_bars() as progress:
        folder = download_dumps(wiki, settings, note, date=date, into=into, progress=progress)
    if then_ingest:
        ingest([folder], encoder=encoder, config=config)
        return
    say("The dumps are verified. To build the model, run:")
    given = {"--encoder": encoder, "--config": config}
    flags = [str(word) for flag in given.items() if flag[1] for word in flag]
    print_line(shlex.join(["rubrique", "ingest", str(folder), *flags]))


def ingest(
    paths: options.Dumps,
    language: options.DumpLanguage = None,
    min_articles: options.MinArticles = None,
    name: Annotated[str | None, Option(help="The model's name. Default: the wiki's.")] = None,
    root: Annotated[list[str] | None, Option(help="Keep only this category's subtree.")] = None,
    include: Annotated[list[str] | None, Option(help="Keep this subtree, whatever the rules.")] = None,
    exclude: Annotated[list[str] | None, Option(help="Drop this subtree.")] = None,
    encoder: options.Encoder = None,
    memory_mb: Annotated[int | None, Option(help="The most memory to use. Default: 8000.")] = None,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Parse and analyze on this Dask cluster.")
    ] = None,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """Build a model from a wiki's dumps. --root, --include and --exclude may be repeated."""
    from rubrique_ingest.stages import work_folder
    from rubrique_ingest.wikipedia.job import ingest_dumps

    subtrees = {"roots": root or None, "include": include or None, "exclude": exclude or None}
    settings = rubrique.load_settings(
        config, min_articles=min_articles, memory_mb=memory_mb, encoder=encoder, **subtrees
    )
    with progress_bars() as progress:
        name, manifest = ingest_dumps(
            paths, settings, language=language, name=name, scheduler=scheduler, progress=progress
        )
    if output == "json":
        print_json({"name": name, **manifest})
        return
    print_table(["", ""], _counts(manifest), f"Built '{name}' ({manifest['model']}) in {settings.data_dir}")
    work = Build(work_folder(settings.data_dir, name))
    notes = [
        *[f"The encoder is {manifest['encoder']}."] * bool(manifest["encoder"]),
        *manifest["notes"],
        *[f"`rubrique removed {name}` lists the removed categories."] * bool(manifest["removed"]),
        *[f"Taken from an earlier run: {', '.join(manifest['reused_stages'])}."]
        * bool(manifest["reused_stages"]),
        f"{work.folder} ({work.size() / 1e6:,.0f} MB) spares reading these dumps again. You may delete it.",
    ]
    for line in notes:
        print_line(f"Note: {line}")


def _counts(manifest: dict[str, Any]) -> list[tuple[str, str]]:
    counts = {what.replace("_", " ").capitalize(): count for what, count in manifest["counts"].items()}
    counts |= {f"Removed by the rule {rule}": count for rule, count in manifest["removed"].items()}
    return [(what, f"{count:>11,}") for what, count in counts.items()]


def removed(
    model: Annotated[str | None, Argument(help="May be left out if there is only one.")] = None,
    rule: Annotated[str | None, Option(help="List only this rule's.")] = None,
    limit: Annotated[int, Option(min=0, help="The most categories to list; 0 for all.")] = 200,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """List the categories that a model left out as not being topics, the fullest first."""
    from rubrique.categorizer.training.database import removed_categories
    from rubrique_ingest.wikipedia.topics import RULES

    registry = Registry(rubrique.load_settings(config).data_dir, WIKI)
    names = list(registry.versions())
    if (name := model or "|".join(names)) not in names:
        raise NotFoundError(f"Name one of the models: {', '.join(names) or 'there is none yet'}.")
    if rule and rule not in RULES:
        raise InputError(f"There is no rule {rule!r}. The rules are: {', '.join(RULES[1:])}.")
    build = registry.stored(name)
    rows = removed_categories(build.folder, rule, limit or None)
    if output == "json":
        print_json(rows)
        return
    total = sum(count for its, count in build.manifest["removed"].items() if rule in (None, its))
    cells = ((row["rule"], f"{row['articles']:,}", row["title"]) for row in rows)
    print_table(["Rule", "Articles", "Category"], cells, f"{len(rows):,} of {total:,} removed from '{name}'")
