"""A classifier's training texts and labels. It stores them, analyzed, so that it can be extended."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import batched, count
from pathlib import Path

import numpy as np
from scipy.sparse import csr_array

from rubrique.analysis.analyzer import ANALYSIS_VERSION, AnalyzedText, Analyzer, analyzer_for
from rubrique.arrays import Array, Ints
from rubrique.classifier.terms import count_matrix
from rubrique.documents.records import respelled
from rubrique.errors import InputError
from rubrique.results import Example

_TEXTS_PER_CALL = 1_000
_WORD_IN_CHUNK = re.compile(r"[^\s\"',.:;«»“”‘’„…।](?:.*[^\s\"',.:;«»“”‘’„…।])?")


def _single_word_chunks(text: AnalyzedText, numbers: Ints) -> Iterator[tuple[int, bytes, int]]:
    """For each distinct chunk that holds one word: the word's number, the chunk, and how often it comes."""
    data, starts, ends, hashes = text.chunks
    alone = (np.bincount(text.owners)[text.owners] == 1).nonzero()[0]
    _, firsts, times = np.unique(hashes[text.owners[alone]], return_index=True, return_counts=True)
    words = alone[firsts]
    chunks = text.owners[alone[firsts]]
    written = map(data.__getitem__, map(slice, starts[chunks].tolist(), ends[chunks].tolist(), strict=False))
    return zip(numbers[words].tolist(), written, times.tolist(), strict=True)


@dataclass(frozen=True)
class AnalyzedTexts:
    """`tokens` holds the texts end to end, as positions in `words`, which is sorted."""

    words: list[str]
    spellings: list[str]
    tokens: Ints
    lengths: Ints

    @classmethod
    def of(cls, texts: Iterable[str], analyzer: Analyzer) -> AnalyzedTexts:
        number_of: dict[str, int] = defaultdict(count().__next__)
        uses: Counter[bytes] = Counter()
        word_of: dict[bytes, int] = {}
        tokens: list[Ints] = [np.empty(0, np.int32)]
        lengths: list[Ints] = [np.empty(0, np.int64)]
        for batch in batched(texts, _TEXTS_PER_CALL, strict=False):
            text, sizes = analyzer.analyze_all(batch)
            distinct = np.bincount(text.numbers).nonzero()[0]
            ours = np.empty(len(text.lexicon.words), np.int32)
            ours[distinct] = [number_of[text.lexicon.words[word]] for word in distinct.tolist()]
            tokens.append(ours[text.numbers])
            lengths.append(sizes)
            for word, chunk, times in _single_word_chunks(text, tokens[-1]):
                uses[chunk] += times
                word_of[chunk] = word
        met = list(number_of)
        spellings = list(met)
        # A word is shown as the commonest chunk that holds it alone: "running", where the stem is "run".
        by_use = sorted(sorted(uses), key=uses.__getitem__)
        for word, chunk in {word_of[chunk]: chunk for chunk in by_use}.items():
            if written := _WORD_IN_CHUNK.search(chunk.decode().lower()):
                spellings[word] = written[0]
        order = sorted(range(len(met)), key=met.__getitem__)
        positions = np.argsort(order).astype(np.int32)
        words = [met[word] for word in order]
        spellings = [spellings[word] for word in order]
        return cls(words, spellings, positions[np.concatenate(tokens)], np.concatenate(lengths))

    def __len__(self) -> int:
        return len(self.lengths)

    def __add__(self, other: AnalyzedTexts) -> AnalyzedTexts:
        if not len(other):
            return self
        spelling = dict(zip(other.words + self.words, other.spellings + self.spellings, strict=True))
        words = sorted(spelling)
        position = dict(zip(words, count()))
        tokens = [
            np.fromiter(map(position.__getitem__, part.words), np.int32)[part.tokens]
            for part in (self, other)
        ]
        lengths = np.concatenate([self.lengths, other.lengths])
        return AnalyzedTexts(words, [spelling[word] for word in words], np.concatenate(tokens), lengths)

    def counts(self) -> csr_array:
        """How often each text (row) holds each word (column)."""
        return count_matrix(self.tokens, self.lengths, len(self.words))

    def save(self, stem: Path) -> None:
        stem.with_suffix(".json").write_text(json.dumps([self.words, self.spellings]))
        np.savez(stem.with_suffix(".npz"), tokens=self.tokens, lengths=self.lengths)

    @classmethod
    def load(cls, stem: Path) -> AnalyzedTexts:
        words, spellings = json.loads(stem.with_suffix(".json").read_bytes())
        with np.load(stem.with_suffix(".npz")) as arrays:
            return cls(words, spellings, arrays["tokens"], arrays["lengths"])


