"""One class has one name, however its examples spell it."""

import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Sequence

from rubrique.classifier.results import Example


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
    return " ".join(unicodedata.normalize("NFKC", label).casefold().split()).rstrip(".")
