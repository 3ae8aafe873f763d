import signal

import pytest

from rubrique import Settings
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.support import SCOTS_BIRDS, running_server, topic_pages, written, xml_dump

JSON = {"content-type": "application/json"}


def assert_problem(response, status, detail):
    assert (response.status_code, response.headers["content-type"]) == (status, "application/problem+json")
    assert response.json()["status"] == status
    assert detail in response.json()["detail"]


def test_a_fresh_install_answers_from_the_sample_and_says_so(fresh_server):
    request = {"text": "The central bank raised interest rates.", "target_languages": ["de"], "limit": 1}
    answer = fresh_server.client.post("/categorize", json=request).json()
    assert list(answer) == ["language", "model", "categories", "edges", "topics", "notice"]
    assert answer["model"].startswith("sample-en")
    [category] = answer["categories"]
    assert " ".join(category) == "title score url wikidata parents translations terms articles"
    assert category["translations"] == {"de": {"title": "Zentralbank", "url": None}}
    log = fresh_server.log.read_text()
    assert "bundled sample" in log
    assert "WARNING" not in log
    assert fresh_server.client.get("/health").json()["models"] == ["sample-en", "sample-fr"]


@pytest.mark.parametrize(
    ("body", "field"),
    [
        ({}, "text"),
        ({"text": ""}, "text"),
        ({"text": 5}, "text"),
        ({"text": "a", "limit": 101}, "limit"),
        ({"text": "a", "method": "x"}, "method"),
        ({"text": "a", "langauge": "en"}, "langauge"),
        ({"text": "a", "target_languages": ["klingon"]}, "target_languages"),
        ([], "body"),
    ],
)
def test_422_names_the_field(fresh_server, body, field):
    response = fresh_server.client.post("/categorize", json=body)
    assert_problem(response, 422, "")
    assert response.json()["field"] == field


@pytest.mark.parametrize("language", ["xx", "../wikis", "\\ud800"])
def test_404_names_the_models(fresh_server, language):
    body = f'{{"text": "a", "language": "{language}"}}'
    assert_problem(
        fresh_server.client.post("/categorize", content=body, headers=JSON), 404, "sample-en, sample-fr"
    )


@pytest.mark.parametrize("chunked", [False, True])
def test_413_names_the_limit(fresh_server, chunked):
    body = b'{"text": "' + b"owl " * 2_500_000 + b'"}'
    response = fresh_server.client.post(
        "/categorize", content=iter([body]) if chunked else body, headers=JSON
    )
    assert_problem(response, 413, "10000000 bytes")


@pytest.mark.parametrize(
    "body", [b'{"text": ', b"\xff\xfe\xfd", b"[" * 100_000], ids=["cut", "bytes", "deep"]
)
def test_a_body_that_is_not_json(fresh_server, body):
    assert_problem(fresh_server.client.post("/categorize", content=body, headers=JSON), 400, "body")


def test_other_mistakes_are_problems_too(fresh_server):
    assert_problem(fresh_server.client.post("/categorize", data={"text": "a"}), 415, "application/json")
    assert_problem(fresh_server.client.get("/categorize"), 405, "Method")
    assert_problem(fresh_server.client.get("/nowhere"), 404, "Not Found")


def test_workers_get_the_settings_serve_a_rebuilt_model_and_stop(tmp_path, data_dir):
    def build(topic):
        dump = written(tmp_path / "a.xml", xml_dump(topic_pages({topic: "owl night wing", "Other": "x y z"})))
        ingest_dumps([dump], Settings())

    build("Before")
    config = written(tmp_path / "c.toml", b"max_body_bytes = 50")
    with running_server(data_dir, "--workers", 2, "--config", config) as server:
        assert_problem(server.client.post("/categorize", json={"text": "a" * 50}), 413, "50 bytes")
        assert (
            server.client.post("/categorize", json={"text": "owl"}).json()["categories"][0]["title"]
            == "Before"
        )
        build("After")
        assert (
            server.client.post("/categorize", json={"text": "owl"}).json()["categories"][0]["title"]
            == "After"
        )
        assert "bundled sample, a made-up wiki" not in server.log.read_text()
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(30) == 0


def test_a_scots_paragraph_about_birds(scots_dir):
    request = {
        "text": SCOTS_BIRDS,
        "language": "sco",
        "target_languages": ["en", "fr", "de"],
        "filter": False,
    }
    with running_server(scots_dir) as server:
        answer = server.client.post("/categorize", json=request).json()
    birds = answer["categories"][0]
    assert (answer["language"], answer["model"], birds["title"]) == ("sco", "scowiki-20090929", "Birds")
    assert [link["title"] for link in birds["translations"].values()] == ["Birds", "Oiseau", "Vögel"]
    assert {"parent": "Biology", "child": "Birds"} in answer["edges"]
