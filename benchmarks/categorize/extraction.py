"""Wikitext to text, beside wikiextractor, on real articles."""

import json
import re
from contextlib import suppress
from pathlib import Path

from benchmarks.categorize.runners.extractor import timed
from benchmarks.machine import peer_programs, run
from benchmarks.tables import table
from rubrique import InputError
from rubrique_ingest.wikipedia.dumps import wikitext
from rubrique_ingest.wikipedia.dumps.site import ARTICLE
from rubrique_ingest.wikipedia.dumps.xml import read_pages, read_site

_MARKUP = re.compile(
    r"\{\{|\}\}|\[\[|\]\]|\{\||\|\}|''|==|<!--|</?[a-z]+\b[^<>]*>|&[a-z]+;|__[A-Z]+__|https?://"
    r"|\|\s*\w+\s*=|\bthumb\||\d+px\b|^[|!]|\b(?:Category|File|Image):",
    re.MULTILINE,
)


def _row(path: Path, work: Path) -> list[str]:
    site, pages = read_site(path), []
    with suppress(InputError):  # These dumps are cut short.
        for page in read_pages(path, site, lambda position: None):
            if page.namespace == ARTICLE and not page.is_redirect:
                pages.append(page.text)
    (exchange := work / "pages.json").write_text(json.dumps(pages))
    run(
        peer_programs("wikiextractor", work) / "python",
        "-m",
        "benchmarks.categorize.runners.extractor",
        exchange,
    )
    both = [
        timed(lambda page: wikitext.plain_text(wikitext.without_inert(page), site), pages),
        json.loads(exchange.read_bytes()),
    ]
    size = sum(len(page.encode()) for page in pages) / 1e6
    return [
        f"{site.identity}, {len(pages):,} articles",
        " / ".join(f"{size / result['seconds']:.1f}" for result in both),
        f"{both[1]['seconds'] / both[0]['seconds']:.1f}",
        " / ".join(f"{sum(len(_MARKUP.findall(text)) for text in result['texts']):,}" for result in both),
        " / ".join(f"{sum(len(text.encode()) for text in result['texts']) / 1e6:.1f}" for result in both),
    ]


def extraction_table(heads: Path, work: Path) -> str:
    header = ["Rubrique / wikiextractor", "MB a second", "Times as fast", "Markup left", "Text kept, MB"]
    return table(header, (_row(path, work) for path in sorted(heads.iterdir())))
