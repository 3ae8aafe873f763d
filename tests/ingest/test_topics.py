import json

import pytest

from rubrique import Categorizer, InputError, Settings
from rubrique.categorizer.training.database import removed_categories
from rubrique.categorizer.training.vectors import Vectors, count_terms, write_vectors
from rubrique.parallel import Resources
from rubrique.store.kinds import WIKI
from rubrique.store.registry import Registry
from rubrique.taxonomy.cycles import cut_cycles
from rubrique_ingest.wikipedia.job import ingest_dumps
from rubrique_ingest.wikipedia.topics import RULES, Coherence, apply_rules
from rubrique_ingest.wikipedia.topics.rules import is_titled, load_rules
from tests.ingest import french_wiki
from tests.ingest.french_wiki import CATEGORIES, SMALL_CROWD, Entry, of_topic
from tests.support import read, rubrique, written, xml_dump

EXPECTED = {
    "hidden": {"Suivi"},
    "root": {"Accueil", "Thèmes"},
    "redirect": {"Ancien nom", "Renvois", "Autre nom"},
    "wikidata": {"Entretien"},
    "upkeep_title": {"Ébauche oiseau", "Aide a", "Aide b", "Aide c"},
    "bookkeeping_title": {"Naissance en 1994"},
    "numbered_title": {"Naissance en 1203"},
    "namespace": {"Projet:Oiseaux"},
    "members": {"Palette", "Sigle", "Homonymie"},
    "templates": {"À relire"},
    "crowd": {"Homme"},
    "subcategories": {"Coulisses"},
    "inherited": {"Naissance en mars 1994", "Ébauche rapace", "Divers"},
    "outside_root": {"Hors sujet"},
}
EVERY_REMOVED = set().union(*EXPECTED.values())


def rules_on(folder, *dumps):
    """A function from rules and settings to each rule's categories, and the notes."""
    wiki = read(*dumps)
    vocabulary, _ = count_terms(folder, wiki.words, wiki.documents, Settings(), Resources())
    vocabulary.save(folder)
    write_vectors(folder, wiki.words, vocabulary.load(folder), Resources())
    coherence = Coherence(Vectors.load(folder, vocabulary), wiki.members, wiki.documents)
    dag = wiki.graph.keeping(~cut_cycles(wiki.graph))

    def run(rules="", **settings):
        own = load_rules(written(folder / "rules.toml", rules.encode()))
        removals, found = apply_rules(wiki, dag, coherence, own, Settings(**settings)), {}
        for title, rule in zip(wiki.titles, removals.rules, strict=True):
            found.setdefault(RULES[rule] or "kept", set()).add(title)
        return found, removals.notes

    return run


@pytest.fixture(scope="module")
def french_dump(tmp_path_factory):
    return french_wiki.write(tmp_path_factory.mktemp("french"))


@pytest.fixture(scope="module")
def french(french_dump, tmp_path_factory):
    return rules_on(tmp_path_factory.mktemp("rules"), french_dump)


def test_each_rule_takes_its_own_and_no_topic(french):
    found, notes = french(SMALL_CROWD)
    assert found == EXPECTED | {"kept": set(CATEGORIES) - EVERY_REMOVED}
    assert notes == ["The topic root is 'Thèmes'."]


