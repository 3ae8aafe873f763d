"""Options of the commands that read a corpus or train a classifier."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from ingest.corpus.options import ReadOptions
    from rubrique import Settings

ClassifierName = Annotated[str, typer.Argument(metavar="NAME", help="The classifier's name.")]
Corpus = Annotated[
    Path,
    typer.Argument(
        metavar="CORPUS", help="A folder per class, an archive, or a CSV, TSV, JSON or fastText file."
    ),
]
Inside = Annotated[str | None, typer.Option(help="Read only this folder or file of the corpus.")]
Depth = Annotated[int, typer.Option(min=1, help="Levels of folders that name a class.")]
Column = Annotated[str | None, typer.Option(help="Its name, or its number if there is no header.")]
SkipUnreadable = Annotated[
    bool, typer.Option("--skip-unreadable", help="Name unusable files and rows, and go on without them.")
]
Unlabelled = Annotated[Path | None, typer.Option(help="More texts to learn concepts from.")]

Method = Annotated[str, typer.Option(help="linear, or one of the paper's: concepts, terms, gain.")]
Language = Annotated[str, typer.Option(help="The texts' language code.")]
ConceptCount = Annotated[int | None, typer.Option(help="How many concepts. Default: by the vocabulary.")]
Clustering = Annotated[str, typer.Option(help="For the method concepts: bayes or kmeans.")]
TermCount = Annotated[int | None, typer.Option(help="For the method gain: how many terms. Default: a tenth.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same result.")]


def read_options(
    settings: Settings, inside: str | None, depth: int, text: str | None, label: str | None, skip: bool
) -> ReadOptions:
    from ingest.corpus.options import ReadOptions
    from service.cli.terminal import note

    return ReadOptions(inside, depth, text, label, skip, settings.max_corpus_bytes, notify=note)


def unlabelled_texts(path: Path | None, options: ReadOptions) -> list[str]:
    from dataclasses import replace

    from ingest.corpus.reader import read_texts

    return read_texts(path, replace(options, inside=None)) if path else []
