import json

import numpy as np
import pytest

from rubrique import Categorizer, ModelError, Settings
from rubrique.categorizer.features import GROUPS, FeatureSet
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import topic_pages, written, xml_dump


@pytest.fixture
def manifest(tmp_path, data_dir):
    ingest_dumps([written(tmp_path / "a.xml", xml_dump(topic_pages()))], Settings())
    return data_dir / "wikis/en/manifest.json"


def test_every_feature_has_its_own_name_and_a_meaning(manifest):
    names = FeatureSet(GROUPS).names
    assert len(set(names)) == len(names)
    assert json.loads(manifest.read_text())["features"] == names
    assert all(meaning.endswith(".") for group in GROUPS for meaning in group.features.values())


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda names: [*names, "colour"], "colour"),
        (lambda names: names[:-1], "cosine/best"),
        (lambda names: names[::-1], "their order"),
    ],
)
def test_a_ranker_of_other_features_is_refused(manifest, change, cause):
    fields = json.loads(manifest.read_text())
    manifest.write_text(json.dumps(fields | {"features": change(fields["features"])}))
    with pytest.raises(ModelError, match=f"differ in {cause}"):
        Categorizer().categorize("owl", "en")


def test_a_ranker_with_too_few_weights_is_refused(manifest):
    np.savez(
        next(manifest.parent.glob("*/ranker.npz")), np.ones((31, 1), np.float32), np.zeros(1, np.float32)
    )
    with pytest.raises(ModelError, match="order or number"):
        Categorizer().categorize("owl", "en")


def test_an_answer_as_a_networkx_graph(manifest):
    answer = Categorizer().categorize("owl nest", filter=False)
    graph = answer.to_networkx()
    assert ("Things", "Owls") in graph.edges
    assert graph.nodes["Owls"]["score"] == answer.categories[0].score
