"""What tables and JSON share: a record has a text, and beside it labels or an id."""

import re
from collections.abc import Sequence
from typing import NamedTuple

TABLE_SUFFIXES = (".csv", ".tsv", ".tab")
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")

_LIST_NAMES = ("labels", "categories", "classes", "tags", "topics")
_USUAL_NAMES = {
    "text": ("text", "content", "body", "document", "message", "sentence", "review"),
    "label": (
        "label", "labels", "class", "classes", "category", "categories", "topic", "topics", "tag", "tags",
    ),
    "id": ("id", "_id"),
}  # fmt: skip
_LABEL_SEPARATOR = re.compile(r"[,;|]")


class Record(NamedTuple):
    line: int  # In a JSON list, its position. 0 for a fault of the whole file.
    text: str = ""
    other: object = None
    fault: str | None = None  # Without a subject: "has no text".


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
        if self.role != "label" or not isinstance(given, str) or field.strip().casefold() not in _LIST_NAMES:
            return given
        labels = (label.strip(" '\"") for label in _LABEL_SEPARATOR.split(given.strip("[] ")))
        return [label for label in labels if label]


class Columns(NamedTuple):
    text: Column
    other: Column
