"""rubrique categorize."""

from collections.abc import Iterator
from enum import StrEnum
from functools import partial
from typing import Annotated

import typer

from rubrique.errors import InputError
from rubrique.results import DEFAULT_LIMIT, Categorization, Translation
from service.cli import options as opt
from service.cli.batch.items import InputKind, Origin, Reading
from service.cli.graphviz import dot
from service.cli.samples import ensure_a_model
from service.cli.terminal import print_table, write


class Format(StrEnum):
    table = "table"
    json = "json"
    jsonl = "jsonl"
    csv = "csv"
    dot = "dot"


def categorize(
    files: opt.Texts = None,
    language: opt.ModelLanguage = None,
    to: Annotated[list[str] | None, typer.Option(help="Languages to translate into, as in fr,de.")] = None,
    limit: Annotated[int, typer.Option(help="The most categories for a text.")] = DEFAULT_LIMIT,
    within: Annotated[
        list[str] | None, typer.Option(metavar="CATEGORY", help="Keep to this subtree. May be repeated.")
    ] = None,
    topics: Annotated[bool, typer.Option("--topics", help="Also sum up as a few broad topics.")] = False,
    method: opt.RankingMethod = None,
    filter: opt.Filter = True,
    kind: opt.Input = InputKind.auto,
    text_column: opt.TextColumn = None,
    id_column: opt.IdColumn = None,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.table,
    decimal_comma: opt.DecimalComma = False,
    workers: Annotated[int, typer.Option(min=1, help="Processes. More pay off from thousands of texts.")] = 1,
    scheduler: Annotated[
        str | None,
        typer.Option(metavar="ADDRESS", help="Share the texts among this Dask scheduler's workers."),
    ] = None,
    config: opt.Config = None,
) -> None:
    """Give texts their categories."""
    from ingest.parallel import cluster_workers, local_workers
    from rubrique import load_settings
    from service.cli.batch.question import Question
    from service.cli.batch.run import Layout, answer_all

    if scheduler and workers > 1:
        raise InputError("Give --workers for this machine or --scheduler for a cluster, not both.")
    settings = load_settings(config, method=method)
    ensure_a_model(settings, language)
    targets = list(dict.fromkeys(code for codes in to or [] for code in codes.replace(",", " ").split()))
    question = Question.of(
        settings,
        language=language,
        target_languages=targets,
        limit=limit,
        filter=filter,
        within=within or [],
        topics=topics,
    )

    def show(origin: Origin, answer: Categorization) -> None:
        if output is Format.dot:
            write(dot(answer) + "\n")
        else:
            _print_tables(f"{origin} ({answer.model})", answer, targets)

    columns = ["language", "rank", "category", "score", *targets, "wikidata", "url", "terms"]
    columns += ["topics"] if topics else []
    layout = Layout(
        output,
        show,
        columns,
        partial(_rows, targets),
        decimal_comma,
        lambda answer: filter and not answer.categories,
    )
    with cluster_workers(scheduler) if scheduler else local_workers(workers - 1) as team:
        answer_all(files, Reading(kind, text_column, id_column), question, layout, team)


def _titles(translations: dict[str, Translation], targets: list[str]) -> list[str]:
    return [translations[code].title if code in translations else "" for code in targets]


def _rows(targets: list[str], answer: Categorization) -> Iterator[list[object]]:
    if not answer.categories:
        yield [answer.language]
    for rank, found in enumerate(answer.categories, 1):
        details = [*_titles(found.translations, targets), found.wikidata, found.url, ", ".join(found.terms)]
        if answer.topics is not None:
            details.append(
                "; ".join(topic.title for topic in answer.topics if found.title in topic.categories)
            )
        yield [answer.language, rank, found.title, found.score, *details]


def _print_tables(title: str, answer: Categorization, targets: list[str]) -> None:
    rows = [
        [f"{found.score:.3f}", found.title, *_titles(found.translations, targets), ", ".join(found.terms)]
        for found in answer.categories
    ]
    print_table(["Score", "Category", *targets, "Terms"] if rows else ["No category fits."], rows, title)
    if answer.topics:
        rows = [
            [f"{topic.score:.3f}", topic.title, *_titles(topic.translations, targets)]
            for topic in answer.topics
        ]
        print_table(["Share", "Topic", *targets], rows)
