"""Join the XML's pages and the SQL tables. Where a table is given, it replaces what the wikitext showed."""

from pathlib import Path
from typing import Any

from rubrique_ingest.stages import StageRunner
from rubrique_ingest.wikipedia.dumps import LINKTARGET_NEEDED
from rubrique_ingest.wikipedia.dumps.files import DumpError
from rubrique_ingest.wikipedia.dumps.site import ARTICLE, CATEGORY, FILE
from rubrique_ingest.wikipedia.staging import Database, count_rows, open_database

LINKS_FILE = "links.duckdb"

# Files of one run are not one snapshot, but those of two wikis agree on almost nothing.
_MIN_AGREEMENT = 0.3
_MIN_EVIDENCE = 10

_PAGES = f"""
CREATE TEMP MACRO spaced(title) AS replace(title, '_', ' ');
CREATE TEMP VIEW xml_articles AS FROM xml WHERE namespace = {ARTICLE} AND NOT is_redirect;
CREATE TABLE articles AS SELECT number, id, title, stop_words FROM xml_articles
    WHERE number IN (SELECT min(number) FROM xml_articles GROUP BY title) ORDER BY number;
CREATE TEMP TABLE category_pages AS SELECT number, id, title, is_redirect, is_hidden FROM xml
    WHERE namespace = {CATEGORY}
    AND number IN (SELECT min(number) FROM xml WHERE namespace = {CATEGORY} GROUP BY title);
CREATE TEMP VIEW written AS
    SELECT number, id, namespace, is_redirect, unnest(categories) AS category FROM xml;
"""
# The XML lacks some category pages when only some of its parts are given.
_MORE_CATEGORY_PAGES = f"""
INSERT INTO category_pages
    SELECT NULL, min(page_id), spaced(page_title) AS name, bool_or(page_is_redirect = 1), false
    FROM page WHERE page_namespace = {CATEGORY}
    AND name NOT IN (SELECT title FROM category_pages) GROUP BY name
"""
_WRITTEN_LINKS = f"""
CREATE TEMP VIEW written_members AS
    SELECT number AS article, category FROM written SEMI JOIN articles USING (number)
    WHERE namespace = {ARTICLE} AND NOT is_redirect;
CREATE TEMP VIEW written_parents AS
    SELECT title AS child, category FROM written JOIN category_pages USING (number)
    WHERE namespace = {CATEGORY};
"""
_LINKS_FROM_XML = """
CREATE TEMP VIEW named_members AS FROM written_members;
CREATE TEMP VIEW named_parents AS FROM written_parents;
CREATE TEMP VIEW filed AS SELECT namespace, is_redirect, category FROM written;
"""
# While both columns existed, either could be blank.
_LINKS_FROM_TABLE = """
CREATE TEMP VIEW stored AS SELECT cl_from AS id, coalesce(title, nullif(spaced(cl_to), '')) AS category
    FROM categorylinks LEFT JOIN targets ON cl_target_id = target;
CREATE TEMP VIEW named_members AS SELECT number AS article, category FROM stored JOIN articles USING (id);
CREATE TEMP VIEW named_parents AS SELECT title AS child, category FROM stored JOIN category_pages USING (id);
CREATE TEMP VIEW filed AS SELECT namespace, is_redirect, category FROM stored JOIN every_page USING (id);
"""
_NUMBERED_LINKS = """
CREATE TEMP TABLE names AS SELECT (row_number() OVER (ORDER BY category) - 1)::INTEGER AS position, category
    FROM (SELECT title AS category FROM category_pages
        UNION SELECT category FROM named_members UNION SELECT category FROM named_parents)
    WHERE category NOT NULL;
CREATE TABLE members AS SELECT position AS category, article FROM named_members JOIN names USING (category)
    ORDER BY ALL;
CREATE TABLE edges AS SELECT DISTINCT above.position AS parent, below.position AS child FROM named_parents
    JOIN names AS above USING (category) JOIN names AS below ON below.category = child ORDER BY ALL;
CREATE TEMP TABLE by_hand AS SELECT category, count(*) AS articles
    FROM (SELECT position AS category, article FROM written_members JOIN names USING (category))
    SEMI JOIN members USING (category, article) GROUP BY category;
CREATE TEMP TABLE numbered_pages AS
    SELECT position, category_pages.* FROM category_pages JOIN names ON title = category;
"""
_PROPERTIES = """
CREATE TEMP VIEW properties AS SELECT position, bool_or(pp_propname = 'hiddencat') AS is_hidden,
        min(pp_value) FILTER (pp_propname = 'wikibase_item') AS wikidata
    FROM page_props JOIN numbered_pages ON id = pp_page GROUP BY position;
CREATE TEMP VIEW disambiguations AS SELECT number AS article FROM articles
    WHERE id IN (SELECT pp_page FROM page_props WHERE pp_propname = 'disambiguation');
"""
_NO_PROPERTIES = """
CREATE TEMP VIEW properties AS SELECT position, is_hidden, NULL::VARCHAR AS wikidata FROM numbered_pages;
CREATE TEMP VIEW disambiguations AS SELECT 0 AS article WHERE false;
"""
_TRANSLATIONS = """
CREATE TABLE translations AS SELECT position AS category, ll_lang AS language, ll_title AS title
    FROM langlinks JOIN numbered_pages ON id = ll_from ORDER BY ALL
"""
_WRITTEN_TRANSLATIONS = f"""
CREATE TABLE translations AS SELECT position AS category, link[1] AS language, link[2] AS title
    FROM (SELECT number, unnest(translations) AS link FROM xml WHERE namespace = {CATEGORY})
    JOIN numbered_pages USING (number) ORDER BY ALL
"""
_CATEGORIES = f"""
CREATE TABLE categories AS SELECT position AS number, names.category AS title, wikidata,
    coalesce(english, '') AS english,
    coalesce(properties.is_hidden, false) AS is_hidden,
    coalesce(is_redirect, false) AS is_redirect,
    (1 - coalesce(by_hand.articles, 0) / greatest(own.articles, 1) - (own.articles IS NULL)::INTEGER)::FLOAT
        AS template_share,
    coalesce(own.disambiguations, 0)::INTEGER AS disambiguations,
    coalesce(redirects, 0)::INTEGER AS redirects,
    coalesce(outsiders, 0)::INTEGER AS outsiders
FROM names
LEFT JOIN numbered_pages USING (position)
LEFT JOIN properties USING (position)
LEFT JOIN by_hand ON by_hand.category = position
LEFT JOIN (SELECT category, count(*) AS articles, count(disambiguations.article) AS disambiguations
    FROM members LEFT JOIN disambiguations USING (article) GROUP BY category)
    AS own ON own.category = position
LEFT JOIN (SELECT category, min(trim(regexp_replace(title, '^[^:]*:', ''))) AS english
    FROM translations WHERE language = 'en' GROUP BY category) AS linked ON linked.category = position
LEFT JOIN (SELECT category, count(*) FILTER (namespace = {ARTICLE} AND is_redirect) AS redirects,
        count(*) FILTER (namespace NOT IN ({ARTICLE}, {FILE}, {CATEGORY})) AS outsiders
    FROM filed GROUP BY category) AS others ON others.category = names.category
ORDER BY position
"""
_COUNTS = {
    "articles": "articles",
    "category_pages": "category_pages",
    "article_links": "members",
    "parent_links": "edges",
    "interlanguage_links": "translations",
    "hidden_categories": "categories WHERE is_hidden",
}


