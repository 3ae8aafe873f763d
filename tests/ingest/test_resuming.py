import json
import os
import shutil
import signal
import subprocess
import sys
import time

import psutil
import pytest

from rubrique import Categorizer, InputError, Settings
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.cluster import running_cluster
from tests.ingest import french_wiki
from tests.support import COMMAND, ROOT, SCOTS_BIRDS, rubrique, topic_pages, written, xml_dump

STAGES = [
    "categorylinks", "langlinks", "linktarget", "page", "page_props", "xml", "links", "terms", "vectors",
    "graph", "articles", "ranker",
]  # fmt: skip
# The real command, which kills itself once a stage has written its files but before it is marked finished.
DYING = """
import os, pathlib, sys
from rubrique_service.cli import main
stage = sys.argv.pop(1)
def dying(move, name):
    return lambda path, target: os.kill(os.getpid(), 9) if path.name == name else move(path, target)
pathlib.Path.rename = dying(pathlib.Path.rename, f"{stage}-unfinished")
pathlib.Path.replace = dying(pathlib.Path.replace, stage)
main()
"""
TEXTS = ["mot3x1 mot3x5 commun", "mot20x1 mot21x2 mot20x3 mot7x7"]


def answers(data_dir, name="fr", texts=TEXTS):
    return [Categorizer(data_dir).categorize(text, name, filter=False, limit=30) for text in texts]


def test_a_job_killed_in_each_stage_resumes_and_gives_the_same_answers(tmp_path, data_dir):
    dump = french_wiki.write(tmp_path / "dump")
    ingest_dumps([dump], Settings(data_dir=tmp_path / "unbroken"))
    for number, stage in enumerate([*STAGES[:-1], "index", "ranker"]):
        for finished_beside in data_dir.glob(f"work/fr/{stage}-*"):  # The last two stages run at once.
            shutil.rmtree(finished_beside)
        killed = subprocess.run(
            [sys.executable, "-c", DYING, stage, "ingest", dump], cwd=ROOT, capture_output=True
        )
        assert killed.returncode == -signal.SIGKILL, killed.stderr
        finished = {
            path.parent.name.split("-")[0] for path in data_dir.glob("work/fr/*-[0-9a-f]*/report.json")
        }
        assert finished >= set(STAGES[: min(number, len(STAGES) - 1)])
    manifest = json.loads(rubrique("ingest", dump, "--format", "json").stdout)
    assert (set(manifest["reused_stages"]) - {"index"}, manifest["ranker"]) == (set(STAGES[:-1]), "trained")
    assert answers(data_dir) == answers(tmp_path / "unbroken")
    switching = [sys.executable, "-c", DYING, "manifest.json", "ingest", dump, "--min-articles", "99"]
    assert subprocess.run(switching, cwd=ROOT).returncode == -signal.SIGKILL
    assert answers(data_dir) == answers(tmp_path / "unbroken")
    ingest_dumps([dump], Settings())
    assert len(list(data_dir.glob("wikis/fr/build-*"))) == 1


def test_pruning_again_reads_no_dump_but_a_changed_file_is_read(tmp_path):
    dump, started = written(tmp_path / "a.xml", xml_dump(topic_pages())), []

    def kept(**settings):
        started.clear()
        progress = lambda stage, total: started.append(stage) or (lambda done: None)  # noqa: E731
        return ingest_dumps([dump], Settings(**settings), progress=progress)[1]["counts"]["categories_kept"]

    assert (kept(), "Reading pages" in started) == (4, True)
    assert (kept(min_articles=20), "Reading pages" in started) == (1, False)
    written(dump, xml_dump(topic_pages(each=30)))
    assert (kept(min_articles=20), "Reading pages" in started) == (4, True)


def test_a_second_job_on_one_model_is_refused_and_the_first_ends_well(tmp_path, data_dir):
    dump, refusals = written(tmp_path / "a.xml", xml_dump(topic_pages())), []

    def progress(stage, total):
        if stage == "Counting terms":
            refusals.append(rubrique("ingest", dump, "--min-articles", 20).stderr)
        return lambda done: None

    ingest_dumps([dump], Settings(), progress=progress)
    assert "Another job is building 'en'" in refusals[0]
    assert answers(data_dir, "en", ["owl"])[0].categories[0].title == "Owls"


