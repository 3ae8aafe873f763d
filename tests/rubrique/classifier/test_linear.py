"""The default method."""

import random

import numpy as np
import pytest

from rubrique import Example, Recipe, TrainedClassifier, evaluate_labels, split_examples
from rubrique.documents.corpus import CorpusOptions, read_corpus
from tests.examples import made_up
from tests.support import TOPICS


@pytest.fixture(scope="module")
def model():
    return TrainedClassifier.fit(made_up())


def test_labels_are_ranked_probabilities(model):
    labels = model.classify("The baker heats his oven.").labels
    scores = [label.score for label in labels]
    assert labels[0].label == "Bread" and scores[0] > 0.7
    assert scores == sorted(scores, reverse=True) and sum(scores) == pytest.approx(1, abs=1e-3)


def test_the_deciding_concepts_hold_the_texts_words(model):
    concepts = model.classify("People said the yeast").concepts
    assert concepts[0].words[0] == "yeast"
    assert "yeast" in model.concept(concepts[0].id).words


def test_a_text_with_no_known_word_is_undecided(model):
    for text in ("xylophone", "the", "!!!"):
        answer = model.classify(text)
        assert answer.labels[0].score < 0.5 and answer.concepts == []


def test_an_unknown_word_counts_by_its_parts():
    topics = {
        "heart": "cardiology cardiogram cardiac myocardium",
        "nerve": "neurology neuron neural neurosis",
    }
    model = TrainedClassifier.fit(made_up(topics))
    assert model.predict(["tachycardia", "neuropathy"]) == [("heart",), ("nerve",)]


def test_word_order_counts():
    examples = [Example("dog bites man", ("usual",)), Example("man bites dog", ("news",))] * 5
    model = TrainedClassifier.fit(examples)
    assert model.predict(["so a dog bites a man", "so a man bites a dog"]) == [("usual",), ("news",)]


def test_batches_answer_as_single_texts_do(model):
    texts = [example.text + " bakery" for example in made_up(each=100, seed=1)]
    for together, text in zip(model.classify_many(texts), texts, strict=True):
        alone = model.classify(text)
        assert together.labels[0].label == alone.labels[0].label
        assert together.labels[0].score == pytest.approx(alone.labels[0].score, abs=2e-4)


def test_unlabelled_texts_teach_words_that_no_example_has():
    examples = [Example(words.split()[0], (topic,)) for topic, words in TOPICS.items()]
    unlabelled = [example.text for example in made_up(each=60)]
    last_words = [" ".join(words.split()[-3:]) for words in TOPICS.values()]
    model = TrainedClassifier.fit(examples, unlabelled=unlabelled)
    assert model.predict(last_words) == [(topic,) for topic in TOPICS]


def test_several_labels():
    single = made_up()
    pairs = (random.Random(seed).sample(single, 2) for seed in range(40))
    both = [Example(f"{one.text} {other.text}", one.labels + other.labels) for one, other in pairs]
    model = TrainedClassifier.fit(single + both)
    mixed, pure = model.predict(["owl ship talon anchor nest cargo", "yeast dough oven"])
    assert (set(mixed), pure) == ({"Owls", "Ships"}, ("Bread",))


@pytest.mark.parametrize(
    ("language", "first", "second", "question"),
    [
        ("de", "Die Häuser am Markt", "Der Hund bellt laut", "ein Haus"),
        ("zh", "股票市场今天上涨", "足球比赛今晚开始", "股市"),
        ("ja", "株式市場が上がった", "サッカーの試合を見た", "市場"),
        ("ru", "Цены на рынке выросли", "Команда выиграла матч", "цена"),
        ("xx", "a", "b", "a"),
    ],
)
def test_one_example_a_class_in_any_language(language, first, second, question):
    model = TrainedClassifier.fit(
        [Example(first, ("1",)), Example(second, ("2",))], Recipe(language=language)
    )
    assert model.predict([question]) == [("1",)]


def test_real_news_are_classified_with_true_probabilities(shared_data):
    corpus = read_corpus(shared_data / "corpora/10kgnad-test.tar.xz", CorpusOptions(notify=print))
    train, test = split_examples(corpus, 0.4)
    model = TrainedClassifier.fit(train, Recipe(language="de"))
    best = [answer.labels[0] for answer in model.classify_many(example.text for example in test)]
    accuracy = evaluate_labels(test, [(label.label,) for label in best]).accuracy
    assert accuracy > 0.75
    assert np.mean([label.score for label in best]) == pytest.approx(accuracy, abs=0.08)
