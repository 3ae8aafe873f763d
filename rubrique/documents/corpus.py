"""Labelled examples from a corpus: one file of records, or a folder for each class."""

import io
import re
import warnings
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path, PurePath, PurePosixPath

from rubrique.documents import json, parquet, spreadsheets, tables
from rubrique.documents.decoding import READ_ERRORS, cause_of
from rubrique.documents.files import (
    ARCHIVE_ERRORS,
    EntryType,
    Name,
    SizeLimit,
    archive_entries,
    folder_entries,
    is_archive,
    open_file,
)
from rubrique.documents.lines import LINES
from rubrique.documents.reader import document_text, format_of, plain_text
from rubrique.documents.records import Column, Columns, OpenFile, Record, respelled, spellings
from rubrique.errors import InputError
from rubrique.results import Example

type Members = dict[Name, bytes | None]  # Each file's content. A folder has None.

_RECORD_SUFFIXES = (*tables.SUFFIXES, *json.SUFFIXES, *spreadsheets.SUFFIXES, *parquet.SUFFIXES, ".txt")
_SPLIT_NAME = re.compile(r"(?:.*[-_. ])?(?:train(?:ing)?|test(?:ing)?|dev|val(?:id(?:ation)?)?)", re.I)
# With this many classes, and nearly one for each example, the labels are more likely ids or titles.
_SUSPECT_CLASSES = 100
_SUSPECT_SHARE = 0.9


@dataclass(frozen=True)
class CorpusOptions:
    inside: str | None = None
    depth: int = 1
    text_column: str | None = None
    label_column: str | None = None
    skip_unreadable: bool = False
    max_bytes: int = 2_000_000_000
    labelled: bool = True
    notify: Callable[[str], None] = warnings.warn

    def reject(self, fault: str) -> None:
        """Stop at an unusable file or row, or say that it is left out."""
        if not self.skip_unreadable:
            raise InputError(f"{fault.rstrip('.')}. Mend or remove it, or pass --skip-unreadable.")
        self.notify(f"Skipped: {fault.rstrip('.')}.")


def read_corpus(path: Path, options: CorpusOptions | None = None) -> list[Example]:
    """The examples of a folder, an archive, or a file in any format of records."""
    options = options or CorpusOptions()
    is_tree = path.is_dir() or is_archive(path)
    try:
        limit = SizeLimit(path, options.max_bytes)
        if is_tree:
            members = _members(path, limit, options)
        else:
            with open_file(path) as (stream, file_name):
                members = {(file_name,): limit.read(stream)}
    except (*READ_ERRORS, *ARCHIVE_ERRORS) as error:
        raise InputError(f"Cannot read {path}: {cause_of(error)}.") from error
    if is_tree and options.inside:
        members = _chosen(members, path, options.inside)
    elif is_archive(path):
        members = _unwrapped(members)
    name, data = next(iter(members.items()), ((), None))
    is_lone = len(members) == len(name) == 1
    if (
        data is not None
        and is_lone
        and (options.inside or not is_tree or name[0].lower().endswith(_RECORD_SUFFIXES))
    ):
        source = f"{name[0]} in {path}" if is_tree else str(path)
        examples = list(_examples(_records(name[0], data, source, options), source, options))
    else:
        examples = _read_folders(members, str(path), options)
    if not examples:
        raise InputError(f"{path} holds no text to read.")
    return _one_spelling(examples, data or b"", options) if options.labelled else examples


def _members(path: Path, limit: SizeLimit, options: CorpusOptions) -> Members:
    members: Members = {}
    ignored = []
    for name, kind, fault, data in folder_entries(path) if path.is_dir() else archive_entries(path, limit):
        if kind is EntryType.FILE and data is None:
            try:
                with path.joinpath(*name).open("rb") as file:
                    data = limit.read(file)
            except OSError as error:
                fault = f"cannot be read: {error.strerror}"
        if fault:
            options.reject(f"{path.joinpath(*name)} {fault}")
        elif kind is EntryType.IGNORED:
            ignored.append(name)
        elif name:
            members[name] = data
    if ignored:
        options.notify(f"Skipped hidden files, system files and saved pages' assets: {_listed(ignored)}.")
    return members


def _records(name: str, data: bytes, source: str, options: CorpusOptions) -> Iterator[Record]:
    columns = Columns(
        Column("text", options.text_column), Column("label", options.label_column, options.labelled)
    )
    suffix = PurePath(name).suffix.lower()
    file = OpenFile(
        io.BytesIO(data), data, suffix, columns, len(data), lambda note: options.notify(f"{source} {note}.")
    )
    try:
        yield from format_of(file, tables.TABLE if options.labelled else LINES).records(file)
    except (InputError, UnicodeError) as error:
        raise InputError(f"{source} cannot be read. {error}") from error


