"""The same articles and test texts for every system."""

import json
import lzma
from collections import Counter
from pathlib import Path

from benchmarks import wikis
from rubrique_ingest.wikipedia.dumps.files import find_dump_files
from rubrique_ingest.wikipedia.dumps.xml import read_site

MIN_ARTICLES = 5
WHOLE, OPENING, MIDDLE = "whole text", "first 200 characters", "500 characters from the middle"
_WARM_UP_TEXTS = 5_000


def prepare(dump: Path, work: Path) -> list[set[str]]:
    """Write the peers' training file and everyone's texts. Returns each test text's categories."""
    site = read_site(find_dump_files([dump]).xml[0])
    articles = [(article.text, article.categories) for article in wikis.articles(dump)]
    sizes = Counter(category for _, categories in articles for category in categories)
    with (work / "train.jsonl").open("w") as file:
        for text, categories in articles:
            if text and (labels := [category for category in categories if sizes[category] >= MIN_ARTICLES]):
                print(json.dumps({"text": text, "labels": labels}), file=file)

    with lzma.open(dump / "test.jsonl.xz") as lines:
        tests = [json.loads(line) for line in lines]
    whole = [test["text"] for test in tests]
    texts = {
        "warm-up": [text for text, _ in articles[:: len(articles) // _WARM_UP_TEXTS + 1] if text],
        WHOLE: whole,
        OPENING: [text[:200] for text in whole],
        # A passage of blanks is no text: a full stop lets every system answer it.
        MIDDLE: [text[max(0, len(text) // 2 - 250) :][:500].strip() or "." for text in whole],
    }
    (work / "texts.json").write_text(json.dumps(texts))
    return [{site.category_title(label) or label for label in test["labels"]} for test in tests]
