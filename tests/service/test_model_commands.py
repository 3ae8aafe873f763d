import hashlib
import json
import shutil
import zipfile

import pytest
from typer.testing import CliRunner

from rubrique import Categorizer, Classifier, InputError, ModelError, NotFoundError, Recipe, Settings
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique_ingest.wikipedia.job import ingest_dumps
from rubrique_service.cli import app
from tests.examples import made_up
from tests.support import topic_pages, written, xml_dump


def models(*arguments):
    return CliRunner().invoke(app, ["models", *map(str, arguments)], catch_exceptions=False)


@pytest.fixture(scope="module")
def elsewhere(tmp_path_factory):
    """Another machine's data folder, with a wiki model that it exported, and a classifier."""
    folder = tmp_path_factory.mktemp("elsewhere")
    ingest_dumps([written(folder / "wiki.xml", xml_dump(topic_pages()))], Settings(data_dir=folder))
    Classifier(folder).train("things", made_up(), Recipe("terms"))
    written(folder / "wikis/en/build-abandoned/secret", b"left by a killed job")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("RUBRIQUE_DATA_DIR", str(folder))
        for name in ("en", "things"):
            models("export", name, folder)
    return folder


def test_imported_models_answer_as_the_exported_ones(elsewhere):
    models("import", elsewhere / "en.rubrique.zip")
    models("import", elsewhere / "things.rubrique.zip", "--name", "stuff")
    assert Categorizer().categorize("owl nest") == Categorizer(elsewhere).categorize("owl nest")
    assert Classifier().classify("owl", "stuff").labels == Classifier(elsewhere).classify("owl").labels
    assert Classifier().extend("stuff", made_up(each=1)).counts["examples"] == 63
    listed = json.loads(models("--format", "json").stdout)
    assert [(model["name"], model["kind"]) for model in listed] == [("en", "wiki"), ("stuff", "classifier")]
    with zipfile.ZipFile(elsewhere / "en.rubrique.zip") as archive:
        assert len(archive.namelist()) == len(Registry(elsewhere, WIKI).stored("en").files()) + 1


def a_file(members):
    return max(members, key=lambda name: (name.endswith(".npy"), name))


def listed(name, content):
    """A member with the right checksum."""

    def change(members, contents):
        members[name or a_file(members)] = content
        contents["sha256"][name or a_file(members)] = hashlib.sha256(content).hexdigest()

    return change


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (listed("model/../../outside", b"x"), "'model/../../outside' is not a file in the model's folder"),
        (listed("/model/outside", b"x"), "'/model/outside' is not a file in"),
        (listed("model/a\\..\\..\\outside", b"x"), "outside' is not a file in"),
        (listed("model/zeros", bytes(30_000_000)), "over 100 times its size"),
        (listed(None, b"no array"), "cannot open its model"),
        (lambda members, _: members.update({a_file(members): b"x"}), r"\.npy' is damaged \(its checksum"),
        (lambda members, _: members.pop(a_file(members)), r"\.npy' is missing"),
        (
            lambda members, _: members.update({"model/extra": b""}),
            "'model/extra' is missing, or has no check",
        ),
        (lambda _, contents: contents.update(archive_version=2, sha256=None), "archive version 2"),
        (lambda _, contents: contents["manifest"].update(format_version=99), "format version 99"),
        (lambda _, contents: contents.update(name="../outside"), "cannot name a model"),
        (lambda _, contents: contents.update(kind="tagger"), "holds a 'tagger'"),
        (lambda _, contents: contents.pop("manifest"), "'rubrique.json' is damaged"),
    ],
)
def test_a_refused_archive_leaves_the_previous_model(elsewhere, data_dir, tmp_path, change, cause):
    models("import", elsewhere / "en.rubrique.zip")
    before = sorted(data_dir.rglob("*"))
    with zipfile.ZipFile(elsewhere / "en.rubrique.zip") as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    change(members, contents := json.loads(members.pop("rubrique.json")))
    with zipfile.ZipFile(tmp_path / "bad.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in (members | {"rubrique.json": json.dumps(contents)}).items():
            archive.writestr(name, content)
    with pytest.raises((InputError, ModelError), match=cause):
        models("import", tmp_path / "bad.zip")
    assert (sorted(data_dir.rglob("*")), list(tmp_path.rglob("outside"))) == (before, [])
    assert Categorizer().categorize("owl nest").categories[0].title == "Owls"


def test_a_file_that_was_cut_or_garbled_on_its_way(elsewhere, tmp_path):
    whole = (elsewhere / "en.rubrique.zip").read_bytes()
    with pytest.raises(InputError, match="cut short"):
        models("import", written(tmp_path / "cut.zip", whole[:-500]))
    with pytest.raises(InputError, match=r"member 'model/.*' is damaged"):
        models("import", written(tmp_path / "garbled.zip", whole[:110] + bytes(20) + whole[130:]))
    with pytest.raises(InputError, match="not made by"):
        models("import", shutil.make_archive(tmp_path / "other", "zip", elsewhere / "wikis"))
    assert Categorizer().models() == []


def test_export_replaces_no_file_unasked_and_vouches_for_no_damage(elsewhere, data_dir, tmp_path):
    models("import", elsewhere / "en.rubrique.zip")
    notes = written(tmp_path / "notes", b"mine")
    with pytest.raises(InputError, match="--force"):
        models("export", "en", notes)
    with pytest.raises(ModelError, match="No such file"):
        models("export", "en", tmp_path / "no/folder.zip")
    next(data_dir.rglob("*.npy")).unlink()
    with pytest.raises(ModelError, match="damaged"):
        models("export", "en", notes, "--force")
    assert notes.read_bytes() == b"mine"


def test_remove_asks_which_when_a_name_is_shared(elsewhere):
    models("import", elsewhere / "en.rubrique.zip")
    models("import", elsewhere / "things.rubrique.zip", "--name", "en")
    with pytest.raises(InputError, match="Give --kind"):
        models("remove", "en")
    models("remove", "en", "--kind", "wiki")
    assert (Categorizer().models(), Classifier().models()) == ([], ["en"])
    with pytest.raises(NotFoundError, match="There are: en"):
        models("remove", "fr")


def test_a_settings_file_counts_before_the_verb_too(elsewhere, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "default"))
    monkeypatch.delenv("RUBRIQUE_DATA_DIR")
    config = written(tmp_path / "a.toml", f"data_dir = '{elsewhere}'".encode())
    models("--config", config, "export", "things", tmp_path / "things.zip")
    assert zipfile.is_zipfile(tmp_path / "things.zip")
