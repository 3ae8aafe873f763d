"""The default method beside its peers: with all the labels, and with five a class."""

from collections.abc import Callable
from functools import partial
from statistics import mean

from benchmarks.classify.corpora import CORPORA, Corpus, Split, few_labels
from benchmarks.classify.peers import Predict, fast_text, scikit_learn, terms_for
from benchmarks.classify.scoring import remembered, score
from benchmarks.tables import table
from rubrique.classifier.trained import TrainedClassifier
from rubrique.results import Example, Recipe

_EXAMPLES_PER_CLASS = 5
_DRAWS = 3


def _mean_score(train: Callable[[list[Example]], Predict], splits: list[Split]) -> float:
    return mean(score(train(examples), test) for examples, test in splits)


def best_scikit_learn(corpus: Corpus, splits: list[Split], setting: str) -> tuple[float, str]:
    scores = []
    for name, terms in terms_for(corpus.language).items():
        train = partial(scikit_learn, terms=terms, several_labels=corpus.several_labels)
        scores.append(
            (remembered(f"{corpus.name}, {setting}, {name}", partial(_mean_score, train, splits)), name)
        )
    return max(scores)


def fast_text_score(corpus: Corpus, splits: list[Split]) -> float:
    """Pairs take it three times as long, so they are tried only where there is one split to train on."""
    scores = []
    for ngrams in (1, 2) if corpus.parts else (1,):
        train = partial(
            fast_text, language=corpus.language, several_labels=corpus.several_labels, ngrams=ngrams
        )
        scores.append(remembered(f"{corpus.name}, fastText {ngrams}", partial(_mean_score, train, splits)))
    return max(scores)


def _ours(corpus: Corpus, examples: list[Example], unlabelled: list[str]) -> Predict:
    return TrainedClassifier.fit(examples, Recipe(language=corpus.language), unlabelled).predict


def all_labels() -> str:
    rows: list[list[object]] = []
    leads = []
    for corpus in CORPORA:
        splits = corpus.splits()
        ours = _mean_score(partial(_ours, corpus, unlabelled=[]), splits)
        (scikit, terms), fasttext = (
            best_scikit_learn(corpus, splits, "all labels"),
            fast_text_score(corpus, splits),
        )
        leads.append(ours - max(scikit, fasttext))
        split = "published" if corpus.parts else "5 folds"
        rows.append([corpus.name, split, ours, f"{scikit:.1f} ({terms})", fasttext, f"{leads[-1]:+.1f}"])
    rows.append(["Mean", "", "", "", "", f"{mean(leads):+.1f}"])
    return table(["Corpus", "Split", "Rubrique", "scikit-learn", "fastText", "Lead"], rows)


def five_labels() -> str:
    rows = []
    for corpus in CORPORA:
        train, test = corpus.splits()[0]
        draws = [few_labels(train, _EXAMPLES_PER_CLASS, seed) for seed in range(_DRAWS)]
        ours = mean(score(_ours(corpus, *draw), test) for draw in draws)
        alone = mean(score(_ours(corpus, examples, []), test) for examples, _ in draws)
        scikit, terms = best_scikit_learn(corpus, [(examples, test) for examples, _ in draws], "five labels")
        rows.append([corpus.name, ours, alone, f"{scikit:.1f} ({terms})", f"{ours - scikit:+.1f}"])
    return table(["Corpus", "Rubrique", "Without the unlabelled texts", "scikit-learn", "Lead"], rows)
