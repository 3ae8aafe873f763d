"""The docs' examples run, their links lead somewhere, and they leave no command, route or setting out."""

import gzip
import json
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

from rubrique import Classifier, Recipe, Settings
from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.job import ingest_dumps
from rubrique_service.cli import app
from tests.examples import made_up
from tests.mirror import running_mirror
from tests.support import COMMAND, ROOT, TOPICS, running_server, topic_pages, written, xml_dump

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
TEXT = "The central bank raised interest rates to curb inflation."
TOKEN = "a-token-for-these-tests"
# Those that install, serve for ever, or need a cluster have tests of their own.
_EXAMPLE = re.compile(r"(?!.*(?: serve\b|--scheduler))(?:curl |(?:echo .*\| |\w+=\S+ )?rubrique )")


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.S)


def examples(page):
    script = "".join(blocks(page, "sh")).replace("\\\n", "").replace("[\n", "[").replace(".venv/bin/", "")
    return [line.partition("| dot ")[0] for line in script.splitlines() if _EXAMPLE.match(line)]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    """A user's folder, with every file and model that the examples name."""
    folder = tmp_path_factory.mktemp("home")
    for code in ("en", "fr"):
        settings = Settings(data_dir=folder / "data", min_articles=3, min_term_count=1)
        ingest_dumps([sample_dump(f"sample-{code}")], settings, name=code)
    Classifier(folder / "data").train("tickets", made_up(), Recipe("terms"))
    table = "text,label\n" + "".join(f"{each.text},{each.labels[0]}\n" for each in made_up())
    french = topic_pages(dict(zip(("Sport", "Sportif", "Naissance en 1994"), TOPICS.values(), strict=True)))
    files = {
        **dict.fromkeys(["articles.csv", "more-articles.csv"], table.encode()),
        **dict.fromkeys(["report.txt", "note.txt"], TEXT.encode()),
        **dict.fromkeys(["page.html", "saved-pages/a.html"], f"<html><p>{TEXT}</p></html>".encode()),
        "inbox.csv": b"Ticket,Description\n1,An owl\n",
        "news.jsonl.gz": gzip.compress(json.dumps({"text": TEXT}).encode()),
        "dumps/simplewiki-20270101/a.xml": xml_dump(topic_pages(), code="simple"),
        "dumps/frwiki-20270101/a.xml": xml_dump(french, code="fr"),
        "bin/rubrique": f'#!/bin/sh\nexec {shlex.join(COMMAND)} "$@"'.encode(),
    }
    for name, content in files.items():
        written(folder / name, content)
    (folder / "bin/rubrique").chmod(0o755)
    shutil.copytree(ROOT / "config", folder / "config")
    return folder


@pytest.fixture(scope="module")
def surroundings(home, fresh_server, tmp_path_factory):
    """A server and a mirror on loopback, in place of the examples' own."""
    served = shutil.copytree(fresh_server.data_dir, tmp_path_factory.mktemp("docs") / "data")
    with pytest.MonkeyPatch.context() as patch, running_mirror() as mirror:
        patch.setenv("RUBRIQUE_WRITE_TOKEN", TOKEN)
        mirror.publish("20270101")
        mirror.files = {
            path.replace("enwiki", "simplewiki"): data.replace(b"enwiki", b"simplewiki")
            if "status" in path
            else data
            for path, data in mirror.files.items()
        }
        with running_server(served) as server:
            yield server.client.base_url.netloc.decode(), mirror.address


@pytest.mark.skipif(not shutil.which("curl"), reason="curl is not on PATH")
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page)], ids=lambda page: page.name)
def test_the_shell_examples(page, home, surroundings, tmp_path):
    folder, (server, mirror) = shutil.copytree(home, tmp_path / "home"), surroundings
    environment = os.environ | {
        "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT),
        "RUBRIQUE_DATA_DIR": str(folder / "data"),
        "RUBRIQUE_MIRROR": mirror,
        "RUBRIQUE_WRITE_TOKEN": TOKEN,
        "no_proxy": "127.0.0.1",
    }
    for example in examples(page):
        line = example.replace("localhost:8000", server).replace("curl ", "curl --fail-with-body ")
        done = subprocess.run(line, shell=True, cwd=folder, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, (example, done.stdout, done.stderr)


def test_the_python_examples(fresh_server, data_dir):
    shutil.copytree(fresh_server.data_dir, data_dir)
    script = "".join(blocks(ROOT / "docs/api.md", "python"))
    done = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    assert "Central banks" in done.stdout and "sport" in done.stdout


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"(?m)^#+ (.*)", target.read_text())
            assert anchor in [re.sub(r"[^\w-]", "", title.lower().replace(" ", "-")) for title in headings]


def test_every_setting_is_listed_with_its_default():
    page = (ROOT / "docs/settings.md").read_text()
    for name, field in Settings.model_fields.items():
        [row] = re.findall(rf"\| `{name}` \| (.*) \| {re.escape(field.description)} \|", page)
        assert name == "data_dir" or row == (
            "none" if field.default is None else f"`{json.dumps(field.default)}`"
        )


def test_every_command_and_route_is_listed(fresh_server):
    commands, routes = ((ROOT / f"docs/{name}.md").read_text() for name in ("commands", "api"))
    names = [each.callback.__name__ for each in app.registered_commands] + [
        each.name for each in app.registered_groups
    ]
    assert [name for name in names if f"| `rubrique {name} " not in commands] == []
    assert [
        path for path in fresh_server.client.get("/openapi.json").json()["paths"] if f"{path}`" not in routes
    ] == []
