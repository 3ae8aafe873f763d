"""scikit-learn's TF-IDF, then omikuji or PECOS XR-Linear, each with its defaults."""

import json
import pickle
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.categorize.runners.protocol import answer_all


def train(system: str, work: Path) -> None:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.preprocessing import MultiLabelBinarizer

    records = [json.loads(line) for line in (work / "train.jsonl").read_bytes().splitlines()]
    vectorizer = TfidfVectorizer(sublinear_tf=True, min_df=2, dtype=np.float32)
    features = vectorizer.fit_transform(record["text"] for record in records)
    features.sort_indices()
    binarizer = MultiLabelBinarizer(sparse_output=True)
    labels = binarizer.fit_transform(record["labels"] for record in records).astype(np.float32)
    folder = work / system
    (folder / "model").mkdir(parents=True)
    (folder / "vectorizer.pickle").write_bytes(pickle.dumps((vectorizer, binarizer.classes_.tolist())))
    if system == "pecos":
        from pecos.xmc import Indexer, LabelEmbeddingFactory
        from pecos.xmc.xlinear.model import XLinearModel

        clusters = Indexer.gen(LabelEmbeddingFactory.create(labels, features, method="pifa"))
        XLinearModel.train(features, labels, C=clusters).save(str(folder / "model"))
    else:
        import omikuji

        with (data := work / "omikuji.txt").open("w") as file:
            print(*features.shape, labels.shape[1], file=file)
            for row, right in zip(features, labels, strict=True):
                pairs = map("{}:{:.5f}".format, row.indices.tolist(), row.data.tolist(), strict=False)
                print(",".join(map(str, right.indices)), *pairs, file=file)
        omikuji.Model.train_on_data(str(data), omikuji.Model.default_hyper_param()).save(
            str(folder / "model")
        )


def _predictor(system: str, folder: Path) -> Callable[[Any], list[tuple[int, float]]]:
    if system == "pecos":
        from pecos.xmc.xlinear.model import XLinearModel

        # PECOS's advice for answering one text at a time.
        model = XLinearModel.load(str(folder), is_predict_only=True)

        def predict(row: Any) -> list[tuple[int, float]]:
            row.sort_indices()
            best = model.predict(row, only_topk=10, threads=1)
            return sorted(zip(best.indices.tolist(), best.data.tolist(), strict=True), key=lambda p: -p[1])

        return predict
    import omikuji

    trees = omikuji.Model.load(str(folder))
    return lambda row: trees.predict(
        list(zip(row.indices.tolist(), row.data.tolist(), strict=True)), top_k=10
    )


def answer(system: str, work: Path) -> None:
    vectorizer, titles = pickle.loads((work / system / "vectorizer.pickle").read_bytes())
    predict = _predictor(system, work / system / "model")

    def ask(text: str) -> list[tuple[str, float]]:
        return [(titles[label], score) for label, score in predict(vectorizer.transform([text]))]

    (work / f"{system}.json").write_text(json.dumps(answer_all(work, ask)))


if __name__ == "__main__":
    {"train": train, "answer": answer}[sys.argv[1]](sys.argv[2], Path(sys.argv[3]))
