from rubrique import Settings
from rubrique_ingest.wikipedia.job import ingest_dumps
from tests.service.test_http import assert_problem
from tests.support import running_server, topic_pages, written, xml_dump


def test_the_models_are_listed(fresh_server):
    found = fresh_server.client.get("/models").json()
    english, [classifier] = found["models"][0], found["classifiers"]
    assert (english["name"], english["language"], english["sample"]) == ("sample-en", "en", True)
    assert {"fr", "de"} <= set(english["translations"]) and english["articles"] > english["categories"]
    assert classifier == fresh_server.client.get("/classifiers/sample-topics").json()
    assert "sport" in classifier["classes"]
    assert "Sport" in fresh_server.client.get("/models/en/topics").json()["topics"]


def test_a_category_is_looked_up(fresh_server):
    def get(rest):
        return fresh_server.client.get(f"/models/en/categories/{rest}")

    banks, economy = get("Category:central_banks").json(), get("Economy").json()
    assert (banks["title"], banks["translations"]["de"]["title"]) == ("Central banks", "Zentralbank")
    assert "Central banks" in get(banks["parents"][0]).json()["children"]
    page = get("Economy?offset=1&limit=1").json()
    assert (page["children"], page["child_count"]) == (economy["children"][1:2], len(economy["children"]))
    assert_problem(get("AC/DC"), 404, "'AC/DC'")


def test_readiness_follows_the_damage(tmp_path, data_dir):
    dump = written(tmp_path / "a.xml", xml_dump(topic_pages()))
    ingest_dumps([dump], Settings(), name="broken")
    next(data_dir.glob("wikis/broken/*/ranker.npz")).write_bytes(b"")
    with running_server(data_dir) as server:
        assert server.client.get("/health").status_code == 200
        assert_problem(server.client.get("/ready"), 503, "'broken' are damaged")
        ingest_dumps([dump], Settings())
        ready = server.client.get("/ready").json()
        assert (ready["models"], ready["damaged"]) == (["en"], ["broken"])
        assert server.client.post("/categorize", json={"text": "owl"}).json()["language"] == "en"
