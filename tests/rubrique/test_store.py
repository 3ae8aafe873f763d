import weakref

import pytest

from rubrique import InputError, ModelError, NotFoundError
from rubrique.store.kinds import Kind
from rubrique.store.registry import ModelCache, Registry


def add_colour(build):
    build.manifest["colour"] = "red"
    build.migrated_files["file"] = (build.folder / "file").read_bytes().upper()


KIND = Kind("thing", "registry", "samples")
NEXT_KIND = Kind("thing", "registry", "samples", (add_colour,))


def publish(registry, content):
    with registry.building("m") as build:
        (build.folder / "file").write_text(content)


def served(models):
    return models.get("m", models.registry.versions()["m"])


@pytest.fixture
def models(tmp_path):
    return ModelCache(Registry(tmp_path, KIND), lambda name, build: (build.folder / "file").read_text())


def test_a_new_build_replaces_the_old_one_and_is_picked_up(models):
    for content in ("old", "new"):
        publish(models.registry, content)
        assert served(models) == content
    assert len(list(models.registry.root.glob("m/build-*"))) == 1


def test_a_failed_build_leaves_the_old_one(models):
    publish(models.registry, "old")
    with pytest.raises(ModelError, match="No space"), models.registry.building("m") as build:
        (build.folder / "file").write_text("half")
        raise OSError("No space left on device")
    assert (served(models), build.folder.exists()) == ("old", False)


def test_two_jobs_cannot_build_one_model(models):
    with models.registry.building("m"), pytest.raises(ModelError, match="Another job"):
        publish(models.registry, "second")


@pytest.mark.parametrize("name", ["", "..", "../x", "a/b", "a\\b", ".hidden", "x" * 65])
def test_a_name_cannot_leave_the_shelf(models, name):
    with pytest.raises(InputError, match="cannot name a model"), models.registry.building(name):
        pass


def test_a_newer_format_is_refused_by_name(models):
    publish(Registry(models.registry.root.parent, NEXT_KIND), "future")
    with pytest.raises(ModelError, match="format version 2"):
        served(models)


def test_an_older_format_is_migrated_and_its_files_are_left_as_they_are(models, tmp_path):
    def opened(name, build):
        with build.open("file") as file:
            return build.manifest["colour"], file.read()

    publish(models.registry, "old")
    assert served(ModelCache(Registry(tmp_path, NEXT_KIND), opened)) == ("red", b"OLD")
    assert served(models) == "old"


def test_a_removed_model_leaves_nothing_and_can_be_built_again(models):
    publish(models.registry, "old")
    models.registry.remove("m")
    assert list(models.registry.root.iterdir()) == []
    with pytest.raises(NotFoundError, match="nothing named 'm'"):
        models.registry.remove("m")
    publish(models.registry, "new")
    assert served(models) == "new"


def test_removal_waits_for_no_build_and_stays_on_the_shelf(models):
    publish(models.registry, "old")
    with pytest.raises(InputError, match="cannot name a model"):
        models.registry.remove("../registry/m")
    with models.registry.building("m"), pytest.raises(ModelError, match="Another job"):
        models.registry.remove("m")


def test_a_deleted_model_is_let_go(tmp_path):
    models = ModelCache(Registry(tmp_path, KIND), lambda name, build: {name})
    publish(models.registry, "old")
    opened = weakref.ref(served(models))
    assert opened() == {"m"}
    models.registry.remove("m")
    assert (models.versions(), opened()) == ({}, None)
