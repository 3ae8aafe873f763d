"""rubrique classify and rubrique concepts."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

from typer import Argument, Option

import rubrique
from rubrique.results import DEFAULT_CONCEPT_WORDS, DEFAULT_LABELS, Classification
from rubrique_service.cli import options
from rubrique_service.cli.models import ensure_a_classifier
from rubrique_service.cli.terminal import print_json, print_line, print_table

if TYPE_CHECKING:
    from rubrique.documents.reader import Origin

OptionalName = Annotated[str | None, Argument(metavar="NAME", help="May be left out if there is only one.")]


@options.with_groups
def classify(
    batch: options.Batch,
    name: OptionalName = None,
    files: options.Texts = None,
    limit: Annotated[int, Option(help="The most labels for a text.")] = DEFAULT_LABELS,
    output: Annotated[
        Literal["table", "json", "jsonl", "csv"], Option("--format", case_sensitive=False)
    ] = "table",
    config: options.Config = None,
) -> None:
    """Put texts in your own classes."""
    from rubrique.documents.reader import plain_text
    from rubrique.parallel import Workers
    from rubrique_service.cli.batch import OutputLayout, answer_all

    settings = rubrique.load_settings(config)
    names = rubrique.Classifier(settings=settings).models()
    if name and name not in names and (name == "-" or Path(name).exists()):
        files = [Path(name), *(files or [])]
        name = None
    model = open_classifier(settings, name)
    layout = OutputLayout(output, _print_tables, ["rank", "label", "score"], _rows)
    answer_all(files, batch, lambda text: model.classify(plain_text(text), limit), layout, Workers())


def concepts(
    name: OptionalName = None,
    words: Annotated[int, Option(min=0, help="Words to list for each; 0 for all.")] = DEFAULT_CONCEPT_WORDS,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """List a classifier's word concepts."""
    model = open_classifier(rubrique.load_settings(config), name)
    found = model.concepts(words or None)
    if output == "json":
        print_json(found)
    elif found:
        rows = ((concept.id, concept.label, concept.size, ", ".join(concept.words)) for concept in found)
        print_table(["Concept", "Speaks for", "Size", "Words"], rows, model.name)
    else:
        print_line(f"'{model.name}' was trained by a method that learns no concepts.")


def open_classifier(settings: rubrique.Settings, name: str | None) -> rubrique.TrainedClassifier:
    ensure_a_classifier(settings, name)
    return rubrique.Classifier(settings=settings).model(name)


def _rows(answer: Classification) -> list[tuple[int, str, float]]:
    return [(rank, label.label, label.score) for rank, label in enumerate(answer.labels, 1)]


def _print_tables(origin: Origin, answer: Classification) -> None:
    labels = ((f"{label.score:.3f}", label.label) for label in answer.labels)
    print_table(["Score", "Label"], labels, f"{origin} ({answer.classifier})")
    if answer.concepts:
        rows = ((f"{each.weight:.3f}", each.id, ", ".join(each.words)) for each in answer.concepts)
        print_table(["Weight", "Concept", "Words"], rows)
