"""Tell a wiki's topics from its upkeep and bookkeeping, by rules.toml and the user's roots and subtrees."""

import numpy as np
from scipy.sparse import csr_array

from rubrique.arrays import Floats, Ints
from rubrique.arrays.row_file import batches
from rubrique.arrays.sparse import row_reader, row_sums, sampled
from rubrique.categorizer.training.vectors import Vectors
from rubrique.settings import Settings
from rubrique.taxonomy.folding import Removals
from rubrique.taxonomy.taxonomy import Graph
from rubrique.taxonomy.traversal import UNREACHED, neighbours
from rubrique_ingest.wikipedia.topics.rules import (
    Rules,
    articles_under,
    coverages,
    has_item,
    is_narrower,
    is_numbered_alike,
    is_of_a_namespace,
    is_titled,
    known_roots,
    named,
)
from rubrique_ingest.wikipedia.wiki import Wiki

_MEMBERS = 48
_BACKGROUND_ARTICLES = 1_000
_ARTICLES_PER_BATCH = 2_000


class Coherence:
    """The mean cosine of two members, as a multiple of that of any two articles."""

    def __init__(self, vectors: Vectors, members: csr_array, articles: Ints) -> None:
        self._vectors = vectors
        self._members = members
        everyone = csr_array(
            (np.ones(len(articles), bool), articles, [0, len(articles)]), (1, members.shape[1])
        )
        self._background = max(float(self._mean_cosines(sampled(everyone, _BACKGROUND_ARTICLES))[0]), 1e-4)

    def of(self, categories: Ints) -> Floats:
        """Not a number, for a category with under two texts."""
        sizes = np.diff(self._members.indptr)[categories].clip(1, _MEMBERS)
        blocks = (
            sampled(self._members[categories[rows]], _MEMBERS) for rows in batches(sizes, _ARTICLES_PER_BATCH)
        )
        return np.concatenate([np.empty(0), *map(self._mean_cosines, blocks)]) / self._background

    def _mean_cosines(self, groups: csr_array) -> Floats:
        groups.data = (self._vectors.lengths(groups.indices) > 0).astype(np.float32)
        sums = self._vectors.sums(groups)
        sizes = groups.sum(axis=1)
        pairs = np.where(sizes > 1, sizes * (sizes - 1), np.nan)
        cosines: Floats = (row_sums(sums, sums.data.real**2) - sizes) / pairs
        return cosines


# A category counts for the first rule that takes it.
RULES = (
    "", "hidden", "root", "redirect", "wikidata", "upkeep_title", "bookkeeping_title", "numbered_title",
    "namespace", "members", "templates", "crowd", "subcategories", "inherited", "outside_root", "excluded",
)  # fmt: skip
_INHERITABLE = range(RULES.index("wikidata"), RULES.index("inherited") + 1)
_UPKEEP = [
    rule for rule in _INHERITABLE if RULES[rule] not in ("bookkeeping_title", "numbered_title", "crowd")
]
_BROAD = 0.25  # No guess takes a category that is above this share of the wiki, or passes through it.


def apply_rules(wiki: Wiki, dag: Graph, coherence: Coherence, rules: Rules, settings: Settings) -> Removals:
    removals = Removals.none(len(dag), RULES)
    removals.take("hidden", wiki.facts.is_hidden & rules.drop_hidden)
    known = []
    if settings.topics_only:
        coverage = coverages(wiki, dag)
        known = known_roots(wiki, rules)
        is_top = (coverage >= rules.top_share) & (np.diff(wiki.members.indptr) == 0)
        is_top[known] = True
        removals.take("root", is_top)
        removals.tops = np.flatnonzero(is_top)
        _by_name(removals, wiki, rules)
        _by_members(removals, wiki, coherence, rules)
        _by_subcategories(removals, wiki, dag, rules, coverage)
        if rules.inherit:
            _by_ancestry(removals, wiki, dag, coherence, rules, coverage)
    if settings.roots:
        chosen = named(wiki, settings.roots, "roots")
        removals.rules[chosen] = 0
        removals.take("outside_root", dag.depths(chosen) == UNREACHED)
    else:
        _by_topic_root(removals, wiki, known, rules)
    _by_subtrees(removals, wiki, dag, settings)
    return removals


def _by_name(removals: Removals, wiki: Wiki, rules: Rules) -> None:
    is_holder = has_item(wiki, rules.redirect_holder_items)
    is_holder |= is_titled(wiki, rules.redirect_holder_titles)
    is_redirect = wiki.facts.is_redirect | is_holder
    is_redirect[neighbours(wiki.graph.children, np.flatnonzero(is_holder))] = True
    removals.take("redirect", is_redirect)
    removals.take("wikidata", has_item(wiki, rules.upkeep_items))
    removals.take("upkeep_title", is_titled(wiki, rules.upkeep_titles))
    removals.take("bookkeeping_title", is_bookkeeping := is_titled(wiki, rules.bookkeeping_titles))
    removals.take("numbered_title", is_numbered_alike(wiki, is_bookkeeping, rules.bookkeeping_share))
    if rules.drop_namespaces:
        removals.take("namespace", is_of_a_namespace(wiki))


