"""The obvious alternative: the same encoder, with each category's centroid and name."""

from pathlib import Path

import numpy as np

from benchmarks.real_text.models import PartModel
from benchmarks.real_text.texts import RealText
from rubrique.arrays import Floats, top
from rubrique.categorizer.acceptance.graph import ANCESTRY, DECAY, Ancestry
from rubrique.categorizer.evaluation import DEPTH, Prediction, prediction_of, right_categories
from rubrique.categorizer.semantic_index import ENCODER
from rubrique.embeddings import unit_length
from rubrique.embeddings.encoder import Encoder
from rubrique.embeddings.pieces import PieceTokenizer
from rubrique.parallel import thread_workers, usable_cores

_LEAD_PIECES = 64
_RETURNED = 3


class EncoderAlone:
    """The encoder reads every article. A centroid takes in the descendants' articles, which helps."""

    def __init__(self, part: PartModel, folder: Path) -> None:
        self._model = model = part.model
        self._tokenizer = PieceTokenizer(folder / ENCODER)
        self._encoder = Encoder(folder / ENCODER, self._tokenizer)
        ancestry = Ancestry.load(folder / ANCESTRY)
        wiki = part.wiki
        own = wiki.members[:, wiki.documents] @ self._encoded(wiki.lead_texts(wiki.documents))
        names = self._encoded(
            [model.database.category(number).title for number in range(len(ancestry.facts))]
        )
        centroids = np.zeros_like(names)
        for title, total in zip(wiki.titles, own, strict=True):
            for number in model.database.find(title):
                is_link = ancestry.ancestors[number] >= 0
                centroids[ancestry.ancestors[number, is_link]] += (
                    DECAY[ancestry.steps[number, is_link], None] * total
                )
        self._categories = (unit_length(centroids) + names) / 2

    def predict(self, text: RealText) -> Prediction[int]:
        scores = self._categories @ self._encoder.encode(self._tokenizer.pieces(text.text))
        ranking = {int(number): max(0, float(scores[number])) for number in top(scores, DEPTH)}
        return prediction_of(right_categories(self._model, text.labels), ranking, list(ranking)[:_RETURNED])

    def _encoded(self, texts: list[str]) -> Floats:
        pieces = [self._tokenizer.pieces(text)[:_LEAD_PIECES] for text in texts]
        with thread_workers(usable_cores()) as workers:
            return self._encoder.encode_all(pieces, workers, lambda done: None)
