"""What every format reads, and what it gives: records of a text with its labels or its id."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import IO, NamedTuple

from rubrique.documents.decoding import require_one_encoding, text_of
from rubrique.errors import InputError
from rubrique.results import Example

MAX_TEXT_BYTES = 100_000_000

_LIST_NAMES = ("labels", "categories", "classes", "tags", "topics")
_USUAL_NAMES = {
    "text": ("text", "content", "body", "document", "message", "sentence", "review"),
    "label": (
        "label", "labels", "class", "classes", "category", "categories", "topic", "topics", "tag", "tags",
    ),
    "id": ("id", "_id"),
}  # fmt: skip
_LABEL_SEPARATOR = re.compile(r"[,;|]")
_URIS = re.compile(r"(?:\s*+<\w+:[^<>\s]++>)++\s*+")
_QUOTED = "'[^']*+'" + '|"[^"]*+"'
_QUOTED_LIST = re.compile(rf"\s*+\[?(?:[\s,]*+(?:{_QUOTED}))++[\s,]*+\]?\s*+")
# Spreadsheets and pandas add and drop these zeros. Those of a code such as 001 or 1.10 mean something.
_WHOLE_NUMBER = re.compile(r"(?:0(?=\d$))?(\d+)(?:\.0+)?")


class Record(NamedTuple):
    line: int  # 0 for the whole file.
    content: str | bytes = ""  # A whole file stays bytes, so that workers share the cost of decoding.
    other: object = None  # Its labels or its id.
    fault: str | None = None  # Without a subject: "has no text".
    unit: str = "Line"  # What `line` counts.


class Column(NamedTuple):
    role: str  # text, label or id.
    chosen: str | None = None
    required: bool = True

    @property
    def name(self) -> str:
        return self.chosen or self.role

    def find(self, fields: Sequence[str]) -> int | None:
        """The position of the field that the user chose, or else of the first with a usual name."""
        folded = [field.strip().casefold() for field in fields]
        wanted = [self.chosen.strip().casefold()] if self.chosen else _USUAL_NAMES[self.role]
        return next((folded.index(name) for name in wanted if name in folded), None)

    def value(self, field: str, given: object) -> object:
        """Labels under a plural name are a list, which a table writes as `a, b`, `a|b` or `['a', 'b']`."""
        if self.role != "label" or not isinstance(given, str):
            return given
        if _URIS.fullmatch(given):  # Annif's subjects.
            return [uri.strip("<>") for uri in given.split()]
        if field.strip().casefold() not in _LIST_NAMES:
            return given
        if _QUOTED_LIST.fullmatch(given):
            return [label[1:-1] for label in re.findall(_QUOTED, given) if label[1:-1].strip()]
        labels = (label.strip(" '\"") for label in _LABEL_SEPARATOR.split(given.strip("[] ")))
        return [label for label in labels if label]


class Columns(NamedTuple):
    text: Column
    other: Column


@dataclass(frozen=True)
class OpenFile:
    stream: IO[bytes]
    head: bytes  # Its start, which `stream` still holds.
    suffix: str
    columns: Columns
    max_bytes: int  # Of what is held at once.
    notify: Callable[[str], None] = lambda note: None  # Notes have no subject, like faults.

    def data(self) -> bytes:
        if len(data := self.stream.read(self.max_bytes + 1)) > self.max_bytes:
            raise InputError(
                f"It is over the limit of {self.max_bytes:,} bytes. JSON Lines may be of any length."
            )
        return data

    def text(self) -> str:
        data = self.data()
        require_one_encoding(data)
        return text_of(data)


class FileFormat(NamedTuple):
    name: str
    records: Callable[[OpenFile], Iterable[Record]]
    matches: Callable[[OpenFile], bool] = lambda file: False


def spellings(labels: Iterable[Iterable[str]], classes: Collection[str] = ()) -> dict[str, str]:
    """Each label's class: one of `classes`, or else the commonest of the labels that are spelled alike."""
    usual = {_plain(name): name for name in classes}
    by_use = Counter(label for own in labels for label in own).most_common()
    return {
        label: label if label in classes else usual.setdefault(_plain(label), label) for label, _ in by_use
    }


def respelled(examples: Sequence[Example], classes: Collection[str] = ()) -> list[Example]:
    class_of = spellings((example.labels for example in examples), dict.fromkeys(classes))
    return [
        Example(each.text, tuple(dict.fromkeys(map(class_of.__getitem__, each.labels)))) for each in examples
    ]


def _plain(label: str) -> str:
    """macOS writes the accents in a folder's name apart, and Japanese keyboards give wide letters."""
    plain = " ".join(unicodedata.normalize("NFKC", label).casefold().split()).rstrip(".")
    return number[1] if (number := _WHOLE_NUMBER.fullmatch(plain)) else plain
