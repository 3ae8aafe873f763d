"""The kinds of stored model, and the migrations that bring older formats up to date.

A migration runs in memory whenever an older model is opened. It leaves the stored files as they are, so it
cannot lose one, and it works in a read-only folder.
"""

import io
from collections.abc import Callable
from dataclasses import dataclass, replace

from rubrique.errors import ModelError
from rubrique.store import Build


@dataclass(frozen=True)
class Kind:
    name: str
    folder: str  # In the data folder.
    sample_folder: str  # Samples stand apart, so that they never mix with the user's models.
    migrations: tuple[Callable[[Build], None], ...] = ()  # From version 1 to 2, from 2 to 3, and so on.

    @property
    def format_version(self) -> int:
        return 1 + len(self.migrations)

    def check_format(self, name: str, version: object) -> None:
        if type(version) is not int or version < 1:
            raise ModelError(f"The manifest of '{name}' is damaged: {version!r} is not a format version.")
        if version > self.format_version:
            raise ModelError(
                f"'{name}' has format version {version}, and this release reads up to version "
                f"{self.format_version}. Upgrade Rubrique."
            )

    def migrated(self, stored: Build) -> Build:
        build = replace(stored, manifest=dict(stored.manifest), migrated_files={})
        for migrate in self.migrations[stored.manifest["format_version"] - 1 :]:
            migrate(build)
        return build


# Version 1 knew its ranker's features by position alone.
_VERSION_1_FEATURES = """
search_score votes broad_votes sharp_votes nearest_article
cosine cosine_opening shares shares_opening precision precision_opening signature signature_lead
precision_squares best_signature exclusive_terms phrases profile_covered usual_covered core_covered
core_covered_lead
name_weight name_precision_lead name_expected_lead name_precision name_expected name_found name_opening
name_lead name_repeated name_shared name_usual pairs_found pairs_lead pairs_usual pairs_shared missing_pair
missing_words missing_usual_word late_usual_word missing_precise_word latest_word least_repeated_word
least_shared_word weakest_word
parents companions children companion_of
log_size usual_mass core_mass log_own_size cohesion name_known name_words name_idf
known_words known_pairs known_triples log_length
"""


def _wiki_1_to_2(build: Build) -> None:
    names = _VERSION_1_FEATURES.split()
    features = [*(f"{name}/relative" for name in names[:25]), *names, "search_score/best", "cosine/best"]
    build.manifest |= {"features": features, "has_ancestry": False, "encoder": None, "analysis": 1}
    build.manifest["word_frequencies"] = build.manifest.pop("fluency")
    if build.manifest["ranker"] != "trained":  # The linear blend stored no weight for its last features.
        import numpy as np

        with np.load(build.folder / "ranker.npz") as arrays:
            weights, bias = arrays.values()
        np.savez(padded := io.BytesIO(), np.pad(weights, ((0, len(features) - len(weights)), (0, 0))), bias)
        build.migrated_files["ranker.npz"] = padded.getvalue()


def _classifier_1_to_2(build: Build) -> None:
    build.manifest["analysis"] = 1


WIKI = Kind("wiki", "wikis", "samples", (_wiki_1_to_2,))
CLASSIFIER = Kind("classifier", "classifiers", "sample-classifiers", (_classifier_1_to_2,))
KINDS = {kind.name: kind for kind in (WIKI, CLASSIFIER)}
