"""Language detection on held-out paragraphs: python -m benchmarks.detection WIKI_FOLDER WORK_FOLDER.

A fifth of each wiki's articles are kept out of its model. Half of those serve for tuning (--tuning), and
the other half for the report. Models are kept in the work folder, and used again.
"""

import argparse
import re
import shutil
import zlib
from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from time import process_time

from lxml import etree

from benchmarks.tables import table
from benchmarks.wikis import whole_pages
from rubrique import Categorizer, NotFoundError, Settings
from rubrique_ingest.sample import sample_dump
from rubrique_ingest.wikipedia.dumps import wikitext
from rubrique_ingest.wikipedia.dumps.xml import read_site
from rubrique_ingest.wikipedia.job import ingest_dumps

_DUMPS = {
    "en": "heads/enwiki-*",
    "ja": "heads/jawiki-*",
    "mr": "heads/mrwiki-*",
    "uk": "heads/ukwiki-*",
    "ltg": "ltg/*.xml.bz2",
    "tn": "whole/tnwiki-*",
    "sco": "sco/*.xml.bz2",
}
_WITHOUT_MODEL = {"el": "whole/elwikivoyage-*", "ff": "whole/ffwiki-*", "it": "graphs/itwiki-2013-articles*"}
_PARAGRAPH_BYTES = 150
_PARAGRAPHS_PER_ARTICLE = 40
_HEADLINE_CHARACTERS = 40
_KEYWORDS = 8
_REFUSED = "refused"


def _split(dump: Path, closed: Path, part: int) -> list[str]:
    """Write the dump, whole but for the held-out articles, and return one part's paragraphs."""
    site, paragraphs = read_site(dump), []
    root = whole_pages(dump)
    for page in root.findall("{*}page"):
        title, text = page.findtext("{*}title", ""), page.findtext("{*}revision/{*}text", "")
        if ":" not in title and (fold := zlib.crc32(title.encode()) % 10) < 2:
            root.remove(page)
            if fold == part:
                prose = re.sub(r"(?m)^[*#:;|!].*", "", text)  # Lists hold references in other languages.
                lines = wikitext.plain_text(wikitext.without_inert(prose), site).split("\n")
                paragraphs += list(filter(_is_paragraph, lines))[:_PARAGRAPHS_PER_ARTICLE]
    closed.write_bytes(etree.tostring(root, encoding="utf-8"))
    return list(dict.fromkeys(" ".join(paragraph.split()) for paragraph in paragraphs))


def _is_paragraph(line: str) -> bool:
    return len(" ".join(line.split()).encode()) >= _PARAGRAPH_BYTES and line.rstrip().endswith(
        (".", "。", "।")
    )


def prepare(wikis: Path, work: Path, part: int) -> dict[str, list[str]]:
    """Build the models, and return each language's paragraphs."""
    work.mkdir(parents=True, exist_ok=True)
    dumps = {code: next(wikis.glob(pattern)) for code, pattern in (_DUMPS | _WITHOUT_MODEL).items()}
    paragraphs = {}
    for code, dump in (dumps | {"fr": sample_dump("sample-fr")}).items():
        paragraphs[code] = _split(dump, closed := work / f"{code}.xml", part)
        if code not in _WITHOUT_MODEL and not (work / "all/wikis" / code / "manifest.json").exists():
            settings = Settings(
                data_dir=work / "all", min_articles=1, min_term_count=1 if code == "fr" else 3
            )
            ingest_dumps([closed], settings, name=code, language=code)
    return paragraphs


def installed(work: Path, codes: list[str]) -> Categorizer:
    folder = work / "-".join(codes)
    shutil.rmtree(folder, ignore_errors=True)
    (folder / "wikis").mkdir(parents=True)
    for code in codes:
        (folder / "wikis" / code).symlink_to((work / "all/wikis" / code).absolute())
    return Categorizer(folder)


def _answers(categorizer: Categorizer, texts: list[str]) -> Counter[str]:
    answers: Counter[str] = Counter()
    for text in texts:
        try:
            answers[categorizer.model(None, text).name] += 1
        except NotFoundError:
            answers[_REFUSED] += 1
    return answers


def _rows(work: Path, paragraphs: dict[str, list[str]]) -> Iterator[list[object]]:
    main = [code for code in paragraphs if code != "sco" and code not in _WITHOUT_MODEL]
    together, right, total = installed(work, main), 0, 0
    for code in [*main, *_WITHOUT_MODEL]:
        texts, expected = paragraphs[code], code if code in main else _REFUSED
        answers = _answers(together, texts)
        if code in main:
            right, total = right + answers[code], total + len(texts)
        yield _row("All but Scots", code, answers, expected)
    yield ["All but Scots", "**all with a model**", total, f"**{100 * right / total:.2f}**", ""]
    for code in main:
        others = installed(work, [other for other in main if other != code])
        yield _row(f"All but Scots and {code}", code, _answers(others, paragraphs[code]), _REFUSED)
    for codes in (["en", "sco"], ["sco"], ["en"]):
        for code in ("en", "sco"):
            answers = _answers(installed(work, codes), paragraphs[code])
            yield _row(", ".join(codes), code, answers, code if code in codes else _REFUSED)
    for code in [*main, "sco"]:
        texts = paragraphs[code]
        names = [" ".join(word for word in text.split() if word.istitle()) for text in texts]
        keywords = [
            separator.join(sorted(text.lower().split(), key=len)[-_KEYWORDS:])
            for text, separator in zip(texts, cycle([", ", " "]))
        ]
        short = [*(text[:_HEADLINE_CHARACTERS] for text in texts), *filter(None, names), *keywords]
        yield _row(code, f"{code} fragments", _answers(installed(work, [code]), short), code)


def _row(models: str, text: str, answers: Counter[str], expected: str) -> list[object]:
    mistakes = ", ".join(f"{name} {count}" for name, count in answers.most_common() if name != expected)
    total = answers.total()
    return [models, f"{text} → {expected}", total, 100 * answers[expected] / max(total, 1), mistakes]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("wikis", type=Path)
    parser.add_argument("work", type=Path)
    parser.add_argument("--tuning", action="store_true")
    arguments = parser.parse_args()
    paragraphs = prepare(arguments.wikis, arguments.work, int(arguments.tuning))
    print(table(["Models", "Text", "Texts", "Right, %", "Mistakes"], _rows(arguments.work, paragraphs)))
    for codes in (["en"], ["en", "fr", "ja", "mr", "tn", "uk"], ["en", "ltg", "sco"]):
        categorizer = installed(arguments.work, codes)
        _answers(categorizer, paragraphs["en"])
        start = process_time()
        _answers(categorizer, paragraphs["en"])
        each = (process_time() - start) / len(paragraphs["en"])
        print(f"Choosing among {', '.join(codes)}: {1000 * each:.2f} ms of CPU for an English paragraph")


if __name__ == "__main__":
    main()
