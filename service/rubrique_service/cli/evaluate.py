"""rubrique evaluate."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option, Typer

import rubrique
from rubrique.documents.records import respelled
from rubrique.errors import InputError
from rubrique.results import Recipe
from rubrique_service.cli import options
from rubrique_service.cli.classify import open_classifier
from rubrique_service.cli.models import ensure_a_model
from rubrique_service.cli.terminal import note, print_json, print_line, print_table, progress_bars

if TYPE_CHECKING:
    from rubrique.categorizer.evaluation import Evaluation

app = Typer(help="Measure how often the answers are right.", no_args_is_help=True)


@app.command()
def model(
    file: Annotated[Path, Argument(help="Texts labelled with category titles, in any corpus format.")],
    language: options.ModelLanguage = None,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """Score a wiki model on labelled texts."""
    from rubrique.categorizer.evaluation import evaluate_examples

    settings = rubrique.load_settings(config)
    ensure_a_model(settings, language)
    examples = options.Reading().examples(file, settings)
    _print_model_scores(
        evaluate_examples(rubrique.Categorizer(settings=settings), language, examples), output
    )


@app.command()
def dump(
    paths: options.Dumps,
    folds: Annotated[int, Option(min=2)] = 10,
    language: options.DumpLanguage = None,
    min_articles: options.MinArticles = None,
    encoder: options.Encoder = None,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """Cross-validate on a wiki's own articles. No model is stored."""
    from rubrique_ingest.wikipedia.job import cross_validate

    settings = rubrique.load_settings(config, min_articles=min_articles, encoder=encoder)
    with progress_bars() as progress:
        evaluation = cross_validate(paths, settings, folds, language, progress)
    _print_model_scores(evaluation, output)


def _print_model_scores(evaluation: Evaluation, output: str) -> None:
    if output == "json":
        print_json(evaluation)
        return
    columns = evaluation.scores.values()
    rows = (
        [name, *(f"{scores[name]:.3f}" if name in scores else "" for scores in columns)]
        for name in evaluation.scores["ranked"]
    )
    print_table(["", *evaluation.scores], rows, f"{evaluation.texts:,} texts")
    if evaluation.unanswerable:
        print_line(f"Left out: {evaluation.unanswerable:,} texts, none of whose categories is in the model.")


@app.command()
@options.with_groups
def classifier(
    corpus: options.CorpusPath,
    training: options.Training,
    reading: options.Reading,
    name: Annotated[str | None, Option(help="Test this trained classifier on all of CORPUS.")] = None,
    test: Annotated[Path | None, Option(help="Train on CORPUS, and test on this corpus.")] = None,
    test_inside: Annotated[str | None, Option(help="Test on this folder or file of the corpus.")] = None,
    test_share: Annotated[float, Option(help="Or else, test on this share of CORPUS.")] = 0.2,
    confusion: Annotated[Path | None, Option(help="Draw the confusion matrix in this .svg file.")] = None,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """Score a classifier on a test set or a seeded split. Nothing is stored."""
    settings = rubrique.load_settings(config)
    recipe = training.recipe()
    if name and (test or test_inside or reading.unlabelled or recipe != Recipe()):
        raise InputError(
            "--name tests a trained classifier on CORPUS, so it takes no --test and no training option."
        )
    if confusion and (confusion.suffix.lower() != ".svg" or not confusion.parent.is_dir()):
        raise InputError(f"--confusion takes a .svg file in a folder that exists, not {confusion}.")
    examples = reading.examples(corpus, settings)
    if name:
        model = open_classifier(settings, name)
        tested = examples
    else:
        if test or test_inside:
            tested = reading.examples(test or corpus, settings, inside=test_inside)
        else:
            examples, tested = rubrique.split_examples(examples, test_share, recipe.seed)
        model = rubrique.TrainedClassifier.fit(examples, recipe, reading.unlabelled_texts(settings))
    tested = respelled(tested, model.classes)
    if unknown := {label for example in tested for label in example.labels} - set(model.classes):
        note(f"Unknown to the classifier, so counted as missed: {', '.join(sorted(unknown))}.")
    evaluation = rubrique.evaluate_labels(tested, model.predict(example.text for example in tested))
    _print_classifier_scores(evaluation, output)
    if confusion:
        _draw(evaluation, confusion)


def _print_classifier_scores(evaluation: rubrique.ClassifierEvaluation, output: str) -> None:
    if output == "json":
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


def _draw(evaluation: rubrique.ClassifierEvaluation, path: Path) -> None:
    try:
        path.write_text(rubrique.confusion_svg(evaluation), "utf-8")
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from error