def _examples(records: Iterable[Record], source: str, options: CorpusOptions) -> Iterator[Example]:
    for line, text, given, fault, unit in records:
        if not line:
            raise InputError(f"{source} {fault}.")
        if isinstance(text, bytes) and not fault:
            try:
                text = document_text(text)
            except InputError as error:
                fault = f"cannot be read. {error}"
        labels = (given if isinstance(given, list) else [given]) if options.labelled else []
        if fault or not text.strip():
            options.reject(f"{unit} {line} of {source} {fault or 'has no text'}")
        elif not all(isinstance(label, str | int | float) and str(label).strip() for label in labels):
            options.reject(
                f"{unit} {line} of {source} has no label, or one that is neither a string nor a number"
            )
        else:
            yield Example(plain_text(str(text)), tuple(" ".join(str(label).split()) for label in labels))


def _chosen(members: Members, path: Path, inside: str) -> Members:
    wanted = PurePosixPath(inside).parts
    for candidates in (members, _unwrapped(members)):
        if candidates.get(wanted) is not None:
            return {wanted[-1:]: candidates[wanted]}
        if found := _under(candidates, wanted):
            return found
    tops = sorted({name[0] for name in _unwrapped(members)})
    raise InputError(f"{path} has no '{inside}'. It holds: {', '.join(tops[:20])}.")


def _one_spelling(examples: list[Example], content: bytes, options: CorpusOptions) -> list[Example]:
    class_of = spellings(example.labels for example in examples)
    for label, name in class_of.items():
        if label != name:
            options.notify(f"The label {label!r} is read as {name!r}.")
    for first, second in _inseparable(examples, content):
        options.notify(
            f"The labels {first!r} and {second!r} always come together. If they are one class with a comma, "
            "name the column 'label', or write it as a list with quotes."
        )
    if max(_SUSPECT_CLASSES, _SUSPECT_SHARE * len(examples)) < len(class_of) <= len(examples):
        options.notify(f"{len(examples):,} examples have {len(class_of):,} labels. Is that the right column?")
    return respelled(examples)


def _inseparable(examples: list[Example], content: bytes) -> list[tuple[str, str]]:
    uses = Counter(label for example in examples for label in example.labels)
    pairs = Counter(pair for example in examples for pair in pairwise(example.labels))
    together = [pair for pair, count in pairs.items() if 1 < count == uses[pair[0]] == uses[pair[1]]]
    return [pair for pair in together[:20] if ", ".join(pair).encode(errors="replace") in content]


def _listed(names: Iterable[Name]) -> str:
    paths = sorted("/".join(name) for name in names)
    return ", ".join(paths[:5]) + (f" and {len(paths) - 5} more" if len(paths) > 5 else "")


def _under(members: Members, folder: Name) -> Members:
    size = len(folder)
    return {name[size:]: data for name, data in members.items() if name[:size] == folder and name[size:]}


def _unwrapped(members: Members) -> Members:
    """An archive's content without the one folder that usually wraps it."""
    tops = {name[:1] for name in members}
    return (_under(members, tops.pop()) or members) if len(tops) == 1 else members


def _read_folders(members: Members, source: str, options: CorpusOptions) -> list[Example]:
    """One example a file. The same file, by name and content, in several classes has several labels."""
    files = {name: data for name, data in sorted(members.items()) if data is not None}
    if options.labelled:
        files = _in_classes(files, members, source, options)
    labels_of: dict[tuple[Name, bytes], list[Name]] = {}
    for name, data in files.items():
        labels_of.setdefault((name[len(_class_of(name, options)) :], data), []).append(name)
    examples = []
    for (_, data), names in labels_of.items():
        try:
            text = plain_text(document_text(data))
        except InputError as error:
            options.reject(f"{'/'.join(names[0])} in {source} cannot be read. {error}")
        else:
            examples.append(Example(text, tuple("/".join(_class_of(name, options)) for name in names)))
    return examples


def _class_of(file: Name, options: CorpusOptions) -> Name:
    return file[:-1][: options.depth]


def _in_classes(
    files: dict[Name, bytes], members: Members, source: str, options: CorpusOptions
) -> dict[Name, bytes]:
    loose = {name for name in files if len(name) == 1}
    folders = {name[: options.depth] for name, data in members.items() if data is None}
    filled = {name[:-1][:depth] for name in files for depth in range(1, options.depth + 1)} - {()}
    if not filled and loose:
        raise InputError(
            f"{source} has no class folders with files, only {_listed(loose)}. "
            "Put each class's files in a folder, or choose one file with --inside."
        )
    if empty := folders - filled:
        raise InputError(f"Empty class in {source}: {_listed(empty)}. Add files to it, or remove its folder.")
    tops = {name[:1] for name in filled}
    is_split = len(tops) > 1 and all(_SPLIT_NAME.fullmatch(top) for (top,) in tops)
    if is_split and all(len(name) > 2 for name in files.keys() - loose):
        raise InputError(
            f"The top folders of {source} ({_listed(tops)}) are a split, not classes. "
            "Choose one with --inside."
        )
    if loose:
        options.notify(f"Skipped files that are in no class folder: {_listed(loose)}.")
    return {name: data for name, data in files.items() if name not in loose}
