"""A wiki ten times a real one: the real articles, and nine sets in made-up dialects of their language.

A dialect swaps words of about the same frequency, and respells half of the rarer ones. So its topics are as
coherent as real ones, its phrases are new, and the vocabulary keeps growing.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, pairwise
from pathlib import Path

import numpy as np

from benchmarks import wikis
from benchmarks.scale.writing import quoted, write_articles, write_graph, write_table

COPIES = 10
_WORD = re.compile(r"[A-Za-z]{3,}")
_SHARED_WORDS, _COMMON_WORDS = 100, 30_000  # By rank.
_FIRST_FAN_IN = 12
_HIDDEN = 200
_LANGUAGES = ("de", "es", "fr", "it", "ja")


def _dialect(ranked: list[str], copy: int) -> Callable[[str], str]:
    if not copy:
        return str
    random, swaps = np.random.default_rng(copy), {}
    for start, end in pairwise(np.geomspace(_SHARED_WORDS, len(ranked), 30).astype(int)):
        others = random.permutation(ranked[start:end]).tolist()
        for word, other, is_new in zip(
            ranked[start:end], others, random.random(end - start) < 0.5, strict=True
        ):
            swaps[word] = f"{other}{'bcdfghjkm'[copy - 1]}o" if is_new and start > _COMMON_WORDS else other

    @cache
    def chunk(text: str) -> str:
        return _WORD.sub(lambda word: swaps.get(word[0].lower(), word[0]), text)

    return lambda text: " ".join(map(chunk, text.split(" ")))


def _hierarchy(titles: list[str]) -> list[tuple[int, int]]:
    """Append ever broader categories, up to a root. Returns (child, parent) pairs, with a few cycles."""
    random, links = np.random.default_rng(0), []
    layer = sorted(range(len(titles)), key=lambda number: titles[number].split()[::-1])
    fan_in = _FIRST_FAN_IN
    while len(layer) > 1:
        above = list(range(len(titles), len(titles) + -(-len(layer) // fan_in)))
        titles += [
            f"{titles[first].split(' (group')[0]} (group {n})"
            for n, first in zip(above, layer[::fan_in], strict=True)
        ]
        for place, (child, draw) in enumerate(zip(layer, random.random(len(layer)).tolist(), strict=True)):
            links.append((child, above[place // fan_in]))
            if draw < 0.3:
                links.append((child, above[(place // fan_in + 1 + int(draw * 30)) % len(above)]))
            elif draw > 0.999:
                links.append((above[place // fan_in], child))
        layer, fan_in = above, 2
    titles[-1] = "Main topic classifications"
    return list(dict.fromkeys(links))


def generate(real: Path, folder: Path) -> None:
    articles = list(wikis.articles(real))
    counts = Counter(chain.from_iterable(_WORD.findall(text.lower()) for _, text, _ in articles))
    ranked = [word for word, _ in counts.most_common()]
    names = {name: n for n, name in enumerate(sorted({name for *_, own in articles for name in own}))}

    def renamed(titles: list[str], copy: int) -> list[str]:
        dialect = _dialect(ranked, copy)
        return [
            f"{dialect(title)[:200].capitalize()} ({copy}.{n})" if copy else title
            for n, title in enumerate(titles)
        ]

    titles = [title for copy in range(COPIES) for title in renamed(list(names), copy)]
    parents = [(child + 1, parent) for child, parent in _hierarchy(titles)]
    hidden = range(len(titles), len(titles) + _HIDDEN)
    titles += [f"Tracking {n}" for n in hidden]
    headings: list[str] = []
    members: list[tuple[int, int]] = []

    def pages() -> Iterator[tuple[int, str, str]]:
        for copy in range(COPIES):
            dialect = _dialect(ranked, copy)
            for title, text, own in articles:
                headings.append(f"{dialect(title)} ({len(headings)})" if copy else title)
                page, homes = len(titles) + len(headings), [copy * len(names) + names[name] for name in own]
                members.extend(
                    (page, home) for home in {*homes, *(hidden[page * k % _HIDDEN] for k in (1, 7, 11))}
                )
                yield (
                    page,
                    headings[-1],
                    dialect(text) + "".join(f"\n[[Category:{titles[home]}]]" for home in homes),
                )

    write_articles(folder, pages())
    write_graph(folder, headings, titles, chain(parents, members))
    items = (f"{n + 1},'wikibase_item','Q{n + 10**8}',NULL" for n in range(hidden.start))
    write_table(folder, "page_props", chain(items, (f"{n + 1},'hiddencat','',NULL" for n in hidden)))
    links = (
        f"{n + 1},'{code}',{quoted('C:' + titles[n])}"
        for n in range(0, hidden.start, 2)
        for code in _LANGUAGES
    )
    write_table(folder, "langlinks", links)
