"""Whether a text is in a wiki's language, judged by the wiki's own word counts.

Any text in the language leans on its commonest words. Gibberish and other languages have few of
those, and many words that the wiki hardly knows, though names and loanwords can still match well.
"""

from collections.abc import Iterable
from typing import NamedTuple, Self

import numpy as np

from rubrique.analysis.vocabulary import TextVector
from rubrique.arrays import Floats
from rubrique.arrays.compiled import compiled

# Of the running words of the wiki's articles.
_COMMON_SHARE = 0.25
_RARE_SHARE = 0.05
_UNKNOWN_IDF = 99.0
_PRIOR_COMMON_WORDS = 2  # In common words: a headline or a few keywords may have none.
_STOP_WORDS_PER_WORD = 2  # At most, in real text.
# Shares of common words.
_FOREIGN = 0.3
_NATIVE = 0.65


class LanguageFit(NamedTuple):
    """How well a text fits a model's language."""

    common: float  # See WordFrequencies.common_share.
    known: float  # The share of the text's words that are in the vocabulary.

    @property
    def score(self) -> float:
        return self.common * self.known


class WordFrequencies(NamedTuple):
    common_idf: float
    rare_idf: float
    usual_balance: float

    @classmethod
    def of(cls, articles: Iterable[TextVector]) -> Self:
        idf = np.concatenate([_running_idf(article) for article in articles])
        common, rare = np.quantile(idf, [_COMMON_SHARE, 1 - _RARE_SHARE], method="lower").tolist()
        commons = (idf <= common).sum()
        return cls(common, rare, float(commons / (commons + (idf >= rare).sum())))

    def common_share(self, text: TextVector, stop_words: int) -> float:
        """Its common words' share of its common and rare or unknown ones. The wiki's own articles score 1."""
        common, not_rare = _word_counts(text, self.common_idf, self.rare_idf)
        common += stop_words + _PRIOR_COMMON_WORDS
        return common / (common + text.word_count - not_rare) / self.usual_balance

    def language_fit(self, text: TextVector, stop_words: int) -> LanguageFit:
        known = int(text.counts @ (text.lengths == 1))
        # Some analyzers drop a foreign script, which then passes for stop words.
        dropped = max(0, stop_words - _STOP_WORDS_PER_WORD * known)
        return LanguageFit(
            self.common_share(text, stop_words - dropped), known / max(1, text.word_count + dropped)
        )


def language_confidence(common_share: float) -> float:
    """From 0 for another language to 1 for the wiki's."""
    return min(1.0, max(0.0, (common_share - _FOREIGN) / (_NATIVE - _FOREIGN)))


@compiled
def _word_counts(text: TextVector, common_idf: float, rare_idf: float) -> tuple[int, int]:
    common = not_rare = 0
    for entry, length in enumerate(text.lengths):
        if length == 1:
            common += text.counts[entry] * (text.idf[entry] <= common_idf)
            not_rare += text.counts[entry] * (text.idf[entry] < rare_idf)
    return common, not_rare


def _running_idf(text: TextVector) -> Floats:
    known = text.idf.repeat(text.counts * (text.lengths == 1))
    return np.concatenate((known, np.full(text.word_count - len(known), _UNKNOWN_IDF)))
