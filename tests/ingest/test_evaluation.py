from math import log2

import pytest

from rubrique import Categorizer, Settings
from rubrique.categorizer.evaluation import Prediction, evaluate_examples, summarize
from rubrique.documents.corpus import read_corpus
from rubrique_ingest.wikipedia.job import cross_validate, ingest_dumps
from tests.support import written, xml_dump


def test_each_measure():
    predictions = [
        Prediction({"a", "b"}, [("a", 0.9), ("x", 0.5), ("b", 0.1)], {"a", "x"}),
        Prediction({"c"}, [("sibling", 0.3)], {"sibling"}),
    ]
    scores = summarize(predictions, lambda label: ["parent"] * (label in ("c", "sibling")))
    assert scores == pytest.approx(
        {
            "P@1": 1 / 2,
            "P@3": 1 / 3,
            "P@5": 1 / 5,
            "P@10": 1 / 10,
            "hit@10": 1 / 2,
            "recall@10": 1 / 2,
            "nDCG@10": 1.5 / (1 + 1 / log2(3)) / 2,
            "F1": 1 / 4,
            "hierarchical F1": 1 / 2,
            "calibration error": (0.1 + 0.3) / 2,
        }
    )


@pytest.mark.parametrize(("shared_word", "hits"), [(True, 1), (False, 0)])
def test_cross_validation_keeps_test_articles_out_of_the_index(tmp_path, shared_word, hits):
    pages = [
        (f"A{n}", f"word{n % 3 if shared_word else n} " * 3 + f"[[Category:C{n % 3}]]") for n in range(30)
    ]
    dump = written(tmp_path / "a.xml", xml_dump(pages))
    evaluation = cross_validate([dump], Settings(min_articles=2), folds=3)
    assert (evaluation.texts, [scores["hit@10"] for scores in evaluation.scores.values()]) == (
        30,
        [hits] * 3,
    )


def test_ranked_is_ahead_of_profile_on_latgalian(wikis):
    scores = cross_validate([wikis / "ltg"], Settings(), folds=3).scores
    assert scores["ranked"]["P@1"] > scores["profile"]["P@1"] > 0.25
    assert scores["filing"]["calibration error"] < 0.12  # On folds of 220 texts, chance alone gives 0.07.


def test_english_articles_that_the_model_never_saw(wikis):
    _, manifest = ingest_dumps([wikis / "en2019"], Settings(min_articles=5))
    categorizer = Categorizer()
    scores = evaluate_examples(categorizer, "en", read_corpus(wikis / "en2019/test.jsonl.xz")).scores
    ranked, filing, profile = scores["ranked"], scores["filing"], scores["profile"]
    assert manifest["ranker"] == "trained"
    assert (ranked["P@1"] >= 0.76, ranked["P@5"] >= 0.365, ranked["hit@10"] >= 0.94) == (True, True, True)
    assert filing["calibration error"] < 0.05
    assert (profile["P@1"] >= 0.54, profile["hit@10"] >= 0.845) == (True, True)
    french = (
        "Le gouvernement a présenté mardi un projet de loi sur les retraites. Les syndicats appellent à la "
        "grève dans les transports et les écoles, et le président doit s'exprimer jeudi soir à la télévision."
    )
    assert categorizer.categorize(french).categories == []
