"""One text on its way from a file to the output."""

from dataclasses import dataclass
from enum import StrEnum
from typing import TypeVar

from rubrique import Categorization, Classification

Answer = TypeVar("Answer", Categorization, Classification)


class InputKind(StrEnum):
    auto = "auto"
    text = "text"
    jsonl = "jsonl"
    csv = "csv"


@dataclass(frozen=True)
class Reading:
    """How to find the texts in a file."""

    kind: InputKind = InputKind.auto
    text_column: str | None = None
    id_column: str | None = None


@dataclass(frozen=True, slots=True)
class Origin:
    """A whole file, or the record at a line of it (in a JSON list, at that position)."""

    file: str
    line: int | None = None
    id: object = None

    def fields(self) -> dict[str, object]:
        return {"file": self.file} | ({"line": self.line, "id": self.id} if self.line else {})

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        return place if self.id is None else f"{place}, id {self.id}"


@dataclass(frozen=True, slots=True)
class Item:
    """A text, or why there is none. A whole file stays bytes, so that workers share the cost of decoding."""

    origin: Origin
    content: str | bytes = ""
    error: str | None = None


@dataclass(frozen=True)
class Outcome[Answer: (Categorization, Classification)]:
    origin: Origin
    answer: Answer | None = None
    error: str | None = None
