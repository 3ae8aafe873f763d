import json
import shlex
import signal
import socket
import subprocess
import threading
import time
from email.utils import formatdate

import pytest
from filelock import FileLock

from rubrique import InputError, load_settings
from rubrique_ingest.wikipedia.download import download_dumps
from rubrique_ingest.wikipedia.download.mirror import DownloadError
from rubrique_ingest.wikipedia.download.runs import database_name
from rubrique_ingest.wikipedia.dumps.files import TABLES, find_dump_files
from tests.mirror import running_mirror
from tests.support import COMMAND, ROOT, rubrique

XML = "enwiki/20261201/enwiki-20261201-pages-articles-multistream1.xml-p1p39.bz2"
PAGE = "enwiki/20261201/enwiki-20261201-page.sql.gz"
NO_LEGACY_XML = {"articlesmultistreamdump": "skipped", "articlesdump": "skipped"}


@pytest.fixture(autouse=True)
def mirror(monkeypatch):
    """Every test here downloads from it, whatever else it leaves at its default."""
    monkeypatch.setattr("rubrique_ingest.wikipedia.download.mirror._FIRST_WAIT_SECONDS", 0.001)
    with running_mirror() as mirror:
        monkeypatch.setenv("RUBRIQUE_MIRROR", mirror.address)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        mirror.publish("20261101")
        mirror.publish("20261201")
        yield mirror


def download(wiki="en", notify=print, **options):
    return download_dumps(wiki, load_settings(), notify, **options)


def stored(folder, path):
    return (folder / path.rpartition("/")[2]).read_bytes()


def cut(body):
    return body[:50]


def flipped(body):
    return body[::-1]


def test_the_folder_holds_one_set_of_the_newest_run_and_nothing_else(mirror, data_dir):
    folder = download()
    files = find_dump_files([folder])
    assert folder == data_dir / "dumps/enwiki-20261201"
    assert (len(files.xml), set(files.tables), bool(files.aliases), files.unused) == (
        2,
        set(TABLES),
        True,
        [],
    )
    assert (stored(folder, XML), stored(folder, PAGE)) == (mirror.files[XML], mirror.files[PAGE])


@pytest.mark.parametrize(
    ("statuses", "reason"),
    [
        ({"categorylinkstable": "in-progress"}, "it lacks categorylinks"),
        ({"namespaces": "waiting"}, "it lacks namespaces"),
        ({"articlesmultistreamdump": "waiting", "articlesdump": "failed"}, "it lacks the articles' XML"),
    ],
)
def test_an_incomplete_run_is_passed_over_whole(mirror, statuses, reason):
    mirror.publish("20270101", **statuses)
    notes = []
    assert all("20261201" in path.name for path in download(notify=notes.append).iterdir())
    assert notes == [f"Passed over the run of 20270101: {reason}."]
    with pytest.raises(DownloadError, match=f"no complete run of enwiki. 20270101: {reason}"):
        download(date="2027-01-01")


@pytest.mark.parametrize(
    "change",
    [
        lambda files: files.pop(XML),
        lambda files: files.update({PAGE: b"half"}),
        lambda files: files.update({"enwiki/20261201/dumpstatus.json": b'{"jobs": {"pa'}),
    ],
)
def test_a_run_that_the_mirror_is_still_copying_is_passed_over(mirror, change):
    change(mirror.files)
    assert download().name == "enwiki-20261101"


def test_a_set_with_a_part_that_has_no_checksum_gives_way_to_the_other(mirror):
    with mirror.editing_jobs("20261201") as jobs:
        jobs["articlesmultistreamdump"]["files"][XML.rpartition("/")[2]] = {}
        del jobs["articlesdump"]["files"]["enwiki-20261201-pages-articles.xml.bz2"]["sha1"]
    assert [path.name for path in find_dump_files([download()]).xml] == [
        "enwiki-20261201-pages-articles.xml.bz2"
    ]


