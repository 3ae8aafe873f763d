"""The second stage of ranking, and what it stands on."""

import numpy as np
import pytest

from rubrique import Categorizer
from rubrique.categorizer.acceptance import shipped_acceptance
from rubrique.categorizer.acceptance.graph import spread
from rubrique.categorizer.acceptance.shortlist import feature_set
from rubrique.embeddings import unit_length
from rubrique.embeddings.inverted_file import InvertedFile, quantized, search


@pytest.mark.parametrize("vectors", [0, 1, 2])
def test_the_shipped_networks_read_todays_features(vectors):
    acceptance = shipped_acceptance(vectors)
    assert acceptance.ranker.features == feature_set(vectors).names
    assert (np.diff(acceptance.calibration) > 0).all()


def test_evidence_halves_at_each_step_up():
    # 0 and 1 are under 2, which is under 3.
    ancestors = np.array([[0, 2, 3], [1, 2, 3], [2, 3, -1], [3, -1, -1]], np.int32)
    steps = np.array([[0, 1, 2]] * 4, np.uint8)
    evidence = np.array([[8], [4], [1]], np.float32)
    pool, priorities, values = spread(
        np.arange(3, dtype=np.int32), np.ones(3, np.float32), evidence, ancestors, steps
    )
    found = {int(pool[row]): values[row].tolist() for row in range(len(priorities))}
    assert found == {0: [8, 8, 8], 1: [4, 4, 4], 2: [1, 4, 7], 3: [0, 2, 3.5]}


@pytest.mark.parametrize("count", [1, 50, 5_000])
def test_a_vector_finds_its_own_row(count):
    vectors = unit_length(np.random.default_rng(0).standard_normal((count, 32), np.float32))
    index = InvertedFile.of(*quantized(vectors), 7 + np.arange(count))
    for row in range(0, count, 49):
        ids, cosines = search(index.arrays, vectors[row], 3)
        assert (ids[0], cosines[0]) == (7 + row, pytest.approx(1, abs=0.02))
    assert not len(search(index.arrays, np.zeros(32, np.float32), 3)[0])


@pytest.mark.parametrize(
    "text",
    [
        "Tiger Woods won the golf tournament at Augusta with a birdie on the final hole.",
        "He won the golf championship in the final round.",
        "England bowled out Australia in the cricket match, the captain taking five wickets.",
    ],
)
def test_the_sample_is_unsure_of_what_it_does_not_know(text, fresh_server):
    answer = Categorizer(fresh_server.data_dir).categorize(text, "sample-en", filter=False)
    assert all(found.score < 0.5 for found in answer.categories if found.title != "Sport")
    assert "toy" in answer.notice
    assert fresh_server.client.post("/categorize", json={"text": text}).json()["notice"] == answer.notice


def test_a_real_model_gives_no_notice(scots_dir):
    assert Categorizer(scots_dir).categorize("Robert Burns wis a Scots makar.").notice is None
