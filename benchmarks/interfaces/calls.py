"""Mean milliseconds of each route and public function, in a process that has warmed up."""

import json
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection
from pathlib import Path
from typing import Any

from benchmarks.interfaces.inputs import MODEL_COUNTS, Cutter, Inputs, Row
from benchmarks.machine import running, serve_command
from rubrique import (
    Categorizer,
    Classifier,
    TrainedClassifier,
    confusion_svg,
    evaluate_labels,
    split_examples,
)

Ask = Callable[..., Any]  # Takes a text, or a list of them, and the options.

_TOKEN = "a-token-for-this-benchmark"
_LENGTHS = {60: 500, 2_000: 200, 20_000: 30}  # Characters, and how many such texts are timed.
_JAPANESE_LENGTHS = {20: 500, 700: 200, 7_000: 30}
_BATCHES = {1: 100, 100: 10, 1_000: 5}
_EXAMPLES = (20, 1_000, 10_000)
_WARM_UP_TEXTS = 2_500


def _ms[Given](call: Callable[[Given], object], inputs: Sequence[Given]) -> float:
    start = time.perf_counter()
    for each in inputs:
        call(each)
    return 1000 * (time.perf_counter() - start) / len(inputs)


def _repeated(call: Callable[[], object], times: int = 20) -> float:
    return _ms(lambda _: call(), range(times))


def _text_rows(inputs: Inputs, names: tuple[str, str], categorize: Ask, classify: Ask) -> Iterator[Row]:
    english, japanese = Cutter(inputs.english), Cutter(inputs.japanese)
    chinese = Cutter("。".join(example.text for example in inputs.headlines))
    questions = [
        (f"{names[0]}", english, _LENGTHS, partial(categorize, language="en")),
        (f"{names[0]}, Japanese", japanese, _JAPANESE_LENGTHS, partial(categorize, language="ja")),
        (f"{names[0]}, `within`", english, _LENGTHS, partial(categorize, language="sco", within=["Fowk"])),
        (f"{names[0]}, `topics`", english, _LENGTHS, partial(categorize, language="sco", topics=True)),
        (f"{names[1]}", english, _LENGTHS, partial(classify, classifier="wires")),
        (
            f"{names[1]}, Chinese",
            chinese,
            {20: 500, 200: 200, 2_000: 30},
            partial(classify, classifier="headlines"),
        ),
        (f"{names[1]}, 1,000 classes", english, _LENGTHS, partial(classify, classifier="classes")),
    ]
    for name, texts, lengths, ask in questions:
        _ms(ask, texts.pieces(min(lengths), _WARM_UP_TEXTS))
        times = [_ms(ask, texts.pieces(length, count)) for length, count in lengths.items()]
        yield name, f"{', '.join(f'{length:,}' for length in lengths)} characters", times
    for name, _, _, ask in (questions[0], questions[4]):
        times = [_ms(ask, english.pieces(length, 3)) for length in (90_000, 900_000, 9_000_000)]
        yield name, "0.09, 0.9, 9 MB", times


def _detecting(inputs: Inputs, categorize: Ask) -> float:
    texts = [example.text for example in inputs.wires if len(example.text) > 1_000]
    _ms(categorize, texts[300:1_300])
    return _ms(categorize, texts[:300])


def library_rows(inputs: Inputs, scratch: Path) -> Iterator[Row]:
    folders = [inputs.data_folder(scratch / str(count), count) for count in MODEL_COUNTS]
    categorizer, classifier = Categorizer(folders[1]), Classifier(folders[1])
    yield from _text_rows(inputs, ("`categorize`", "`classify`"), categorizer.categorize, classifier.classify)
    times = [_detecting(inputs, Categorizer(folder).categorize) for folder in folders]
    yield "`categorize`, detecting", "1, 3, 30 models", times
    yield (
        "`Categorizer.models`",
        "1, 3, 30 models",
        [_repeated(Categorizer(folder).models) for folder in folders],
    )
    yield "`category`", "", [_repeated(lambda: categorizer.category("Fowk", "sco"))]
    model, english = classifier.model("wires"), Cutter(inputs.english)
    for name, call in (
        ("`predict`", model.predict),
        ("`classify_many`", lambda texts: [*model.classify_many(texts)]),
    ):
        times = [
            _ms(call, [english.pieces(800, size) for _ in range(count)]) for size, count in _BATCHES.items()
        ]
        yield name, "1, 100, 1,000 texts", times
    yield "`concepts`", "", [_repeated(model.concepts)]
    TrainedClassifier.fit(inputs.wires[-50:])
    corpora = [inputs.wires[:count] for count in _EXAMPLES]
    given = [model.predict(example.text for example in corpus) for corpus in corpora]
    evaluations = list(map(evaluate_labels, corpora, given, strict=False))
    steps: dict[str, Callable[[int], object]] = {
        "`train`": lambda n: classifier.train(f"w{n}", corpora[n]),
        "`extend`, by 20": lambda n: classifier.extend(f"w{n}", inputs.wires[-20:]),
        "`delete`": lambda n: classifier.delete(f"w{n}"),
        "`split_examples`": lambda n: split_examples(corpora[n], 0.2),
        "`evaluate_labels`": lambda n: evaluate_labels(corpora[n], given[n]),
        "`confusion_svg`": lambda n: confusion_svg(evaluations[n]),
    }
    for name, step in steps.items():
        yield name, "20, 1,000, 10,000 examples", [_ms(step, [size]) for size in range(3)]


