"""Real texts, model-labelled with the categories that a reader would accept, the most fitting first."""

import csv
import json
import lzma
import tarfile
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from rubrique.documents.decoding import text_of
from rubrique.documents.reader import main_text


class RealText(NamedTuple):
    kind: str
    text: str
    labels: list[str]


def scored_texts(data: Path) -> list[RealText]:
    lines = (data / "wiki/simple2007/real-text.jsonl").read_bytes().splitlines()
    return [RealText(row["kind"], row["text"], row["labels"]) for row in map(json.loads, lines)]


def training_texts(data: Path, labels_file: str) -> list[RealText]:
    """The file names each text by its corpus, and its line or path there."""
    with Path(__file__).with_name(labels_file).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [
        RealText(
            row["kind"],
            _reader(data / row["file"])(row["item"]),
            list(filter(None, row["labels"].split("|"))),
        )
        for row in rows
    ]


@cache
def _reader(corpus: Path) -> Callable[[str], str]:
    if ".tar" in corpus.suffixes:
        with tarfile.open(corpus) as archive:
            files = {
                each.name: file.read()
                for each in archive
                if each.isfile() and (file := archive.extractfile(each))
            }
        return lambda path: main_text(text_of(files[path]))
    lines = lzma.decompress(corpus.read_bytes()).decode().split("\n")
    if ".jsonl" in corpus.suffixes:
        return lambda number: json.loads(lines[int(number) - 1])["text"]
    return lambda number: lines[int(number) - 1].partition("\t")[0]
