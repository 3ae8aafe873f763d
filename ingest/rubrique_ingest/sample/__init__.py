"""A small made-up wiki in English and French, and a classifier of it, so that a fresh install answers."""

from pathlib import Path

from rubrique.classifier.classifier import train_into
from rubrique.classifier.training_set import TrainingSet
from rubrique.lucene.jvm import chosen_binding
from rubrique.results import Example, Recipe
from rubrique.settings import Settings
from rubrique.store.kinds import CLASSIFIER
from rubrique.store.registry import Registry
from rubrique_ingest.wikipedia.dumps import wikitext
from rubrique_ingest.wikipedia.dumps.site import ARTICLE, CATEGORY
from rubrique_ingest.wikipedia.dumps.xml import read_pages, read_site
from rubrique_ingest.wikipedia.job import ingest_dumps


def sample_dump(name: str) -> Path:
    return Path(__file__).with_name(f"{name}-pages-articles.xml")


def build_sample(name: str, data_dir: Path) -> None:
    # The user's settings are meant for real wikis. These suit articles that are few and short.
    settings = Settings.model_construct(
        data_dir=data_dir, binding=chosen_binding(), min_articles=3, min_term_count=1, encoder="none"
    )
    ingest_dumps([sample_dump(name)], settings, sample=True)


_ROOT = "Topics"


def sample_examples() -> list[Example]:
    """An article's topic is the category under the root that first parents lead up to."""
    path = sample_dump("sample-en")
    site = read_site(path)
    parent_of = {}
    articles = []
    for page in read_pages(path, site, lambda position: None):
        live = wikitext.without_inert(page.text)
        for first in wikitext.links(live, page.title, site).categories[:1]:
            if page.namespace == CATEGORY:
                parent_of[page.title] = first
            elif page.namespace == ARTICLE and not page.is_redirect:
                articles.append((wikitext.plain_text(live, site), first))

    def topic(category: str) -> str:
        return category if parent_of[category] == _ROOT else topic(parent_of[category])

    return [Example(text, (topic(category).lower(),)) for text, category in articles]


def build_sample_classifier(name: str, data_dir: Path) -> None:
    recipe = Recipe()
    with Registry(data_dir, CLASSIFIER, samples=True).building(name, wait=True) as build:
        train_into(build, name, TrainingSet.of(sample_examples(), [], recipe.language), recipe)
