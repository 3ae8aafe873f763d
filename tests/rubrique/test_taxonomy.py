import lzma

import networkx as nx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array

from rubrique import InputError, Settings
from rubrique.taxonomy.cycles import cut_cycles
from rubrique.taxonomy.folding import fold_taxonomy
from rubrique.taxonomy.taxonomy import Graph
from tests.support import read

NAMES = list("abcdefghi")
any_edges = st.lists(st.tuples(st.sampled_from(NAMES), st.sampled_from(NAMES)), max_size=25, unique=True)
dag_edges = any_edges.map(lambda edges: [edge for edge in edges if edge[0] < edge[1]])
articles = st.lists(st.sets(st.sampled_from(NAMES), min_size=1, max_size=3), min_size=1, max_size=15)


def graph_of(edges, names):
    numbers = {name: number for number, name in enumerate(names)}
    return Graph.of(
        len(names), *np.array([[numbers[end] for end in edge] for edge in edges], int).reshape(-1, 2).T
    )


def cut_of(edges):
    graph = graph_of(edges, names := sorted({end for edge in edges for end in edge}))
    return [(names[up], names[down]) for up, down in np.transpose(graph.edges())[cut_cycles(graph)]]


def pruned(edges, memberships, hidden="", **settings):
    """The kept categories, their edges, and each article's categories."""
    names = sorted({name for group in (*edges, *memberships, hidden) for name in group})
    members = csr_array(np.array([[name in homes for homes in memberships] for name in names]))
    is_dropped = np.array([name in hidden for name in names])
    taxonomy, _ = fold_taxonomy(graph_of(edges, names), members, is_dropped, Settings(**settings))
    titles = [names[number] for number in taxonomy.kept]
    links = {titles[parent] + titles[child] for parent, child in zip(*taxonomy.dag.edges(), strict=True)}
    return (
        "".join(titles),
        links,
        ["".join(titles[n] for n in row) for row in taxonomy.memberships.tolil().rows],
    )


def test_the_edge_from_the_bottom_of_a_cycle_is_cut():
    assert cut_of(["rz", "zy", "yx", "xz", "xx"]) == [("x", "x"), ("x", "z")]


def test_a_cycle_with_no_root_hangs_from_its_broadest_category():
    assert cut_of(["ab", "ba", "bc", "bd"]) == [("a", "b")]


@given(any_edges.filter(bool), st.randoms())
def test_the_cut_is_enough_minimal_and_the_same_in_any_order(edges, random):
    graph, cut = nx.DiGraph(edges), cut_of(edges)
    graph.remove_edges_from(cut)
    assert nx.is_directed_acyclic_graph(graph)
    assert all(nx.has_path(graph, child, parent) for parent, child in cut)
    assert cut_of(random.sample(edges, len(edges))) == cut


def test_a_large_component_comes_out_acyclic_with_no_needless_cut():
    edges = list({*map(tuple, np.random.default_rng(0).integers(3000, size=(7000, 2)).tolist())})
    graph, cut = nx.DiGraph(edges), cut_of(edges)
    graph.remove_edges_from(cut)
    assert nx.is_directed_acyclic_graph(graph)
    assert all(nx.has_path(graph, child, parent) for parent, child in cut)


@given(dag_edges, articles, st.sets(st.sampled_from(NAMES), max_size=2), st.integers(1, 4), st.booleans())
def test_folding_loses_no_article_and_no_ancestry(edges, memberships, hidden, least, fold_leaves):
    before = nx.DiGraph(edges)
    before.add_nodes_from(NAMES)
    above = [
        {up for name in names - hidden for up in nx.ancestors(before, name) | {name}} - hidden
        for names in memberships
    ]
    large = {name for name in NAMES if sum(name in names for names in above) >= least}
    settings = {"min_articles": least, "fold_leaves": fold_leaves}
    if not large:
        with pytest.raises(InputError, match="min-articles"):
            pruned(edges, memberships, hidden, **settings)
        return
    titles, links, homes = pruned(edges, memberships, hidden, **settings)
    leaves = {n for n in large if nx.ancestors(before, n) - hidden and not nx.descendants(before, n) - hidden}
    assert set(titles) == large - (leaves if fold_leaves else set())
    after = nx.DiGraph(map(tuple, links))
    after.add_nodes_from(titles)
    for name in titles:
        assert nx.ancestors(after, name) == nx.ancestors(before, name) & set(titles)
    for expected, found in zip(above, homes, strict=True):
        assert {up for name in found for up in nx.ancestors(after, name) | {name}} == expected & set(titles)


def test_a_broad_category_stays_and_an_article_counts_once():
    edges = ["rb", "bx", "by", "rc", "cu", "cv"]
    assert pruned(edges, ["x", "y", "uv"], min_articles=2) == ("br", {"rb"}, ["b", "b", "r"])


def test_a_hidden_category_passes_on_its_children_but_not_its_articles():
    assert pruned(["rh", "hc"], ["h", "c"], "h", min_articles=1) == ("cr", {"rc"}, ["", "c"])


def test_leaves_fold_once_and_only_into_a_parent():
    assert pruned(["ab", "bc"], ["c", "z"], min_articles=1, fold_leaves=True) == ("abz", {"ab"}, ["b", "z"])


def test_the_simple_english_graph_loses_few_edges(wikis):
    lines = lzma.decompress((wikis / "graphs/simplewiki-parents.tsv.xz").read_bytes()).decode().splitlines()
    graph = nx.DiGraph(edges := [line.split("\t")[::-1] for line in lines[1:]])
    graph.remove_edges_from(cut := cut_of(edges))
    assert (len(cut), nx.is_directed_acyclic_graph(graph)) == (9, True)


def test_the_italian_graph_loses_few_edges(wikis):
    graph = read(wikis / "graphs").graph
    is_cut = cut_cycles(graph)
    assert (is_cut.sum(), nx.is_directed_acyclic_graph(nx.DiGraph(graph.keeping(~is_cut).children))) == (
        1,
        True,
    )
