"""rubrique serve --download."""

import threading
import time

import pytest

from tests.mirror import running_mirror
from tests.support import running_server

OWL = {"text": "An owl hunting at night."}


@pytest.fixture
def mirror():
    with running_mirror() as mirror:
        mirror.publish("20270101")
        yield mirror


def listing_when(server, is_awaited):
    for _ in range(1200):
        if is_awaited(listing := server.client.get("/models").json()):
            return listing
        time.sleep(0.1)
    pytest.fail(server.log.read_text())


def serving(data_dir, mirror, wiki="en"):
    return running_server(
        data_dir, "--download", wiki, "--mirror", mirror.address, "--contact", "a@example.org"
    )


def test_the_sample_answers_until_the_model_is_built(data_dir, mirror):
    may_go_on = threading.Event()
    mirror.faults["enwiki/20270101/enwiki-20270101-page.sql.gz"].append(
        lambda body: may_go_on.wait(120) and body
    )
    with serving(data_dir, mirror) as server:
        building = listing_when(server, lambda found: "Downloading" in found["building"]["stage"])["building"]
        assert (building["name"], building["error"]) == ("en", None)
        assert "toy" in server.client.post("/categorize", json=OWL).json()["notice"]
        may_go_on.set()
        listing = listing_when(server, lambda found: not found["building"])
        assert [model["name"] for model in listing["models"]] == ["en"]
        answer = server.client.post("/categorize", json=OWL).json()
        assert (answer["categories"][0]["title"], answer["notice"]) == ("Owls", None)
        assert "Building 'en': Reading pages..." in server.log.read_text()
    mirror.requests.clear()
    with serving(data_dir, mirror) as server:
        assert server.client.get("/models").json()["building"] is None
    assert not mirror.requests


def test_a_failure_is_told_and_the_server_goes_on(data_dir, mirror):
    with serving(data_dir, mirror, "fr") as server:
        assert "frwiki" in listing_when(server, lambda found: found["building"]["error"])["building"]["error"]
        assert server.client.post("/categorize", json=OWL).status_code == 200
    with running_server(data_dir) as server:
        assert server.client.get("/models").json()["building"] is None
