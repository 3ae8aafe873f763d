"""Table 3 of the word-concept paper, under its protocol: a random third to train, the rest to test."""

from statistics import harmonic_mean

from benchmarks.classify.corpora import NEWS, SECTORS, WEBKB, Split, shuffled
from benchmarks.tables import table
from rubrique.classifier.evaluation import evaluate_labels
from rubrique.classifier.trained import TrainedClassifier
from rubrique.results import Example, Recipe, TrainingMethod

# Macro precision and recall, as printed in the paper.
_PUBLISHED: dict[str, dict[TrainingMethod, tuple[float, float]]] = {
    "7Sectors": {"terms": (15.71, 11.01), "gain": (21.84, 13.79), "concepts": (45.16, 30.49)},
    "39Sectors": {"terms": (1.38, 1.23), "gain": (1.83, 1.69), "concepts": (34.00, 18.96)},
    "WebKB": {"terms": (34.09, 20.56), "gain": (33.19, 18.12), "concepts": (40.12, 34.03)},
    "20News": {"terms": (15.05, 9.61), "gain": (14.25, 8.72), "concepts": (78.73, 51.31)},
    "All": {"terms": (16.61, 9.60), "gain": (16.26, 9.67), "concepts": (63.03, 41.56)},
}


def random_third(examples: list[Example], seed: int = 0) -> Split:
    examples = shuffled(examples, seed)
    return examples[: len(examples) // 3], examples[len(examples) // 3 :]


def paper_table() -> str:
    bases = {
        "7Sectors": SECTORS.read(),
        "39Sectors": SECTORS.read(depth=2),
        "WebKB": WEBKB.read(),
        "20News": NEWS.read(),
    }
    bases["All"] = bases["7Sectors"] + bases["WebKB"] + bases["20News"]
    rows = []
    for base, examples in bases.items():
        train, test = random_third(examples)
        for method, published in _PUBLISHED[base].items():
            given = TrainedClassifier.fit(train, Recipe(method)).predict(example.text for example in test)
            evaluation = evaluate_labels(test, given)
            ours = (100 * evaluation.macro_precision, 100 * evaluation.macro_recall)
            rows.append([base, method, *ours, harmonic_mean(ours), *published, harmonic_mean(published)])
    header = [
        "Corpus",
        "Method",
        "Precision",
        "Recall",
        "F1",
        "Paper's precision",
        "Paper's recall",
        "Paper's F1",
    ]
    return table(header, rows)
