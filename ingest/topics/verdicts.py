"""Apply the rules of rules.toml, and the user's roots and subtrees."""

from dataclasses import dataclass, field

import numpy as np

from ingest.graph.graph import Graph, row_reader
from ingest.topics import roots, titles
from ingest.topics.coherence import Coherence
from ingest.topics.rules import Rules
from ingest.wiki import Wiki
from rubrique.arrays import Array, Floats, Ints
from rubrique.settings import Settings
from rubrique.walks import UNREACHED, neighbours

# A category's verdict is the position of the first rule that takes it, or 0.
RULES = (
    "", "hidden", "root", "redirect", "wikidata", "upkeep_title", "bookkeeping_title", "numbered_title",
    "namespace", "members", "templates", "crowd", "subcategories", "inherited", "outside_root", "excluded",
)  # fmt: skip
_HEREDITARY = range(RULES.index("wikidata"), RULES.index("inherited") + 1)
_UPKEEP = [
    rule for rule in _HEREDITARY if RULES[rule] not in ("bookkeeping_title", "numbered_title", "crowd")
]
_BROAD = 0.25  # No guess takes a category that is above this share of the wiki, or passes through it.


@dataclass
class Verdicts:
    rules: Ints
    tops: Ints  # Nothing above these is an ancestor of what is under them.
    notes: list[str] = field(default_factory=list)

    def take(self, rule: str, fits: Array) -> None:
        self.rules[fits & (self.rules == 0)] = RULES.index(rule)

    def counts(self) -> dict[str, int]:
        totals = np.bincount(self.rules, minlength=len(RULES)).tolist()
        return {rule: total for rule, total in zip(RULES, totals, strict=True) if rule and total}


def judge(wiki: Wiki, dag: Graph, coherence: Coherence, rules: Rules, settings: Settings) -> Verdicts:
    verdicts = Verdicts(np.zeros(len(dag), np.int8), np.empty(0, np.int64))
    verdicts.take("hidden", wiki.facts.is_hidden & rules.drop_hidden)
    known = []
    if settings.topics_only:
        breadths, known = roots.breadths(wiki, dag), roots.known_roots(wiki, rules)
        is_top = (breadths >= rules.top_share) & (np.diff(wiki.members.indptr) == 0)
        is_top[known] = True
        verdicts.take("root", is_top)
        verdicts.tops = np.flatnonzero(is_top)
        _by_name(verdicts, wiki, rules)
        _by_members(verdicts, wiki, coherence, rules)
        _by_subcategories(verdicts, wiki, dag, rules, breadths)
        if rules.inherit:
            _by_ancestry(verdicts, wiki, dag, coherence, rules, breadths)
    if settings.roots:
        chosen = roots.named(wiki, settings.roots, "roots")
        verdicts.rules[chosen] = 0
        verdicts.take("outside_root", dag.depths(chosen) == UNREACHED)
    else:
        _by_topic_root(verdicts, wiki, known, rules)
    _by_subtrees(verdicts, wiki, dag, settings)
    return verdicts


def _by_name(verdicts: Verdicts, wiki: Wiki, rules: Rules) -> None:
    is_holder = titles.has_item(wiki, rules.redirect_holder_items)
    is_holder |= titles.is_titled(wiki, rules.redirect_holder_titles)
    is_redirect = wiki.facts.is_redirect | is_holder
    is_redirect[neighbours(wiki.graph.children, np.flatnonzero(is_holder))] = True
    verdicts.take("redirect", is_redirect)
    verdicts.take("wikidata", titles.has_item(wiki, rules.upkeep_items))
    verdicts.take("upkeep_title", titles.is_titled(wiki, rules.upkeep_titles))
    verdicts.take("bookkeeping_title", is_bookkeeping := titles.is_titled(wiki, rules.bookkeeping_titles))
    verdicts.take("numbered_title", titles.is_numbered_alike(wiki, is_bookkeeping, rules.bookkeeping_share))
    if rules.drop_namespaces:
        verdicts.take("namespace", titles.is_of_a_namespace(wiki))


