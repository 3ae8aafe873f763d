import bz2
import gzip
import json
import lzma

import numpy as np
import pytest

from rubrique import InputError
from rubrique_ingest.wikipedia.dumps.files import find_dump_files
from rubrique_ingest.wikipedia.dumps.site import Site
from rubrique_ingest.wikipedia.dumps.xml import read_pages, read_site
from tests.support import read, sql_dump, topic_pages, written, xml_dump

PAGES = [
    ("Hibou", "Un oiseau. [[Catégorie:Oiseau]]"),
    ("Chouette", "#REDIRECTION [[Hibou]]"),
    ("Catégorie:Oiseau", "[[Category:Animal]] [[de:Kategorie:Vögel]]"),
    ("Catégorie:Piaf", "#REDIRECT [[Catégorie:Oiseau]] [[Catégorie:Redirection]]"),
]
FRENCH = xml_dump(PAGES, code="fr", category="Catégorie")


def stored(wiki, table, columns):
    return list(wiki._rows(table, columns, np.arange(100_000)))


def articles(wiki):
    """Each one's id, title and categories."""
    filed = wiki.members.T.tolil().rows
    rows = stored(wiki, "articles", "number, id, title")
    return [(id, title, tuple(wiki.titles[home] for home in filed[number])) for number, id, title in rows]


def edges(wiki):
    return {
        (wiki.titles[child], wiki.titles[parent]) for parent, child in zip(*wiki.graph.edges(), strict=True)
    }


def counts(wiki):
    return list(wiki.links.report["counts"].values())


def assert_is_the_french_wiki(wiki):
    assert articles(wiki) == [(1, "Hibou", ("Oiseau",))]
    assert edges(wiki) == {("Oiseau", "Animal"), ("Piaf", "Redirection")}
    assert (wiki.dumps.site.model_name, wiki.dumps.site.identity, wiki.dumps.language) == (
        "fr",
        "frwiki",
        "fr",
    )


