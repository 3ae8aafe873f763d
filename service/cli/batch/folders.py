"""The files under a folder, in the order of their names, listing one folder at a time."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from ingest.corpus.folders import holds_assets, is_hidden, saved_pages
from service.cli.batch.items import Item, Origin


def files_under(folder: Path, ancestors: tuple[Path, ...] = ()) -> Iterator[Path | Item]:
    """What cannot be read comes as an item with an error."""
    try:
        if (real := folder.resolve()) in ancestors:
            return
        names = sorted(os.listdir(folder))  # noqa: PTH208
    except OSError as error:
        yield Item(Origin(str(folder)), error=f"{error.strerror}.")
        return
    pages = saved_pages(names)
    output = os.fstat(sys.stdout.fileno())
    for name in names:
        path = folder / name
        if is_hidden(name):
            continue
        if os.path.isdir(path):  # noqa: PTH112 (Path's own raises where permission lacks.)
            if not holds_assets(name, pages):
                yield from files_under(path, (*ancestors, real))
        elif not os.path.isfile(path):  # noqa: PTH113
            yield Item(Origin(str(path)), error="It is not a regular file that can be read.")
        elif not os.path.samestat(path.stat(), output):  # Reading our own answers would never end.
            yield path
