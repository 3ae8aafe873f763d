"""A categorizer's model, open."""

import weakref
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property, partial

import numpy as np

from rubrique.analysis.analyzer import AnalyzedText, analyzer_for, excerpt, surface_forms
from rubrique.analysis.vocabulary import Vocabulary
from rubrique.arrays import Keys
from rubrique.categorizer.database import CategoryDatabase, CategoryLinks
from rubrique.categorizer.explanations import nearest_members, top_terms
from rubrique.categorizer.hierarchy import (
    Hierarchy,
    Subtree,
    edges_among,
    without_weak,
)
from rubrique.categorizer.index import ARTICLES, CATEGORIES, VOCABULARY, CategoryIndex
from rubrique.categorizer.language_fit import LanguageFit
from rubrique.categorizer.scoring import Scored, Scorer, Text
from rubrique.errors import InputError, NotFoundError
from rubrique.results import (
    SAMPLE_NOTICE,
    Categorization,
    Category,
    CategoryDetails,
    Edge,
    Method,
    ModelSummary,
    Topic,
)
from rubrique.store import Build
from rubrique.taxonomy.titles import readings

_TOPICS = 5
_MIN_TOPIC_SCORE = 0.05
# Of the usual floor: the best of a subtree is often a side of the text, not its subject.
_FLOOR_WITHIN = 0.01
_CATEGORIES_SURVEYED = 10_000  # For their languages: a large wiki has tens of millions of links.


class CategoryModel:
    """Threads may share it. Its files close when the last request that uses it ends."""

    def __init__(self, name: str, build: Build, sample: bool = False) -> None:
        manifest = build.manifest
        self.name = name
        self.language: str = manifest["language"]
        self._sample = sample
        self._built: str = manifest["built"]
        self.database = CategoryDatabase(build.folder)
        self._source: str = manifest["model"]
        self._analyzer = analyzer_for(manifest["language"], manifest["analysis"])
        self._vocabulary = Vocabulary.load(build.folder / VOCABULARY)
        self._index = CategoryIndex(build.folder / ARTICLES, build.folder / CATEGORIES)
        self.article_count = len(self._index.articles.terms)
        self.scorer = Scorer(name, build, self._index)
        self._encoder: str | None = manifest["encoder"]
        self._notice = SAMPLE_NOTICE if sample else None
        self._links = CategoryLinks(manifest, self.database)
        self._prefixes = ("category", self._links.prefix.casefold())
        self._last_read: tuple[AnalyzedText, Text] | None = None
        for resource in (self._index, self.database):
            weakref.finalize(self, resource.close).atexit = False

    @cached_property
    def summary(self) -> ModelSummary:
        categories = len(self._index.profiles.terms)
        linked = self.database.linked_languages(range(0, categories, 1 + categories // _CATEGORIES_SURVEYED))
        return ModelSummary(
            self.name,
            self.language,
            self._source,
            self._sample,
            self._built,
            categories,
            self.article_count,
            linked,
            self._encoder,
        )

    def analyze(self, text: str) -> AnalyzedText:
        return self._analyzer.analyze(excerpt(text))

    def language_fit(self, text: str) -> LanguageFit:
        """How much the text reads like the wiki's language."""
        read = self.text(text)
        return self.scorer.frequencies.language_fit(read.terms, read.stop_words)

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
        analyzed, read = self._read(text)
        if not (scored := self.scorer.score(read, limit, method, subtree)):
            return Categorization(self.name, self._source, [], [], [] if topics else None, self._notice)
        scores = self.filtered(scored, _FLOOR_WITHIN if subtree else 1.0) if filter else scored.scores
        numbers = np.fromiter(scores, np.int32, len(scores))
        terms = top_terms(scored.query, numbers, partial(surface_forms, self._analyzer, analyzed))
        members = nearest_members(scored.query, numbers)
        titles = self.database.article_titles({article for own in members for article in own})
        categories = {
            category: self._described(
                category, scores[category], editions, words, [titles[n] for n in articles]
            )
            for category, words, articles in zip(scores, terms, members, strict=True)
        }
        edges = [Edge(categories[up].title, categories[down].title) for up, down in self._edges(scores)]
        summed = self._topics(scores, editions) if topics else None
        return Categorization(self.name, self._source, list(categories.values()), edges, summed, self._notice)

    def details(self, title: str, offset: int, limit: int) -> CategoryDetails:
        category = self._number(title)
        node = self.database.category(category)
        starts = self._index.profiles.starts
        children, child_count = self.database.children(category, offset, limit)
        editions = {code: code for code in self.database.translated_into(category)}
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

    def resolve(self, typed: str) -> tuple[str, list[int]]:
        """The title that is meant; and its category or, if that was folded, those that took its articles."""
        titles = readings(typed, self.language, lambda prefix: prefix.casefold() in self._prefixes)
        for title in titles:
            if categories := self.database.find(title):
                return title, categories
        return titles[0], []

    def top_level(self) -> list[str]:
        """The titles of the topics, largest first."""
        return [self.database.category(topic).title for topic in self._hierarchy.topics]

    def filtered(self, scored: Scored, of_floor: float = 1.0) -> dict[int, float]:
        threshold = scored.threshold._replace(floor=scored.threshold.floor * of_floor)
        return without_weak(
            scored.scores, self._edges(scored.scores) if threshold.keeps_context else [], threshold
        )

    def text(self, characters: str) -> Text:
        return self._read(characters)[1]

    def read(self, characters: str, words: Keys, stop_words: int) -> Text:
        """For a text that is analyzed already."""
        return Text(characters, self._vocabulary.vector(words), stop_words)

    def _read(self, text: str) -> tuple[AnalyzedText, Text]:
        """Detecting a text's language and categorizing it share one reading."""
        if not (last := self._last_read) or last[1].characters is not text:
            analyzed = self.analyze(text)
            last = self._last_read = (analyzed, self.read(text, analyzed.keys, analyzed.stop_words))
        return last

    @cached_property
    def _hierarchy(self) -> Hierarchy:
        articles = np.diff(self._index.profiles.starts)
        return Hierarchy(*self.database.edges(len(articles)), articles)

    def _number(self, typed: str) -> int:
        title, categories = self.resolve(typed)
        titles = {self.database.category(number).title: number for number in categories}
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
        return self._hierarchy.subtree(roots)

    def _topics(self, scores: dict[int, float], editions: dict[str, str]) -> list[Topic]:
        sums: defaultdict[int, float] = defaultdict(float)
        under = defaultdict(list)
        total = sum(scores.values())
        for category, score in scores.items():
            for topic, share in self._hierarchy.topics_of(category).items():
                sums[topic] += share * score / total
                under[topic].append(self.database.category(category).title)
        topics: list[Topic] = []
        for topic in sorted(sums, key=sums.__getitem__, reverse=True)[:_TOPICS]:
            if sums[topic] >= _MIN_TOPIC_SCORE or not topics:
                title = self.database.category(topic).title
                links = self._links.translations(topic, editions)
                score = round(sums[topic], 4)
                topics.append(Topic(title, score, self._links.url(title), links, under[topic]))
        return topics

    def _edges(self, scores: dict[int, float]) -> list[tuple[int, int]]:
        return edges_among(scores, lambda category: self.database.category(category).parents)

    def _described(
        self, category: int, score: float, editions: dict[str, str], terms: list[str], articles: list[str]
    ) -> Category:
        node = self.database.category(category)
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
