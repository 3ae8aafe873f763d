"""One wiki's model, open."""

import weakref
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from rubrique.analysis import AnalyzedText, analyzer_for, excerpt
from rubrique.arrays import Keys
from rubrique.categorizer.fluency import Familiarity, Fluency, trust
from rubrique.categorizer.hierarchy import Hierarchy, Subtree
from rubrique.categorizer.index import ARTICLES, CATEGORIES, SCANNED, VOCABULARY, Candidates, CategoryIndex
from rubrique.categorizer.links import Links
from rubrique.categorizer.ranker import Ranker
from rubrique.categorizer.reasons import nearest_members, telling_terms
from rubrique.categorizer.structure import Structure
from rubrique.categorizer.subgraph import PAPER_CUT, Cut, edges_among, without_weak
from rubrique.categorizer.terms import TextVector, Vocabulary
from rubrique.choosing import best
from rubrique.errors import InputError, NotFoundError
from rubrique.results import Categorization, Category, CategoryDetails, Edge, Method, ModelSummary, Topic
from rubrique.spelling import spell
from rubrique.store import Build
from rubrique.titles import readings

_LEAST_TRUST = 0.01  # Not 0, so that `filter: false` still has an order to give.
_TOPICS, _LEAST_TOPIC_SCORE = 5, 0.05
# Of the usual floor: the best of a subtree is often a side of the text, not its subject.
_FLOOR_WITHIN = 0.01
_CATEGORIES_SURVEYED = 10_000  # For their languages: a large wiki has tens of millions of links.