def join_links(
    folder: Path, parquets: dict[str, Path], dumps: dict[str, Path], runner: StageRunner
) -> dict[str, Any]:
    """`parquets` are the stored XML and tables. `dumps` are the tables' own files, for errors to name."""
    advance = runner.progress("Joining the links", 3)
    with open_database(folder / LINKS_FILE, runner.budget) as database:
        for name, path in parquets.items():
            database.register(name, database.read_parquet(str(path), hive_partitioning=False))
        _join_pages(database, dumps)
        advance(1)
        _join_category_links(database, dumps)
        advance(2)
        database.execute(_PROPERTIES if "page_props" in dumps else _NO_PROPERTIES)
        database.execute(_TRANSLATIONS if "langlinks" in dumps else _WRITTEN_TRANSLATIONS)
        database.execute(_CATEGORIES)
        advance(3)
        read = count_rows(
            database, f"xml WHERE namespace = {CATEGORY} OR (namespace = {ARTICLE} AND NOT is_redirect)"
        )
        counts = {name: count_rows(database, rows) for name, rows in _COUNTS.items()}
        return {
            "counts": counts,
            "categories": count_rows(database, "categories"),
            "repeats": read
            - counts["articles"]
            - count_rows(database, "category_pages WHERE number NOT NULL"),
        }


def _join_pages(database: Database, dumps: dict[str, Path]) -> None:
    database.execute(_PAGES)
    every_page = "id, namespace, is_redirect FROM xml"
    if "page" in dumps:
        database.execute(_MORE_CATEGORY_PAGES)
        agreeing = count_rows(
            database, "articles SEMI JOIN page ON id = page_id AND title = spaced(page_title)"
        )
        _require_agreement(dumps["page"], agreeing, count_rows(database, "articles"), "articles")
        every_page = (
            "page_id AS id, page_namespace AS namespace, page_is_redirect = 1 AS is_redirect FROM page"
        )
    database.execute(f"CREATE TEMP VIEW every_page AS SELECT {every_page}")


def _join_category_links(database: Database, dumps: dict[str, Path]) -> None:
    database.execute(_WRITTEN_LINKS)
    if not (path := dumps.get("categorylinks")):
        database.execute(_LINKS_FROM_XML + _NUMBERED_LINKS)
        return
    if "linktarget" in dumps:
        targets = (
            f"lt_id AS target, spaced(lt_title) AS title FROM linktarget WHERE lt_namespace = {CATEGORY}"
        )
    else:
        targets = "0 AS target, '' AS title WHERE false"
    database.execute(f"CREATE TEMP TABLE targets AS SELECT {targets}; {_LINKS_FROM_TABLE}")
    if "linktarget" not in dumps and any(
        count_rows(database, f"{links} WHERE category IS NULL")
        for links in ("named_members", "named_parents")
    ):
        raise DumpError(path, LINKTARGET_NEEDED)
    database.execute(_NUMBERED_LINKS)
    [(agreeing,)] = database.execute("SELECT coalesce(sum(articles), 0) FROM by_hand").fetchall()
    agreeing += count_rows(database, "written_parents SEMI JOIN named_parents USING (child, category)")
    written = count_rows(database, "written_members") + count_rows(database, "written_parents")
    _require_agreement(path, agreeing, written, "category links")


def _require_agreement(path: Path, agreeing: int, total: int, what: str) -> None:
    if total >= _MIN_EVIDENCE and agreeing < _MIN_AGREEMENT * total:
        raise DumpError(
            path, f"it has only {agreeing} of the XML's {total} {what}: it is empty or of another wiki."
        )
