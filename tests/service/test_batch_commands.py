import csv
import io
import json
import os
import pickle
import pty
import signal
import subprocess
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import pytest

from rubrique import Classifier, ModelError, Recipe, Settings
from rubrique_ingest.wikipedia.job import ingest_dumps
from rubrique_service.cli.categorize_task import CategorizeTask
from tests.cluster import running_cluster
from tests.examples import made_up
from tests.support import COMMAND, ROOT, TOPICS, rubrique, topic_pages, written, xml_dump

PAGE = (
    f"<!doctype html><title>Today</title><nav>{'<a href=/>ship harbour anchor cargo</a> ' * 30}</nav>"
    f"<main><article><p>{'The owl has a feather and a talon. ' * 8}</p></article></main>"
)


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("batch")
    ingest_dumps([written(folder / "wiki.xml", xml_dump(topic_pages()))], Settings(data_dir=folder))
    Classifier(folder).train("things", made_up(), Recipe("terms"))
    return folder


@pytest.fixture(autouse=True)
def with_models(built, data_dir, monkeypatch):
    monkeypatch.setenv("RUBRIQUE_DATA_DIR", str(built))


def records(count):
    texts = list(TOPICS.values())
    return "".join(
        json.dumps({"id": n, "text": texts[n % 3] if n % 100 != 7 else ""}) + "\n" for n in range(count)
    )


