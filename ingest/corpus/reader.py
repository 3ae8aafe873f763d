"""From a path to examples, whatever the format."""

from dataclasses import replace
from pathlib import Path, PurePosixPath

from ingest.corpus.files import read_file
from ingest.corpus.folders import read_folders, under, unwrapped, without_hidden
from ingest.corpus.members import Members, is_archive, read_members
from ingest.corpus.options import ReadOptions
from ingest.corpus.records import JSON_SUFFIXES, TABLE_SUFFIXES
from rubrique.classifier.labels import respelled, spellings
from rubrique.classifier.results import Example
from rubrique.errors import InputError

# With this many classes, and nearly one for each example, the labels are more likely ids or titles.
_SUSPECT_CLASSES, _SUSPECT_SHARE = 100, 0.9


def read_corpus(path: Path, options: ReadOptions | None = None) -> list[Example]:
    """The examples of a folder, an archive, or a CSV, TSV, JSON or fastText file."""
    options = options or ReadOptions()
    members = read_members(path, options)
    is_tree = path.is_dir() or is_archive(path)
    if is_tree:
        members = without_hidden(members, options)
        members = _chosen(members, path, options.inside) if options.inside else members
        members = unwrapped(members) if is_archive(path) and not options.inside else members
    name, data = next(iter(members.items()), ((), None))
    lone_file = len(members) == len(name) == 1
    if data is not None and lone_file and (options.inside or not is_tree or _holds_records(name[0])):
        examples = read_file(name[0], data, f"{name[0]} in {path}" if is_tree else str(path), options)
    else:
        examples = read_folders(members, str(path), options)
    if not examples:
        raise InputError(f"{path} holds no text to read.")
    return _one_spelling(examples, options) if options.labelled else examples


def read_texts(path: Path, options: ReadOptions | None = None) -> list[str]:
    """The same formats, labels or none; any other text file holds one text a line."""
    return [example.text for example in read_corpus(path, replace(options or ReadOptions(), labelled=False))]


def _holds_records(name: str) -> bool:
    return name.lower().endswith((*TABLE_SUFFIXES, *JSON_SUFFIXES, ".txt"))


def _chosen(members: Members, path: Path, inside: str) -> Members:
    wanted = PurePosixPath(inside).parts
    for candidates in (members, unwrapped(members)):
        if candidates.get(wanted) is not None:
            return {wanted[-1:]: candidates[wanted]}
        if found := under(candidates, wanted):
            return found
    tops = sorted({name[0] for name in unwrapped(members)})
    raise InputError(f"{path} has no '{inside}'. It holds: {', '.join(tops[:20])}.")


def _one_spelling(examples: list[Example], options: ReadOptions) -> list[Example]:
    class_of = spellings(example.labels for example in examples)
    for label, name in class_of.items():
        if label != name:
            options.notify(f"The label {label!r} is read as {name!r}.")
    if max(_SUSPECT_CLASSES, _SUSPECT_SHARE * len(examples)) < len(class_of) <= len(examples):
        options.notify(f"{len(examples):,} examples have {len(class_of):,} labels. Is that the right column?")
    return respelled(examples)
