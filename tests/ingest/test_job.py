import bz2
import gzip
import json
import sqlite3

import numpy as np
import pytest

from rubrique import Categorizer, InputError, Settings
from rubrique.categorizer.index import Profiles
from rubrique.categorizer.matching import unpacked
from rubrique.categorizer.training import queries as queries
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import SCOTS_BIRDS, TOPICS, sql_dump, topic_pages, written, xml_dump

DUMP = xml_dump(topic_pages())
PACKED = bz2.compress(DUMP)


def ingest(*paths, **settings):
    return ingest_dumps(paths, Settings(**settings))


def best(text, **options):
    return Categorizer().categorize(text, **options).categories[0].title


def test_a_model_has_its_manifest_and_structure(tmp_path, data_dir):
    name, manifest = ingest(written(tmp_path / "enwiki-20240101-pages-articles.xml.bz2", PACKED))
    assert manifest == json.loads((data_dir / "wikis/en/manifest.json").read_text())
    assert (name, manifest["model"], manifest["format_version"]) == ("en", "enwiki-20240101", 2)
    assert (manifest["lucene_version"][:3], manifest["ranker"]) == ("10.", "fixed blend")
    assert manifest["sources"] == [{"file": "enwiki-20240101-pages-articles.xml.bz2", "bytes": len(PACKED)}]
    database = sqlite3.connect(Registry(data_dir, WIKI).stored("en").folder / "structure.sqlite")
    tables = ("pages", "categories", "edges", "memberships")
    assert [database.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in tables] == [
        36,
        4,
        3,
        36,
    ]
    database.close()


def test_subcategories_count_for_one_over_k_plus_one(tmp_path, data_dir):
    words = {"Top": "alpha", "Left": "beta", "Right": "gamma"}
    pages = [(f"{name}{n}", f"{word} [[Category:{name}]]") for name, word in words.items() for n in range(10)]
    pages += [(f"Category:{name}", "[[Category:Top]]") for name in ("Left", "Right")]
    ingest(written(tmp_path / "a.xml", xml_dump(pages)))
    weights = Profiles.load(Registry(data_dir, WIKI).stored("en").folder / "categories").weights[-1]
    assert sorted(map(unpacked, weights[weights > 0])) == pytest.approx(
        np.array([1, 1, 3]) / 11**0.5, abs=5e-3
    )


@pytest.mark.parametrize(
    "category_pages",
    [
        [],
        [("Category:Owls", "[[Category:Nature]]"), ("Category:Ships", "[[Category:Trade]]")],
        [("Category:Owls", "[[Category:Ships]]"), ("Category:Ships", "[[Category:Owls]]")],
    ],
    ids=["no category pages", "many roots", "no root"],
)
def test_any_shape_of_wiki_gives_a_useful_model(tmp_path, category_pages):
    ingest(written(tmp_path / "a.xml", xml_dump(topic_pages()[:-3] + category_pages)))
    assert [best(words) for words in TOPICS.values()] == list(TOPICS)


def test_the_papers_settings_fold_the_leaves(tmp_path):
    ingest(written(tmp_path / "a.xml", DUMP), fold_leaves=True)
    assert best("owl", method="profile") == "Things"


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("cut.xml.bz2", PACKED[:-20], "truncated"),
        ("cut.xml", DUMP[:-200], "truncated"),
        ("flipped.xml.bz2", PACKED[:100] + b"\0\0\0" + PACKED[103:], "corrupt"),
        ("misnamed.xml.gz", PACKED, "misnamed"),
        ("empty.xml", b"", "truncated or is not XML"),
        ("page.xml", b"<html><body>404</body></html>", "<html>"),
        ("entities.xml", b'<!DOCTYPE mediawiki [<!ENTITY a "b">]>' + DUMP, "DOCTYPE"),
        ("base.xml", xml_dump([], base="http://["), "not an address"),
        ("id.xml", DUMP.replace(b"<id>1<", b"<id>%d<" % 10**30), "id of 'Owls 0' .* not a number"),
        ("stub.xml", xml_dump([("Owl", "")]), "no article text"),
        ("notes.pdf", b"%PDF", "not a dump"),
        (
            "langlinks.sql.gz",
            gzip.compress(sql_dump("langlinks", "ll_from ll_lang ll_title", []))[:-9],
            "truncated",
        ),
        ("page.sql", sql_dump("page", "page_id", [], database="dewiki"), "dewiki"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_named_and_the_previous_model_stays(tmp_path, data_dir, name, content, cause):
    good = written(tmp_path / "good.xml", DUMP)
    ingest(good)
    before = sorted(data_dir.glob("wikis/**/*"))
    with pytest.raises(InputError, match=f"{name}: .*{cause}"):
        ingest(written(tmp_path / name, content), *([good] if ".sql" in name else []))
    assert (sorted(data_dir.glob("wikis/**/*")), best("owl")) == (before, "Owls")


def test_two_wikis_do_not_mix(tmp_path):
    with pytest.raises(InputError, match=r"of frwiki, but a\.xml is of enwiki"):
        ingest(written(tmp_path / "a.xml", DUMP), written(tmp_path / "b.xml", xml_dump([], code="fr")))


def test_the_ranker_learns_from_articles_that_the_index_does_not_hold(tmp_path, monkeypatch):
    # Only its own article ties a word to a category, so an article that found itself would be right.
    pages = [(f"A{n}", f"filler own{n} " * 3 + f"[[Category:C{n % 100}]]") for n in range(600)]
    attempts, real = [], queries._judge

    def watched(*arguments):
        if done := real(*arguments):
            attempts.append(done)
        return done

    monkeypatch.setattr("rubrique.categorizer.training.queries._judge", watched)
    ingest(written(tmp_path / "a.xml", xml_dump(pages)), min_articles=3)
    assert len(attempts) > 600
    assert np.mean([done.is_right[done.features[:, 0].argmax()] for done in attempts]) < 0.1
    assert best("filler own7 own107", method="profile") == "C7"


@pytest.mark.parametrize("name", ["elwikivoyage", "ffwiki", "ltgwiki", "tnwiki"])
def test_every_whole_dump_ingests(wikis, name):
    _, manifest = ingest(*wikis.glob(f"whole/{name}-*"))
    categorizer = Categorizer()
    title = categorizer.model().database.category(0).title
    assert manifest["counts"]["categories_kept"] >= 10
    answer = categorizer.categorize(title, filter=False, limit=50)
    assert title in [category.title for category in answer.categories]


def test_the_italian_pair_ingests(wikis):
    name, manifest = ingest(wikis / "graphs")
    assert (name, manifest["counts"]["category_pages"], manifest["counts"]["articles"]) == ("it", 34738, 608)


@pytest.mark.parametrize("code", ["en", "ja", "mr", "uk"])
def test_real_cut_dumps_are_refused(wikis, code):
    with pytest.raises(InputError, match="truncated"):
        ingest(*wikis.glob(f"heads/{code}wiki-*"))


def test_a_build_is_the_same_on_every_run(wikis, scots_dir, data_dir):
    assert ingest(wikis / "sco")[1]["ranker"] == "trained"
    first, second = (
        Categorizer(folder).categorize(SCOTS_BIRDS, filter=False) for folder in (scots_dir, data_dir)
    )
    assert first == second