def test_a_content_export_goes_with_the_tables_of_its_own_date(mirror):
    mirror.publish("20270101", **NO_LEGACY_XML)
    mirror.publish("20270201", **NO_LEGACY_XML)
    mirror.publish_export("2027-01-01")
    mirror.publish_export("2027-03-01")
    files = find_dump_files([download()])
    assert [path.name for path in files.xml] == [
        f"enwiki-2027-01-01-{p}.xml.bz2" for p in ("p1p39", "p40p99")
    ]
    assert (files.tables["page"].name, files.unused) == ("enwiki-20270101-page.sql.gz", [])


def test_a_listed_name_cannot_leave_the_folder(mirror):
    mirror.publish("20270101", **NO_LEGACY_XML)
    mirror.files[mirror.publish_export("2027-01-01") + "/SHA256SUMS"] += b"0" * 64 + b"  ../../x.xml.bz2\n"
    with pytest.raises(DownloadError, match="SHA256SUMS is empty or malformed"):
        download(date="20270101")


def test_a_transfer_that_keeps_breaking_goes_on_from_where_it_broke(mirror):
    mirror.faults[XML] = [cut] * 10
    assert stored(download(), XML) == mirror.files[XML]
    assert mirror.ranges_asked(XML) == [None, *(f"bytes={50 * n}-" for n in range(1, 11))]


def test_a_mirror_without_ranges_sends_it_all_again(mirror):
    mirror.honours_ranges, mirror.faults[XML] = False, [cut]
    assert stored(download(), XML) == mirror.files[XML]
    assert len(mirror.ranges_asked(XML)) == 2


def test_an_unfinished_download_cannot_be_ingested_and_resumes(mirror, data_dir):
    mirror.faults[PAGE] = [cut, *[(503, {})] * 8]
    with pytest.raises(DownloadError, match="503"):
        download()
    (unfinished,) = data_dir.glob("dumps/enwiki*")
    assert stored(unfinished, f"{XML}.part") == mirror.files[XML]
    with pytest.raises(InputError, match="No XML dump"):
        find_dump_files([unfinished])
    mirror.requests.clear()
    assert stored(download(), PAGE) == mirror.files[PAGE]
    assert (mirror.ranges_asked(XML), mirror.ranges_asked(PAGE)) == ([], ["bytes=50-"])
    assert not unfinished.exists()


@pytest.mark.parametrize(("interruption", "status"), [(signal.SIGINT, 130), (signal.SIGKILL, -9)])
def test_a_stalled_command_can_be_stopped_and_run_again(mirror, interruption, status):
    stalled, released = threading.Event(), threading.Event()

    def stall(body):
        stalled.set()
        released.wait(120)
        return body

    mirror.faults[XML] = [cut, stall]
    command = [*COMMAND, "download", "en", "--mirror", mirror.address]
    with subprocess.Popen(command, cwd=ROOT, stderr=subprocess.PIPE, text=True) as process:
        assert stalled.wait(60)
        process.send_signal(interruption)
        assert (process.wait(50), "Traceback" in process.stderr.read()) == (status, False)
    released.set()
    assert stored(download(), XML) == mirror.files[XML]
    assert mirror.ranges_asked(XML) == [None, "bytes=50-", "bytes=50-"]


def test_a_wrong_checksum_is_fetched_once_more_and_then_refused(mirror):
    mirror.faults[XML] = [flipped] * 3
    with pytest.raises(DownloadError, match=r"p1p39\.bz2 came twice with a wrong sha1"):
        download()
    assert stored(download(), XML) == mirror.files[XML]


def test_running_again_fetches_only_what_is_damaged(mirror):
    folder = download()
    (folder / PAGE.rpartition("/")[2]).write_bytes(flipped(mirror.files[PAGE]))
    assert stored(download(), PAGE) == mirror.files[PAGE]
    download()
    assert (len(mirror.ranges_asked(XML)), len(mirror.ranges_asked(PAGE))) == (1, 2)


