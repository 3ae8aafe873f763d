import weakref

import pytest

from rubrique import InputError, ModelError, NotFoundError
from rubrique.store import OpenModels, Shelf


def publish(shelf, content):
    with shelf.building("m") as build:
        (build.folder / "file").write_text(content)


def served(models):
    return models.get("m", models.shelf.versions()["m"])


@pytest.fixture
def models(tmp_path):
    return OpenModels(Shelf(tmp_path / "shelf", 1), lambda name, build: (build.folder / "file").read_text())


def test_a_new_build_replaces_the_old_one_and_is_picked_up(models):
    for content in ("old", "new"):
        publish(models.shelf, content)
        assert served(models) == content
    assert len(list(models.shelf.root.glob("m/build-*"))) == 1


def test_a_failed_build_leaves_the_old_one(models):
    publish(models.shelf, "old")
    with pytest.raises(ModelError, match="No space"), models.shelf.building("m") as build:
        (build.folder / "file").write_text("half")
        raise OSError("No space left on device")
    assert (served(models), build.folder.exists()) == ("old", False)


def test_two_jobs_cannot_build_one_model(models):
    with models.shelf.building("m"), pytest.raises(ModelError, match="Another job"):
        publish(models.shelf, "second")


@pytest.mark.parametrize("name", ["", "..", "../x", "a/b", "a\\b", ".hidden", "x" * 65])
def test_a_name_cannot_leave_the_shelf(models, name):
    with pytest.raises(InputError, match="cannot name a model"), models.shelf.building(name):
        pass


def test_a_newer_format_is_refused_by_name(models):
    publish(Shelf(models.shelf.root, 2), "future")
    with pytest.raises(ModelError, match="format version 2"):
        served(models)


def test_a_removed_model_leaves_nothing_and_can_be_built_again(models):
    publish(models.shelf, "old")
    models.shelf.remove("m")
    assert list(models.shelf.root.iterdir()) == []
    with pytest.raises(NotFoundError, match="nothing named 'm'"):
        models.shelf.remove("m")
    publish(models.shelf, "new")
    assert served(models) == "new"


def test_removal_waits_for_no_build_and_stays_on_the_shelf(models):
    publish(models.shelf, "old")
    with pytest.raises(InputError, match="cannot name a model"):
        models.shelf.remove("../shelf/m")
    with models.shelf.building("m"), pytest.raises(ModelError, match="Another job"):
        models.shelf.remove("m")


def test_a_deleted_model_is_let_go(tmp_path):
    models = OpenModels(Shelf(tmp_path, 1), lambda name, build: {name})
    publish(models.shelf, "old")
    opened = weakref.ref(served(models))
    assert opened() == {"m"}
    models.shelf.remove("m")
    assert (models.versions(), opened()) == ({}, None)
