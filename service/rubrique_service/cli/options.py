"""Options that several commands share."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, is_dataclass
from functools import wraps
from inspect import Signature, signature
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

import rubrique
from rubrique_service.cli.terminal import note

Config = Annotated[Path | None, Option(help="A TOML file of settings.")]
Report = Annotated[Literal["table", "json"], Option("--format", case_sensitive=False)]
Texts = Annotated[
    list[Path] | None, Argument(metavar="PATH", help="Files or folders. Default, or -: standard input.")
]
Dumps = Annotated[
    list[Path], Argument(metavar="PATH...", help="Dump files or folders: XML and SQL together.")
]
DumpLanguage = Annotated[str | None, Option(help="The language code, if the dump's is wrong or missing.")]
MinArticles = Annotated[int | None, Option(help="Fold categories with fewer articles. Default: 10.")]
Encoder = Annotated[
    str | None, Option(help="A Hugging Face name, a folder, or none. Default: one for the wiki's language.")
]
Mirror = Annotated[str | None, Option(help="A mirror's address. Default: Wikimedia's.")]
Contact = Annotated[str | None, Option(help="Your e-mail address or site, which Wikimedia asks for.")]
ModelLanguage = Annotated[str | None, Option(help="A model's name, or a language code.")]


ClassifierName = Annotated[str, Argument(metavar="NAME", help="The classifier's name.")]
CorpusPath = Annotated[
    Path,
    Argument(metavar="CORPUS", help="A folder per class, an archive, or a CSV, TSV, JSON or fastText file."),
]
ColumnOption = Annotated[str | None, Option(help="Its name, or its number if there is no header.")]


@dataclass(frozen=True)
class Batch:
    """How to find the texts in a file, and how to print numbers."""

    input: Annotated[
        Literal["auto", "text", "jsonl", "csv"],
        Option(
            case_sensitive=False, help="Whether a file is one text or many. auto goes by its name and start."
        ),
    ] = "auto"
    text_column: Annotated[
        str | None, Option(help="The field of a record that is its text. Default: text.")
    ] = None
    id_column: Annotated[
        str | None, Option(help="The field to print with a record's answer. Default: id.")
    ] = None
    decimal_comma: Annotated[
        bool, Option("--decimal-comma", help="In csv, write 0,5 and separate the cells with semicolons.")
    ] = False


@dataclass(frozen=True)
class Training:
    method: Annotated[str, Option(help="linear, or one of the paper's: concepts, terms, gain.")] = "linear"
    language: Annotated[str, Option(help="The texts' language code.")] = "en"
    concepts: Annotated[int | None, Option(help="How many concepts. Default: by the vocabulary.")] = None
    clustering: Annotated[str, Option(help="For the method concepts: bayes or kmeans.")] = "bayes"
    terms: Annotated[int | None, Option(help="For the method gain: how many terms. Default: a tenth.")] = None
    seed: Annotated[int, Option(help="The same seed gives the same result.")] = 0

    def recipe(self) -> rubrique.Recipe:
        return rubrique.Recipe(**asdict(self))


@dataclass(frozen=True)
class Reading:
    unlabelled: Annotated[Path | None, Option(help="More texts to learn concepts from.")] = None
    inside: Annotated[str | None, Option(help="Read only this folder or file of the corpus.")] = None
    depth: Annotated[int, Option(min=1, help="Levels of folders that name a class.")] = 1
    text_column: ColumnOption = None
    label_column: ColumnOption = None
    skip_unreadable: Annotated[
        bool, Option("--skip-unreadable", help="Name unusable files and rows, and go on without them.")
    ] = False

    def examples(self, path: Path, settings: rubrique.Settings, **changes: Any) -> list[rubrique.Example]:
        from rubrique.documents.corpus import CorpusOptions, read_corpus

        options = {name: value for name, value in asdict(self).items() if name != "unlabelled"} | changes
        return read_corpus(path, CorpusOptions(**options, max_bytes=settings.max_corpus_bytes, notify=note))

    def unlabelled_texts(self, settings: rubrique.Settings) -> list[str]:
        found = (
            self.examples(self.unlabelled, settings, inside=None, labelled=False) if self.unlabelled else []
        )
        return [example.text for example in found]


def with_groups(command: Callable[..., None]) -> Callable[..., None]:
    """Show Typer each field of the command's dataclass parameters as an option of its own."""
    own = signature(command).parameters
    groups = {
        name: signature(own[name].annotation).parameters
        for name, each in own.items()
        if is_dataclass(each.annotation)
    }

    @wraps(command, assigned=("__name__", "__doc__"))
    def run(**given: Any) -> None:
        for name, fields in groups.items():
            given[name] = own[name].annotation(**{field: given.pop(field) for field in fields})
        command(**given)

    flat = [each for name in own for each in groups.get(name, {name: own[name]}).values()]
    run.__signature__ = Signature([each.replace(kind=each.KEYWORD_ONLY) for each in flat])  # type: ignore[attr-defined]
    run.__annotations__ = {each.name: each.annotation for each in flat}
    return run