class WikiModel:
    """Threads may share it. Its files close when the last request that uses it ends."""

    def __init__(self, name: str, build: Build, sample: bool = False) -> None:
        folder, manifest = build.folder, build.manifest
        self.name = name
        self.language: str = manifest["language"]
        self._sample = sample
        self._built: str = manifest["built"]
        self.structure = Structure(folder)
        self._prefixes = ("category", manifest["category_prefix"].casefold())
        self._source: str = manifest["model"]
        self._analyzer = analyzer_for(manifest["language"])
        self._vocabulary = Vocabulary.load(folder / VOCABULARY)
        self._index = CategoryIndex(folder / ARTICLES, folder / CATEGORIES)
        self._ranker = Ranker.load(folder)
        self._cuts = {"ranked": Cut(**manifest["cut"]), "profile": PAPER_CUT}
        self._fluency = Fluency(**manifest["fluency"])
        self._links = Links(manifest, self.structure)
        self._last_read: tuple[str, AnalyzedText, TextVector] | None = None
        for resource in (self._index, self.structure):
            weakref.finalize(self, resource.close).atexit = False

    @cached_property
    def summary(self) -> ModelSummary:
        categories, articles = len(self._index.profiles.terms), len(self._index.articles.terms)
        linked = self.structure.linked_languages(range(0, categories, 1 + categories // _CATEGORIES_SURVEYED))
        return ModelSummary(
            self.name, self.language, self._source, self._sample, self._built, categories, articles, linked
        )

    def analyze(self, text: str) -> AnalyzedText:
        return self._analyzer.analyze(excerpt(text))

    def familiarity(self, text: str) -> Familiarity:
        """How much the text reads like the wiki's language."""
        analyzed, vector = self._read(text)
        return self._fluency.familiarity(vector, analyzed.stop_words)

    def categorize(
        self,
        text: str,
        target_languages: Sequence[str],
        limit: int,
        filter: bool,
        method: Method,
        within: Sequence[str] = (),
        topics: bool = False,
    ) -> Categorization:
        editions = {language: self._links.edition(language) for language in target_languages}
        subtree = self._subtree(within) if within else None
        analyzed, vector = self._read(text)
        if not (found := self._index.candidates(vector, limit, subtree)):
            return Categorization(self.name, self._source, [], [], [] if topics else None)
        scores = self._best(vector, analyzed.stop_words, found, limit, method, subtree)
        if filter:
            scores = self.filtered(scores, method, _FLOOR_WITHIN if subtree else 1.0)
        rows = np.array(list(map(found.categories.tolist().index, scores)), np.int64)
        terms = telling_terms(self._index, vector, found, rows, partial(spell, self._analyzer, analyzed))
        members = nearest_members(self._index, found, rows)
        titles = self.structure.article_titles({article for own in members for article in own})
        categories = {
            category: self._described(
                category, scores[category], editions, words, [titles[n] for n in articles]
            )
            for category, words, articles in zip(scores, terms, members, strict=True)
        }
        edges = [Edge(categories[up].title, categories[down].title) for up, down in self._edges(scores)]
        summed = self._topics(scores, editions) if topics else None
        return Categorization(self.name, self._source, list(categories.values()), edges, summed)

    def details(self, title: str, offset: int, limit: int) -> CategoryDetails:
        category = self._number(title)
        node, starts = self.structure.category(category), self._index.profiles.starts
        children, child_count = self.structure.children(category, offset, limit)
        editions = {code: code for code in self.structure.translated_into(category)}
        return CategoryDetails(
            language=self.name,
            model=self._source,
            title=node.title,
            url=self._links.url(node.title),
            wikidata=node.wikidata,
            article_count=int(starts[category + 1] - starts[category]),
            parents=list(node.parents.values()),
            children=children,
            child_count=child_count,
            translations=self._links.translations(category, editions),
        )

    def homes(self, typed: str) -> tuple[str, list[int]]:
        """The title that is meant; and its category or, if that was folded, those that took its articles."""
        titles = readings(typed, self.language, lambda prefix: prefix.casefold() in self._prefixes)
        for title in titles:
            if homes := self.structure.homes(title):
                return title, homes
        return titles[0], []

    def top_level(self) -> list[str]:
        """The titles of the topics, largest first."""
        return [self.structure.category(topic).title for topic in self._hierarchy.topics]

    def scores(self, words: Keys, stop_words: int, limit: int, method: Method) -> dict[int, float]:
        """The unfiltered answer for an analyzed text, as category numbers, without reasons."""
        vector = self._vocabulary.vector(words)
        found = self._index.candidates(vector, limit)
        return self._best(vector, stop_words, found, limit, method) if found else {}

    def filtered(self, scores: dict[int, float], method: Method, of_floor: float = 1.0) -> dict[int, float]:
        cut = self._cuts[method]
        return without_weak(scores, self._edges(scores), Cut(cut.share_of_best, cut.floor * of_floor))

    def _read(self, text: str) -> tuple[AnalyzedText, TextVector]:
        """Detecting a text's language and categorizing it share one reading."""
        if not (last := self._last_read) or last[0] is not text:
            analyzed = self.analyze(text)
            last = self._last_read = (text, analyzed, self._vocabulary.vector(analyzed.keys))
        return last[1:]

    @cached_property
    def _hierarchy(self) -> Hierarchy:
        articles = np.diff(self._index.profiles.starts)
        return Hierarchy(*self.structure.edges(len(articles)), articles)

    def _number(self, typed: str) -> int:
        title, homes = self.homes(typed)
        titles = {self.structure.category(home).title: home for home in homes}
        if title in titles:
            return titles[title]
        if titles:
            raise NotFoundError(f"'{self.name}' has folded {title!r} into: {', '.join(titles)}.")
        raise NotFoundError(f"'{self.name}' has no category {title!r}.")

    def _subtree(self, titles: Sequence[str]) -> Subtree:
        try:
            roots = frozenset(map(self._number, titles))
        except NotFoundError as error:
            raise InputError(str(error), "within") from error
        return self._hierarchy.subtree(roots, SCANNED)

    def _topics(self, scores: dict[int, float], editions: dict[str, str]) -> list[Topic]:
        sums: defaultdict[int, float] = defaultdict(float)
        under, total = defaultdict(list), sum(scores.values())
        for category, score in scores.items():
            for topic, share in self._hierarchy.topics_of(category).items():
                sums[topic] += share * score / total
                under[topic].append(self.structure.category(category).title)
        topics: list[Topic] = []
        for topic in sorted(sums, key=sums.__getitem__, reverse=True)[:_TOPICS]:
            if sums[topic] >= _LEAST_TOPIC_SCORE or not topics:
                title, links = self.structure.category(topic).title, self._links.translations(topic, editions)
                topics.append(
                    Topic(title, round(sums[topic], 4), self._links.url(title), links, under[topic])
                )
        return topics

    def _best(
        self,
        text: TextVector,
        stop_words: int,
        found: Candidates,
        limit: int,
        method: Method,
        within: Subtree | None = None,
    ) -> dict[int, float]:
        if method == "ranked":
            every = self._ranker.probabilities(self._index.features(text, found))
            every *= max(trust(self._fluency.of_text(text, stop_words)), _LEAST_TRUST)
        else:
            every = self._index.cosines(text, found)
        if within:
            every *= within.holds[found.categories]
        rows = best(every, limit)
        return dict(zip(found.categories[rows].tolist(), every[rows].tolist(), strict=True))

    def _edges(self, scores: dict[int, float]) -> list[tuple[int, int]]:
        return edges_among(scores, lambda category: self.structure.category(category).parents)

    def _described(
        self, category: int, score: float, editions: dict[str, str], terms: list[str], articles: list[str]
    ) -> Category:
        node = self.structure.category(category)
        return Category(
            node.title,
            float(f"{score:.4g}"),
            self._links.url(node.title),
            node.wikidata,
            list(node.parents.values()),
            self._links.translations(category, editions) if editions else {},
            terms,
            articles,
        )
