import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique.analysis.analyzer import analyzer_for
from rubrique.classifier.tokens import Characters, WordLookup
from rubrique.classifier.training_set import AnalyzedTexts

PIECES = [
    "owls",
    "Owl",
    "the",
    "running",
    "internationalization",
    "é",
    "3.5",
    "中国人",
    "😀",
    *" \n\"'.,:-\x0b",
]
TEXTS = st.lists(st.lists(st.sampled_from(PIECES), max_size=12).map("".join), min_size=1, max_size=5)


@pytest.mark.parametrize("language", ["en", "zh"])
@given(texts=TEXTS)
def test_both_readers_give_the_analyzers_words(language, texts):
    analyzer, known = analyzer_for(language), ["owl", "run", "3.5", "中国"]
    expected = [analyzer.analyze(text).words for text in texts]
    flat, lengths = [word for words in expected for word in words], list(map(len, expected))
    lookup = WordLookup(known, analyzer)
    for _ in range(2):  # The second time, the table answers.
        tokens = lookup.tokens(texts)
        assert [(known + tokens.unknown)[number] for number in tokens.numbers] == flat
        assert tokens.lengths.tolist() == lengths
    analyzed = AnalyzedTexts.of(texts, analyzer)
    assert ([analyzed.words[token] for token in analyzed.tokens], analyzed.lengths.tolist()) == (
        flat,
        lengths,
    )


def test_words_are_shown_as_they_are_most_often_written():
    analyzed = AnalyzedTexts.of(['Studies, Studies "study" “running”.'], analyzer_for("en"))
    assert analyzed.spellings == ["running", "studies"]


def test_parts_of_words():
    owners, keys = Characters(["owls", "a", "中国"]).parts()
    parts = [key.tobytes().decode("utf-16-le").strip("\0").replace("\n", "_") for key in keys]
    assert list(zip(owners.tolist(), parts, strict=True)) == [
        *((0, part) for part in ("_owl", "owls", "wls_")),
        *((2, part) for part in ("中", "中国", "国")),
    ]
