"""The topic rules' settings, and what they ask of a category's names and of its place in the hierarchy."""

import re
import tomllib
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated

import numpy as np
from pydantic import AfterValidator, BaseModel, ConfigDict, StringConstraints, ValidationError

from rubrique.arrays import Array, Floats, Ints
from rubrique.errors import InputError
from rubrique.taxonomy.taxonomy import Graph
from rubrique.taxonomy.titles import readings
from rubrique.taxonomy.traversal import UNREACHED, flow_up
from rubrique_ingest.wikipedia.dumps.site import CATEGORY, PROJECT
from rubrique_ingest.wikipedia.wiki import Wiki


def _compilable(pattern: str) -> str:
    try:
        re.compile(f"(?:{pattern})")
    except re.error as error:
        raise ValueError(f"{pattern!r} is not a regular expression: {error}") from error
    return pattern


_Items = list[Annotated[str, StringConstraints(pattern=r"^[Qq][1-9][0-9]{0,15}$")]]
_Patterns = list[Annotated[str, AfterValidator(_compilable)]]


class Rules(BaseModel):
    """rules.toml explains each."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    drop_hidden: bool
    upkeep_items: _Items
    upkeep_titles: _Patterns
    bookkeeping_titles: _Patterns
    bookkeeping_share: float
    drop_namespaces: bool
    redirect_holder_items: _Items
    redirect_holder_titles: _Patterns
    least_members: int
    outsider_share: float
    redirect_share: float
    disambiguation_share: float
    template_articles: int
    template_share: float
    least_coherence: float
    crowd_share: float
    crowd_articles: int
    upkeep_subcategories: int
    upkeep_subcategory_share: float
    inherit: bool
    root_items: _Items
    root_titles: list[str]
    top_share: float
    least_root_share: float


def load_rules(own: Path | None = None) -> Rules:
    """The bundled rules, with those of the user's file in their place."""
    rules = tomllib.loads(Path(__file__).with_name("rules.toml").read_text("utf-8"))
    try:
        return Rules(**rules | (tomllib.loads(own.read_text("utf-8-sig")) if own else {}))
    except ValidationError as error:
        faults = "; ".join(f"{fault['loc'][0]}: {fault['msg']}" for fault in error.errors())
        raise InputError(f"Bad rule in {own}: {faults}") from error
    except (OSError, ValueError) as error:
        raise InputError(f"Cannot read the rules in {own}: {error}") from error


_NUMBER = re.compile(r"\d+")


def has_item(wiki: Wiki, items: Sequence[str]) -> Array:
    return np.isin(wiki.facts.item, [int(item[1:]) for item in items])


def is_titled(wiki: Wiki, patterns: Sequence[str]) -> Array:
    """Whether its own title, or its English one, fits a pattern."""
    # A search tries every pattern at every position, so those tied to the start are matched apart.
    starting = re.compile("|".join(f"(?:{p})" for p in patterns if _is_anchored(p)) or "(?!)", re.I).match
    anywhere = re.compile(
        "|".join(f"(?:{p})" for p in patterns if not _is_anchored(p)) or "(?!)", re.I
    ).search
    fits = (
        bool(starting(own) or anywhere(own) or (english and (starting(english) or anywhere(english))))
        for own, english in zip(wiki.titles, wiki.facts.english, strict=True)
    )
    return np.fromiter(fits, bool, len(wiki.titles))


def _is_anchored(pattern: str) -> bool:
    outside_groups = pattern
    groups = 1
    while groups:
        outside_groups, groups = re.subn(r"\([^()]*\)", "", outside_groups)
    return pattern.startswith("^") and "|" not in outside_groups