def test_a_file_longer_than_listed_is_refused(mirror):
    mirror.faults[XML] = [lambda body: body * 1000]
    with pytest.raises(DownloadError, match="longer than the"):
        download()


def test_429_is_waited_out_as_asked(mirror):
    mirror.faults[XML], notes = [(429, {"Retry-After": 1})], []
    download(notify=notes.append)
    assert notes == [f"{mirror.address}/{XML} answers 429 Too Many Requests. Trying again in 1 s."]
    mirror.faults["enwiki/"] = [(429, {"Retry-After": formatdate(time.time() + 36_000, usegmt=True)})]
    with pytest.raises(DownloadError, match=r"come back in 10\.0 hours"):
        download()


def test_three_files_come_at_once_and_never_more(mirror):
    three_came, active, counts = threading.Event(), [], []

    def counted(body):
        active.append(body)
        counts.append(len(active))
        if len(active) == 3:
            time.sleep(0.2)  # Room for a fourth to show.
            three_came.set()
        three_came.wait(30)
        active.pop()
        return body

    mirror.faults.update({path: [counted] for path in mirror.files if path.endswith(("gz", "bz2"))})
    download()
    assert max(counts) == 3


def test_disk_room_is_checked_before_any_transfer(mirror):
    with mirror.editing_jobs("20261201") as jobs:
        jobs["pagetable"]["files"]["enwiki-20261201-page.sql.gz"]["size"] = mirror.claimed_sizes[PAGE] = (
            10**17
        )
    with pytest.raises(DownloadError, match=r"needs 100,000,000\.0 GB more"):
        download()
    assert mirror.ranges_asked(XML) == []


def test_two_jobs_cannot_download_one_run(tmp_path):
    with FileLock(tmp_path / ".enwiki-20261201.lock"), pytest.raises(DownloadError, match="Another job"):
        download(into=tmp_path)


def test_refusals_name_their_cause(mirror, monkeypatch):
    with pytest.raises(DownloadError, match="xxwiki/ lists no dumps"):
        download("xx")
    with pytest.raises(InputError, match="names no wiki"):
        download("../en")
    mirror.faults["enwiki/"] = [(403, {})]
    with pytest.raises(DownloadError, match="give --contact"):
        download()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        monkeypatch.setenv("RUBRIQUE_MIRROR", f"http://127.0.0.1:{deaf.getsockname()[1]}")
        with pytest.raises(DownloadError, match="Cannot read"):
            download(notify=pytest.fail)


def test_database_names():
    given = ["simple", "FR", "nb", "zh-yue", "be-tarask", "de.wikipedia.org", "frwiki", "frwikinews"]
    assert " ".join(map(database_name, given)) == (
        "simplewiki frwiki nowiki zh_yuewiki be_x_oldwiki dewiki frwiki frwikinews"
    )


def test_the_command_names_itself_and_prints_the_next_one(mirror, tmp_path):
    into = tmp_path / "my dumps"
    done = rubrique(
        "download", "en", "--mirror", mirror.address, "--contact", "é@example.org", "--into", into
    )
    assert shlex.split(done.stdout) == ["rubrique", "ingest", str(into / "enwiki-20261201")]
    (agent,) = {headers["User-Agent"].encode("latin-1").decode() for *_, headers in mirror.requests}
    assert agent.startswith("Rubrique/") and "é@example.org" in agent


def test_download_and_ingest_a_content_export(mirror):
    mirror.publish("20270101", **NO_LEGACY_XML)
    mirror.publish_export("2027-01-01")
    done = rubrique("download", "en", "--mirror", mirror.address, "--ingest")
    assert done.returncode == 0, done.stderr
    answer = json.loads(rubrique("categorize", "--format", "json", "--to", "fr", stdin="owl talon").stdout)
    best = answer["categories"][0]
    assert (answer["model"], best["wikidata"], best["translations"]["fr"]["title"]) == (
        "enwiki-20270101",
        "Q1",
        "Hibou",
    )
