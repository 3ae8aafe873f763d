"""The public corpora, read by the product's own readers, and their splits."""

import functools
import sys
from collections import Counter
from dataclasses import dataclass

import numpy as np

from benchmarks.machine import DATA
from rubrique.documents.corpus import CorpusOptions, read_corpus
from rubrique.results import Example

CORPORA_DIR = DATA / "corpora"
_FOLDS = 5

Split = tuple[list[Example], list[Example]]


@dataclass(frozen=True)
class Corpus:
    name: str
    archive: str
    parts: tuple[str, str] | None = None
    language: str = "en"
    several_labels: bool = False

    def read(self, inside: str | None = None, depth: int = 1) -> list[Example]:
        examples = _read(self.archive, inside, depth)
        if self.several_labels:
            return [example for example in examples if example.labels != ("unknown",)]
        return [Example(example.text, (label,)) for example in examples for label in example.labels]

    def splits(self) -> list[Split]:
        """The published split, or else seeded, stratified cross-validation."""
        if self.parts:
            return [(self.read(self.parts[0]), self.read(self.parts[1]))]
        examples = sorted(shuffled(self.read(), 0), key=lambda example: example.labels)
        return [
            ([each for row, each in enumerate(examples) if row % _FOLDS != fold], examples[fold::_FOLDS])
            for fold in range(_FOLDS)
        ]


@functools.cache
def _read(archive: str, inside: str | None, depth: int) -> list[Example]:
    notify = functools.partial(print, file=sys.stderr)
    options = CorpusOptions(inside=inside, depth=depth, skip_unreadable=True, notify=notify)
    return read_corpus(CORPORA_DIR / f"{archive}.tar.xz", options)


def shuffled(examples: list[Example], seed: int) -> list[Example]:
    return [examples[row] for row in np.random.default_rng(seed).permutation(len(examples))]


def few_labels(examples: list[Example], per_class: int, seed: int) -> tuple[list[Example], list[str]]:
    """That many examples of each class, drawn at random, and the other texts without their labels."""
    taken: Counter[str] = Counter()
    labelled, unlabelled = [], []
    for example in shuffled(examples, seed):
        if any(taken[label] < per_class for label in example.labels):
            taken.update(example.labels)
            labelled.append(example)
        else:
            unlabelled.append(example.text)
    return labelled, unlabelled


NEWS_BY_DATE = Corpus("20News by date", "20news-bydate", ("20news-bydate-train", "20news-bydate-test"))
OHSUMED = Corpus("Ohsumed", "ohsumed-single-23", ("training", "test"))
NEWS = Corpus("20News", "20news-19997")
WEBKB = Corpus("WebKB", "webkb")
SECTORS = Corpus("7Sectors", "7sectors")
REUTERS = Corpus("Reuters", "reuters21578-apte115", ("training", "test"), several_labels=True)
THUCNEWS = Corpus("THUCNews", "thucnews-titles", ("dev.txt", "test.txt"), language="zh")
CORPORA = [
    NEWS_BY_DATE,
    OHSUMED,
    REUTERS,
    NEWS,
    WEBKB,
    SECTORS,
    Corpus("10kGNAD", "10kgnad-test", language="de"),
    THUCNEWS,
]
