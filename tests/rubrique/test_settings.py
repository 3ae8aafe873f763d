import tomllib

import pytest

from rubrique import InputError, Settings, load_settings
from tests.support import ROOT, written


def test_flags_beat_variables_which_beat_the_file(tmp_path, monkeypatch):
    config = written(tmp_path / "a.toml", b"\xef\xbb\xbfport = 1\nworkers = 2\nmin_articles = 3")
    monkeypatch.setenv("RUBRIQUE_PORT", "10")
    monkeypatch.setenv("RUBRIQUE_WORKERS", "20")
    settings = load_settings(config, port=100, workers=None)
    assert (settings.port, settings.workers, settings.min_articles) == (100, 20, 3)


@pytest.mark.parametrize(
    ("content", "named"),
    [(b"min_article = 3", "min_article "), (b"port = 'high'", "port = 'high'"), (b"port = = 1", "a.toml")],
)
def test_a_bad_file_is_refused_by_name(tmp_path, content, named):
    with pytest.raises(InputError, match=named):
        load_settings(written(tmp_path / "a.toml", content))


def test_an_unknown_variable_is_refused(monkeypatch):
    monkeypatch.setenv("RUBRIQUE_PROT", "1")
    with pytest.raises(InputError, match="RUBRIQUE_PROT"):
        load_settings()


def test_the_default_file_documents_every_setting_at_its_default(monkeypatch):
    monkeypatch.delenv("RUBRIQUE_ENCODER")
    text = (ROOT / "config" / "default.toml").read_text()
    assert tomllib.loads(text) == Settings().model_dump(exclude={"data_dir"}, exclude_none=True)
    assert [name for name, field in Settings.model_fields.items() if field.description not in text] == []


def test_the_paper_folds_leaves_and_uses_profiles():
    settings = load_settings(ROOT / "config" / "paper.toml")
    assert (settings.fold_leaves, settings.method) == (True, "profile")