# Below this share of examples with several labels or none, they are taken for accidents of filing.
_SEVERAL_LABELS_SHARE = 0.02
MAX_CLASSES = 5_000  # Training then holds several arrays of 1.2 GB.


@dataclass(frozen=True)
class TrainingSet:
    texts: AnalyzedTexts
    labels: list[list[str]]
    unlabelled: AnalyzedTexts

    @classmethod
    def of(
        cls,
        examples: Iterable[Example],
        unlabelled: Iterable[str],
        language: str,
        classes: Collection[str] = (),
        analysis: int = ANALYSIS_VERSION,
    ) -> TrainingSet:
        """`classes` and `analysis` are those of the classifier that it extends."""
        examples = list(examples)
        analyzer = analyzer_for(language, analysis)
        for number, example in enumerate(examples, 1):
            if not isinstance(example.text, str):
                raise InputError(f"The text of example {number} is missing: it is {example.text!r}.")
            if (
                not isinstance(example.labels, Collection)
                or isinstance(example.labels, str)
                or not all(isinstance(label, str) and label for label in example.labels)
            ):
                raise InputError(
                    f"The labels of example {number} must be a tuple of names, not {example.labels!r}."
                )
        return cls(
            AnalyzedTexts.of((example.text for example in examples), analyzer),
            [sorted(example.labels) for example in respelled(examples, classes)],
            AnalyzedTexts.of(unlabelled, analyzer),
        )

    def __add__(self, other: TrainingSet) -> TrainingSet:
        return TrainingSet(
            self.texts + other.texts, self.labels + other.labels, self.unlabelled + other.unlabelled
        )

    @cached_property
    def classes(self) -> dict[str, int]:
        """Each class's number of examples, in the order of their names."""
        return dict(sorted(Counter(label for labels in self.labels for label in labels).items()))

    @cached_property
    def members(self) -> Array:
        """Whether each example (row) is of each class (column)."""
        return membership(self.labels, list(self.classes))

    @cached_property
    def several_labels(self) -> bool:
        return sum(len(labels) != 1 for labels in self.labels) > _SEVERAL_LABELS_SHARE * len(self.labels)

    def check(self) -> None:
        if len(self.classes) < 2:
            found = f"only '{next(iter(self.classes))}'" if self.classes else "none"
            raise InputError(f"Training needs two classes or more, and the examples have {found}.")
        if len(self.classes) > MAX_CLASSES:
            raise InputError(
                f"The examples have {len(self.classes):,} classes, over the limit of {MAX_CLASSES:,}. "
                "Check that the labels are not ids."
            )
        worded = np.asarray(self.members[self.texts.lengths > 0].any(axis=0))
        if empty := [name for name, has_words in zip(self.classes, worded, strict=True) if not has_words]:
            raise InputError(f"Empty class: {', '.join(empty)}. Its texts hold no words but stop words.")

    def save(self, folder: Path) -> None:
        self.texts.save(folder / "examples")
        self.unlabelled.save(folder / "unlabelled")
        (folder / "labels.json").write_text(json.dumps(self.labels))

    @classmethod
    def load(cls, folder: Path) -> TrainingSet:
        labels = json.loads((folder / "labels.json").read_bytes())
        return cls(AnalyzedTexts.load(folder / "examples"), labels, AnalyzedTexts.load(folder / "unlabelled"))


def membership(labels: Sequence[Sequence[str]], classes: list[str]) -> Array:
    column = {name: position for position, name in enumerate(classes)}
    members = np.zeros((len(labels), len(classes)), bool)
    for row, names in enumerate(labels):
        for name in names:
            members[row, column[name]] = True
    return members
