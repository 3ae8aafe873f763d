"""Models of random parts of a wiki, and the articles that they lack."""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rubrique import Settings
from rubrique.arrays import Ints
from rubrique.categorizer.model import CategoryModel
from rubrique.categorizer.scoring import Text
from rubrique.parallel import silent
from rubrique.store import Build
from rubrique_ingest.pipeline import build_model
from rubrique_ingest.stages import StageRunner
from rubrique_ingest.wikipedia.dumps import open_dumps
from rubrique_ingest.wikipedia.job import labelled_articles, wiki_source
from rubrique_ingest.wikipedia.topics.rules import load_rules
from rubrique_ingest.wikipedia.wiki import Wiki, read_wiki
from rubrique_ingest.workers import Budget


class Part(NamedTuple):
    wiki: str
    share: float = 1.0  # Of its articles.
    min_articles: int = 10
    seed: int = 0

    @property
    def name(self) -> str:
        return "-".join(map(str, self))


class PartModel(NamedTuple):
    model: CategoryModel
    wiki: Wiki
    held_out: Ints

    def held_out_articles(self, most: int) -> Iterator[tuple[Text, list[str]]]:
        return labelled_articles(self.model, self.wiki, np.sort(self.held_out[:most]))


def part_model(part: Part, data: Path, work: Path) -> PartModel:
    """One that is in `work` already is not built again."""
    settings = Settings(min_articles=part.min_articles)
    runner = StageRunner(work / part.wiki, Budget(settings.memory_mb), silent)
    wiki, reading = read_wiki(open_dumps([data / "wiki" / part.wiki], None), runner, settings.binding)
    held_out = np.random.default_rng(part.seed).permutation(wiki.documents)[
        round(part.share * len(wiki.documents)) :
    ]
    build = Build(work / part.name)
    if not (manifest := build.folder / "manifest.json").exists():
        shutil.rmtree(build.folder, ignore_errors=True)
        runner.keep_only(reading)  # Later stages do not know which articles are held out.
        build_model(build, wiki_source(wiki.without(held_out), load_rules(None), settings), settings, runner)
        if failure := build.manifest.get("encoder_failure"):
            raise SystemExit(failure)
        manifest.write_text(json.dumps(build.manifest))
    build.manifest = json.loads(manifest.read_bytes())
    return PartModel(CategoryModel(part.name, build), wiki, held_out)
