"""How often a classifier is right, and its confusion matrix as a picture."""

import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement, tostring

import numpy as np

from rubrique.classifier.training_set import membership
from rubrique.documents.records import respelled
from rubrique.errors import InputError
from rubrique.results import Example


@dataclass(frozen=True, slots=True)
class ClassScores:
    label: str
    examples: int
    precision: float
    recall: float
    f1: float


@dataclass(frozen=True, slots=True)
class ClassifierEvaluation:
    """`confusion` has true classes down and given classes across, in the order of `classes`."""

    examples: int
    accuracy: float
    macro_precision: float
    macro_recall: float
    macro_f1: float
    micro_f1: float
    classes: list[ClassScores]
    confusion: list[list[int]]


def evaluate_labels(examples: Sequence[Example], given: Sequence[Sequence[str]]) -> ClassifierEvaluation:
    """Compare the labels given to the examples, best first, with their own."""
    from sklearn.metrics import precision_recall_fscore_support as scores_of

    true = [each.labels for each in respelled(examples, [label for labels in given for label in labels])]
    names = sorted({label for labels in (*true, *given) for label in labels})
    if not names:
        raise InputError("There is no labelled example to evaluate on.")
    expected = membership(true, names)
    found = membership(given, names)
    # A spare column keeps scikit-learn from reading a lone class as a binary problem.
    padded = [np.pad(members, ((0, 0), (0, 1))) for members in (expected, found)]
    options = {"labels": range(len(names)), "zero_division": 0}
    precision, recall, f1, support = scores_of(*padded, average=None, **options)
    return ClassifierEvaluation(
        examples=len(examples),
        accuracy=float((expected == found).all(axis=1).mean()),
        macro_precision=float(precision.mean()),
        macro_recall=float(recall.mean()),
        macro_f1=float(f1.mean()),
        micro_f1=float(scores_of(*padded, average="micro", **options)[2]),
        classes=[
            ClassScores(*row)
            for row in zip(
                names, map(int, support), precision.tolist(), recall.tolist(), f1.tolist(), strict=True
            )
        ],
        confusion=_confusion(true, given, names),
    )


def _confusion(
    true: Sequence[Sequence[str]], given: Sequence[Sequence[str]], names: list[str]
) -> list[list[int]]:
    """A true label that was missed counts under the best wrong label that was given, if any."""
    position = {name: number for number, name in enumerate(names)}
    table = [[0] * len(names) for _ in names]
    for expected, found in zip(true, given, strict=True):
        wrong = [label for label in found if label not in expected]
        for label in expected:
            if label in found or wrong:
                table[position[label]][position[label if label in found else wrong[0]]] += 1
    return table


def split_examples(
    examples: Sequence[Example], test_share: float, seed: int = 0
) -> tuple[list[Example], list[Example]]:
    """Examples to train on, of every class; and that share of each class to test on."""
    if not 0 < test_share < 1:
        raise InputError(f"The test share must be between 0 and 1, not {test_share}.", "test_share")
    by_class = defaultdict(list)
    for row in np.random.default_rng(seed).permutation(len(examples)).tolist():
        by_class[examples[row].labels[:1]].append(row)
    tested = {row for rows in by_class.values() for row in rows[1:][: round(len(rows) * test_share)]}
    if not tested:
        raise InputError(
            f"The classes have too few examples to set {test_share:.0%} of them aside for a test."
        )
    training = [each for row, each in enumerate(examples) if row not in tested]
    return training, [examples[row] for row in sorted(tested)]


_CELL = 34
_MARGIN = 30
_LETTER_WIDTH = 7.3  # Of a 12-pixel monospace font.
_MAX_LABEL_LENGTH = 40


def confusion_svg(evaluation: ClassifierEvaluation) -> str:
    """True classes down, given classes across, darker for a larger share of the row."""
    labels = [_printable(scores.label) for scores in evaluation.classes]
    start = _MARGIN + 8 + max(map(_width, labels))
    side = _CELL * len(labels)
    size = f"{start + side + _MARGIN}"
    svg = Element("svg", {"xmlns": "http://www.w3.org/2000/svg", "width": size, "height": size})
    svg.attrib |= {"viewBox": f"0 0 {size} {size}", "font-family": "monospace", "font-size": "12"}
    SubElement(svg, "title").text = f"Confusion matrix: accuracy {evaluation.accuracy:.1%}"
    SubElement(svg, "rect", width=size, height=size, fill="white")

    def square(x: int, y: int, length: int, **style: str) -> Element:
        return SubElement(svg, "rect", style, x=str(x), y=str(y), width=str(length), height=str(length))

    def write(
        text: str, x: float, y: float, anchor: str = "middle", turn: int = 0, fill: str = "black"
    ) -> None:
        place = {"text-anchor": anchor, "transform": f"translate({x} {y}) rotate({turn})"}
        SubElement(svg, "text", place, dy="0.35em", fill=fill).text = text

    write("Given class", start + side / 2, _MARGIN / 2)
    write("True class", _MARGIN / 2, start + side / 2, turn=-90)
    for row, (label, counts) in enumerate(zip(labels, evaluation.confusion, strict=True)):
        y = start + row * _CELL
        total = sum(counts)
        write(label, start - 6, y + _CELL / 2, "end")
        write(label, y + _CELL / 2, start - 6, "start", turn=-90)
        for column, count in enumerate(counts):
            if count:
                x = start + column * _CELL
                share = count / total
                cell = square(x, y, _CELL, fill="#08519c", opacity=f"{0.06 + 0.94 * share:.2f}")
                SubElement(cell, "title").text = f"{label}, given {labels[column]}: {count}"
                write(str(count), x + _CELL / 2, y + _CELL / 2, fill="white" if share > 0.55 else "black")
    square(start, start, side, fill="none", stroke="#999")
    return tostring(svg, encoding="unicode")


def _printable(label: str) -> str:
    """XML cannot hold control characters, even escaped."""
    label = "".join(letter if letter.isprintable() else " " for letter in label)
    return label if len(label) <= _MAX_LABEL_LENGTH else label[: _MAX_LABEL_LENGTH - 1] + "…"


def _width(label: str) -> int:
    return round(_LETTER_WIDTH * sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in label))
