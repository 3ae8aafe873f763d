import bz2
import gzip
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique import InputError
from rubrique.parallel import Workers
from rubrique_ingest.wikipedia.dumps.site import Site
from rubrique_ingest.wikipedia.dumps.sql import read_columns
from tests.support import read, sql_dump, topic_pages, written, xml_dump

DUMP = xml_dump(topic_pages())
TABLE = sql_dump("langlinks", "ll_from ll_lang ll_title", ["37,'fr','Catégorie:Hibou'", "38,'de','a\\'b'"])


def endless(pack, start, filler):
    """Ten gigabytes, once unpacked."""
    return pack(start) + pack(filler * (10**7 // len(filler))) * 1000


@pytest.mark.parametrize(
    ("name", "pack", "start", "filler", "cause"),
    [
        ("b.xml.bz2", bz2.compress, b"<mediawiki>", b" ", "16 MB without one|corrupt"),
        (
            "b.xml.gz",
            gzip.compress,
            DUMP[:-12],
            b"<logitem>" + b"a" * 99 + b"</logitem>",
            "16 MB without one",
        ),
        ("langlinks.sql.gz", gzip.compress, b"", b"\0", "no CREATE TABLE"),
        ("langlinks.sql.gz", gzip.compress, TABLE, b"\0", "a line of over 64 MB"),
        ("siteinfo-namespaces.json.gz", gzip.compress, b"", b"[", "not a list of namespaces"),
    ],
    ids=["spaces", "elements", "zeros", "one line", "brackets"],
)
def test_a_bomb_is_refused_by_name(tmp_path, name, pack, start, filler, cause):
    written(tmp_path / "a.xml", DUMP)
    written(tmp_path / name, endless(pack, start, filler))
    with pytest.raises(InputError, match=f"{name}: .*({cause})"):
        read(*tmp_path.glob(name if ".xml" in name else "*"))


def test_a_value_of_the_wrong_type_is_refused_by_name(tmp_path):
    written(tmp_path / "a.xml", DUMP)
    written(tmp_path / "langlinks.sql", TABLE.replace(b"(37,", b"('many',"))
    with pytest.raises(InputError, match=r"langlinks\.sql: the file is corrupt"):
        read(tmp_path)


@given(
    st.integers(0, len(TABLE)),
    st.integers(0, 9),
    st.binary(max_size=4) | st.sampled_from([b"'", b"\\", b"),("]),
)
def test_a_damaged_table_gives_rows_or_an_input_error(tmp_path, start, length, patch):
    path = written(tmp_path / "t.sql", TABLE[:start] + patch + TABLE[start + length :])
    with suppress(InputError):
        lines = b"".join(read_columns(path, "langlinks", ["ll_title"], Workers(), lambda position: None))
        assert lines == b"" or lines.startswith(b'{"ll_title": [')


@given(
    st.lists(
        st.sampled_from(["%", "%C3", "&#", "x0;", "&amp;", "_", " ", "#", "ß", "ǆ", "\u200e", "a"])
        | st.text()
    )
)
def test_any_link_gives_a_tidy_title_or_none(pieces):
    title = Site().category_title("".join(pieces))
    assert title is None or (title == " ".join(title.split()) != "" and not {*title} & {*"_#<>[]{}|"})