def test_the_memory_setting_and_odd_folder_names_change_no_answer(tmp_path, data_dir, monkeypatch):
    dump = french_wiki.write(tmp_path / "dump")
    ingest_dumps([dump], Settings())
    monkeypatch.setattr("rubrique.categorizer.training.vectors._WORDS_PER_BATCH", 400)
    monkeypatch.setattr("rubrique.arrays.row_file._KEYS_PER_BATCH", 400)
    for name in ("profiles._SUMS_PER_BATCH", "profiles._ROWS_PER_BATCH"):
        monkeypatch.setattr(f"rubrique.categorizer.training.{name}", 7)
    ingest_dumps([dump], Settings(data_dir=(odd := tmp_path / "l'été [1] *a=b"), memory_mb=2000))
    assert answers(odd) == answers(data_dir)


def test_a_graph_too_large_for_the_setting_is_refused_before_it_is_loaded(tmp_path, monkeypatch):
    monkeypatch.setattr("rubrique_ingest.workers._BYTES_PER_CATEGORY", 10**9)
    with pytest.raises(InputError, match=r"4 categories .* needs a memory_mb of [\d,]+, not 2,000"):
        ingest_dumps([written(tmp_path / "a.xml", xml_dump(topic_pages()))], Settings(memory_mb=2000))


def test_a_full_disk_is_named_and_the_previous_model_stays(tmp_path, data_dir):
    ingest_dumps([written(tmp_path / "a.xml", xml_dump(topic_pages()))], Settings(), name="fr")
    limited = [
        "bash",
        "-c",
        'ulimit -f 100; exec "$@"',
        "-",
        *COMMAND,
        "ingest",
        french_wiki.write(tmp_path / "dump"),
    ]
    failed = subprocess.run(limited, cwd=ROOT, capture_output=True, text=True)
    assert ("Error: Cannot write 'fr'" in failed.stderr, "Traceback" in failed.stderr) == (True, False), (
        failed.stderr
    )
    assert answers(data_dir, texts=["owl"])[0].categories[0].title == "Owls"


@pytest.mark.skipif(len(os.sched_getaffinity(0)) < 2, reason="one core starts no worker")
def test_workers_end_with_a_killed_job(wikis):
    with subprocess.Popen([*COMMAND, "ingest", wikis / "en2019"], cwd=ROOT) as job:
        while len(children := psutil.Process(job.pid).children()) < 2:
            assert job.poll() is None
            time.sleep(0.1)
        job.kill()
    _, alive = psutil.wait_procs(children, 20)
    assert [child for child in alive if child.status() != psutil.STATUS_ZOMBIE] == []


def test_a_cluster_that_loses_a_worker_builds_the_same_model(wikis, scots_dir, data_dir, monkeypatch):
    monkeypatch.setattr("rubrique_ingest.wikipedia.staging._BATCH_CHARACTERS", 100_000)
    with running_cluster() as (address, workers):

        def progress(stage, total):
            return lambda done: stage == "Reading pages" and done > total / 3 and workers[0].kill()

        ingest_dumps([wikis / "sco"], Settings(), scheduler=address, progress=progress)
        assert (workers[0].poll(), workers[1].poll()) == (-signal.SIGKILL, None)
        with pytest.raises(InputError, match=r"page\.sql: the file is truncated or corrupt"):
            broken = b"CREATE TABLE `page` (\n`page_id` a,\n`page_namespace` a,\n`page_title` a\n);\n(1,"
            tables = written(data_dir / "page.sql", broken)
            ingest_dumps([*wikis.glob("sco/*.xml.bz2"), tables], Settings(), scheduler=address)
    assert answers(data_dir, "sco", [SCOTS_BIRDS]) == answers(scots_dir, "sco", [SCOTS_BIRDS])
