import math
from collections import defaultdict

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique import Settings
from rubrique.analysis.analyzer import MAX_TEXT_BYTES, analyzer_for, excerpt
from rubrique.analysis.vocabulary import IDF_STEPS, Vocabulary, shingles
from rubrique.arrays import offsets_of
from rubrique.arrays.row_file import Batch, RowFile
from rubrique.categorizer.training.vectors import count_terms
from rubrique.parallel import Resources


def keys(text):
    return analyzer_for("en").analyze(text).keys


def counted(folder, texts):
    words = RowFile(folder / "words.bin", np.uint64)
    words.append(Batch(np.concatenate(texts), offsets_of(np.array([len(text) for text in texts]))))
    return count_terms(folder, words, np.arange(len(texts)), Settings(), Resources())


def test_past_the_limit_the_rarest_terms_go(tmp_path, monkeypatch):
    monkeypatch.setattr("rubrique.categorizer.training.vectors._MAX_TERMS", 2)
    texts = [np.array([word], np.uint64) for word in range(1, 6) for _ in range(word + 2)]
    assert counted(tmp_path, texts)[0].keys[:-1].tolist() == [4, 5]


def test_terms_are_words_and_runs_of_up_to_three_seen_three_times(tmp_path):
    texts = [keys(text) for text in ["big red barn owl"] * 3 + ["rare rare", "lone lone lone"]]
    vocabulary, held_out_vocabulary = counted(tmp_path, texts)
    query = keys("big red barn owl rare lone")
    found = vocabulary.vector(query)
    assert sorted(zip(found.lengths.tolist(), found.positions.tolist(), strict=True)) == [
        *[(1, position) for position in (0, 1, 2, 3, 5)],
        *[(2, position) for position in (0, 1, 2)],
        *[(3, position) for position in (0, 1)],
    ]
    assert sorted(held_out_vocabulary.vector(query).positions) == [0, 1, 2, 3]


# Small keys crowd one end of the directory, which is its worst case.
any_key = st.integers(0, 12) | st.integers(0, 2**64 - 1)


@given(st.lists(any_key, max_size=30), st.lists(any_key, min_size=1, max_size=30))
def test_a_vector_is_log_count_times_idf_at_unit_length(words, others):
    words = np.array(words, np.uint64)
    known = np.unique(np.concatenate([words[::2], np.array(others, np.uint64)]))
    idf = (known % 200 + 1).astype(np.uint8)
    counts = defaultdict(float)
    for position, word in enumerate(words.tolist()):
        if word in known.tolist():
            counts[known.tolist().index(word)] += 1 + 4 * math.exp(-position / 40)
    expected = np.array([math.log1p(counts[term]) * int(idf[term]) / IDF_STEPS for term in counts])
    found = Vocabulary.of(known, idf, 1).vector(words)
    assert found.terms.tolist() == list(counts)
    assert found.weights == pytest.approx(expected / (np.linalg.norm(expected) or 1), rel=1e-4)


def test_word_order_tells_shingles_apart():
    assert shingles(keys("dog bites"), 2)[0] != shingles(keys("bites dog"), 2)[0]


def test_a_long_text_is_read_at_its_start_middle_and_end():
    sample = excerpt("start " + "été " * 50_000 + "middle " * 30_000 + "été " * 50_000 + "end")
    assert len(sample.encode()) < MAX_TEXT_BYTES + 100
    assert (sample.startswith("start"), "middle" in sample, sample.endswith("end")) == (True, True, True)
