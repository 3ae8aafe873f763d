"""What a release stored opens, and answers the same, in every later one."""

import json
from zipfile import ZipFile

import pytest

from rubrique import Categorizer, Classifier, Example, ModelError
from tests.support import ROOT, rubrique

STORED = ROOT / "tests" / "stored"


def install(archive):
    done = rubrique("models", "import", STORED / f"{archive}.rubrique.zip")
    assert done.returncode == 0, done.stderr


def test_a_wiki_model_of_version_1(data_dir):
    install("wiki-1")
    text = "an owl hunting at night near the harbour"
    owls, things, *_ = Categorizer().categorize(text, "en", target_languages=["fr"], filter=False).categories
    assert (owls.title, owls.translations["fr"].title, owls.articles[0]) == ("Owls", "Hibou", "Owls 48")
    assert (things.title, things.score) == ("Things", pytest.approx(1.101e-05, rel=0.02))

    manifest = data_dir / "wikis/en/manifest.json"
    manifest.write_text(json.dumps(json.loads(manifest.read_text()) | {"format_version": 99}))
    with pytest.raises(ModelError, match="'en' has format version 99"):
        Categorizer().categorize(text, "en")


def test_a_classifier_of_version_1():
    install("classifier-1")
    classifier = Classifier()
    best = classifier.classify("bread in the oven").labels[0]
    assert (best.label, best.score) == ("Bread", pytest.approx(0.9956, abs=1e-3))
    classifier.extend("things", [Example(f"comet orbit telescope {n}", ("Sky",)) for n in range(3)])
    assert classifier.model("things").predict(["a comet", "an owl"]) == [("Sky",), ("Owls",)]


def test_a_linear_ranker_of_version_1(data_dir):
    install("wiki-1-blend")
    owls, ships, *_ = Categorizer().categorize("an owl at night near the harbour", filter=False).categories
    assert [(found.title, found.score) for found in (owls, ships)] == [("Owls", 0.5985), ("Things", 0.02193)]


@pytest.mark.parametrize("archive", ["wiki-1", "wiki-1-blend"])
def test_an_old_model_is_exported_as_it_was_stored(archive, tmp_path):
    install(archive)
    assert rubrique("models", "export", "en", tmp_path / "again.zip").returncode == 0
    with ZipFile(tmp_path / "again.zip") as again, ZipFile(STORED / f"{archive}.rubrique.zip") as first:
        assert (
            json.loads(again.read("rubrique.json"))["sha256"]
            == json.loads(first.read("rubrique.json"))["sha256"]
        )


def test_a_wiki_model_of_version_2_with_its_encoder():
    install("wiki-2")
    for synonym, title in (("vessel", "Ships"), ("raptor", "Owls")):
        answer = Categorizer().categorize(f"{synonym} {synonym} mast talon", "en", filter=False)
        assert answer.categories[0].title == title
    assert Categorizer().model("en").summary.encoder == "tiny"


def test_a_classifier_of_version_2():
    install("classifier-2")
    classifier = Classifier()
    classifier.extend("things", [Example(f"C++ compiler {n}", ("Code",)) for n in range(3)])
    assert classifier.model("things").predict(["ｏｗｌｓ", "C++"]) == [("Owls",), ("Code",)]
