"""rubrique evaluate."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from ingest.corpus.options import ReadOptions
from service.cli.options import Config, DumpLanguage, Dumps, MinArticles, ModelLanguage, Report, ReportFormat
from service.cli.samples import ensure_a_model

if TYPE_CHECKING:
    from ingest.evaluation.categories import Evaluation

app = typer.Typer(help="Measure how often the answers are right.", no_args_is_help=True)


@app.command()
def model(
    file: Annotated[Path, typer.Argument(help="Texts labelled with category titles, in any corpus format.")],
    language: ModelLanguage = None,
    output: Report = ReportFormat.table,
    config: Config = None,
) -> None:
    """Score a wiki model on labelled texts."""
    from ingest.evaluation.categories import evaluate_file
    from rubrique import Categorizer, load_settings
    from service.cli.terminal import note

    settings = load_settings(config)
    ensure_a_model(settings, language)
    options = ReadOptions(max_bytes=settings.max_corpus_bytes, notify=note)
    _report(evaluate_file(Categorizer(settings=settings), language, file, options), output)


@app.command()
def dump(
    paths: Dumps,
    folds: Annotated[int, typer.Option(min=2)] = 10,
    language: DumpLanguage = None,
    min_articles: MinArticles = None,
    output: Report = ReportFormat.table,
    config: Config = None,
) -> None:
    """Cross-validate on a wiki's own articles. No model is stored."""
    from ingest.evaluation.categories import cross_validate
    from rubrique.settings import load_settings
    from service.cli.terminal import progress_bars

    settings = load_settings(config, min_articles=min_articles)
    with progress_bars() as progress:
        evaluation = cross_validate(paths, settings, folds, language, progress)
    _report(evaluation, output)


def _report(evaluation: Evaluation, output: ReportFormat) -> None:
    from service.cli.terminal import print_json, print_line, print_table

    if output is ReportFormat.json:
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
