"""rubrique train and rubrique extend."""

import rubrique
from rubrique.results import TrainingSummary
from rubrique_service.cli import options
from rubrique_service.cli.terminal import note, print_json, print_table


@options.with_groups
def train(
    name: options.ClassifierName,
    corpus: options.CorpusPath,
    training: options.Training,
    reading: options.Reading,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """Train a classifier on your own classes."""
    settings = rubrique.load_settings(config)
    examples = reading.examples(corpus, settings)
    texts = reading.unlabelled_texts(settings)
    _report(rubrique.Classifier(settings=settings).train(name, examples, training.recipe(), texts), output)


@options.with_groups
def extend(
    name: options.ClassifierName,
    corpus: options.CorpusPath,
    reading: options.Reading,
    output: options.Report = "table",
    config: options.Config = None,
) -> None:
    """Add examples, of old classes or new, to a classifier."""
    settings = rubrique.load_settings(config)
    examples = reading.examples(corpus, settings)
    texts = reading.unlabelled_texts(settings)
    _report(rubrique.Classifier(settings=settings).extend(name, examples, texts), output)


def _report(summary: TrainingSummary, output: str) -> None:
    if wordless := summary.counts["examples_without_words"]:
        note(f"{wordless:,} of the examples hold no words but stop words.")
    if output == "json":
        print_json(summary)
        return
    labels = "several labels" if summary.several_labels else "one label"
    recipe = summary.recipe
    title = f"Trained '{summary.name}': method {recipe.method}, language {recipe.language}, {labels} a text"
    print_table(
        ["Class", "Examples"], ((name, f"{count:,}") for name, count in summary.classes.items()), title
    )
    facts = summary.counts | summary.findings
    print_table(
        ["", ""], ((what.replace("_", " ").capitalize(), f"{value:,}") for what, value in facts.items())
    )