@pytest.mark.parametrize(
    ("switch", "freed"),
    [
        (
            "drop_hidden = false\ncrowd_share = 2\ntemplate_articles = 9999",
            {"Suivi", "Homme", "À relire"},
        ),
        ("upkeep_items = []", {"Entretien", "Divers"}),
        ("upkeep_titles = []", {*EXPECTED["upkeep_title"], "Coulisses", "Ébauche rapace"}),
        ("bookkeeping_titles = []", {"Naissance en 1994", "Naissance en 1203", "Naissance en mars 1994"}),
        ("bookkeeping_share = 2", {"Naissance en 1203"}),
        ("drop_namespaces = false", {"Projet:Oiseaux"}),
        ("redirect_holder_items = []", {"Renvois", "Autre nom"}),
        ("outsider_share = 2", {"Palette"}),
        ("redirect_share = 2", {"Sigle"}),
        ("disambiguation_share = 2", {"Homonymie"}),
        ("template_articles = 9999", {"À relire"}),
        ("crowd_share = 2", {"Homme"}),
        ("upkeep_subcategory_share = 2", {"Coulisses"}),
        ("inherit = false", EXPECTED["inherited"]),
        ("least_root_share = 2", {"Hors sujet"}),
    ],
)
def test_without_one_rule_only_its_categories_come_back(french, switch, freed):
    assert french(SMALL_CROWD + switch)[0]["kept"] & EVERY_REMOVED == freed


def test_without_topics_only_just_the_hidden_go(french):
    assert french(topics_only=False)[0] == {"hidden": {"Suivi"}, "kept": set(CATEGORIES) - {"Suivi"}}


def test_a_root_that_would_lose_most_of_the_wiki_is_not_used(tmp_path):
    stray = CATEGORIES | {f"Domaine {letter}": Entry() for letter in "BCD"}
    stray |= {title: stray[title]._replace(parents=[], members=[]) for title in ("Suivi", "Lauréat")}
    found, notes = rules_on(tmp_path, french_wiki.write(tmp_path / "dump", stray))(SMALL_CROWD)
    assert "outside_root" not in found
    assert notes[0].startswith("'Thèmes' is not the root")


def test_a_wiki_filed_under_its_own_name_keeps_its_topics(tmp_path):
    topics = {title: Entry(["Wikipedia"], of_topic(n)[:1]) for n, title in enumerate(french_wiki.TOPICS)}
    found, _ = rules_on(
        tmp_path, french_wiki.write(tmp_path / "dump", topics | {"Wikipedia": Entry(members=[5])})
    )()
    assert found["kept"] == set(topics)


def test_users_name_roots_and_subtrees(french):
    under_b = {"Domaine B", "Chanson", "Portail: le jeu", "Film de 1994", *french_wiki.TOPICS[10:20]}
    assert french(roots=["catégorie:domaine_b", "Hors sujet"])[0]["kept"] == under_b | {"Hors sujet"}
    found, _ = french(exclude=["Domaine B"], include=["Chanson", "Naissance en 1994"])
    assert found["excluded"] == under_b - {"Chanson"}
    assert found["kept"] >= {"Naissance en 1994", "Naissance en mars 1994"}
    assert "Suivi" in french(include=["Domaine A"])[0]["hidden"] & french(include=["Suivi"])[0]["kept"]
    with pytest.raises(InputError, match="exclude: this wiki has no category 'Domaine Z'"):
        french(exclude=["Domaine Z"])


@pytest.mark.parametrize(
    ("rules", "cause"),
    [
        ("upkeep_title = []", "upkeep_title: Extra"),
        ("upkeep_titles = ['(']", "not a regular"),
        ("= 1", "Cannot read"),
    ],
)
def test_a_bad_rule_is_named(tmp_path, rules, cause):
    with pytest.raises(InputError, match=cause):
        load_rules(written(tmp_path / "rules.toml", rules.encode()))


def test_english_titles(tmp_path):
    not_topics = [
        "Bird stubs", "All stub articles", "Articles needing cleanup from May 2020", "CS1 errors: dates",
        "Pages using the Graph extension", "Wikipedia articles with GND identifiers", "User fr-2",
        "Navbox templates", "Human name disambiguation pages", "Redirects from moves",
        "B-Class bird articles", "Living people", "1994 births", "40s BC deaths", "12th-century births",
        "Year of birth missing (living people)", "Wikipedians in Peru", "Use dmy dates from May 2020",
        "Coordinates on Wikidata", "Featured articles",
    ]  # fmt: skip
    topics = [
        "Articles of Confederation", "Pages of Honour", "Web portals", "User interfaces", "Maintenance",
        "Living fossils", "Deaths from cholera", "1994 films", "Magazine articles",
        "Template metaprogramming", "Birth control", "Wikipedia people", "Ticket stubs collectors",
        "Set theory", "Tracking", "All Blacks",
    ]  # fmt: skip
    text = "owl " + "".join(f"[[Category:{title}]]" for title in not_topics + topics)
    wiki, rules = read(written(tmp_path / "a.xml", xml_dump([("Owl", text)]))), load_rules()
    fits = is_titled(wiki, rules.upkeep_titles + rules.bookkeeping_titles)
    assert [title for title, fit in zip(wiki.titles, fits, strict=True) if fit] == sorted(not_topics)