class _Client:
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection = connection

    def send(
        self, method: str, path: str, body: bytes | None = None, kind: str = "application/json"
    ) -> bytes:
        self._connection.request(
            method, path, body, {"Content-Type": kind, "Authorization": f"Bearer {_TOKEN}"}
        )
        response = self._connection.getresponse()
        if response.status >= 400 and kind != "text/html":  # A few real pages are empty.
            raise RuntimeError(f"{path} answered {response.status}: {response.read()!r}")
        return response.read()

    def ask(self, path: str, text: str | list[str], **options: object) -> bytes:
        fields = {"text" if isinstance(text, str) else "texts": text, **options}
        return self.send("POST", path, json.dumps(fields, ensure_ascii=False).encode())

    def job(self, method: str, path: str, fields: object) -> None:
        job = json.loads(self.send(method, path, json.dumps(fields).encode()))
        while job["status"] != "succeeded":
            if job["status"] == "failed":
                raise RuntimeError(job["error"])
            time.sleep(0.02)
            job = json.loads(self.send("GET", f"/jobs/{job['id']}"))


@contextmanager
def _client(inputs: Inputs, scratch: Path, models: int) -> Iterator[_Client]:
    folder = inputs.data_folder(scratch, models)
    with (
        running(serve_command, {"RUBRIQUE_DATA_DIR": str(folder), "RUBRIQUE_WRITE_TOKEN": _TOKEN}) as (
            port,
            _,
        ),
        closing(HTTPConnection("127.0.0.1", port)) as connection,
    ):
        yield _Client(connection)


def route_rows(inputs: Inputs, scratch: Path) -> Iterator[Row]:
    _ = inputs.japanese, inputs.pages  # Read now: the server closes a connection that waits for them.
    with _client(inputs, scratch / "main", 3) as client:
        names = ("`POST /categorize`", "`POST /classify`")
        yield from _text_rows(
            inputs, names, partial(client.ask, "/categorize"), partial(client.ask, "/classify")
        )
        yield from _other_routes(inputs, client)
    listings: dict[str, list[float]] = {"/health": [], "/ready": [], "/models": []}
    detecting = []
    for count in MODEL_COUNTS:
        with _client(inputs, scratch / str(count), count) as client:
            detecting.append(_detecting(inputs, partial(client.ask, "/categorize")))
            for path, times in listings.items():
                times.append(_repeated(partial(client.send, "GET", path)))
    yield "`POST /categorize`, detecting", "1, 3, 30 models", detecting
    yield from ((f"`GET {path}`", "1, 3, 30 models", times) for path, times in listings.items())


def _other_routes(inputs: Inputs, client: _Client) -> Iterator[Row]:
    english = Cutter(inputs.english)
    for path, options in (
        ("/categorize/batch", {"language": "en"}),
        ("/classify/batch", {"classifier": "wires"}),
    ):
        ask = partial(client.ask, path, **options)
        times = [
            _ms(ask, [english.pieces(800, size) for _ in range(count)]) for size, count in _BATCHES.items()
        ]
        yield f"`POST {path}`", "1, 100, 1,000 texts", times
    send = partial(client.send, "POST", "/categorize?language=en", kind="text/html")
    by_size = [
        [page for page in inputs.pages if size < len(page) < 2 * size][:100] for size in (500, 3_000, 30_000)
    ]
    yield "`POST /categorize`, HTML", "0.5, 3, 30 kB and up", [_ms(send, pages) for pages in by_size]
    for path in (
        "/", "/openapi.json", "/metrics", "/models/sco/topics", "/models/sco/categories/Fowk",
        "/classifiers/wires", "/classifiers/wires/concepts", "/classifiers/wires/concepts/0",
    ):  # fmt: skip
        yield f"`GET {path}`", "", [_repeated(partial(client.send, "GET", path))]
    examples = [{"text": each.text, "labels": each.labels} for each in inputs.wires]
    jobs: dict[str, Callable[[int], object]] = {
        "`PUT /classifiers/{name}`": lambda n: client.job(
            "PUT", f"/classifiers/w{n}", {"examples": examples[:n]}
        ),
        "`POST .../examples`, 20": lambda n: client.job(
            "POST", f"/classifiers/w{n}/examples", {"examples": examples[-20:]}
        ),
        "`DELETE /classifiers/{name}`": lambda n: client.job("DELETE", f"/classifiers/w{n}", None),
    }
    for name, job in jobs.items():
        yield (
            f"{name}, until done",
            "20, 800, 8,000 examples",
            [_ms(job, [count]) for count in (20, 800, 8_000)],
        )
