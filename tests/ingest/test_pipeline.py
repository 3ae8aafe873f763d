"""The pipeline builds a model from a taxonomy that is no wiki."""

import numpy as np
from scipy.sparse import csr_array

from rubrique import Categorizer, Settings
from rubrique.analysis.analyzer import analyzer_for
from rubrique.arrays.row_file import Batch, RowFile
from rubrique.parallel import silent
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique.taxonomy.taxonomy import DocumentDetails, Graph, Taxonomy
from rubrique_ingest.pipeline import Source, build_model
from rubrique_ingest.stages import StageRunner
from rubrique_ingest.workers import Budget
from tests.support import TOPICS


class Tickets(Taxonomy):
    def document_details(self, documents):
        return [DocumentDetails(number, f"Ticket {number}", 0) for number in documents.tolist()]


def test_concepts_edges_and_labelled_documents_are_enough(tmp_path, data_dir):
    texts = [analyzer_for("en").analyze(words).keys for words in TOPICS.values() for _ in range(10)]
    words = RowFile(tmp_path / "words.bin", np.uint64)
    words.append(Batch.of(texts, np.uint64))
    leads = RowFile(tmp_path / "leads.bin", np.uint8)
    leads.append(
        Batch.of(
            [np.frombuffer(own.encode(), np.uint8) for own in TOPICS.values() for _ in range(10)], np.uint8
        )
    )
    members = csr_array(np.arange(30) // 10 == np.arange(4)[:, None])
    graph = Graph.of(4, np.array([3, 3, 3]), np.arange(3))
    taxonomy = Tickets("en", [*TOPICS, "Things"], graph, members, words, leads, np.arange(30))
    runner = StageRunner(tmp_path / "work", Budget(8000), silent)
    source = Source(taxonomy, runner.stage("tickets", [], lambda folder: None), "tickets-1")
    with Registry(data_dir, WIKI).building("desk") as build:
        build_model(build, source, Settings(), runner)

    answer = Categorizer().categorize("flour and yeast", "desk")
    best = answer.categories[0]
    assert (answer.model, best.title, best.parents, best.url) == ("tickets-1", "Bread", ["Things"], None)
    assert best.articles[0].startswith("Ticket 2")
