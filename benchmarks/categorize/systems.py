"""Build each system, then have it answer the test texts."""

import json
import shutil
import subprocess
import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from subprocess import PIPE
from typing import Any
from urllib.parse import urlencode

from benchmarks.categorize.corpus import MIN_ARTICLES, OPENING, WHOLE
from benchmarks.categorize.runners.protocol import TURN_OVER
from benchmarks.categorize.serving import Service, one_client, texts_a_second
from benchmarks.machine import ROOT, RUBRIQUE, Cost, megabytes, peer_programs, run, serve_command
from rubrique import Categorizer

Ranking = list[tuple[str, float]]

_RUNNERS = "benchmarks.categorize.runners"
_ANNIF_PROJECT = """[wiki]
name=Wikipedia categories
language=en
backend=omikuji
analyzer=snowball(english)
vocab=categories
"""


@dataclass
class Result:
    name: str
    rankings: dict[str, list[Ranking]] = field(default_factory=dict)  # By view.
    filtered: list[set[str]] | None = None  # Of the whole texts, where the system has a filter of its own.
    build: Cost | None = None
    megabytes: float | None = None
    in_process_ms: float | None = None
    opening_ms: float | None = None
    http_ms: float | None = None
    texts_a_second: float | None = None
    runner: list[str] | None = None  # Answers in process, into a file named after its last argument.

    def read_answers(self, file: Path) -> None:
        views = json.loads(file.read_bytes())
        self.rankings = {view: answered["answers"] for view, answered in views.items()}
        self.in_process_ms, self.opening_ms = views[WHOLE]["ms"], views[OPENING]["ms"]

    def serve(self, service: Service, work: Path, parse: Callable[[Any], Ranking]) -> None:
        views = one_client(service, work)
        self.rankings = {view: [parse(json.loads(body)) for body in views[view]["answers"]] for view in views}
        self.http_ms = views[WHOLE]["ms"]
        texts = json.loads((work / "texts.json").read_bytes())
        self.texts_a_second = texts_a_second(service, texts["warm-up"], texts[WHOLE])


def answer_in_turns(results: list[Result], work: Path) -> None:
    """A shared machine's speed drifts by the minute. Taking turns, all systems meet the same."""

    def has_more(process: subprocess.Popen[str]) -> bool:
        return any(line.strip() == TURN_OVER for line in process.stdout or ())

    runners, waiting = (
        [(result, result.runner) for result in results if result.runner],
        deque[subprocess.Popen[str]](),
    )
    for _, command in runners:
        (work / f"{command[-1]}.json").unlink(missing_ok=True)
        process = subprocess.Popen([*command, work], cwd=ROOT, stdin=PIPE, stdout=PIPE, text=True)
        waiting += [process] * has_more(process)
    while waiting:
        print(file=(process := waiting.popleft()).stdin, flush=True)
        waiting += [process] * has_more(process)
    for result, command in runners:
        result.read_answers(work / f"{command[-1]}.json")


def _emptied(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    return folder


def rubrique(dump: Path, work: Path) -> list[Result]:
    environment = {"RUBRIQUE_DATA_DIR": str(data := _emptied(work / "rubrique"))}
    # Compiling the loops is part of installing: it happens once, whatever the dump.
    run(
        *RUBRIQUE,
        "categorize",
        ROOT / "README.md",
        environment={"RUBRIQUE_DATA_DIR": str(_emptied(work / "first"))},
    )
    build = run(*RUBRIQUE, "ingest", dump, "--min-articles", str(MIN_ARTICLES), environment=environment)
    texts = json.loads((work / "texts.json").read_bytes())[WHOLE]
    results = {}
    for method in ("ranked", "filing", "profile"):
        results[method] = Result(f"Rubrique, `{method}`", build=build, megabytes=megabytes(data / "wikis"))
        results[method].runner = [sys.executable, "-m", f"{_RUNNERS}.library", method]
    service = Service(
        serve_command,
        environment,
        "/categorize",
        "application/json",
        lambda text: json.dumps({"text": text, "language": "en", "filter": False}),
    )
    results["ranked"].serve(
        service, work, lambda body: [(c["title"], c["score"]) for c in body["categories"]]
    )
    categorize = Categorizer(data).categorize
    results["ranked"].filtered = [
        {found.title for found in categorize(text, "en").categories} for text in texts
    ]
    return list(results.values())


def linear(peer: str, name: str, work: Path) -> Result:
    python = peer_programs(peer, work) / "python"
    folder = _emptied(work / peer)
    result = Result(name, build=run(python, "-m", f"{_RUNNERS}.linear", "train", peer, work))
    result.megabytes = megabytes(folder)
    result.runner = [str(python), "-m", f"{_RUNNERS}.linear", "answer", peer]
    return result


def _write_annif_inputs(home: Path, work: Path) -> None:
    # Annif checks for NLTK's sentence model, which this backend does not need.
    (punkt := home / "nltk" / "tokenizers" / "punkt_tab" / "english").mkdir(parents=True)
    for name in ("collocations.tab", "sent_starters.txt", "abbrev_types.txt", "ortho_context.tab"):
        (punkt / name).touch()
    (home / "projects.cfg").write_text(_ANNIF_PROJECT)
    uris: dict[str, str] = {}
    with (home / "train.tsv").open("w", encoding="utf-8") as file:
        for record in map(json.loads, (work / "train.jsonl").read_bytes().splitlines()):
            subjects = [uris.setdefault(label, f"<urn:category:{len(uris)}>") for label in record["labels"]]
            print(" ".join(record["text"].split()), " ".join(subjects), sep="\t", file=file)
    (home / "vocabulary.tsv").write_text("".join(f"{uri}\t{label}\n" for label, uri in uris.items()), "utf-8")


def annif(work: Path) -> Result:
    programs = peer_programs("annif", work)
    _write_annif_inputs(home := _emptied(work / "annif"), work)
    environment = {
        "ANNIF_PROJECTS": str(home / "projects.cfg"),
        "ANNIF_DATADIR": str(home / "data"),
        "NLTK_DATA": str(home / "nltk"),
    }
    run(
        programs / "annif",
        "load-vocab",
        "categories",
        home / "vocabulary.tsv",
        "-L",
        "en",
        environment=environment,
    )
    result = Result("Annif, omikuji backend")
    result.build = run(programs / "annif", "train", "wiki", home / "train.tsv", environment=environment)
    # Annif keeps its training file beside the model. Serving does not need it.
    (home / "data" / "projects" / "wiki" / "omikuji-train.txt").unlink()
    result.megabytes = megabytes(home / "data")
    gunicorn = [
        str(programs / "gunicorn"),
        "annif:create_app()",
        "--worker-class",
        "uvicorn.workers.UvicornWorker",
    ]
    service = Service(
        lambda port, workers: [*gunicorn, "--bind", f"127.0.0.1:{port}", "--workers", str(workers)],
        environment | {"ANNIF_CONFIG": "annif.default_config.ProductionConfig"},
        "/v1/projects/wiki/suggest",
        "application/x-www-form-urlencoded",
        lambda text: urlencode({"text": text, "limit": 10}),
    )
    result.serve(service, work, lambda body: [(hit["label"], hit["score"]) for hit in body["results"]])
    return result
