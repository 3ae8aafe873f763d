"""rubrique train and rubrique extend."""

from rubrique.classifier.results import Recipe, TrainingSummary
from service.cli import corpus_options as opt
from service.cli.options import Config, Report, ReportFormat


def train(
    name: opt.ClassifierName,
    corpus: opt.Corpus,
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
    """Train a classifier on your own classes."""
    from ingest.corpus.reader import read_corpus
    from rubrique import Classifier, load_settings

    settings = load_settings(config)
    recipe = Recipe(method, language, concepts, clustering, terms, seed)  # type: ignore[arg-type]
    reading = opt.read_options(settings, inside, depth, text_column, label_column, skip_unreadable)
    examples, texts = read_corpus(corpus, reading), opt.unlabelled_texts(unlabelled, reading)
    _report(Classifier(settings=settings).train(name, examples, recipe, texts), output)


def extend(
    name: opt.ClassifierName,
    corpus: opt.Corpus,
    unlabelled: opt.Unlabelled = None,
    inside: opt.Inside = None,
    depth: opt.Depth = 1,
    text_column: opt.Column = None,
    label_column: opt.Column = None,
    skip_unreadable: opt.SkipUnreadable = False,
    output: Report = ReportFormat.table,
    config: Config = None,
) -> None:
    """Add examples, of old classes or new, to a classifier."""
    from ingest.corpus.reader import read_corpus
    from rubrique import Classifier, load_settings

    settings = load_settings(config)
    reading = opt.read_options(settings, inside, depth, text_column, label_column, skip_unreadable)
    examples, texts = read_corpus(corpus, reading), opt.unlabelled_texts(unlabelled, reading)
    _report(Classifier(settings=settings).extend(name, examples, texts), output)


def _report(summary: TrainingSummary, output: ReportFormat) -> None:
    from service.cli.terminal import note, print_json, print_table

    if wordless := summary.counts["examples_without_words"]:
        note(f"{wordless:,} of the examples hold no words but stop words.")
    if output is ReportFormat.json:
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