def _by_members(verdicts: Verdicts, wiki: Wiki, coherence: Coherence, rules: Rules) -> None:
    facts, articles = wiki.facts, np.diff(wiki.members.indptr)
    everyone = articles + np.diff(wiki.graph.children.indptr) + facts.redirects + facts.outsiders
    are_others = (facts.outsiders >= rules.outsider_share * everyone) | (
        facts.redirects >= rules.redirect_share * everyone
    )
    verdicts.take("members", are_others & (everyone >= rules.least_members))
    verdicts.take("members", facts.disambiguations >= np.maximum(2, rules.disambiguation_share * everyone))
    suspects = {
        "templates": (facts.template_share >= rules.template_share) & (articles >= rules.template_articles),
        "crowd": articles >= max(rules.crowd_articles, rules.crowd_share * len(wiki.articles)),
    }
    for rule, fits in suspects.items():
        numbers = np.flatnonzero(fits & (verdicts.rules == 0))
        verdicts.rules[numbers[coherence.of(numbers) < rules.least_coherence]] = RULES.index(rule)


def _by_subcategories(verdicts: Verdicts, wiki: Wiki, dag: Graph, rules: Rules, breadths: Floats) -> None:
    upkeep = dag.children @ np.isin(verdicts.rules, _UPKEEP).astype(np.int32)
    least = np.maximum(
        rules.upkeep_subcategories, rules.upkeep_subcategory_share * np.diff(dag.children.indptr)
    )
    verdicts.take(
        "subcategories", (upkeep >= least) & (np.diff(wiki.members.indptr) == 0) & (breadths < _BROAD)
    )


def _by_ancestry(
    verdicts: Verdicts, wiki: Wiki, dag: Graph, coherence: Coherence, rules: Rules, breadths: Floats
) -> None:
    parents_of, is_by_template = row_reader(dag.parents), wiki.facts.template_share >= rules.template_share
    is_upkeep, is_broad = np.isin(verdicts.rules, _HEREDITARY), breadths >= _BROAD
    taken, sizes = np.flatnonzero(is_upkeep), np.diff(wiki.members.indptr)
    while len(taken):
        sure, orphans = [], []
        below = np.unique(neighbours(dag.children, taken))
        for node in below[(verdicts.rules[below] == 0) & ~is_broad[below]].tolist():
            parents = [parent for parent in parents_of(node) if not wiki.facts.is_hidden[parent]]
            title = wiki.titles[node]
            if is_by_template[node] or any(
                is_upkeep[p] and titles.narrows(title, wiki.titles[p]) for p in parents
            ):
                sure.append(node)
            elif all(is_upkeep[parent] and not is_broad[parent] for parent in parents):
                orphans.append(node)
        doubtful = np.array(orphans, np.int64)
        is_unfilled = sizes[doubtful] < rules.least_members
        is_unfilled[~is_unfilled] = ~(coherence.of(doubtful[~is_unfilled]) >= rules.least_coherence)
        taken = np.append(np.array(sure, np.int64), doubtful[is_unfilled])
        verdicts.rules[taken], is_upkeep[taken] = RULES.index("inherited"), True


def _by_topic_root(verdicts: Verdicts, wiki: Wiki, known: list[int], rules: Rules) -> None:
    is_topic = verdicts.rules == 0
    for root in known:
        # In the graph as it came: cutting a cycle may have taken a category's only path from the root.
        is_under = wiki.graph.depths(np.array([root])) != UNREACHED
        share = roots.articles_under(wiki, is_topic & is_under) / max(1, roots.articles_under(wiki, is_topic))
        if share >= rules.least_root_share:
            verdicts.take("outside_root", ~is_under)
            verdicts.notes.append(f"The topic root is '{wiki.titles[root]}'.")
            return
        verdicts.notes.append(
            f"'{wiki.titles[root]}' is not the root: it has only {share:.0%} of the articles."
        )


def _by_subtrees(verdicts: Verdicts, wiki: Wiki, dag: Graph, settings: Settings) -> None:
    """Where both lists are above a category, the nearer wins."""
    included = dag.depths(roots.named(wiki, settings.include, "include"))
    excluded = dag.depths(roots.named(wiki, settings.exclude, "exclude"))
    verdicts.rules[(included < excluded) & (~wiki.facts.is_hidden | (included == 0))] = 0
    verdicts.take("excluded", (excluded <= included) & (excluded != UNREACHED))
