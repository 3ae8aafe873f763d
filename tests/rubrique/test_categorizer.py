from concurrent.futures import ThreadPoolExecutor

import pytest

from rubrique import Categorizer, Edge, InputError, ModelError, NotFoundError, Settings, Translation
from rubrique_ingest.sample import build_sample
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import SCOTS_BIRDS, topic_pages, written, xml_dump

METHODS = pytest.mark.parametrize("method", ["ranked", "profile"])


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sample")
    for name in ("sample-en", "sample-fr"):
        build_sample(name, folder)
    return Categorizer(folder)


def build(data_dir, pages=None, name=None, **header):
    dump = written(data_dir.parent / "wiki.xml", xml_dump(pages or topic_pages(), **header))
    return ingest_dumps([dump], Settings(data_dir=data_dir), name=name)[1]


def titles(answer):
    return [category.title for category in answer.categories]


NEWS = {
    "Football": "United came from behind on Saturday, with their striker scoring twice after half-time "
    "before the referee awarded a late penalty. The win lifts them to third in the league.",
    "Elections": "Voters went to the polls on Sunday, and early results put the opposition candidate ahead. "
    "Turnout was the highest in twenty years.",
    "Central banks": "Policymakers raised interest rates by a quarter point, saying inflation is too high.",
    "Weather": "Forecasters warned of heavy rain and strong winds overnight, with snow on higher ground.",
    "Computer security": "Hackers stole the passwords of two million customers and demanded a ransom.",
    "Courts": "A jury found the former manager guilty on Friday. The judge will pass sentence next month, "
    "and his lawyer plans to appeal.",
    "Élection": "Les électeurs ont voté dimanche : la candidate arrive en tête du premier tour du scrutin.",
    "Cinéma": "Le film du réalisateur sort en salles mercredi, après un prix pour son actrice au festival.",
}


@METHODS
@pytest.mark.parametrize("topic", NEWS)
def test_the_sample_answers_news_in_either_language(sample, topic, method):
    assert titles(sample.categorize(NEWS[topic], method=method))[0] == topic


@METHODS
def test_an_answer_has_its_graph_translations_and_reasons(sample, method):
    answer = sample.categorize(
        NEWS["Football"], "en", target_languages=["de", "en"], filter=False, method=method
    )
    best, scores = answer.categories[0], [category.score for category in answer.categories]
    assert (answer.language, len(scores), scores) == ("sample-en", 10, sorted(scores, reverse=True))
    assert best.translations == {"de": Translation("Fußball", None), "en": Translation("Football", None)}
    assert best.parents == ["Sport"]
    assert Edge("Sport", "Football") in answer.edges
    assert {end for edge in answer.edges for end in (edge.parent, edge.child)} <= set(titles(answer))
    assert best.terms and all(term in NEWS["Football"].lower() for term in best.terms)
    assert len(best.articles) == 3


def test_terms_leave_out_fillers_and_phrases_that_span_two_sentences(data_dir):
    pages = topic_pages({"Owls": "barn owls. Night hunters from", "Ships": "ship from harbour mast"})
    build(data_dir, pages)
    best = Categorizer().categorize("From barn. Owls. Night hunters", "en", filter=False).categories[0]
    assert best.title == "Owls" and "night hunters" in " ".join(best.terms)
    assert [term for term in best.terms if "." in term or term == "from"] == []


def test_a_category_with_no_link_stays_untranslated(sample):
    answer = sample.categorize(
        "Poachers threaten endangered species and their habitat.", target_languages=["de"]
    )
    assert (answer.categories[0].title, answer.categories[0].translations) == ("Wildlife", {})


def test_hidden_and_tiny_categories_are_never_returned(sample):
    found = titles(sample.categorize("chess articles to expand", "en", limit=100, filter=False))
    assert found[0] == "Sport"
    assert not {"Chess", "Articles to expand"} & set(found)


