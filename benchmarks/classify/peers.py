"""scikit-learn and fastText, set up as their tutorials advise."""

import re
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

import fasttext
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.multiclass import OneVsRestClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

from benchmarks.classify.corpora import shuffled
from rubrique.results import Example

Predict = Callable[[list[str]], list[tuple[str, ...]]]

TERMS: dict[str, dict[str, Any]] = {
    "words": {},
    "word pairs": {"ngram_range": (1, 2)},
}
CHARACTER_TERMS: dict[str, dict[str, Any]] = {
    "de": {"analyzer": "char_wb", "ngram_range": (2, 5)},
    "zh": {"analyzer": "char", "ngram_range": (1, 2)},
}


def terms_for(language: str) -> dict[str, dict[str, Any]]:
    return TERMS | ({"characters": CHARACTER_TERMS[language]} if language in CHARACTER_TERMS else {})


def scikit_learn(examples: list[Example], terms: dict[str, Any], several_labels: bool = False) -> Predict:
    texts, labels = [example.text for example in examples], [example.labels for example in examples]
    vectorizer, svm = TfidfVectorizer(sublinear_tf=True, **terms), LinearSVC(random_state=0)
    if several_labels:
        classes = MultiLabelBinarizer()
        each = make_pipeline(vectorizer, OneVsRestClassifier(svm)).fit(texts, classes.fit_transform(labels))

        def predict(batch: list[str]) -> list[tuple[str, ...]]:
            scores = each.decision_function(batch)
            # As with Rubrique, a text always gets its best label. That helps the peer.
            return list(
                classes.inverse_transform((scores > 0) | (scores == scores.max(axis=1, keepdims=True)))
            )

        return predict
    pipeline = make_pipeline(vectorizer, svm).fit(texts, [label for (label,) in labels])
    return lambda batch: [(label,) for label in pipeline.predict(batch).tolist()]


def fast_text(examples: list[Example], language: str, several_labels: bool, ngrams: int) -> Predict:
    """The tutorial's best settings, on lower-cased text with punctuation set apart."""
    token = re.compile(r"[a-z0-9]+|\S" if language == "zh" else r"\w+|[^\w\s]")

    def prepared(text: str) -> str:
        return " ".join(token.findall(text.lower().replace("\0", " ")))

    lines = (
        "".join(f"__label__{label} " for label in example.labels) + prepared(example.text) + "\n"
        for example in shuffled(examples, 0)
    )
    loss = {"loss": "ova", "lr": 0.5} if several_labels else {"lr": 1.0}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "train.txt"
        path.write_text("".join(lines), errors="replace")
        model = fasttext.train_supervised(
            str(path), epoch=25, wordNgrams=ngrams, bucket=200_000, dim=50, thread=1, verbose=0, **loss
        )

    def predict(batch: list[str]) -> list[tuple[str, ...]]:
        texts = [prepared(text) for text in batch]
        best = model.predict(texts)[0]
        likely = model.predict(texts, k=-1, threshold=0.5)[0] if several_labels else best
        return [
            tuple(label.removeprefix("__label__") for label in labels or first)
            for labels, first in zip(likely, best, strict=True)
        ]

    return predict
