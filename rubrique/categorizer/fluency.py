"""Whether a text is in a wiki's language, judged by the wiki's own word counts.

Any text in the language leans on its commonest words. Gibberish and other languages have few of
those, and many words that the wiki hardly knows, though names and loanwords can still match well.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from rubrique.arrays import Floats
from rubrique.categorizer.terms import TextVector
from rubrique.compiled import compiled

_COMMON_SHARE, _RARE_SHARE = 0.25, 0.05  # Of the running words of the wiki's articles.
_UNKNOWN_IDF = 99.0
_BENEFIT_OF_DOUBT = 2  # In common words: a headline or a few keywords may have none.
_STOP_WORDS_PER_WORD = 2  # At most, in real text.
_FOREIGN, _NATIVE = 0.3, 0.65  # Fluencies.


class Familiarity(NamedTuple):
    """How a wiki finds a text: its fluency, and the share of its words that the wiki knows."""

    fluency: float
    known: float

    @property
    def score(self) -> float:
        return self.fluency * self.known


class Fluency(NamedTuple):
    common_idf: float
    rare_idf: float
    usual_balance: float

    @classmethod
    def of(cls, articles: Iterable[TextVector]) -> Self:
        idf = np.concatenate([_running_idf(article) for article in articles])
        common, rare = np.quantile(idf, [_COMMON_SHARE, 1 - _RARE_SHARE], method="lower").tolist()
        commons, rares = (idf <= common).sum(), (idf >= rare).sum()
        return cls(common, rare, float(commons / (commons + rares)))

    def of_text(self, text: TextVector, stop_words: int) -> float:
        """Its common words' share of its common and rare or unknown ones. The wiki's own articles score 1."""
        common, not_rare = _word_counts(text, self.common_idf, self.rare_idf)
        common += stop_words + _BENEFIT_OF_DOUBT
        return common / (common + text.word_count - not_rare) / self.usual_balance

    def familiarity(self, text: TextVector, stop_words: int) -> Familiarity:
        known = int(text.counts @ (text.lengths == 1))
        # Some analyzers drop a foreign script, which then passes for stop words.
        dropped = max(0, stop_words - _STOP_WORDS_PER_WORD * known)
        return Familiarity(
            self.of_text(text, stop_words - dropped), known / max(1, text.word_count + dropped)
        )


def trust(fluency: float) -> float:
    """From 0 for another language to 1 for the wiki's."""
    return min(1.0, max(0.0, (fluency - _FOREIGN) / (_NATIVE - _FOREIGN)))


@compiled
def _word_counts(text: TextVector, common_idf: float, rare_idf: float) -> tuple[int, int]:
    common = not_rare = 0
    for slot, length in enumerate(text.lengths):
        if length == 1:
            common += text.counts[slot] * (text.idf[slot] <= common_idf)
            not_rare += text.counts[slot] * (text.idf[slot] < rare_idf)
    return common, not_rare


def _running_idf(text: TextVector) -> Floats:
    known = text.idf.repeat(text.counts * (text.lengths == 1))
    return np.concatenate((known, np.full(text.word_count - len(known), _UNKNOWN_IDF)))
