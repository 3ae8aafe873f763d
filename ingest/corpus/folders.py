"""A folder per class."""

import re
from collections.abc import Iterable
from itertools import accumulate

from ingest.corpus.documents import plain_text
from ingest.corpus.members import Members, Name
from ingest.corpus.options import ReadOptions
from ingest.decoding import text_of
from rubrique.classifier.results import Example
from rubrique.errors import InputError

_SYSTEM_FILES = {"__macosx", "thumbs.db", "desktop.ini"}
_SPLIT_NAME = re.compile(
    r"(?:.*[-_. ])?(?:train(?:ing)?|test(?:ing)?|dev|val(?:id(?:ation)?)?)", re.IGNORECASE
)


# Browsers save a page's pictures and scripts beside it, in a folder with its name and one of these endings.
_ASSET_ENDINGS = (
    "_files", ".files", "-dateien", "_fichiers", "_archivos", "_arquivos", "_ficheiros", "_bestanden",
    "_file", "_pliki", "-filer", "_soubory", "_tiedostot", "_dosyalar",
)  # fmt: skip


def saved_pages(files: Iterable[str]) -> set[str]:
    return {name.rpartition(".")[0] for name in map(str.lower, files) if name.endswith((".html", ".htm"))}


def holds_assets(folder: str, pages: set[str]) -> bool:
    folder = folder.lower()
    return folder.endswith(_ASSET_ENDINGS) and any(
        folder.removesuffix(end) in pages for end in _ASSET_ENDINGS if folder.endswith(end)
    )


def _listed(names: Iterable[Name]) -> str:
    paths = sorted("/".join(name) for name in names)
    return ", ".join(paths[:5]) + (f" and {len(paths) - 5} more" if len(paths) > 5 else "")


def is_hidden(name: str) -> bool:
    """Also what systems and office programs leave beside the user's files."""
    return name.startswith((".", "~$")) or name.lower() in _SYSTEM_FILES


def without_hidden(members: Members, options: ReadOptions) -> Members:
    pages = saved_pages(map("/".join, members))

    def is_left_out(name: Name) -> bool:
        paths = accumulate(name, "{}/{}".format)
        return any(map(is_hidden, name)) or any(holds_assets(path, pages) for path in paths)

    hidden = set(filter(is_left_out, members))
    if hidden:
        options.notify(f"Skipped hidden files, system files and saved pages' assets: {_listed(hidden)}.")
    return {name: data for name, data in members.items() if name and name not in hidden}


def under(members: Members, folder: Name) -> Members:
    size = len(folder)
    return {name[size:]: data for name, data in members.items() if name[:size] == folder and name[size:]}


def unwrapped(members: Members) -> Members:
    """An archive's content without the one folder that usually wraps it."""
    tops = {name[:1] for name in members}
    return (under(members, tops.pop()) or members) if len(tops) == 1 else members


def read_folders(members: Members, source: str, options: ReadOptions) -> list[Example]:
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
            text = plain_text(text_of(data))
        except InputError as error:
            options.reject(f"{'/'.join(names[0])} in {source} cannot be read. {error}")
        else:
            examples.append(Example(text, tuple("/".join(_class_of(name, options)) for name in names)))
    return examples


def _class_of(file: Name, options: ReadOptions) -> Name:
    return file[:-1][: options.depth]


def _in_classes(
    files: dict[Name, bytes], members: Members, source: str, options: ReadOptions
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
