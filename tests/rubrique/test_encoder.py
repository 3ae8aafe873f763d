"""Models that are built with a sentence encoder."""

import json
import shutil
from pathlib import Path

import pytest

from rubrique import Categorizer, InputError, Settings
from rubrique.embeddings.fetching import chosen_encoder
from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.encoders import export_bert, tiny_encoder
from tests.support import rubrique, topic_pages, written, xml_dump

pytest.importorskip("onnxruntime", reason="ONNX Runtime has no build for this Python")
UNREACHABLE = {"HF_ENDPOINT": "http://127.0.0.1:9", "HF_HUB_OFFLINE": "1"}


def from_hub(encoder, *files):
    from huggingface_hub import snapshot_download

    repository, _, revision = encoder.partition("@")
    try:
        return Path(snapshot_download(repository, revision=revision, allow_patterns=list(files)))
    except OSError as error:
        pytest.skip(f"Hugging Face cannot be reached: {error}")


def titles(answer):
    return [category.title for category in answer.categories]


@pytest.fixture
def dump(tmp_path):
    return written(tmp_path / "enwiki-20200203-pages-articles.xml", xml_dump(topic_pages()))


@pytest.fixture(scope="module")
def simple_dir(wikis, tmp_path_factory):
    from_hub(chosen_encoder("auto", "en"), "config.json")
    folder = tmp_path_factory.mktemp("simple")
    ingest_dumps([wikis / "simple2007"], Settings(data_dir=folder, encoder="auto"))
    return folder


@pytest.mark.parametrize("method", ["ranked", "encoder"])
def test_an_exported_model_knows_synonyms_without_its_source_or_a_network(method, dump, tmp_path):
    encoder = tiny_encoder(tmp_path / "my-encoder")
    assert "The encoder is my-encoder." in rubrique("ingest", dump, "--encoder", encoder).stdout
    assert "encoder my-encoder" in rubrique("models").stdout
    rubrique("models", "export", "en", tmp_path / "en.zip")
    shutil.rmtree(encoder)
    elsewhere = UNREACHABLE | {"RUBRIQUE_DATA_DIR": str(tmp_path / "elsewhere")}
    rubrique("models", "import", tmp_path / "en.zip", **elsewhere)
    for synonym, expected in (("vessel", "Ships"), ("raptor", "Owls")):
        options = ("--language", "en", "--no-filter", "--format", "json", "--method", method)
        done = rubrique("categorize", *options, stdin=f"{synonym} {synonym} mast talon", **elsewhere)
        assert f'"title": "{expected}"' == done.stdout[done.stdout.index('"title"') :].partition(",")[0]


def without(name):
    return lambda folder: (folder / name).unlink()


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (without("model.onnx"), "It has no model.onnx"),
        (without("tokenizer.json"), "It has no tokenizer.json"),
        (lambda folder: written(folder / "model.onnx", b"not a network"), "Cannot load the encoder"),
        (lambda folder: written(folder / "tokenizer.json", b"{"), "tokenizer.json"),
    ],
)
def test_the_build_goes_on_without_a_bad_encoder(spoil, cause, dump, tmp_path):
    spoil(encoder := tiny_encoder(tmp_path / "encoder"))
    _, manifest = ingest_dumps([dump], Settings(encoder=str(encoder)))
    assert manifest["encoder"] is None and cause in manifest["notes"][-1]
    assert titles(Categorizer().categorize("flour and yeast"))[0] == "Bread"
    with pytest.raises(InputError, match="built without an encoder"):
        Categorizer().categorize("flour and yeast", method="encoder")


def test_the_build_goes_on_without_the_hub(dump, tmp_path):
    done = rubrique("ingest", dump, "--encoder", "auto", HF_HOME=str(tmp_path / "empty"), **UNREACHABLE)
    assert done.returncode == 0 and "Built without the encoder Xenova/all-MiniLM-L6-v2" in done.stdout
    assert "no encoder (it could not be had)" in rubrique("models").stdout


def test_the_multilingual_encoder_knows_words_that_the_wiki_lacks(tmp_path):
    source = from_hub(chosen_encoder("auto", "fr"), "config.json", "tokenizer.json", "model.safetensors")
    encoder = export_bert(source, tmp_path / "multilingual")
    settings = Settings(min_articles=3, min_term_count=1, encoder=str(encoder))
    name, manifest = ingest_dumps([sample_dump("sample-fr")], settings)
    assert manifest["encoder"] == "multilingual"
    text = "Une grande pianiste et un violoniste, virtuoses de Chopin."
    for method in ("ranked", "encoder"):
        found = titles(Categorizer().categorize(text, name, limit=3, filter=False, method=method))
        assert "Musique" in found, (method, found)


def test_real_texts(simple_dir, wikis):
    """The shipped networks have seen these, so this guards against faults. The benchmark cross-validates."""
    texts = wikis / "simple2007/real-text.jsonl"
    done = rubrique("evaluate", "model", texts, "--format", "json", RUBRIQUE_DATA_DIR=str(simple_dir))
    scores = json.loads(done.stdout)["scores"]
    first = {method: own["first acceptable"] for method, own in scores.items()}
    assert first["encoder"] > 0.83 and first["ranked"] > 0.8 > 0.7 > first["filing"]
    default = scores["ranked"]
    assert default["precision"] > 0.7 and default["categories a text"] > 2.5 and default["empty"] < 0.05


def test_a_sure_answer_brings_its_field(simple_dir):
    text = "Doctors say a new vaccine protects children against measles, a disease caused by a virus."
    answer = Categorizer(simple_dir).categorize(text)
    assert ("Diseases", "Infectious diseases") in [(edge.parent, edge.child) for edge in answer.edges]
    assert not [title for title in titles(answer) if " by " in title]


@pytest.mark.parametrize(
    "text",
    ["xqzt vbnmk wrrp zzkl qwfp", "asdf qwer zxcv hjkl uiop lkjh mnbv water", "\ud800 ☃☃ ∮∮"],
)
def test_gibberish_gets_nothing(text, simple_dir):
    assert titles(Categorizer(simple_dir).categorize(text, "simple")) == []


def test_a_shorter_answer_is_the_start_of_a_longer_one(simple_dir, wikis):
    categorizer = Categorizer(simple_dir)
    for line in (wikis / "simple2007/real-text.jsonl").read_bytes().splitlines()[::12]:
        text = json.loads(line)["text"]
        longest = categorizer.categorize(text, "simple", limit=100, filter=False).categories
        assert len(longest) > 40 and longest == sorted(longest, key=lambda each: -each.score)
        for limit in (1, 10, 45):
            shorter = categorizer.categorize(text, "simple", limit=limit, filter=False).categories
            assert shorter == longest[:limit]