@pytest.mark.parametrize("version", [f"0.{minor}" for minor in range(3, 13)])
def test_every_schema(tmp_path, version):
    dump = xml_dump(PAGES, code="fr", category="Catégorie", version=version)
    assert_is_the_french_wiki(read(written(tmp_path / "a.xml", dump)))


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.xml.gz", gzip.compress(FRENCH)),
        ("a.xml.xz", lzma.compress(FRENCH)),
        ("A.XML.BZ2", bz2.compress(FRENCH)),
        ("a.xml (1).bz2", bz2.compress(FRENCH)),
        ("multistream.xml.bz2", bz2.compress(FRENCH[:300]) + bz2.compress(FRENCH[300:])),
        ("utf16.xml", FRENCH.decode().encode("utf-16")),
        (
            "unknown.xml",
            FRENCH.replace(b"<text>", b"<new/><!-- c --><content><text>x</text></content><text>"),
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_every_packaging(tmp_path, name, content):
    assert_is_the_french_wiki(read(written(tmp_path / name, content)))


def test_parts_make_one_wiki_and_a_repeated_page_counts_once(tmp_path):
    pages = topic_pages()
    written(tmp_path / "enwiki-20200101-pages-articles1.xml-p1p20.bz2", bz2.compress(xml_dump(pages[:20])))
    written(tmp_path / "enwiki-20200101-pages-articles2.xml-p21p39.bz2", bz2.compress(xml_dump(pages[19:])))
    wiki = read(tmp_path)
    assert (counts(wiki)[:4], wiki.date) == ([36, 3, 36, 3], "20200101")


def test_only_one_set_of_a_run_is_read(tmp_path):
    for name in (
        "pages-articles.xml.bz2",
        "pages-articles1.xml-p1p9.bz2",
        "stub-articles.xml.gz",
        "md5sums.txt",
    ):
        written(tmp_path / f"enwiki-20200101-{name}", b"")
    assert [path.name for path in find_dump_files([tmp_path]).xml] == [
        "enwiki-20200101-pages-articles.xml.bz2"
    ]
    written(tmp_path / "enwiki-20200201-pages-articles.xml.bz2", b"")
    with pytest.raises(InputError, match="same wiki and date"):
        find_dump_files([tmp_path])


def test_the_newest_revision_wins_wherever_it_stands(tmp_path):
    older = b"<revision><timestamp>2001-01-01T00:00:00Z</timestamp><text>[[Category:Old]]</text></revision>"
    assert_is_the_french_wiki(
        read(written(tmp_path / "a.xml", FRENCH.replace(b"</page>", older + b"</page>")))
    )


def test_namespace_aliases_come_from_siteinfo(tmp_path):
    written(tmp_path / "a.xml", xml_dump([("Owl", "owl [[Cat:Birds]]")]))
    aliases = {"query": {"namespacealiases": [{"id": 14, "*": "Cat"}]}}
    written(
        tmp_path / "enwiki-20200101-siteinfo-namespaces.json.gz", gzip.compress(json.dumps(aliases).encode())
    )
    assert articles(read(tmp_path)) == [(1, "Owl", ("Birds",))]


@pytest.mark.parametrize(
    ("database", "base", "name", "url"),
    [
        (
            "simplewiki",
            "http://simple.wikipedia.org/wiki/A/B",
            "simple",
            "https://simple.wikipedia.org/wiki/",
        ),
        ("frwikinews", "https://fr.wikinews.org/wiki/A", "frwikinews", "https://fr.wikinews.org/wiki/"),
        ("elwikivoyage", "http://localhost/x/index.php/A", "elwikivoyage", "https://el.wikivoyage.org/wiki/"),
        ("en", "http://example.org/w/index.php?title=A", "en-wiki", "http://example.org/w/index.php?title="),
    ],
)
def test_only_a_wikipedia_takes_a_subdomain_as_its_name(database, base, name, url):
    assert (Site(database, base).model_name, Site(database, base).page_url) == (name, url)


LINKS = {
    "old": ("cl_from cl_to", ["1,'Night_birds'", "3,'Animal'", "77,'Dangling'"]),
    "both": ("cl_from cl_to cl_target_id", ["1,'',5", "3,'Animal',NULL"]),
    "current": ("cl_from cl_type cl_target_id", ["1,'page',5", "1,'page',6", "3,'subcat',7"]),
}


def write_tables(folder, layout, database="frwiki"):
    tables = {
        "categorylinks": LINKS[layout],
        "linktarget": ("lt_id lt_namespace lt_title", ["7,14,'Animal'", "6,0,'Other'", "5,14,'Night_birds'"]),
        "page": ("page_id page_namespace page_title", ["1,0,'Hibou'", "3,14,'Oiseau'", "9,14,'Night_birds'"]),
        "page_props": ("pp_page pp_propname pp_value", ["3,'wikibase_item','Q5'", "9,'hiddencat',''"]),
        "langlinks": ("ll_from ll_lang ll_title", ["3,'en','Category:Birds'", "1,'en','Owl'"]),
    }
    written(folder / "a.xml", FRENCH)
    for table, (columns, rows) in tables.items():
        written(folder / f"{table}.sql.gz", gzip.compress(sql_dump(table, columns, rows, database=database)))


@pytest.mark.parametrize("layout", LINKS)
def test_tables_replace_what_the_wikitext_says(tmp_path, layout):
    write_tables(tmp_path, layout)
    wiki = read(tmp_path)
    assert (articles(wiki), edges(wiki)) == ([(1, "Hibou", ("Night birds",))], {("Oiseau", "Animal")})
    assert stored(wiki, "categories", "number, title, wikidata, english, is_hidden, template_share") == [
        (0, "Animal", None, "", False, 0),
        (1, "Night birds", None, "", True, 1),
        (2, "Oiseau", "Q5", "Birds", False, 0),
        (3, "Piaf", None, "", False, 0),
    ]
    assert (stored(wiki, "translations", "*"), wiki.notes()) == ([(2, "en", "Category:Birds")], [])


@pytest.mark.parametrize("layout", ["both", "current"])
def test_numbered_links_need_linktarget(tmp_path, layout):
    write_tables(tmp_path, layout)
    (tmp_path / "linktarget.sql.gz").unlink()
    with pytest.raises(InputError, match=r"categorylinks\.sql\.gz: .*Give linktarget"):
        read(tmp_path)


def test_xml_alone_says_what_is_missing(tmp_path):
    notes = read(written(tmp_path / "a.xml", FRENCH)).notes()
    assert [note.split()[1] for note in notes] == ["categorylinks", "page_props", "langlinks"]


def test_a_table_of_another_wiki_is_refused_by_its_header(tmp_path):
    write_tables(tmp_path, "old", database="dewiki")
    with pytest.raises(InputError, match="a table of dewiki, but the XML is of frwiki"):
        read(tmp_path)


@pytest.mark.parametrize("table", ["categorylinks", "page"])
def test_a_table_of_another_wiki_is_refused_by_its_content(tmp_path, wikis, table):
    content = gzip.decompress((wikis / f"sco/scowiki-20090929-{table}.sql.gz").read_bytes())
    disguised = written(tmp_path / f"{table}.sql", content.replace(b"Database: scowiki", b""))
    with pytest.raises(InputError, match=rf"{table}\.sql: .*another wiki"):
        read(*wikis.glob("ltg/*.xml.bz2"), disguised)


def test_counts_with_sql_are_mediawikis(wikis):
    scots, latgalian = read(wikis / "sco"), read(wikis / "ltg")
    assert counts(scots) == [2754, 626, 3830, 728, 20723, 0]
    assert counts(latgalian) == [903, 539, 1438, 655, 327, 2]
    for wiki, expected in ((scots, [257, 232]), (latgalian, [3, 3])):
        codes = [code for _, code in stored(wiki, "translations", "category, language")]
        assert [codes.count("en"), codes.count("fr")] == expected


def test_xml_alone_gives_the_links_of_the_wikitext(wikis):
    alone = read(*wikis.glob("sco/*.xml.bz2"))
    assert counts(alone) == [2754, 626, 3079, 714, 20707, 0]
    whole = read(wikis / "sco")
    assert edges(alone) <= edges(whole)
    assert all({*own[2]} <= {*every[2]} for own, every in zip(articles(alone), articles(whole), strict=True))


@pytest.mark.parametrize(
    ("name", "pages"),
    [("enwiki-2009-export-0.3.xml.xz", 37), ("bgwiki-latest-pages-articles-shortened.xml.bz2", 1)],
)
def test_old_and_utf16_dumps(wikis, name, pages):
    path = wikis / "forms" / name
    found = read_pages(path, read_site(path), lambda position: None)
    assert (
        sum(page.namespace == 0 and not page.is_redirect and len(page.text) > 100 for page in found) == pages
    )