def is_numbered_alike(wiki: Wiki, is_bookkeeping: Array, least_share: float) -> Array:
    """Whether titles that differ from its own only in their numbers are mostly bookkeeping."""
    shapes = Counter(_NUMBER.sub("0", wiki.titles[number]) for number in np.flatnonzero(is_bookkeeping))
    alike = {
        n: shape
        for n, title in enumerate(wiki.titles)
        if shapes and (shape := _NUMBER.sub("0", title)) in shapes
    }
    known = Counter(shape for n, shape in alike.items() if is_bookkeeping[n] or wiki.facts.english[n])
    found = np.zeros(len(wiki.titles), bool)
    found[[n for n, shape in alike.items() if shapes[shape] >= least_share * known[shape]]] = True
    return found


def is_of_a_namespace(wiki: Wiki) -> Array:
    site = wiki.dumps.site
    projects = {name for name, number in site.namespaces.items() if number == PROJECT}

    def fits(title: str) -> bool:
        prefix, colon, rest = title.partition(":")
        # "Portal: Prelude" is a name. A namespace's colon has no space after it.
        return bool(colon and rest[:1] != " " and site.namespace(prefix)) or title.casefold() in projects

    return np.fromiter(map(fits, wiki.titles), bool, len(wiki.titles))


def is_narrower(title: str, parent: str) -> bool:
    """As "Births in March 1994" narrows "Births in 1994". Scripts without spaces need the second test."""
    title = title.casefold()
    parent = parent.casefold()
    return set(parent.split()) <= set(title.split()) or (" " not in title and parent in title)


_MIN_CATEGORIES = 30  # In a smaller wiki, one topic may well be above all the others.
_MIN_FLOW = 0.2
_MAX_CANDIDATES = 20


def named(wiki: Wiki, titles: list[str], setting: str) -> Ints:
    """The categories that a setting lists, as typed or as copied from a link."""
    site = wiki.dumps.site
    found = []
    for typed in titles:
        meant = readings(typed, wiki.dumps.language, lambda prefix: site.namespace(prefix) == CATEGORY)
        folded = {title.casefold() for title in meant}
        alike = [number for number, own in enumerate(wiki.titles) if own.casefold() in folded]
        matches = [number for title in meant for number in alike if wiki.titles[number] == title][:1] or alike
        if len(matches) != 1:
            others = f" Write one of: {', '.join(wiki.titles[n] for n in matches)}." if matches else ""
            raise InputError(f"{setting}: this wiki has no category {typed!r}.{others}")
        found += matches
    return np.array(found, np.int64)


def coverages(wiki: Wiki, dag: Graph) -> Floats:
    """For the broadest categories, the share of those with articles that are under them. Else 0."""
    has_articles = np.diff(wiki.members.indptr) > 0
    shares = np.zeros(len(dag))
    if has_articles.sum() < _MIN_CATEGORIES:
        return shares
    dag = dag.keeping(~wiki.facts.is_hidden[dag.edges()[0]])  # A tracking category can be above anything.
    flow = flow_up(dag.children, dag.parents, has_articles)  # It spares a walk down from each.
    for number in np.argsort(-flow, kind="stable")[:_MAX_CANDIDATES]:
        if flow[number] >= _MIN_FLOW:
            shares[number] = (dag.depths(number[None])[has_articles] != UNREACHED).mean()
    return shares


def known_roots(wiki: Wiki, rules: Rules) -> list[int]:
    """The categories that Wikidata or their English titles show to be roots, the most specific first."""
    found = [int(number) for item in rules.root_items for number in np.flatnonzero(has_item(wiki, [item]))]
    for title in rules.root_titles:
        own = [n for n, own in enumerate(wiki.titles) if own == title] if wiki.dumps.language == "en" else []
        found += [*np.flatnonzero(wiki.facts.english == title).tolist(), *own]
    return list(dict.fromkeys(found))


def articles_under(wiki: Wiki, is_counted: Array) -> int:
    is_in = np.zeros(wiki.members.shape[1], bool)
    is_in[wiki.members.indices[is_counted.repeat(np.diff(wiki.members.indptr))]] = True
    return int(is_in.sum())
