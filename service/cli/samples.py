"""Fall back on the bundled sample while there is no real model."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rubrique import Settings

SAMPLE_NAMES = ("sample-en", "sample-fr")


def ensure_a_model(settings: Settings, asked: str | None = None) -> None:
    from rubrique.categorizer.shelves import sample_shelf, wiki_shelf
    from service.cli.terminal import say

    if not wiki_shelf(settings.data_dir).versions():
        say("No model yet: using the bundled sample, a made-up wiki. `rubrique ingest` builds a real one.")
    elif asked not in SAMPLE_NAMES:
        return
    for name in SAMPLE_NAMES:
        if name not in sample_shelf(settings.data_dir).versions():
            from ingest.sample import build_sample

            say(f"Building {name}...")
            build_sample(name, settings.data_dir)


def ensure_a_classifier(settings: Settings, asked: str | None = None) -> None:
    from rubrique.classifier.shelves import SAMPLE_CLASSIFIER, classifier_shelf, sample_classifier_shelf
    from service.cli.terminal import say

    if not asked and not classifier_shelf(settings.data_dir).versions():
        say(f"No classifier yet: using {SAMPLE_CLASSIFIER}, a sample. `rubrique train` makes your own.")
    elif asked != SAMPLE_CLASSIFIER:
        return
    if not sample_classifier_shelf(settings.data_dir).versions():
        from ingest.sample.classifier import build_sample_classifier

        build_sample_classifier(settings.data_dir)
