"""The commands print the same on both bindings, whichever built the model."""

import json
from importlib.util import find_spec

import pytest

from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.dumps.site import ARTICLE
from rubrique_ingest.wikipedia.dumps.xml import read_pages, read_site
from tests.support import rubrique, written

pytestmark = pytest.mark.skipif(not find_spec("lucene"), reason="no PyLucene: see docs/deployment.md")


def article_files(dump, folder):
    pages = read_pages(dump, read_site(dump), lambda position: None)
    texts = [page.text for page in pages if page.namespace == ARTICLE and not page.is_redirect]
    spread = texts[:: 1 + len(texts) // 300]
    return [written(folder / f"{number}.txt", text.encode()) for number, text in enumerate(spread)]


def answers(binding, *arguments, **environment):
    done = rubrique(*arguments, "--format", "jsonl", RUBRIQUE_BINDING=binding, **environment)
    assert done.returncode == 0, done.stderr
    # Only PyLucene's JVM has this module, and says so.
    assert ("jdk.incubator.vector" in done.stderr) == (binding == "pylucene")
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_a_real_model_built_on_jpype(wikis, scots_dir, tmp_path):
    files = article_files(next((wikis / "sco").glob("*.xml*")), tmp_path)
    command = ["categorize", "--language", "sco", "--no-filter", *files]
    on_jpype = answers("jpype", *command, RUBRIQUE_DATA_DIR=str(scots_dir))
    assert sum(len(answer["categories"]) == 10 for answer in on_jpype) > 250
    assert answers("pylucene", *command, RUBRIQUE_DATA_DIR=str(scots_dir)) == on_jpype


@pytest.mark.parametrize(("command", "field"), [("categorize", "categories"), ("classify", "labels")])
def test_the_samples_built_on_pylucene(tmp_path, command, field):
    files = article_files(sample_dump("sample-en"), tmp_path)
    on_pylucene = answers("pylucene", command, *files)
    assert sum(bool(answer[field]) for answer in on_pylucene) > 100
    assert answers("jpype", command, *files) == on_pylucene