def _by_members(removals: Removals, wiki: Wiki, coherence: Coherence, rules: Rules) -> None:
    facts = wiki.facts
    articles = np.diff(wiki.members.indptr)
    everyone = articles + np.diff(wiki.graph.children.indptr) + facts.redirects + facts.outsiders
    are_others = (facts.outsiders >= rules.outsider_share * everyone) | (
        facts.redirects >= rules.redirect_share * everyone
    )
    removals.take("members", are_others & (everyone >= rules.least_members))
    removals.take("members", facts.disambiguations >= np.maximum(2, rules.disambiguation_share * everyone))
    suspects = {
        "templates": (facts.template_share >= rules.template_share) & (articles >= rules.template_articles),
        "crowd": articles >= max(rules.crowd_articles, rules.crowd_share * len(wiki.documents)),
    }
    for rule, fits in suspects.items():
        numbers = np.flatnonzero(fits & (removals.rules == 0))
        removals.rules[numbers[coherence.of(numbers) < rules.least_coherence]] = RULES.index(rule)


def _by_subcategories(removals: Removals, wiki: Wiki, dag: Graph, rules: Rules, coverage: Floats) -> None:
    upkeep = dag.children @ np.isin(removals.rules, _UPKEEP).astype(np.int32)
    least = np.maximum(
        rules.upkeep_subcategories, rules.upkeep_subcategory_share * np.diff(dag.children.indptr)
    )
    removals.take(
        "subcategories", (upkeep >= least) & (np.diff(wiki.members.indptr) == 0) & (coverage < _BROAD)
    )


def _by_ancestry(
    removals: Removals, wiki: Wiki, dag: Graph, coherence: Coherence, rules: Rules, coverage: Floats
) -> None:
    parents_of = row_reader(dag.parents)
    is_by_template = wiki.facts.template_share >= rules.template_share
    is_upkeep = np.isin(removals.rules, _INHERITABLE)
    is_broad = coverage >= _BROAD
    taken = np.flatnonzero(is_upkeep)
    sizes = np.diff(wiki.members.indptr)
    while len(taken):
        sure = []
        orphans = []
        below = np.unique(neighbours(dag.children, taken))
        for node in below[(removals.rules[below] == 0) & ~is_broad[below]].tolist():
            parents = [parent for parent in parents_of(node) if not wiki.facts.is_hidden[parent]]
            title = wiki.titles[node]
            if is_by_template[node] or any(
                is_upkeep[p] and is_narrower(title, wiki.titles[p]) for p in parents
            ):
                sure.append(node)
            elif all(is_upkeep[parent] and not is_broad[parent] for parent in parents):
                orphans.append(node)
        doubtful = np.array(orphans, np.int64)
        is_unfilled = sizes[doubtful] < rules.least_members
        is_unfilled[~is_unfilled] = ~(coherence.of(doubtful[~is_unfilled]) >= rules.least_coherence)
        taken = np.append(np.array(sure, np.int64), doubtful[is_unfilled])
        removals.rules[taken] = RULES.index("inherited")
        is_upkeep[taken] = True


def _by_topic_root(removals: Removals, wiki: Wiki, known: list[int], rules: Rules) -> None:
    is_topic = removals.rules == 0
    for root in known:
        # In the graph as it came: cutting a cycle may have taken a category's only path from the root.
        is_under = wiki.graph.depths(np.array([root])) != UNREACHED
        share = articles_under(wiki, is_topic & is_under) / max(1, articles_under(wiki, is_topic))
        if share >= rules.least_root_share:
            removals.take("outside_root", ~is_under)
            removals.notes.append(f"The topic root is '{wiki.titles[root]}'.")
            return
        removals.notes.append(
            f"'{wiki.titles[root]}' is not the root: it has only {share:.0%} of the articles."
        )


def _by_subtrees(removals: Removals, wiki: Wiki, dag: Graph, settings: Settings) -> None:
    """Where both lists are above a category, the nearer wins."""
    included = dag.depths(named(wiki, settings.include, "include"))
    excluded = dag.depths(named(wiki, settings.exclude, "exclude"))
    removals.rules[(included < excluded) & (~wiki.facts.is_hidden | (included == 0))] = 0
    removals.take("excluded", (excluded <= included) & (excluded != UNREACHED))
