"""rubrique classify and rubrique concepts."""

from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rubrique.classifier.results import DEFAULT_CONCEPT_WORDS, DEFAULT_LABELS, Classification
from service.cli.batch.items import InputKind, Origin, Reading
from service.cli.options import Config, DecimalComma, IdColumn, Input, Report, ReportFormat, TextColumn, Texts
from service.cli.samples import ensure_a_classifier

if TYPE_CHECKING:
    from rubrique import Settings, TrainedClassifier

Name = Annotated[str | None, typer.Argument(metavar="NAME", help="May be left out if there is only one.")]


class Format(StrEnum):
    table = "table"
    json = "json"
    jsonl = "jsonl"
    csv = "csv"


def classify(
    name: Name = None,
    files: Texts = None,
    limit: Annotated[int, typer.Option(help="The most labels for a text.")] = DEFAULT_LABELS,
    kind: Input = InputKind.auto,
    text_column: TextColumn = None,
    id_column: IdColumn = None,
    output: Annotated[Format, typer.Option("--format", case_sensitive=False)] = Format.table,
    decimal_comma: DecimalComma = False,
    config: Config = None,
) -> None:
    """Put texts in your own classes."""
    from ingest.corpus.documents import plain_text
    from ingest.parallel import Workers
    from rubrique import Classifier, load_settings
    from service.cli.batch.run import Layout, answer_all

    settings = load_settings(config)
    if name and name not in Classifier(settings=settings).models() and (name == "-" or Path(name).exists()):
        files, name = [Path(name), *(files or [])], None
    model = open_classifier(settings, name)
    layout = Layout(output, _print_tables, ["rank", "label", "score"], _rows, decimal_comma)
    reading = Reading(kind, text_column, id_column)
    answer_all(files, reading, lambda text: model.classify(plain_text(text), limit), layout, Workers())


def concepts(
    name: Name = None,
    words: Annotated[
        int, typer.Option(min=0, help="Words to list for each; 0 for all.")
    ] = DEFAULT_CONCEPT_WORDS,
    output: Report = ReportFormat.table,
    config: Config = None,
) -> None:
    """List a classifier's word concepts."""
    from rubrique import load_settings
    from service.cli.terminal import print_json, print_line, print_table

    model = open_classifier(load_settings(config), name)
    found = model.concepts(words or None)
    if output is ReportFormat.json:
        print_json(found)
    elif found:
        rows = ((concept.id, concept.label, concept.size, ", ".join(concept.words)) for concept in found)
        print_table(["Concept", "Speaks for", "Size", "Words"], rows, model.name)
    else:
        print_line(f"'{model.name}' was trained by a method that learns no concepts.")


def open_classifier(settings: Settings, name: str | None) -> TrainedClassifier:
    from rubrique import Classifier

    ensure_a_classifier(settings, name)
    return Classifier(settings=settings).model(name)


def _rows(answer: Classification) -> list[tuple[int, str, float]]:
    return [(rank, label.label, label.score) for rank, label in enumerate(answer.labels, 1)]


def _print_tables(origin: Origin, answer: Classification) -> None:
    from service.cli.terminal import print_table

    labels = ((f"{label.score:.3f}", label.label) for label in answer.labels)
    print_table(["Score", "Label"], labels, f"{origin} ({answer.classifier})")
    if answer.concepts:
        rows = ((f"{each.weight:.3f}", each.id, ", ".join(each.words)) for each in answer.concepts)
        print_table(["Weight", "Concept", "Words"], rows)