def test_the_summary_counts_them_a_command_lists_them_and_answers_have_wikidata_ids(french_dump, tmp_path):
    rules = written(tmp_path / "rules.toml", SMALL_CROWD.encode())
    done = rubrique("ingest", french_dump, "--exclude", "Lauréat", RUBRIQUE_TOPIC_RULES=str(rules))
    assert "Removed by the rule members 3" in " ".join(done.stdout.split()), done.stderr
    listed = json.loads(rubrique("removed", "--format", "json").stdout)
    assert listed[0] == {"title": "Suivi", "rule": "hidden", "articles": 480}
    assert {row["title"] for row in listed} == EVERY_REMOVED | {"Lauréat"}
    assert "1 of 1 removed" in rubrique("removed", "fr", "--rule", "crowd").stdout
    assert "The rules are: hidden" in rubrique("removed", "--rule", "crowds").stderr
    found = Categorizer().categorize("mot20x1 mot20x2 mot20x3", "fr", filter=False, limit=100).categories
    assert (found[0].title, found[0].wikidata, found[0].parents) == ("Sujet Ca", "Q920", ["Domaine C"])
    assert not EVERY_REMOVED & {title for category in found for title in [category.title, *category.parents]}


# Model-labelled: of the categories with three or more articles under them, only these are not topics.
NOT_TOPICS = {
    "sco": {
        "Candidates for speedy deletion", "Day stubs", "Disambiguation", "Featurt", "Main",
        "Pages that needs a haund", "Pages that wis written by a body that's mither tongue isna Scots",
        "Pit ower intae Scots!", "Pages uisin dupleecate arguments in template caws",
        "Science relatit stubs", "Scotland related stubs", "Scots needs sortit!", "Stubs", "Templates",
        "Wikipaedia",
    },
    "ltg": {
        "Cīši eisi rakstīni", "Kategorejis", "Nadabeigti rakstīni", "Nadabeigtuo rakstīņu kategorejis",
        "Pamatkategorejis", "Vikipedeja", "Zeimeibu škiršona",
    },
}  # fmt: skip


@pytest.mark.parametrize(("code", "labelled"), [("sco", 257), ("ltg", 170)])
def test_real_wikis_lose_their_upkeep_and_keep_their_topics(wikis, data_dir, monkeypatch, code, labelled):
    monkeypatch.setattr(
        "rubrique_ingest.pipeline.run_held_out_queries", lambda *arguments: []
    )  # The ranker plays no part.

    def kept(**settings):
        count = ingest_dumps([wikis / code], Settings(min_articles=3, **settings))[1]["counts"][
            "categories_kept"
        ]
        model = Categorizer().model(code)
        return {model.database.category(number).title for number in range(count)}

    before, after = kept(topics_only=False), kept()
    removed = {
        row["title"] for row in removed_categories(Registry(data_dir, WIKI).stored(code).folder, None, None)
    }
    assert (len(before), before >= NOT_TOPICS[code]) == (labelled, True)
    assert (after & NOT_TOPICS[code], removed & before - NOT_TOPICS[code]) == (set(), set())
    # "Encyclopedias" has one article. It had more only through the wiki's own upkeep.
    assert before - after - NOT_TOPICS[code] == ({"Eņciklopedejis"} if code == "ltg" else set())