@contextmanager
def started(*arguments, **streams):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE) | streams
    with subprocess.Popen([*COMMAND, *map(str, arguments)], cwd=ROOT, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def tell(process, text):
    process.stdin.write(text)
    process.stdin.flush()


def test_a_folder_of_saved_pages_into_a_file_of_its_own(tmp_path):
    written(tmp_path / "in/page.html", PAGE.encode())
    written(tmp_path / "in/page_files/logo.png", bytes(100))
    written(tmp_path / "in/scan.pdf", b"%PDF-1.7")
    written(tmp_path / "in/sub/more.jsonl", b'{"id": {"k": [1]}, "text": "ship \\ud800 anchor"}')
    with (tmp_path / "in/z.json").open("wb") as output:
        terminal, its_other_end = pty.openpty()
        with started(
            "categorize", tmp_path / "in", "--format", "json", stdout=output, stderr=its_other_end
        ) as job:
            os.close(its_other_end)
            shown = b""
            with suppress(OSError), os.fdopen(terminal, "rb", 0) as screen:
                while block := screen.read(1000):
                    shown += block
            assert job.wait() == 1
    page, scan, record = json.loads((tmp_path / "in/z.json").read_bytes())
    assert [category["title"] for category in page["categories"]][:1] == ["Owls"]
    assert "Ships" not in [category["title"] for category in page["categories"]]
    assert (set(scan), "damaged PDF" in scan["error"]) == ({"file", "error"}, True)
    assert (record["line"], record["id"], record["categories"][0]["title"]) == (1, {"k": [1]}, "Ships")
    assert b"3 texts, " in shown and b"2 of 3 texts were answered" in shown


def test_csv_keeps_users_text_as_text():
    ids = ["=1+1", " @SUM(A1)", "-2+3", "007", 12345678901234567890, 'é, "b"\nc', 42]
    lines = "".join(json.dumps({"id": id, "text": "owl talon"}) + "\n" for id in ids) + '{"text": ""}'
    done = rubrique("categorize", "--format", "csv", "--limit", 1, "--to", "fr", stdin=lines)
    assert done.stdout.startswith('\ufeff"file","line","id","language","rank","category","score","fr",')
    *rows, failed = csv.DictReader(io.StringIO(done.stdout[1:]))
    assert [row["id"] for row in rows] == [*(f"'{id}" for id in ids[:5]), ids[5], "42"]
    assert {(row["file"], row["category"], float(row["score"]) > 0) for row in rows} == {("-", "Owls", True)}
    assert (failed["line"], failed["category"], failed["error"]) == ("8", "", "The text is empty.")


def test_within_and_topics():
    text, options = "owl feather talon and ship anchor", ["categorize", "--no-filter", "--topics"]
    done = rubrique(*options, "--within", "Ships", "--format", "csv", stdin=text)
    rows = csv.DictReader(io.StringIO(done.stdout[1:]))
    assert [(row["category"], row["topics"]) for row in rows] == [("Ships", "Ships")]
    assert ["Share", "Topic"] in [line.split() for line in rubrique(*options, stdin=text).stdout.splitlines()]
    refused = rubrique(*options, "--within", "Whales", "--format", "jsonl", stdin=records(3))
    assert (refused.stdout, refused.stderr) == ("", "Error: 'en' has no category 'Whales'.\n")


def test_a_language_with_no_model_costs_only_its_own_text():
    german = (
        "Die Regierung hat gestern beschlossen, dass die Steuern im nächsten Jahr nicht erhöht werden sollen."
    )
    lines = "".join(json.dumps({"text": text}) + "\n" for text in (german, "owl talon"))
    done = rubrique("categorize", "--format", "json", stdin=lines)
    refused, answered = json.loads(done.stdout)
    assert ("German" in refused["error"], answered["categories"][0]["title"], done.returncode) == (
        True,
        "Owls",
        1,
    )


def test_classify_a_table_for_a_european_spreadsheet(tmp_path):
    table = written(tmp_path / "in/a.csv", b"id;text\r\nx;owl nest\r\ny;yeast dough\r\n")
    done = rubrique("classify", table.parent, "--format", "csv", "--decimal-comma", "--limit", 2)
    rows = list(csv.DictReader(io.StringIO(done.stdout[1:]), delimiter=";"))
    assert [(row["id"], row["label"]) for row in rows if row["rank"] == "1"] == [
        ("x", "Owls"),
        ("y", "Bread"),
    ]
    assert len(rows) == 4 and "." not in rows[0]["score"] and float(rows[0]["score"].replace(",", ".")) > 0.5


def test_json_is_printed_before_the_input_ends_and_ctrl_c_is_quiet():
    with started("classify", "--format", "json") as process:
        tell(process, records(1))
        assert [process.stdout.readline().strip() for _ in range(5)] == [
            "[",
            "{",
            '"file": "-",',
            '"line": 1,',
            '"id": 0,',
        ]
        process.send_signal(signal.SIGINT)
        assert (process.wait(60), process.stderr.read().strip()) == (130, "")


@pytest.mark.parametrize("format", ["table", "jsonl"])
def test_a_closed_pipe_is_quiet(format):
    with started("categorize", "--format", format) as process:
        tell(process, records(1))
        assert process.stdout.readline()
        process.stdout.close()
        with suppress(BrokenPipeError):
            tell(process, records(2))
        assert (process.wait(60), process.stderr.read()) == (1, "")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_one_line():
    with Path("/dev/full").open("wb") as full, started("models", stdout=full) as process:
        assert process.stderr.read() == "Error: Cannot write the output: No space left on device.\n"
        assert process.wait(60) == 1


def test_workers_and_a_cluster_that_loses_one_print_what_one_process_does(tmp_path):
    for number in range(60):
        written(tmp_path / f"in/{number}.html", PAGE.encode())
    arguments = ["categorize", tmp_path / "in", "-", "--format", "jsonl"]
    lines = records(900).splitlines(keepends=True)
    alone = rubrique(*arguments, stdin="".join(lines))
    assert [json.loads(line).get("id") for line in alone.stdout.splitlines()] == [None] * 60 + [*range(900)]
    assert rubrique(*arguments, "--workers", 2, stdin="".join(lines)).stdout == alone.stdout

    with running_cluster() as (address, workers):
        with started(*arguments, "--scheduler", address) as process:
            tell(process, "".join(lines[:450]))
            first = process.stdout.readline()
            workers[0].kill()  # The command waits for the rest of its input, so it cannot have ended.
            tell(process, "".join(lines[450:]))
            process.stdin.close()
            assert first + process.stdout.read() == alone.stdout
            assert (process.wait(60), process.stderr.read()) == (1, alone.stderr)
        refused = rubrique("categorize", "--scheduler", address, "--language", "fr", stdin="owl")
        assert (refused.stdout, refused.stderr) == ("", "Error: No model for 'fr'. The models are: en.\n")


def test_the_write_token_stays_off_the_cluster(built):
    question = CategorizeTask.of(Settings(data_dir=built, write_token="kept-on-this-machine"))
    assert b"kept-on" not in pickle.dumps(question)
    assert question("owl talon").categories[0].title == "Owls"


def test_a_worker_with_other_models_is_refused(built):
    question = CategorizeTask.of(Settings(data_dir=built))
    with pytest.raises(ModelError, match="does not have the same en in"):
        replace(question, models=(("en", "2001-01-15T00:00:00+00:00"),))("owl")
