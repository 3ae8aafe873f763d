import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique import Categorizer, InputError, NotFoundError, Settings
from rubrique.categorizer.hierarchy import Hierarchy
from rubrique_ingest.sample import build_sample
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import written, xml_dump

MIXED = (
    "United won the football match, their striker scoring a goal before the referee gave a penalty. "
    "The league title is near for the team and its coach. Heavy rain and strong winds are forecast."
)


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    build_sample("sample-en", folder)
    return Categorizer(folder)


def hierarchy(edges, articles):
    parents, children = np.array(edges, np.int32).reshape(-1, 2).T
    return Hierarchy(children, parents, np.array(articles))


def titles(found):
    return [entry.title for entry in found]


@given(
    st.sets(st.tuples(st.integers(0, 11), st.integers(0, 11))), st.frozensets(st.integers(0, 11), min_size=1)
)
def test_subtrees_and_nearest_topics_agree_with_networkx(pairs, roots):
    graph = nx.empty_graph(12, nx.DiGraph)
    graph.add_edges_from(pair for pair in pairs if pair[0] < pair[1])
    found = hierarchy(list(graph.edges), [1] * 12)
    subtree = found.subtree(roots)
    expected = roots.union(*(nx.descendants(graph, root) for root in roots))
    assert set(np.flatnonzero(subtree.holds)) == expected
    assert sorted(subtree.broadest) == sorted(expected)
    for category in graph:
        above = nx.shortest_path_length(graph, target=category)
        steps = {topic: above[topic] for topic in found.topics if topic in above}
        assert set(found.topics_of(category)) == {
            topic for topic in steps if steps[topic] == min(steps.values())
        }


def test_a_root_that_holds_most_is_opened_and_strays_are_no_topics():
    edges = [(0, 1), (1, 2), (1, 3), (1, 4), (2, 5), (3, 5)]
    found = hierarchy(edges, [0, 0, 300, 200, 150, 100, 250, 1])
    assert found.topics == [2, 3, 6, 4]
    assert (found.topics_of(5), found.topics_of(0), found.topics_of(7)) == ({2: 0.5, 3: 0.5}, {}, {})


def test_topics_that_all_reach_most_of_the_wiki_stay_closed():
    assert hierarchy([(0, 3), (1, 3), (2, 3)], [3, 2, 1, 100]).topics == [0, 1, 2]


@pytest.mark.parametrize("method", ["ranked", "profile"])
def test_within_keeps_to_its_subtrees(sample, method):
    assert titles(sample.categorize(MIXED, limit=1, method=method).categories) == ["Football"]
    inside = sample.categorize(MIXED, within=["category:environment", "Health"], method=method).categories
    assert inside[0].title == "Weather"
    assert all({entry.title, *entry.parents} & {"Environment", "Health"} for entry in inside)


@pytest.mark.parametrize("scanned", [1, 4_096], ids=["by Lucene", "by scanning"])
def test_within_finds_what_hundreds_of_others_outrank(tmp_path, monkeypatch, scanned):
    """Past 256 categories a term, Lucene no longer holds the weak ones."""
    monkeypatch.setattr("rubrique.categorizer.hierarchy._SCANNED", scanned)
    rivals = 100 if scanned == 1 else 300
    pages = [(f"Owl {number}", f"owl talon [[Category:Rival {number}]]") for number in range(rivals)]
    pages += [(f"Filler {number}", "dough [[Category:Bread]]") for number in range(400)]
    pages += [
        ("Barn", "owl hay straw roof farm loft [[Category:Barns]]"),
        ("Plough", "soil [[Category:Tools]]"),
    ]
    pages += [(f"Category:{title}", "[[Category:Farming]]") for title in ("Barns", "Tools")]
    ingest_dumps([written(tmp_path / "a.xml", xml_dump(pages))], Settings(min_articles=1, min_term_count=1))
    options = {"text": "owl talon", "filter": False, "method": "profile"}
    assert "Barns" not in titles(Categorizer().categorize(**options, limit=100).categories)
    assert titles(Categorizer().categorize(**options, within=["Farming"]).categories)[0] == "Barns"


@pytest.mark.parametrize(
    ("title", "cause"), [("Nowhere\ud800", "no category"), ("Chess", "folded 'Chess' into: Sport")]
)
def test_an_unknown_category_is_named(sample, title, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        sample.categorize(MIXED, within=[title])
    assert refusal.value.field == "within"
    with pytest.raises(NotFoundError, match=cause):
        sample.category(title, "en")


def test_topics_sum_the_results_up(sample):
    assert sample.categorize(MIXED).topics is None
    assert sample.categorize("zzqx", topics=True).topics == []
    answer = sample.categorize(MIXED, topics=True, filter=False, method="profile", target_languages=["fr"])
    assert titles(answer.topics)[:2] == ["Sport", "Environment"]
    assert "Football" in answer.topics[0].categories
    assert answer.topics[0].translations["fr"].title == "Sport"
    assert 0.5 < sum(topic.score for topic in answer.topics) <= 1.001


@pytest.mark.parametrize(
    "typed",
    [
        "central banks",
        " Category: central_banks ",
        "[[:Category:Central banks]]",
        "Central%20banks#History",
        "https://en.wikipedia.org/wiki/Category:Central_banks",
    ],
)
def test_a_title_may_be_copied_from_a_link_or_an_address(sample, typed):
    assert sample.category(typed, "en").title == "Central banks"
