"""Training, storing and extending, for every method."""

import unicodedata

import pytest

from rubrique import (
    Classifier,
    Example,
    InputError,
    ModelError,
    NotFoundError,
    Recipe,
    TrainedClassifier,
    evaluate_labels,
)
from tests.examples import made_up

RECIPES = [
    Recipe(),
    Recipe("concepts", concepts=8),
    Recipe("concepts", clustering="kmeans", concepts=8),
    Recipe("terms"),
    Recipe("gain"),
]
QUESTIONS = ["talon feather nest", "cargo mast anchor", "dough crust yeast"]


@pytest.mark.parametrize("recipe", RECIPES)
def test_a_stored_classifier_answers_as_one_in_memory(recipe):
    Classifier().train("things", made_up(), recipe)
    stored, fresh = Classifier().model(), TrainedClassifier.fit(made_up(), recipe)
    assert stored.predict(QUESTIONS) == [("Owls",), ("Ships",), ("Bread",)]
    assert stored.classify(QUESTIONS[0]).labels == fresh.classify(QUESTIONS[0]).labels
    assert stored.concepts() == fresh.concepts()


@pytest.mark.parametrize("recipe", RECIPES)
def test_extending_equals_retraining(recipe):
    examples, classifier = made_up(), Classifier()
    texts = [each.text for each in made_up(seed=1)] if recipe.method in ("linear", "concepts") else []
    classifier.train("whole", examples, recipe, texts)
    classifier.train("grown", examples[:30], recipe, texts[:10])
    assert classifier.model("grown").classes == ["Owls", "Ships"]
    assert classifier.extend("grown", examples[30:], texts[10:]).classes == {
        "Bread": 20,
        "Owls": 20,
        "Ships": 20,
    }
    for text in [*QUESTIONS, "owl ship bread people"]:
        assert classifier.classify(text, "grown").labels == classifier.classify(text, "whole").labels


@pytest.mark.parametrize(
    ("examples", "recipe", "message"),
    [
        (made_up()[:20], Recipe(), "two classes or more.*only 'Owls'"),
        ([], Recipe(), "two classes or more.*none"),
        ([*made_up(), Example("the, of!", ("Void",))], Recipe(), "Empty class: Void"),
        ([Example("owl", "Owls")], Recipe(), "tuple of names"),
        ([Example("owl", (str(id),)) for id in range(5001)], Recipe(), "5,001 classes, over the limit"),
        (made_up(), Recipe("magic"), "linear, concepts, terms, gain"),
        (made_up(), Recipe(language="English"), "not a language code"),
        (made_up(), Recipe("terms", concepts=5), "goes with the method linear or concepts"),
        (made_up(), Recipe(concepts=0), "from 2"),
    ],
)
def test_a_failed_training_names_its_cause_and_leaves_the_previous_classifier(examples, recipe, message):
    classifier = Classifier()
    classifier.train("things", made_up(), Recipe("terms"))
    before = classifier.classify("owl")
    with pytest.raises(InputError, match=message):
        classifier.train("things", examples, recipe)
    assert Classifier().classify("owl") == before


def test_a_class_keeps_its_name_however_examples_spell_it():
    classifier, cafe = Classifier(), unicodedata.normalize("NFD", "CAFÉ")
    first = [Example("espresso", (label,)) for label in ("Café", "Café", cafe)]
    assert classifier.train("things", made_up() + first, Recipe("terms")).classes["Café"] == 3
    more = [Example("owl", (label,)) for label in ("owls.", "OWLS ", "Ｏｗｌｓ")]
    assert classifier.extend("things", more).classes == {"Bread": 20, "Café": 3, "Owls": 23, "Ships": 20}
    assert evaluate_labels(more, classifier.model().predict(["owl"] * 3)).accuracy == 1


def test_unlabelled_texts_are_not_ignored_silently():
    with pytest.raises(InputError, match="cannot use unlabelled"):
        TrainedClassifier.fit(made_up(), Recipe("terms"), ["owl"])


def test_the_name_is_needed_only_among_several():
    classifier = Classifier()
    with pytest.raises(NotFoundError, match="no classifier yet"):
        classifier.classify("owl")
    classifier.train("one", made_up(), Recipe("terms"))
    assert classifier.classify("owl").classifier == "one"
    classifier.train("two", made_up(), Recipe("terms"))
    with pytest.raises(InputError, match="several classifiers: one, two"):
        classifier.classify("owl")
    for ask in (lambda: classifier.classify("owl", "../one"), lambda: classifier.extend("three", made_up())):
        with pytest.raises(NotFoundError, match="are: one, two"):
            ask()


@pytest.mark.parametrize("file", ["weights.npy", "model.json", "examples.npz"])
def test_damage_is_reported(data_dir, file):
    Classifier().train("things", made_up(), Recipe("terms"))
    next(data_dir.rglob(file)).write_bytes(b"PK\3\4" if file.endswith("npz") else b"broken")
    with pytest.raises(ModelError, match="'things' are damaged"):
        Classifier().classify("owl")
        Classifier().extend("things", made_up())
