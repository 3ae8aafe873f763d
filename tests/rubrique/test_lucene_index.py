import gc
import os
import subprocess
import sys
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from rubrique import ModelError
from rubrique.analysis.analyzer import analyzer_for
from rubrique.lucene import index
from rubrique.lucene.index import VectorIndex, write_index
from rubrique.lucene.jvm import java, lucene_version
from tests.support import ROOT

ONE_TERM = (np.array([1]), np.array([1]))


def test_a_search_gives_the_largest_dot_products(tmp_path):
    random = np.random.default_rng(0)
    documents = random.integers(1, 250, (300, 40)) * (random.random((300, 40)) < 0.2)
    documents[7] = 0  # An empty vector still takes its number.
    write_index(tmp_path, ((row.nonzero()[0], row[row > 0]) for row in documents))
    terms, weights = np.array([3, 17, 39]), np.array([1, 50_000, 7])
    found, scores = VectorIndex(tmp_path).search(terms, weights, 20)
    products = documents[:, terms] @ weights
    assert scores == pytest.approx(sorted(products, reverse=True)[:20])
    assert scores == pytest.approx(products[found])


@pytest.mark.parametrize("terms", [[], [99]])
def test_a_query_that_matches_nothing_finds_nothing(tmp_path, terms):
    write_index(tmp_path, [ONE_TERM])
    found, scores = VectorIndex(tmp_path).search(np.array(terms, int), np.ones(len(terms), int), 5)
    assert (found.tolist(), scores.tolist()) == ([], [])


def test_documents_keep_their_order_across_segments(tmp_path, monkeypatch):
    monkeypatch.setattr(index, "_WRITE_BUFFER_MB", 0.1)
    count, segments = 4000, set()

    def vectors():
        # Lengths vary, and so do the segments' sizes, which a policy that merges by size would sort by.
        for number in range(count):
            segments.update(tmp_path.glob("*.si"))
            terms = np.arange(2 + number // 150 % 7 * 10) * count + number + 1
            yield np.append(0, terms), np.full(len(terms) + 1, count - number)

    write_index(tmp_path, vectors())
    assert len(segments) > 20
    assert len(list(tmp_path.glob("*.si"))) == 1
    found, scores = VectorIndex(tmp_path).search(np.array([0]), np.array([1]), count)
    assert (found.tolist(), scores.tolist()) == (list(range(count)), list(range(count, 0, -1)))


def test_any_thread_may_search_and_close(tmp_path):
    write_index(tmp_path, [ONE_TERM])
    opened = VectorIndex(tmp_path)
    with ThreadPoolExecutor(1) as searching, ThreadPoolExecutor(1) as closing:
        assert searching.submit(opened.search, *ONE_TERM, 5).result()[0].tolist() == [0]
        closing.submit(opened.close).result()


def with_unknown_codec(folder, *, checksum_right):
    write_index(folder, [ONE_TERM])
    [commit] = folder.glob("segments_*")
    data = commit.read_bytes()
    body = data[:-8].replace(b"Lucene1", b"Lucene7")
    commit.write_bytes(body + (zlib.crc32(body).to_bytes(8) if checksum_right else data[-8:]))
    return folder


def test_an_index_of_another_lucene_is_refused_with_this_ones_version(tmp_path):
    with pytest.raises(ModelError, match=f"Lucene {lucene_version()} .* another version of Lucene"):
        VectorIndex(with_unknown_codec(tmp_path, checksum_right=True))


def test_damage_is_not_taken_for_another_version(tmp_path):
    with pytest.raises(OSError, match="CorruptIndexException"):
        VectorIndex(with_unknown_codec(tmp_path, checksum_right=False))


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken").touch()
    with pytest.raises(OSError, match=r"cannot write .*taken.*FileAlreadyExists"):
        write_index(tmp_path / "taken", [ONE_TERM])


def test_the_capped_heap_holds_every_dictionary_and_a_full_buffer(tmp_path):
    assert java("java.lang.Runtime").getRuntime().maxMemory() <= 256 << 20
    for language in ("ja", "ko", "pl", "uk", "zh"):
        assert analyzer_for(language).analyze("東京 학교 miasto місто").words
    flushed = []

    def vectors():
        for terms in np.arange(3_000_000).reshape(-1, 1000):
            flushed.extend(tmp_path.glob("*.si"))
            yield terms, terms % 9 + 1

    write_index(tmp_path, vectors())
    assert flushed


def test_javas_collections_do_not_set_off_pythons():
    threads = []

    def note(phase, details):
        threads.append(threading.current_thread())

    builder = java("java.lang.StringBuilder")
    gc.callbacks.append(note)
    try:
        for _ in range(3000):
            builder(1_000_000)
    finally:
        gc.callbacks.remove(note)
    assert set(threads) <= {threading.current_thread()}


def test_the_jvm_leaves_the_main_thread_its_stack():
    code = (
        "import numpy; from rubrique.lucene.jvm import lucene_version; lucene_version(); "
        "print(numpy.linalg.solve(numpy.eye(500), numpy.ones(500)).sum())"
    )
    environment = os.environ | {"OPENBLAS_NUM_THREADS": "2"}
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, env=environment) == b"500.0\n"


def test_a_program_ends_though_another_thread_started_java():
    script = (
        "from concurrent.futures import ThreadPoolExecutor; from rubrique.lucene.jvm import lucene_version;"
        "print(ThreadPoolExecutor(1).submit(lucene_version).result())"
    )
    done = subprocess.run(
        [sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, timeout=120
    )
    assert (done.returncode, done.stdout[:3]) == (0, "10.")
