"""Made-up dumps, and the real command and server."""

import os
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.sax.saxutils import escape

import httpx

from rubrique.lucene.jvm import chosen_binding
from rubrique.parallel import silent
from rubrique_ingest.stages import StageRunner
from rubrique_ingest.wikipedia.dumps import open_dumps
from rubrique_ingest.wikipedia.wiki import read_wiki
from rubrique_ingest.workers import Budget

ROOT = Path(__file__).parents[1]
COMMAND = [sys.executable, "-m", "rubrique_service"]

_SCRATCH = []  # Folders that last as long as the process.

TOPICS = {
    "Owls": "owl feather night hunting talon wing nest",
    "Ships": "ship harbour sail anchor cargo mast voyage",
    "Bread": "bread flour yeast oven dough baker crust",
}


def xml_dump(pages, *, code="en", version="0.11", category="Category", base=None, database=None):
    """An export of (title, wikitext) pairs. Page ids count from 1."""
    modern = version not in ("0.3", "0.4", "0.5")
    body = "".join(
        f"<page><title>{escape(title)}</title>"
        + (f"<ns>{14 if title.startswith(f'{category}:') else 0}</ns>" if modern else "")
        + f"<id>{number}</id>"
        + ("<redirect/>" if text.startswith("#") and version != "0.3" else "")
        + "<revision><id>9999</id><timestamp>2020-02-03T00:00:00Z</timestamp>"
        + f"<contributor><id>8888</id></contributor><text>{escape(text)}</text></revision></page>\n"
        for number, (title, text) in enumerate(pages, 1)
    )
    return (
        f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-{version}/" xml:lang="{code}"><siteinfo>'
        + (f"<dbname>{database or code + 'wiki'}</dbname>" if modern else "")
        + f"<base>{base or f'https://{code}.wikipedia.org/wiki/Main_Page'}</base><case>first-letter</case>"
        + f'<namespaces><namespace key="0"/><namespace key="14">{category}</namespace></namespaces>'
        + f"</siteinfo>\n{body}</mediawiki>"
    ).encode()


def topic_pages(topics=TOPICS, each=12):
    """Articles on each topic, then a category page for each, under Things."""
    articles = [
        (f"{topic} {number}", f"{' '.join(words.split()[number % 3 :])} {words} [[Category:{topic}]]")
        for topic, words in topics.items()
        for number in range(each)
    ]
    return articles + [(f"Category:{topic}", "[[Category:Things]]") for topic in topics]


def sql_dump(table, columns, rows, *, database="enwiki", row_a_line=True):
    """What mysqldump writes. Each row is the SQL between its brackets."""
    values = (",\n" if row_a_line else ",").join(f"({row})" for row in rows)
    insert = f"INSERT INTO `{table}` VALUES{chr(10) if row_a_line else ' '}{values};\n" if rows else ""
    definitions = "".join(f"  `{column}` varbinary(255) NOT NULL,\n" for column in columns.split())
    return (
        f"/*M!999999\\- enable the sandbox mode */\n-- Host: db    Database: {database}\n"
        f"CREATE TABLE `{table}` (\n{definitions}  PRIMARY KEY (`x`)\n) ENGINE=InnoDB;\n"
        f"LOCK TABLES `{table}` WRITE;\n{insert}UNLOCK TABLES;\n"
    ).encode(errors="surrogateescape")


def written(path, data):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)
    return path


def read(*paths):
    """The wiki, before any pruning."""
    _SCRATCH.append(TemporaryDirectory())
    return read_wiki(
        open_dumps(paths), StageRunner(Path(_SCRATCH[-1].name), Budget(8000), silent), chosen_binding()
    )[0]


def rubrique(*arguments, stdin="", **environment):
    """Run the command."""
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        cwd=ROOT,
        env=os.environ | environment,
        timeout=600,
    )


@dataclass
class Server:
    client: httpx.Client
    process: subprocess.Popen
    log: Path
    data_dir: Path


@contextmanager
def running_server(data_dir, *arguments, command=COMMAND, cwd=ROOT):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    with TemporaryDirectory() as scratch, (log := Path(scratch, "log")).open("wb") as output:
        process = subprocess.Popen(
            [*command, "serve", "--port", str(port), *map(str, arguments)],
            stdout=output,
            stderr=output,
            cwd=cwd,
            env=os.environ | {"RUBRIQUE_DATA_DIR": str(data_dir)},
        )
        try:
            with httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=60, trust_env=False) as client:
                _wait_for(client, process, log)
                yield Server(client, process, log, data_dir)
        finally:
            process.terminate()
            process.wait(30)


def _wait_for(client, process, log):
    for _ in range(1200):
        assert process.poll() is None, log.read_text()
        try:
            client.get("/health")
            return
        except httpx.TransportError:
            time.sleep(0.1)
    raise AssertionError(f"The server did not start:\n{log.read_text()}")


SCOTS_BIRDS = (
    "A bird is a beast wi feathers an weengs that lays its eggs in a nest. Maist birds can flee. The craw, "
    "the speug an the gowden aigle is aw birds that bides in Scotland, an ilka species haes its ain neb."
)
