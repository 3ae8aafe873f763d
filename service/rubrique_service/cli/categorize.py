"""rubrique categorize."""

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Option

import rubrique
from rubrique.errors import InputError
from rubrique.results import DEFAULT_LIMIT, Categorization, Translation
from rubrique_service.cli import options
from rubrique_service.cli.models import ensure_a_model
from rubrique_service.cli.terminal import print_table, write

if TYPE_CHECKING:
    from rubrique.documents.reader import Origin


@options.with_groups
def categorize(
    batch: options.Batch,
    files: options.Texts = None,
    language: options.ModelLanguage = None,
    to: Annotated[list[str] | None, Option(help="Languages to translate into, as in fr,de.")] = None,
    limit: Annotated[int, Option(help="The most categories for a text.")] = DEFAULT_LIMIT,
    within: Annotated[
        list[str] | None, Option(metavar="CATEGORY", help="Keep to this subtree. May be repeated.")
    ] = None,
    topics: Annotated[bool, Option("--topics", help="Also sum up as a few broad topics.")] = False,
    method: Annotated[str | None, Option(help="ranked (the default), encoder, filing or profile.")] = None,
    filter: Annotated[bool, Option("--filter/--no-filter", help="Drop the weak results.")] = True,
    output: Annotated[
        Literal["table", "json", "jsonl", "csv", "dot"], Option("--format", case_sensitive=False)
    ] = "table",
    workers: Annotated[int, Option(min=1, help="Processes. More pay off from thousands of texts.")] = 1,
    scheduler: Annotated[
        str | None, Option(metavar="ADDRESS", help="Share the texts among this Dask scheduler's workers.")
    ] = None,
    config: options.Config = None,
) -> None:
    """Give texts their categories."""
    from rubrique_ingest.workers import cluster_workers, local_workers
    from rubrique_service.cli.batch import OutputLayout, answer_all
    from rubrique_service.cli.categorize_task import CategorizeTask

    if scheduler and workers > 1:
        raise InputError("Give --workers for this machine or --scheduler for a cluster, not both.")
    settings = rubrique.load_settings(config, method=method)
    ensure_a_model(settings, language)
    targets = list(dict.fromkeys(code for codes in to or [] for code in codes.replace(",", " ").split()))
    task = CategorizeTask.of(
        settings,
        language=language,
        target_languages=targets,
        limit=limit,
        filter=filter,
        within=within or [],
        topics=topics,
    )

    def show(origin: Origin, answer: Categorization) -> None:
        if output == "dot":
            write(_dot(answer) + "\n")
        else:
            _print_tables(f"{origin} ({answer.model}{', a toy' if answer.notice else ''})", answer, targets)

    columns = ["language", "rank", "category", "score", *targets, "wikidata", "url", "terms"]
    columns += ["topics"] if topics else []
    layout = OutputLayout(
        output, show, columns, partial(_rows, targets), lambda answer: filter and not answer.categories
    )
    with cluster_workers(scheduler) if scheduler else local_workers(workers - 1) as pool:
        answer_all(files, batch, task, layout, pool)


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


def _dot(answer: Categorization) -> str:
    """The graph in the DOT language: general above specific, darker for higher scores."""

    def quoted(*lines: str) -> str:
        escaped = (line.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;") for line in lines)
        return '"' + "\\n".join(escaped) + '"'

    statements = ["node [shape=box, style=filled]"]
    for category in answer.categories:
        translations = (f"{code}: {link.title}" for code, link in category.translations.items())
        label = quoted(f"{category.title} ({category.score:.2f})", *translations)
        saturation = category.score / (answer.categories[0].score or 1) * 0.6
        statements.append(f'{quoted(category.title)} [label={label}, fillcolor="0.58 {saturation:.2f} 0.97"]')
    statements += [f"{quoted(edge.parent)} -> {quoted(edge.child)}" for edge in answer.edges]
    return "digraph {\n" + "".join(f"  {statement};\n" for statement in statements) + "}"
