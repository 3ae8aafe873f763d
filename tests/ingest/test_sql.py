import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique import InputError
from rubrique.parallel import Workers
from rubrique_ingest.wikipedia.dumps.sql import read_columns
from tests.support import sql_dump, written


def rows(path, *columns, table="langlinks"):
    lines = b"".join(read_columns(path, table, columns, Workers(), lambda position: None)).splitlines()
    return [row for line in lines for row in zip(*json.loads(line).values(), strict=True)]


@pytest.fixture(autouse=True, params=[20, 1 << 20])
def block_bytes(request, monkeypatch):
    """A block may end anywhere."""
    monkeypatch.setattr("rubrique_ingest.wikipedia.dumps.sql._BLOCK_BYTES", request.param)


@pytest.mark.parametrize("row_a_line", [True, False])
def test_columns_are_taken_by_name_in_both_layouts(tmp_path, row_a_line):
    values = [r"'a),(b',1.5e-3,7", r"_binary 'it\'s\n\\',NULL,-8", "0xC3A9,0,NULL", "'\udcff',0,1"]
    path = written(tmp_path / "t.sql", sql_dump("langlinks", "t x n", values, row_a_line=row_a_line))
    assert rows(path, "n", "t") == [(7, "a),(b"), (-8, "it's\n\\"), (None, "é"), (1, "\ufffd")]


@given(st.lists(st.text(st.sampled_from("a'\\\"\n\r\0\x1a(),; é"), max_size=8), max_size=5), st.booleans())
def test_any_strings_come_back(tmp_path, strings, row_a_line):
    escapes = str.maketrans({"\\": "\\\\", "'": "\\'", "\n": "\\n", "\r": "\\r", "\0": "\\0", "\x1a": "\\Z"})
    values = [f"'{string.translate(escapes)}'" for string in strings]
    path = written(tmp_path / "t.sql", sql_dump("langlinks", "t", values, row_a_line=row_a_line))
    assert rows(path, "t") == [(string,) for string in strings]


def test_windows_line_ends_change_nothing(tmp_path):
    dump = sql_dump("langlinks", "n t", ["1,'a'", "2,'b'"]).replace(b"\n", b"\r\n")
    assert rows(written(tmp_path / "t.sql", dump), "t") == [("a",), ("b",)]


@pytest.mark.parametrize("ending", [b"(2,'", b"(1,'a'),\n", b"(2,'b');\n"])
def test_a_cut_anywhere_among_the_rows_is_noticed(tmp_path, ending):
    dump = sql_dump("langlinks", "n t", ["1,'a'", "2,'b'"])
    path = written(tmp_path / "t.sql", dump[: dump.index(ending) + len(ending)])
    with pytest.raises(InputError, match=r"t\.sql: the file is truncated"):
        rows(path, "t")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (sql_dump("page", "t", []), "holds the table page, not langlinks"),
        (sql_dump("langlinks", "other", []), "no column t"),
        (sql_dump("langlinks", "n t", ["1"]), "corrupt"),
        (b"<html>404</html>", "no CREATE TABLE"),
    ],
)
def test_a_wrong_file_is_refused(tmp_path, content, cause):
    with pytest.raises(InputError, match=cause):
        rows(written(tmp_path / "t.sql", content), "t")


def test_untouched_wikimedia_tables_are_read_to_the_end(wikis):
    links = rows(wikis / "forms/acewiki-20170420-langlinks.sql.gz", "ll_from", "ll_lang", "ll_title")
    assert len(links) > 100_000
    assert {tuple(map(type, link)) for link in links} == {(int, str, str)}
    current = rows(wikis / "forms/aawiki-20260101-categorylinks.sql.gz", "cl_type", table="categorylinks")
    assert ("subcat",) in current
