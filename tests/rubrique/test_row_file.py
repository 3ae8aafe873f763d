import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from rubrique.arrays import offsets_of
from rubrique.arrays.row_file import Batch, RowFile, reduce_sorted_parts
from rubrique.arrays.sparse import sampled
from rubrique.categorizer.training.postings import write_postings
from rubrique.lucene.index import VectorIndex
from rubrique.parallel import Workers

lists = st.lists(st.lists(st.integers(0, 5) | st.integers(0, 2**64 - 1), max_size=6), min_size=1, max_size=8)


@given(lists, st.data())
def test_rows_come_back_in_any_order(tmp_path_factory, rows, data):
    file = RowFile(path := tmp_path_factory.mktemp("rows") / "a.bin", np.uint64)
    for part in (rows[:3], rows[3:]):
        values = np.array([value for row in part for value in row], np.uint64)
        file.append(Batch(values, offsets_of(np.array([len(row) for row in part], int))))
    file.save()
    wanted = data.draw(st.lists(st.integers(0, len(rows) - 1)))
    found = RowFile.load(path, np.uint64).take(np.array(wanted, int)).rows()
    assert [row.tolist() for row in found] == [rows[number] for number in wanted]


@given(lists)
def test_spilled_keys_come_back_sorted_with_equal_ones_together(tmp_path, rows):
    parts = list(
        reduce_sorted_parts(tmp_path / "a", Workers(), rows, lambda row: np.array(row, np.uint64), list)
    )
    assert [key for part in parts for key in part] == sorted(key for row in rows for key in row)
    assert sum(len(set(part)) for part in parts) == len({key for row in rows for key in row})


def test_a_sample_is_spread_over_its_row():
    assert sampled(csr_array(np.array([[1] * 9, [0] * 8 + [1]])), 3).indices.tolist() == [0, 3, 6, 8]


def test_a_term_keeps_its_strongest_postings_even_among_ties(tmp_path):
    vectors = csr_array(np.stack([np.linspace(0.01, 1, 1000), np.full(1000, 0.5)], axis=1))
    write_postings(tmp_path, [slice(0, 400), slice(400, 1000)], lambda rows: vectors[rows], 2, Workers())
    index = VectorIndex(tmp_path / "lucene")
    (rising, scores), (level, _) = (index.search(np.array([term]), np.array([1]), 1000) for term in (0, 1))
    assert (sorted(rising), len(level), scores[0]) == (list(range(744, 1000)), 256, pytest.approx(250))
