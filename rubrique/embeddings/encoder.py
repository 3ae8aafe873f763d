"""A sentence encoder, run by ONNX Runtime."""

import json
from collections.abc import Callable, Sequence
from itertools import batched, groupby
from pathlib import Path

import numpy as np

from rubrique.arrays import Floats, Ints
from rubrique.embeddings import unit_length
from rubrique.embeddings.pieces import PieceTokenizer
from rubrique.errors import ModelError
from rubrique.parallel import Workers

NETWORK_FILE = "model.onnx"
POOLING_FILE = "pooling.json"  # As Sentence Transformers writes it. Without one, the mean is taken.

_MAX_PIECES = 160
_PIECES_PER_BATCH = 512


class Encoder:
    """From a folder that `copy_encoder` has filled. Threads may share it."""

    def __init__(self, folder: Path, tokenizer: PieceTokenizer) -> None:
        try:
            import onnxruntime
        except ImportError as error:
            raise ModelError("The encoder needs ONNX Runtime, which needs Python 3.14.") from error
        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # Callers bring their own threads.
        options.log_severity_level = 4  # Failures come as exceptions.
        try:
            self._session = onnxruntime.InferenceSession(
                folder / NETWORK_FILE, options, ["CPUExecutionProvider"]
            )
        except Exception as error:  # The library's errors share no narrower class.
            raise ModelError(f"Cannot load the encoder: {error}") from error
        self._tokenizer = tokenizer
        self._inputs = [each.name for each in self._session.get_inputs()]
        pooling = json.loads((folder / POOLING_FILE).read_bytes()) if (folder / POOLING_FILE).exists() else {}
        self._takes_first = bool(pooling.get("pooling_mode_cls_token"))

    def encode(self, pieces: Ints) -> Floats:
        vector: Floats = self._run([pieces[:_MAX_PIECES]])[0]
        return vector

    def encode_all(self, texts: Sequence[Ints], workers: Workers, advance: Callable[[int], None]) -> Floats:
        """A batch holds texts of one length, so none needs padding."""
        by_length = sorted(range(len(texts)), key=lambda number: len(texts[number]))
        batches = (
            [texts[number] for number in batch]
            for length, numbers in groupby(by_length, lambda number: len(texts[number]))
            for batch in batched(numbers, 1 + _PIECES_PER_BATCH // (length + 2), strict=False)
        )
        parts = []
        done = 0
        for part in workers.map(self._run, batches):
            parts.append(part)
            advance(done := done + len(part))
        return np.concatenate(parts)[np.argsort(by_length)]

    def _run(self, texts: list[Ints]) -> Floats:
        ids = np.array([self._tokenizer.marked(pieces) for pieces in texts], np.int64)
        known = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        try:
            states = self._session.run(None, {name: known[name] for name in self._inputs})[0]
        except Exception as error:
            raise ModelError(f"The encoder does not run on word pieces: {error}") from error
        if states.ndim == 3:  # Some networks pool by themselves.
            states = states[:, 0] if self._takes_first else states.mean(axis=1)
        return unit_length(states.astype(np.float32))
