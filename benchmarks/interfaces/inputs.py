"""Texts that nothing was tuned for speed on, and the models that answer them."""

import shutil
import tarfile
from functools import cached_property
from pathlib import Path

from lxml import etree

from benchmarks.classify.corpora import CORPORA_DIR, REUTERS, THUCNEWS, shuffled
from benchmarks.machine import DATA
from benchmarks.wikis import articles, whole_pages
from rubrique import Classifier, Example, Recipe, Settings
from rubrique_ingest.wikipedia.job import ingest_dumps

Row = tuple[str, str, list[float]]  # What was timed, the inputs' sizes, and a time for each.

WIKIS = DATA / "wiki"
MODEL_COUNTS = (1, 3, 30)


class Inputs:
    """Models are built once, and kept in `work`."""

    def __init__(self, work: Path) -> None:
        self.work, self._models = work, work / "models"
        self.wires = [
            Example(example.text, example.labels[:1])
            for example in shuffled(REUTERS.read("training") + REUTERS.read("test"), 0)
        ]
        self.headlines = shuffled(THUCNEWS.read("dev.txt"), 0)
        if not (ready := work / "ready").exists():
            self._build()
            ready.touch()

    def _build(self) -> None:
        self.work.mkdir(parents=True, exist_ok=True)
        (self.work / "ja.xml").write_bytes(etree.tostring(whole_pages(next(WIKIS.glob("heads/jawiki-*")))))
        for dump, least in ((WIKIS / "en2019", 5), (WIKIS / "sco", 10), (self.work / "ja.xml", 1)):
            ingest_dumps([dump], Settings(data_dir=self._models, min_articles=least))
        classifier = Classifier(self._models)
        classifier.train("wires", self.wires[-2_000:])
        classifier.train("headlines", self.headlines[-2_000:], Recipe(language="zh"))
        classifier.train("classes", self.in_classes(1_000))

    def data_folder(self, folder: Path, models: int = 3) -> Path:
        """English, Japanese and Scots, then more copies of Scots; and the classifiers."""
        names = ["en", "ja", "sco", *(f"copy{number}" for number in range(models - 3))][:models]
        for name in names:
            source = self._models / "wikis" / ("sco" if name.startswith("copy") else name)
            shutil.copytree(source, folder / "wikis" / name)
        shutil.copytree(self._models / "classifiers", folder / "classifiers")
        return folder

    def in_classes(self, count: int) -> list[Example]:
        """3,000 wires, in that many classes of related ones."""
        ordered = sorted(self.wires[-3_000:], key=lambda example: example.labels)
        return [Example(each.text, (f"c{row * count // 3_000}",)) for row, each in enumerate(ordered)]

    @cached_property
    def japanese(self) -> str:
        return "".join(article.text for article in articles(self.work / "ja.xml"))

    @cached_property
    def english(self) -> str:
        return "\n".join(example.text for example in self.wires)

    @cached_property
    def pages(self) -> list[bytes]:
        """Company web pages, without their HTTP headers."""
        with tarfile.open(CORPORA_DIR / "7sectors.tar.xz") as archive:
            files = [file.read() for member in archive if (file := archive.extractfile(member))]
        return [page[page.find(b"<") :] for page in files if b"<html" in page[:1_000].lower()]


class Cutter:
    """Cuts a long text into pieces, each after the last, so that no cache has met them."""

    def __init__(self, text: str) -> None:
        self._text, self._next = text * 4, 0

    def pieces(self, characters: int, count: int) -> list[str]:
        return [self._piece(characters) for _ in range(count)]

    def _piece(self, characters: int) -> str:
        start = self._next % (len(self._text) // 4)
        self._next = start + characters
        return self._text[start : self._next].strip() or "."
