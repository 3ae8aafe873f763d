import json
import subprocess
import sys
from importlib.metadata import version

import pytest

from rubrique_service.cli.terminal import print_table
from tests.support import ROOT, rubrique, topic_pages, written, xml_dump

TRICKY = 'Owls "and" \\ &amp'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cli")
    topics = {TRICKY: "owl feather night talon", "Cafés": "café crème terrasse thé"}
    pages = [(title, text.replace("&amp", "&amp;amp")) for title, text in topic_pages(topics)]
    pages[-1] = (pages[-1][0], pages[-1][1] + "[[de:Kategorie:Café]]")
    dump = written(folder / "dumps/wiki.xml", xml_dump(pages))
    return folder, rubrique("ingest", dump.parent, "--name", "mine", RUBRIQUE_DATA_DIR=str(folder))


@pytest.fixture
def with_model(built, monkeypatch):
    monkeypatch.setenv("RUBRIQUE_DATA_DIR", str(built[0]))


def test_ingest_shows_its_stages_counts_and_what_is_missing(built):
    done = built[1]
    assert (done.returncode, "Reading pages" in done.stderr, "WARNING" in done.stderr) == (0, True, False)
    assert ["Articles", "24"] in [line.split() for line in done.stdout.splitlines()]
    assert "No langlinks table" in done.stdout


def test_models_lists_it(with_model):
    assert "enwiki-20200203: 3 categories, 24 articles" in rubrique("models").stdout
    assert [model["name"] for model in json.loads(rubrique("models", "--format", "json").stdout)] == ["mine"]


def test_standard_input_gives_a_table_with_translations(with_model):
    lines = rubrique("categorize", "--to", "fr,de", stdin="café crème").stdout.splitlines()
    assert lines[1].split() == ["Score", "Category", "fr", "de", "Terms"]
    assert lines[2].split()[1:3] == ["Cafés", "Café"]


def test_encodings_agree_and_a_bad_file_costs_only_its_own_answer(with_model, tmp_path):
    text = "Un café crème, puis un thé, à la terrasse d'un café près de la forêt.\r\n"
    files = [
        written(tmp_path / name, text.encode(name)) for name in ("utf-8", "utf-8-sig", "utf-16", "cp1252")
    ]
    done = rubrique(
        "categorize", written(tmp_path / "empty", b""), tmp_path / "gone", *files, "--format", "jsonl"
    )
    empty, _, *records = [json.loads(line) for line in done.stdout.splitlines()]
    assert empty == {"file": str(tmp_path / "empty"), "error": "The text is empty."}
    assert [record.pop("file") for record in records] == list(map(str, files))
    assert records == [records[0]] * 4
    assert (done.returncode, "empty: The text is empty" in done.stderr, "gone: No such" in done.stderr) == (
        1,
        True,
        True,
    )


def test_dot_quotes_titles(with_model):
    graph = rubrique("categorize", "--format", "dot", "--no-filter", stdin="owl").stdout
    assert r'"Things" -> "Owls \"and\" \\ &amp;amp";' in graph


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["categorize", "--language", "fr"], "The models are: mine"),
        (["categorize", "--format", "csv", "--limit", "0"], "The limit must be"),
        (["categorize", "--method", "x"], "'filing' or 'profile'"),
        (["ingest", "nowhere.xml"], "nowhere.xml: no such file"),
        (["serve", "--config", "nowhere.toml"], "nowhere.toml"),
    ],
)
def test_an_error_is_one_line(with_model, arguments, message):
    done = rubrique(*arguments, stdin="owl")
    assert (done.returncode, len(done.stderr.splitlines()), done.stdout) == (1, 1, "")
    assert message in done.stderr


def test_evaluate_model_takes_labels_as_users_write_them(with_model, tmp_path):
    labels = ["Cafés", "category:cafés", "Things", "Unheard of"]
    lines = "".join(json.dumps({"text": "café crème", "labels": [label]}) + "\n" for label in labels)
    done = rubrique("evaluate", "model", written(tmp_path / "a.jsonl", lines.encode()), "--format", "json")
    report = json.loads(done.stdout)
    assert (report["texts"], report["unanswerable"]) == (3, 1)
    assert report["scores"]["ranked"]["P@1"] == pytest.approx(2 / 3)


def test_evaluate_dump(built):
    done = rubrique("evaluate", "dump", built[0] / "dumps", "--folds", 2, "--min-articles", 2)
    assert ["hit@10", "1.000", "1.000", "1.000"] in [line.split() for line in done.stdout.splitlines()]


def test_the_version():
    assert rubrique("--version").stdout == f"rubrique {version('rubrique')}\n"


def test_a_text_with_no_category_keeps_its_language_and_gets_advice(with_model):
    done = rubrique("categorize", "--format", "csv", stdin="zzqx")
    assert done.stdout.splitlines()[1] == '"-","","","mine"' + ',""' * 7
    assert (done.returncode, "--no-filter" in done.stderr) == (0, True)


def test_columns_line_up_in_any_script_and_hold_no_escape(capsys):
    print_table(["Name", "N"], [["東京", 1], ["a\x1b[2Jbc", 22]], "Title")
    assert capsys.readouterr().out == "Title\nName     N\n東京     1\na [2Jbc  22\n"


def test_help_loads_nothing_heavy():
    code = (
        "import sys, rubrique_service.cli; print(*{'numpy', 'jpype', 'pydantic', 'rich'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True) == "\n"


def test_categorizing_loads_no_library_that_only_building_needs(with_model):
    rubrique("categorize", stdin="owl")  # Fills Numba's cache, if it was empty.
    imports = rubrique("categorize", "--format", "json", stdin="owl", PYTHONPROFILEIMPORTTIME="1").stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "numba" in loaded
    assert not loaded & {
        "scipy.linalg",
        "scipy.sparse",
        "sklearn",
        "sqlalchemy",
        "networkx",
        "fastapi",
        "rich",
    }