@METHODS
@pytest.mark.parametrize("text", ["zzqx vvkw", "the of and", "*:* AND ((", "\0\ud800"])
def test_text_that_matches_nothing_gives_nothing(sample, text, method):
    answer = sample.categorize(text, "en", filter=False, method=method)
    assert (answer.categories, answer.edges) == ([], [])


def test_text_is_never_query_syntax(sample):
    assert sample.categorize('-football +"goal^ (league|/ ~*', "en") == sample.categorize(
        "football goal league", "en"
    )


@pytest.mark.parametrize(
    "text",
    [
        "Der Präsident des Vereins sagte am Dienstag, dass Tennis und Basketball weiterhin gefördert werden.",
        "xq zzkj football wqpo mnbv lkjh qwrt plmk zxcv asdk jjhg rrty",
    ],
)
def test_another_language_or_gibberish_gives_nothing_though_words_match(sample, text):
    assert titles(sample.categorize(text, "en", filter=False))
    assert titles(sample.categorize(text, "en")) == []


def test_a_topic_that_comes_late_in_a_long_text_is_found(sample):
    text = "Thank you all for coming, it is good to see you here. " * 400 + NEWS["Weather"] * 300
    assert titles(sample.categorize(text, "en"))[0] == "Weather"


def test_threads_get_the_same_answers(sample):
    texts = list(NEWS.values()) * 20
    with ThreadPoolExecutor(4) as threads:
        assert list(threads.map(sample.categorize, texts)) == list(map(sample.categorize, texts))


@pytest.mark.parametrize(
    ("field", "value"), [("text", " \n"), ("limit", 0), ("method", "best"), ("target_languages", ["french"])]
)
def test_a_bad_argument_is_named(sample, field, value):
    with pytest.raises(InputError) as refusal:
        sample.categorize(**{"text": "owl", field: value})
    assert refusal.value.field == field


def test_a_real_model_displaces_the_sample_unless_it_is_named(data_dir):
    categorizer = Categorizer()
    with pytest.raises(NotFoundError, match="rubrique ingest"):
        categorizer.categorize("owl")
    build_sample("sample-fr", data_dir)
    assert categorizer.categorize("le film", "fr").language == "sample-fr"
    build(data_dir)
    assert categorizer.categorize("le film").model == "enwiki-20200203"
    with pytest.raises(NotFoundError, match=r"The models are: en\.$"):
        categorizer.categorize("le film", "fr")
    assert categorizer.categorize("le film", "sample-fr").language == "sample-fr"


def test_a_language_code_finds_its_only_model(data_dir):
    build(data_dir, base="https://simple.wikipedia.org/wiki/A")
    assert {Categorizer().categorize("owl", code).language for code in ("en", "EN_gb", "Simple")} == {
        "simple"
    }
    build(data_dir, name="mine")
    with pytest.raises(InputError, match="mine, simple"):
        Categorizer().categorize("owl", "en")


@pytest.mark.parametrize(
    "pattern", ["manifest.json", "*/ranker.npz", "*/*.sqlite", "*/*/keys.npy", "*/*/*/segm*"]
)
def test_a_damaged_model_is_a_clear_error_and_the_others_answer(data_dir, pattern):
    build(data_dir)
    build(data_dir, name="broken")
    file = next((data_dir / "wikis/broken").glob(pattern))
    file.write_bytes(file.read_bytes()[:40])
    with pytest.raises(ModelError, match="damaged"):
        Categorizer().categorize("owl", "broken")
    assert titles(Categorizer().categorize("owl", "en"))[0] == "Owls"


@METHODS
def test_scots_birds(scots_dir, method):
    answer = Categorizer(scots_dir).categorize(SCOTS_BIRDS, target_languages=["fr", "de"], method=method)
    best = answer.categories[0]
    assert (best.title, best.url) == ("Birds", "https://sco.wikipedia.org/wiki/Category:Birds")
    assert best.translations == {
        "fr": Translation("Oiseau", "https://fr.wikipedia.org/wiki/Cat%C3%A9gorie:Oiseau"),
        "de": Translation("Vögel", "https://de.wikipedia.org/wiki/Kategorie:V%C3%B6gel"),
    }
