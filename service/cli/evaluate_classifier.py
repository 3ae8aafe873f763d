"""rubrique evaluate classifier."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from rubrique.classifier.labels import respelled
from rubrique.classifier.results import Recipe
from rubrique.errors import InputError
from service.cli import corpus_options as opt
from service.cli.classify import open_classifier
from service.cli.options import Config, Report, ReportFormat

if TYPE_CHECKING:
    from rubrique import ClassifierEvaluation


def classifier(
    corpus: opt.Corpus,
    name: Annotated[str | None, typer.Option(help="Test this trained classifier on all of CORPUS.")] = None,
    test: Annotated[Path | None, typer.Option(help="Train on CORPUS, and test on this corpus.")] = None,
    test_inside: Annotated[
        str | None, typer.Option(help="Test on this folder or file of the corpus.")
    ] = None,
    test_share: Annotated[float, typer.Option(help="Or else, test on this share of CORPUS.")] = 0.2,
    confusion: Annotated[
        Path | None, typer.Option(help="Draw the confusion matrix in this .svg file.")
    ] = None,
    method: opt.Method = "linear",
    language: opt.Language = "en",
    unlabelled: opt.Unlabelled = None,
    concepts: opt.ConceptCount = None,
    clustering: opt.Clustering = "bayes",
    terms: opt.TermCount = None,
    seed: opt.Seed = 0,
    inside: opt.Inside = None,
    depth: opt.Depth = 1,
    text_column: opt.Column = None,
    label_column: opt.Column = None,
    skip_unreadable: opt.SkipUnreadable = False,
    output: Report = ReportFormat.table,
    config: Config = None,
) -> None:
    """Score a classifier on a test set or a seeded split. Nothing is stored."""
    from ingest.corpus.reader import read_corpus
    from rubrique import TrainedClassifier, evaluate_labels, load_settings, split_examples
    from service.cli.terminal import note

    settings = load_settings(config)
    recipe = Recipe(method, language, concepts, clustering, terms, seed)  # type: ignore[arg-type]
    if name and (test or test_inside or unlabelled or recipe != Recipe()):
        raise InputError(
            "--name tests a trained classifier on CORPUS, so it takes no --test and no training option."
        )
    if confusion and (confusion.suffix.lower() != ".svg" or not confusion.parent.is_dir()):
        raise InputError(f"--confusion takes a .svg file in a folder that exists, not {confusion}.")
    reading = opt.read_options(settings, inside, depth, text_column, label_column, skip_unreadable)
    examples = read_corpus(corpus, reading)
    if name:
        model, tested = open_classifier(settings, name), examples
    else:
        if test or test_inside:
            tested = read_corpus(test or corpus, replace(reading, inside=test_inside))
        else:
            examples, tested = split_examples(examples, test_share, seed)
        model = TrainedClassifier.fit(examples, recipe, opt.unlabelled_texts(unlabelled, reading))
    tested = respelled(tested, model.classes)
    if unknown := {label for example in tested for label in example.labels} - set(model.classes):
        note(f"Unknown to the classifier, so counted as missed: {', '.join(sorted(unknown))}.")
    evaluation = evaluate_labels(tested, model.predict(example.text for example in tested))
    _report(evaluation, output)
    if confusion:
        _draw(evaluation, confusion)


def _report(evaluation: ClassifierEvaluation, output: ReportFormat) -> None:
    from service.cli.terminal import print_json, print_table

    if output is ReportFormat.json:
        print_json(evaluation)
        return
    rows = [(each.label, each.examples, each.precision, each.recall, each.f1) for each in evaluation.classes]
    macro = (evaluation.macro_precision, evaluation.macro_recall, evaluation.macro_f1)
    rows.append(("Macro average", evaluation.examples, *macro))
    print_table(
        ["Class", "Examples", "Precision", "Recall", "F1"],
        ([label, f"{count:,}", *(f"{score:.3f}" for score in scores)] for label, count, *scores in rows),
        f"Accuracy {evaluation.accuracy:.3f}, micro-F1 {evaluation.micro_f1:.3f}",
    )


def _draw(evaluation: ClassifierEvaluation, path: Path) -> None:
    from rubrique import confusion_svg

    try:
        path.write_text(confusion_svg(evaluation), "utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
