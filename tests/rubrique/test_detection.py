import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rubrique import Categorizer, ModelError, NotFoundError, Settings
from rubrique.categorizer.detection import guess_language
from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import SCOTS_BIRDS, written, xml_dump

ENGLISH = "Forecasters warned of heavy rain and strong winds overnight, with snow on higher ground."
FRENCH = "Le film du réalisateur sort en salles mercredi, après un prix pour son actrice au festival."
GERMAN = "Der Präsident des Vereins sagte am Dienstag, dass Tennis und Basketball weiterhin gefördert werden."
JAPANESE = "日本銀行は金利を引き上げた。"
HINDI = "भारत के केंद्रीय बैंक ने महंगाई को रोकने के लिए ब्याज दरों में फिर से बढ़ोतरी की है।"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("languages")
    for name in ("en", "fr"):
        settings = Settings(data_dir=folder, min_articles=3, min_term_count=1)
        ingest_dumps([sample_dump(f"sample-{name}")], settings, name=name)
    return folder


@pytest.fixture
def install(built, data_dir):
    def install(*names):
        for name in names:
            shutil.copytree(built / "wikis" / name, data_dir / "wikis" / name)
        return Categorizer()

    return install


def test_each_text_goes_to_its_language(install):
    categorizer = install("en", "fr")
    texts = [ENGLISH, FRENCH, "weather", "cinéma"]
    assert [categorizer.categorize(text).language for text in texts] == ["en", "fr", "en", "fr"]


@pytest.mark.parametrize(
    ("text", "named"),
    [(GERMAN, r"German \(de\)"), (JAPANESE, r"Japanese \(ja\)"), (FRENCH, r"French \(fr\)")],
)
def test_a_language_with_no_model_is_refused_unless_a_model_is_named(install, text, named):
    categorizer = install("en")
    with pytest.raises(NotFoundError, match=f"{named}, which has no model. The models are: en."):
        categorizer.categorize(text)
    assert categorizer.categorize(text, "en").language == "en"


@pytest.mark.parametrize(
    "text",
    [
        "Bank raises rates",
        "Real Madrid, Atlético de Madrid, Deportivo de La Coruña, Sevilla Fútbol Club: football",
        "cinema, opera, piano, sonata, concerto, soprano, allegro, libretto, maestro, orchestra, tempo",
        "12 345 6,789 \0\x85\ud800\ufffe",
    ],
)
def test_headlines_names_and_keywords_are_answered(install, text):
    assert install("en").categorize(text).language == "en"


@pytest.mark.parametrize(
    "text", ["zzqx wvvk", "xqzt blorp fnord qwrtp", "asdfghjkl", "+-----" * 40, "qwfp zxcv " * 20]
)
def test_text_that_matches_nothing_gets_an_empty_answer(install, text):
    assert install("en").categorize(text).categories == []


def test_a_script_that_the_analyzer_drops_is_not_its_language(data_dir, tmp_path):
    pages = [(f"銀行{number}", f"{JAPANESE * 3}[[Category:銀行]]") for number in range(12)]
    ingest_dumps([written(tmp_path / "ja.xml", xml_dump(pages, code="ja"))], Settings())
    assert Categorizer().categorize(JAPANESE).language == "ja"
    with pytest.raises(NotFoundError, match="Hindi"):
        Categorizer().categorize(HINDI)


@pytest.mark.parametrize("pattern", ["manifest.json", "*/ranker.npz"])
def test_a_damaged_model_fails_its_own_texts_only(install, data_dir, pattern):
    categorizer = install("en", "fr")
    next((data_dir / "wikis/fr").glob(pattern)).write_bytes(b"?")
    assert [categorizer.categorize(text).language for text in (ENGLISH, "football")] == ["en", "en"]
    with pytest.raises(ModelError, match="'fr'"):
        categorizer.categorize(FRENCH)
    with pytest.raises(NotFoundError, match=r"en, fr \(damaged\)"):
        categorizer.categorize(GERMAN)


def test_scots_is_told_from_english(install, data_dir, scots_dir):
    categorizer = install("en")
    shutil.copytree(scots_dir / "wikis/sco", data_dir / "wikis/sco")
    assert [categorizer.categorize(text).language for text in (SCOTS_BIRDS, ENGLISH)] == ["sco", "en"]


def test_a_language_that_the_detector_lacks_is_found(install, wikis):
    categorizer = install("en", "fr")
    ingest_dumps([wikis / "ltg"], Settings())
    text = "Rēzekne irā mīsts Latgolā pi Rēzeknis upis, i tymā dzeivoj daudzi cylvāku."
    assert [categorizer.categorize(text).language for text in (text, ENGLISH)] == ["ltg", "en"]


@given(st.text(st.characters()))
def test_the_detector_reads_any_text(text):
    assert guess_language(f"{GERMAN * 20} {text[:20]}") == "de"
