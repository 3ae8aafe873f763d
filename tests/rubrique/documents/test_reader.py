import bz2
import codecs
import gzip
import json
import os
import tracemalloc

import pytest

from rubrique.documents.reader import read_documents
from tests.support import written

TEXTS = ["Un café crème, près de la forêt.", "Le thé est prêt; à table, les élèves !"]
RECORDS = [{"id": "a", "text": TEXTS[0]}, {"id": "b", "text": TEXTS[1]}]
LINES = "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in RECORDS)
TABLE = f'id,text\na,"{TEXTS[0]}"\nb,"{TEXTS[1]}"\n'


def read(path, **reading):
    return list(read_documents([path], **reading))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.jsonl", LINES.encode()),
        ("no-suffix", LINES.rstrip().encode("utf-8-sig")),
        ("powershell.txt", LINES.replace("\n", "\r\n").encode("utf-16")),
        ("A.NDJSON", LINES.replace("\n", "\r\r").encode("cp1252")),
        ("joined.jsonl", b"".join(line.encode("utf-8-sig") for line in LINES.splitlines(keepends=True))),
        ("lines.json", LINES.replace('"text"', '"Body"').replace('"id"', '"_id"').encode()),
        ("a.jsonl.gz", gzip.compress(LINES.encode())),
        ("list.json", json.dumps(RECORDS, indent=2).encode()),
        ("list", json.dumps(RECORDS).encode()),
        ("a.csv.bz2", bz2.compress(TABLE.encode())),
        ("excel.csv", f'Export\r\n\r\nText;ID\r\n{TEXTS[0]};a\r\n;\r\n"{TEXTS[1]}";b\r\n'.encode("cp1252")),
    ],
)
def test_records_as_people_save_them(tmp_path, name, content):
    items = read(written(tmp_path / name, content))
    assert [{"id": item.origin.id, "text": item.content} for item in items] == RECORDS


def test_an_encoding_is_told_though_the_start_ends_inside_a_character(tmp_path):
    for shift in range(3):
        line = json.dumps({"text": "x" * shift + "日本語" * 20_000}, ensure_ascii=False)
        (item,) = read(written(tmp_path / "a.jsonl", line.encode()))
        assert item.content == json.loads(line)["text"]


def test_each_bad_line_is_an_error_in_its_place(tmp_path):
    lines = [
        b'{"id": 12345678901234567890, "text": "%s"}' % (b"owl " * 20_000),
        b'{"id": 2, "text": "cut',
        b"",
        b"[1]",
        b'{"id": 5, "title": "owl"}',
        b'{"id": 6, "text": null}',
        b'{"id": 7, "text": "caf\xe9"}',
        b"[" * 100_000,
        b'{"id": NaN, "text": "owl"}',
    ]
    items = read(written(tmp_path / "a.jsonl", b"\n".join(lines)))
    assert [(item.origin.line, item.origin.id, item.error and item.error[:26]) for item in items] == [
        (1, 12345678901234567890, None),
        (2, None, "It is not JSON (Unterminat"),
        (4, None, "It is not a JSON object su"),
        (5, 5, "It has no field 'text', on"),
        (6, 6, "It has no text: its field "),
        (7, None, "It is not in utf-8, as the"),
        (8, None, "It is not JSON (it is nest"),
        (9, None, None),
    ]


def test_a_bad_row_is_an_error_in_its_place(tmp_path):
    items = read(written(tmp_path / "a.csv", b'id,text\n1,"two\nlines"\n2,too,many\n3,owl\n'))
    assert [(item.origin.line, item.origin.id, item.content) for item in items] == [
        (2, "1", "two\nlines"),
        (4, None, ""),
        (5, "3", "owl"),
    ]
    assert items[1].error.startswith("It has 3 cells, not 2")


@pytest.mark.parametrize(
    ("name", "content"), [("a.csv", b"url,post\nu,owl"), ("a.jsonl", b'{"url":"u","post":"owl"}')]
)
def test_columns_can_be_chosen(tmp_path, name, content):
    path = written(tmp_path / name, content)
    assert "--text-column" in read(path)[0].error
    assert "--id-column" in read(path, text_column="post", id_column="key")[0].error
    (item,) = read(path, text_column="post", id_column="url")
    assert (item.origin.id, item.content) == ("u", "owl")
    assert read(path, format="text")[0].content == content


def test_a_row_is_not_taken_for_the_header_because_of_one_cell(tmp_path):
    path = written(tmp_path / "a.csv", b"Export\nkey,post,kind\n1,owl,note\n2,ship,review\n3,bread,note\n")
    [refusal] = read(path)
    assert "no column 'text'. Its first row holds: 'key', 'post', 'kind'" in refusal.error


def test_a_text_given_as_an_argument_gets_advice(tmp_path):
    assert "standard input" in read(tmp_path / "The bank raised rates.")[0].error
    assert "standard input" not in read(tmp_path / "my notes.txt")[0].error


def test_prose_that_starts_with_a_brace_is_one_text(tmp_path):
    for content in (b"{{Infobox owl}}", b'{"Owls"} he said', b"[1] Owls"):
        assert read(written(tmp_path / "a.txt", content))[0].content == content


def test_limits_and_damage_cost_only_their_own_texts(tmp_path, monkeypatch):
    monkeypatch.setattr("rubrique.documents.reader.MAX_TEXT_BYTES", 100)
    written(tmp_path / "in/bomb.txt.gz", gzip.compress(b"a" * 1_000_000))
    written(tmp_path / "in/cut.jsonl.gz", gzip.compress(LINES.encode())[:-20])
    written(tmp_path / "in/long.jsonl", b'{"text": "%s"}\n' % (b"a" * 3_000_000) + LINES.encode())
    bomb, cut, long, *rest = read(tmp_path / "in")
    assert ("over the limit" in bomb.error, "ended before" in cut.error, "over the limit" in long.error) == (
        True,
    ) * 3
    assert [(item.origin.line, item.content) for item in rest] == [(2, TEXTS[0]), (3, TEXTS[1])]


def test_a_folder_gives_its_documents_in_order(tmp_path):
    kept = ["a/z.txt", "b.html", "c_files/notes.txt", "d.HTM"]
    skipped = [
        ".git/config",
        "a/.DS_Store",
        "Thumbs.db",
        "b_files/app.js",
        "d-Dateien/logo.png",
        "~$lock.docx",
    ]
    for name in [*reversed(kept), *skipped]:
        written(tmp_path / "in" / name, codecs.BOM_UTF8 + b"owl")
    (tmp_path / "in/a/loop").symlink_to(tmp_path / "in")
    os.mkfifo(tmp_path / "in/pipe")
    *items, pipe = read(tmp_path / "in")
    assert [item.origin.file for item in items] == [str(tmp_path / "in" / name) for name in kept]
    assert "not a regular file" in pipe.error
    (tmp_path / "empty").mkdir()
    assert "holds no file" in read(tmp_path / "empty")[0].error
    assert "holds no record" in read(written(tmp_path / "empty.jsonl", b"\n"))[0].error


def test_memory_does_not_grow_with_the_file(tmp_path):
    path = written(tmp_path / "a.jsonl", b'{"text": "%s"}\n' % (b"owl " * 1000) * 5000)
    tracemalloc.start()
    try:
        assert sum(1 for _ in read_documents([path])) == 5000
        assert tracemalloc.get_traced_memory()[1] < path.stat().st_size / 20
    finally:
        tracemalloc.stop()
