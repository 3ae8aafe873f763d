"""The ranker's training queries: held-out articles, run against an index that lacks them.

Users bring headlines, news and mail, not encyclopedia articles, so most queries are augmented.
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rubrique.analysis.analyzer import analyzer_for
from rubrique.analysis.vocabulary import Vocabulary
from rubrique.arrays import Array, Floats, Ints, Keys
from rubrique.arrays.sparse import row_reader
from rubrique.categorizer.candidates import find_candidates
from rubrique.categorizer.features import GROUPS, FeatureSet
from rubrique.categorizer.index import CategoryIndex
from rubrique.categorizer.query import Query
from rubrique.categorizer.training.corpus import Corpus
from rubrique.categorizer.training.profiles import write_profiles
from rubrique.parallel import Resources

_FOLDS = 4
_MIN_TRAINING_ARTICLES = 300
_MAX_TRAINING_ARTICLES = 7_500
_MAX_AUGMENTATIONS = 3
_QUERIES_PER_CHECK = 4


class TrainingQuery(NamedTuple):
    article: int
    words: Keys
    relevant: list[int]


@dataclass(frozen=True)
class JudgedCandidates:
    """A training query's candidates, the most promising first."""

    article: int
    features: Floats
    is_right: Array
    relevant_count: int


def augmentations(
    words: Keys, title: Keys, others: Sequence[Keys], random: np.random.Generator
) -> Iterator[tuple[Keys, bool]]:
    """Endless texts made from an article, each with whether it is still about the article's topics."""

    def passage(source: Keys, shortest: int, longest: int) -> Keys:
        length = int(np.exp(random.uniform(np.log(shortest), np.log(longest))))
        start = random.integers(max(1, len(source) - length))
        return source[start : start + length]

    def unrelated(shortest: int, longest: int) -> Keys:
        return passage(others[int(random.integers(len(others)))], shortest, longest)

    while True:
        kind = random.random()
        if kind < 0.28:  # A summary.
            yield words[: random.integers(8, 45)], True
        elif kind < 0.70:
            yield passage(words, 10, 250), True
        elif kind < 0.78:  # A headline.
            yield title, True
        elif kind < 0.85:  # Keywords.
            yield random.permutation(words[:100])[: random.integers(4, 40)], True
        elif kind < 0.96:  # The topic comes after greetings or an anecdote.
            yield np.concatenate((unrelated(10, 60)[: len(words) // 2], passage(words, 80, 600))), True
        else:  # Word salad.
            yield np.concatenate([unrelated(1, 2) for _ in range(random.integers(5, 60))]), False


def run_held_out_queries(
    scratch: Path, article_tables: Path, corpus: Corpus, vocabulary: Vocabulary, resources: Resources
) -> list[JudgedCandidates]:
    """Returns nothing if the corpus is too small to learn from."""
    if not (folds := _held_out_folds(len(corpus.articles))):
        return []
    articles = sum(map(len, folds))
    each = min(_MAX_AUGMENTATIONS, max(1, round(_MAX_TRAINING_ARTICLES / articles)))
    advance = resources.progress("Indexing, and querying with held-out articles", (1 + each) * articles)
    features = FeatureSet(GROUPS)
    judged = []
    done = 0
    for held_out in folds:
        write_profiles(scratch, corpus, resources.workers, held_out)
        queries = _training_queries(corpus, held_out, each)
        for first in queries:
            # Queries bring the mapped index into memory bit by bit. Opening it again lets go of that.
            with closing(CategoryIndex(article_tables, scratch)) as index:
                for query in chain([first], queries):
                    if candidates := _judge(vocabulary, index, features, query):
                        judged.append(candidates)
                    advance(done := done + 1)
                    if done % _QUERIES_PER_CHECK == 0 and resources.is_memory_low():
                        break
        shutil.rmtree(scratch)
    return judged if len({one.article for one in judged}) >= _MIN_TRAINING_ARTICLES // 2 else []


def _judge(
    vocabulary: Vocabulary, index: CategoryIndex, features: FeatureSet[Query], query: TrainingQuery
) -> JudgedCandidates | None:
    """Run it exactly as a user's query runs."""
    if not (found := find_candidates(index, vocabulary.vector(query.words))):
        return None
    is_right = (found.categories[:, None] == query.relevant).any(axis=1)
    values = features.compute(found).astype(np.float16)  # Thousands of them are held at once.
    return JudgedCandidates(query.article, values, is_right, len(query.relevant))


def _training_queries(corpus: Corpus, held_out: Ints, each: int) -> Iterator[TrainingQuery]:
    random = np.random.default_rng(held_out[0])
    analyzer = analyzer_for(corpus.taxonomy.language)
    texts = corpus.taxonomy.words.take(corpus.articles[held_out]).rows()
    titles = [details.title for details in corpus.taxonomy.document_details(corpus.articles[held_out])]
    categories_of = row_reader(corpus.memberships)
    for number, words, title in zip(held_out.tolist(), texts, titles, strict=True):
        relevant = list(categories_of(number))
        yield TrainingQuery(number, words, relevant)
        augmented = augmentations(words, analyzer.analyze(title).keys, texts, random)
        for text, is_on_topic in islice(augmented, each):
            yield TrainingQuery(number, text, relevant if is_on_topic else [])


def _held_out_folds(article_count: int) -> list[Ints]:
    """A large wiki holds out one sample. A small one holds out each quarter in turn, to learn from all."""
    if article_count < _MIN_TRAINING_ARTICLES:
        return []
    quarters = np.array_split(np.random.default_rng(0).permutation(article_count), _FOLDS)
    needed = max(1, round(_MAX_TRAINING_ARTICLES / len(quarters[0])))
    return [np.sort(quarter[:_MAX_TRAINING_ARTICLES]) for quarter in quarters[:needed]]
