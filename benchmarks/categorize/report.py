"""The results, as Markdown tables."""

from collections.abc import Iterator
from pathlib import Path
from statistics import mean

from benchmarks.categorize.corpus import MIDDLE, MIN_ARTICLES, OPENING, WHOLE
from benchmarks.categorize.systems import Ranking, Result
from benchmarks.tables import table
from rubrique import Settings
from rubrique.categorizer.evaluation import Prediction, f1, summarize
from rubrique.results import Method
from rubrique_ingest.wikipedia.job import cross_validate

_HEADLINE = ("P@1", "P@5", "hit@10")


def _best_f1(rankings: list[Ranking], right: list[set[str]]) -> float:
    """With the threshold that suits the test set best: a fixed score, or a share of the best score."""

    def cut(ranking: Ranking, level: float, is_relative: bool) -> set[str]:
        return {title for title, score in ranking if score >= level * (ranking[0][1] if is_relative else 1)}

    return max(
        mean(
            f1(cut(ranking, step / 100, is_relative), truth)
            for ranking, truth in zip(rankings, right, strict=True)
        )
        for step in range(1, 100)
        for is_relative in (False, True)
    )


def _scores(rankings: list[Ranking], right: list[set[str]]) -> dict[str, float]:
    return summarize(
        [Prediction(truth, ranking, set()) for ranking, truth in zip(rankings, right, strict=True)]
    )


def _headline(scores: dict[str, float]) -> str:
    return " / ".join(f"{100 * scores[name]:.1f}" for name in _HEADLINE)


def _accuracy_row(result: Result, right: list[set[str]]) -> list[str]:
    views = {view: _scores(rankings, right) for view, rankings in result.rankings.items()}
    own = result.filtered and mean(map(f1, result.filtered, right, strict=False))
    return [
        result.name,
        *(_headline(views[view]) for view in (WHOLE, OPENING, MIDDLE)),
        f"{100 * (own or _best_f1(result.rankings[WHOLE], right)):.1f}",
        f"{views[WHOLE]['calibration error']:.3f}",
    ]


def accuracy_table(results: list[Result], right: list[set[str]]) -> str:
    header = [
        " / ".join(_HEADLINE),
        *map(str.capitalize, (WHOLE, OPENING, MIDDLE)),
        "F1",
        "Calibration error",
    ]
    return table(header, (_accuracy_row(result, right) for result in results))


def cost_table(results: list[Result]) -> str:
    header = [
        "",
        "In process, ms",
        "First 200 characters, ms",
        "HTTP, ms",
        "Under load, texts/s",
        "Build, CPU s",
        "Build, wall s",
        "Model, MB",
    ]

    def row(result: Result) -> Iterator[str]:
        yield result.name
        yield from (
            "" if ms is None else f"{ms:.2f}"
            for ms in (result.in_process_ms, result.opening_ms, result.http_ms)
        )
        figures = (result.texts_a_second, *(result.build or (None, None)), result.megabytes)
        yield from ("" if figure is None else f"{figure:.0f}" for figure in figures)

    return table(header, (list(row(result)) for result in results))


def cross_validation_table(dumps: list[Path]) -> str:
    methods: tuple[Method, ...] = ("ranked", "filing", "profile")

    def row(dump: Path) -> list[str]:
        evaluation = cross_validate([dump], Settings(min_articles=MIN_ARTICLES), folds=10)
        return [
            f"{dump.name}, {evaluation.texts:,} articles",
            *(_headline(evaluation.scores[method]) for method in methods),
        ]

    return table([" / ".join(_HEADLINE), *(f"`{method}`" for method in methods)], map(row, dumps))
