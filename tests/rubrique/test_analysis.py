import bz2
import re
import tarfile
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from rubrique import ModelError
from rubrique.analysis.analyzer import Analyzer, analyzer_for, surface_forms
from rubrique.analysis.cleaning import cleaned
from rubrique.lucene import analyzers
from rubrique.lucene.analyzers import LuceneAnalyzer


@pytest.mark.parametrize(
    ("language", "text", "words"),
    [
        ("en", "The CAFÉ's owls, nesting.", ["cafe", "owl", "nest"]),
        ("fr", "«\u202fL’oiseau\u202f!\u202f» des e\u0301lec\xadtions", ["oiseau", "election"]),
        ("de", "die Häuser", ["haus"]),
        ("pt-BR", "os gatos", ["gato"]),
        ("pl", "miastami", ["miasto"]),
        ("uk", "Україною", ["україна"]),
        ("ja", "東京に住んでいます。", ["東京", "住む"]),
        ("ko", "학교에", ["학교"]),
        ("zh", "我們喜歡电脑", ["我们", "喜欢", "电脑"]),
        ("th", "กินและนอน", ["กิน", "นอน"]),
        ("vi", "Má ma", ["má", "ma"]),
        ("ltg", "Rēzekne, PIĻSĀTA", ["rezekne", "pilsata"]),
    ],
)
def test_each_language_has_its_analysis(language, text, words):
    assert analyzer_for(language).analyze(text).words == words


def test_a_script_without_spaces_is_cut_into_words_by_default():
    assert analyzer_for("km").analyze("ខ្ញុំស្រលាញ់ភាសាខ្មែរ").words[:2] == ["ខ្ញុំ", "ស្រលាញ់"]


def test_an_analyzer_that_this_lucene_lacks_is_named(monkeypatch):
    monkeypatch.setitem(analyzers._ANALYZER_CLASSES, "zh", "cn.smart.SmartChinese")
    with pytest.raises(ModelError, match=r"analyzer for 'zh' is missing.*SmartChineseAnalyzer"):
        LuceneAnalyzer("zh")


def test_any_thread_may_analyze():
    analyzer = LuceneAnalyzer("en")
    with ThreadPoolExecutor(1) as pool:
        for words, spans in (pool.submit(analyzer.tokens, "The owls").result(), analyzer.tokens("The owls")):
            assert (words, spans.tolist()) == (["owl"], [[4, 8]])


PIECES = [
    "the",
    "L'",
    "Owls",
    "été",
    "3",
    "5",
    "a",
    "я",
    "😀",
    "𝒜",
    " ",
    " ",
    "\n",
    "\xa0",
    *".,:;'’-()/!?\"",
]


@pytest.mark.parametrize("language", ["en", "fr", "ru", "sco"])
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join))
def test_cached_chunks_give_what_lucene_gives_for_the_whole_text(language, text):
    # ICU gives a digit the script of the word before it. Our words never depend on their neighbours.
    assume(language != "sco" or not re.search(r"\d[.,:]*[^\W\d]", cleaned(text)))
    assert analyzer_for(language).analyze(text).words == LuceneAnalyzer(language).tokens(cleaned(text))[0]


@given(st.text(st.characters(), max_size=40))
def test_any_text_has_one_key_a_word(text):
    analyzer = analyzer_for("en")
    words, keys = analyzer.analyze(text).words, analyzer.analyze(text).keys.tolist()
    assert len(set(zip(words, keys, strict=True))) == len(set(words)) == len(set(keys))


@pytest.mark.parametrize(
    ("language", "text", "first", "last", "spelled"),
    [
        ("en", 'Then "Bank of England," he said', 0, 1, "Bank of England"),
        ("en", "😀😀—Nesting—Owls—fly", 2, 3, "Nesting—Owls"),
        ("zh", "我們喜歡電腦", 1, 2, "喜歡電腦"),
    ],
)
def test_terms_are_spelled_as_in_the_text(language, text, first, last, spelled):
    analyzer = analyzer_for(language)
    assert surface_forms(analyzer, analyzer.analyze(text), np.array([[first, last]])) == [spelled]


def test_in_122_languages_words_do_not_depend_on_what_was_analyzed_before(wikis):
    with tarfile.open(wikis / "forms/one-article-in-122-languages.tar") as archive:
        dumps = {member.name: archive.extractfile(member).read() for member in archive if member.isfile()}
    assert len(dumps) >= 122
    for name, dump in dumps.items():
        language = name.split("/")[-1].partition("_wiki")[0]
        lines = bz2.decompress(dump).decode(errors="replace").partition("<text")[2][:4000].splitlines()
        piecemeal, whole = Analyzer(language), Analyzer(language).analyze("\n".join(lines)).words
        assert whole, language
        assert [word for line in lines for word in piecemeal.analyze(line).words] == whole, language


def test_thai_keeps_the_stop_words_that_stored_models_were_built_with():
    assert analyzer_for("th").analyze("แมว วัน ออก").words == ["แมว"]
