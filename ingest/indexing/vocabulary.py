"""Count the wiki's terms."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ingest.indexing.spill import over_sorted_parts
from ingest.parallel import thread_workers
from ingest.rows import RowFile, batches
from ingest.stages import Job
from rubrique.arrays import Array, Ints, Keys, run_starts
from rubrique.categorizer.terms import IDF_STEPS, Vocabulary, shingles
from rubrique.compiled import threaded
from rubrique.errors import InputError
from rubrique.settings import Settings

WORDS_AT_ONCE = 1_000_000
# Of one length, in each of the 256 parts: 30 million terms in all. Past that, the rarest go.
_MOST_TERMS = 40_000


def count_terms(
    folder: Path, words: RowFile, articles: Ints, settings: Settings, job: Job
) -> tuple[Vocabulary, Vocabulary]:
    """The vocabulary, and the same without the terms that a single article tips into it.

    The second is how the vocabulary would look to an article that the wiki did not hold.
    """
    blocks = [articles[rows] for rows in batches(words.lengths(articles), WORDS_AT_ONCE)]
    least, longest = settings.min_term_count, settings.max_shingle_words
    advance = job.progress("Counting terms", longest + 1)
    with thread_workers(job.budget.threads) as workers:

        def counted(keys_of: partial[Keys], least: int, most: int) -> tuple[Keys, Ints]:
            parts = over_sorted_parts(
                folder / "keys.bin", workers, blocks, keys_of, partial(_frequent, least, most)
            )
            return _joined(list(parts))

        found = []
        for length in range(1, longest + 1):
            # A phrase that few articles repeat says nothing that its words do not.
            fewest = max(least, 2) if length > 1 else 1
            keys, holders = counted(partial(_once_an_article, words, length), fewest, _MOST_TERMS)
            found.append((keys, holders, holders > fewest))
            advance(length)
        repeated = counted(partial(_every_word, words), least, 4 * _MOST_TERMS)[0]
        is_repeated = np.isin(found[0][0], repeated, assume_unique=True)
        found[0] = (found[0][0][is_repeated], found[0][1][is_repeated], found[0][2][is_repeated])
        advance(longest + 1)
    keys, holders, is_robust = map(np.concatenate, zip(*found, strict=True))
    del found
    if not len(keys):
        raise InputError(f"No word of this dump is seen {least} times. Lower min_term_count.")
    order = keys.argsort(kind="stable")
    idf_of = np.rint(IDF_STEPS * np.log((len(articles) + 1) / np.arange(1, holders.max() + 1))).clip(1, 255)
    vocabulary = Vocabulary.of(keys[order], idf_of.astype(np.uint8)[holders[order] - 1], longest)
    return vocabulary, replace(vocabulary, idf=vocabulary.idf * np.append(is_robust[order], False))


def _joined(parts: list[tuple[Keys, Ints]]) -> tuple[Keys, Ints]:
    keys, counts = zip((np.empty(0, np.uint64), np.empty(0, np.int32)), *parts, strict=True)
    return np.concatenate(keys), np.concatenate(counts)


def _frequent(least: int, most: int, keys: Keys) -> tuple[Keys, Ints]:
    starts = run_starts(keys)
    counts = np.diff(starts, append=len(keys)).astype(np.int32)
    if len(counts) > most:
        least = max(least, np.partition(counts, -most - 1)[-most - 1] + 1)
    return keys[starts[counts >= least]], counts[counts >= least]


def _every_word(words: RowFile, articles: Ints) -> Keys:
    return words.take(articles).values


def _once_an_article(words: RowFile, length: int, articles: Ints) -> Keys:
    keys, starts = words.take(articles)
    return _distinct(shingles(keys, length), starts, length)


@threaded
def _distinct(runs: Keys, starts: Ints, length: int) -> Array:
    """Each article's runs, without repeats, and without those that reach into the next article."""
    found, count = np.empty(len(runs), np.uint64), 0
    # An article has at most 16,000 words. A cell holds 1 + a place in `found`.
    cells = np.zeros(1 << 16, np.int64)
    for article in range(len(starts) - 1):
        first = count
        for key in runs[starts[article] : max(starts[article], starts[article + 1] - length + 1)]:
            cell = np.int64(key >> np.uint64(48))
            while cells[cell] > first and found[cells[cell] - 1] != key:
                cell = (cell + 1) & 0xFFFF
            if cells[cell] <= first:
                found[count] = key
                count += 1
                cells[cell] = count
    return found[:count]
