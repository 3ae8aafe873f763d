"""The top of the hierarchy: the user's roots, the wiki's topic root, and the categories above nearly all."""

import numpy as np

from ingest.dumps.site import CATEGORY
from ingest.graph.graph import Graph
from ingest.topics.rules import Rules
from ingest.topics.titles import has_item
from ingest.wiki import Wiki
from rubrique.arrays import Array, Floats, Ints
from rubrique.errors import InputError
from rubrique.titles import readings
from rubrique.walks import UNREACHED, flow_up

_LEAST_CATEGORIES = 30  # In a smaller wiki, one topic may well be above all the others.
_LEAST_FLOW = 0.2
_MOST_CANDIDATES = 20


def named(wiki: Wiki, titles: list[str], setting: str) -> Ints:
    """The categories that a setting lists, as typed or as copied from a link."""
    site, found = wiki.source.site, []
    for typed in titles:
        meant = readings(typed, wiki.source.language, lambda prefix: site.namespace(prefix) == CATEGORY)
        folded = {title.casefold() for title in meant}
        alike = [number for number, own in enumerate(wiki.titles) if own.casefold() in folded]
        matches = [number for title in meant for number in alike if wiki.titles[number] == title][:1] or alike
        if len(matches) != 1:
            others = f" Write one of: {', '.join(wiki.titles[n] for n in matches)}." if matches else ""
            raise InputError(f"{setting}: this wiki has no category {typed!r}.{others}")
        found += matches
    return np.array(found, np.int64)


def breadths(wiki: Wiki, dag: Graph) -> Floats:
    """For the broadest categories, the share of those with articles that are under them. Else 0."""
    has_articles, shares = np.diff(wiki.members.indptr) > 0, np.zeros(len(dag))
    if has_articles.sum() < _LEAST_CATEGORIES:
        return shares
    dag = dag.keeping(~wiki.facts.is_hidden[dag.edges()[0]])  # A tracking category can be above anything.
    flow = flow_up(dag.children, dag.parents, has_articles)  # It spares a walk down from each.
    for number in np.argsort(-flow, kind="stable")[:_MOST_CANDIDATES]:
        if flow[number] >= _LEAST_FLOW:
            shares[number] = (dag.depths(number[None])[has_articles] != UNREACHED).mean()
    return shares


def known_roots(wiki: Wiki, rules: Rules) -> list[int]:
    """The categories that Wikidata or their English titles show to be roots, the most specific first."""
    found = [int(number) for item in rules.root_items for number in np.flatnonzero(has_item(wiki, [item]))]
    for title in rules.root_titles:
        own = [n for n, own in enumerate(wiki.titles) if own == title] if wiki.source.language == "en" else []
        found += [*np.flatnonzero(wiki.facts.english == title).tolist(), *own]
    return list(dict.fromkeys(found))


def articles_under(wiki: Wiki, is_counted: Array) -> int:
    is_in = np.zeros(wiki.members.shape[1], bool)
    is_in[wiki.members.indices[is_counted.repeat(np.diff(wiki.members.indptr))]] = True
    return int(is_in.sum())
