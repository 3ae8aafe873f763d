import pytest

from tests.service.test_http import assert_problem

BANK = "The central bank raised interest rates."
PAGE = (
    "<!doctype html><title>Today</title><body><nav>"
    + "<a href='/'>football league striker goal</a>" * 20
    + f"</nav><main><p>{BANK}</p></main><footer>football referee</footer>"
)


def post(server, path, body, media_type):
    return server.client.post(path, content=body, headers={"content-type": media_type})


def best(response):
    return response.json()["categories"][0]["title"]


def test_a_text_body_takes_its_options_from_the_query(fresh_server):
    options = {
        "target_languages": ["de", "fr"],
        "limit": 2,
        "filter": False,
        "within": ["Economy"],
        "topics": True,
    }
    client = fresh_server.client
    plain = client.post("/categorize", params=options, content=BANK, headers={"content-type": "text/plain"})
    assert plain.json() == client.post("/categorize", json={"text": BANK, **options}).json()
    assert (
        plain.json()
        == client.post("/categorize", params=options | {"limit": 1}, json={"text": BANK, "limit": 2}).json()
    )
    assert (len(plain.json()["categories"]), plain.json()["topics"][0]["title"]) == (2, "Economy")


@pytest.mark.parametrize("padding", [0, 100_000], ids=["short", "long"])
def test_a_page_is_read_without_its_menus(fresh_server, padding):
    page = f"{PAGE}<!--{' ' * padding}-->"
    assert best(post(fresh_server, "/categorize", page, "text/html")) == "Central banks"
    assert best(fresh_server.client.post("/categorize", json={"text": page})) == "Central banks"
    assert best(post(fresh_server, "/categorize?language=en&filter=0", page, "text/plain")) == "Football"
    assert post(fresh_server, "/classify", page, "text/html").json()["labels"][0]["label"] != "sport"


def test_a_feed_items_markup_is_not_read_as_words(fresh_server):
    item = f'<p class="football">{BANK}</p><a href="/football/league/striker/goal"></a>'
    marked, plain = (fresh_server.client.post("/categorize", json={"text": text}) for text in (item, BANK))
    assert marked.json() == plain.json()


@pytest.mark.parametrize(
    ("encoding", "declared"), [("utf-8", ""), ("utf-16", ""), ("cp1252", "; charset=ISO-8859-1")]
)
def test_character_sets(fresh_server, encoding, declared):
    body = "Les électeurs ont voté à l'élection.".encode(encoding)
    answer = post(fresh_server, "/categorize", body, f"text/plain{declared}").json()
    assert "électeurs" in answer["categories"][0]["terms"]


@pytest.mark.parametrize(
    ("query", "body", "media_type", "status", "named"),
    [
        ("?limit=many", BANK, "text/plain", 422, "limit"),
        ("?lang=en", BANK, "text/plain", 422, "lang"),
        ("?text=owl", BANK, "text/plain", 422, "goes in the body"),
        ("", "<html><script>owl</script>", "text/html", 422, "empty"),
        ("", b"%PDF-1.7 \xff\xfe\xe9", "text/plain", 422, "PDF"),
        ("", BANK, "text/plain; charset=odd", 415, "'odd'"),
        ("", BANK, "text/plain; charset=punycode", 415, "'punycode'"),
        ("", BANK, "", 415, "text/html"),
        (
            "",
            '{"text": "a", "target_languages": ["fr-\\ud800"]}',
            "application/json",
            422,
            "target_languages",
        ),
        (
            "",
            "Der Verein sagte am Dienstag, dass er auch weiterhin sehr gern gefördert wird.",
            "text/plain",
            404,
            "German",
        ),
    ],
)
def test_a_bad_body_is_named(fresh_server, query, body, media_type, status, named):
    assert_problem(post(fresh_server, f"/categorize{query}", body, media_type), status, named)


@pytest.mark.parametrize("path", ["/categorize", "/classify"])
def test_a_batch_answers_in_order_with_errors_in_place(fresh_server, path):
    texts = [BANK, " ", "Le film sort en salles mercredi.", PAGE] * 10
    results = fresh_server.client.post(f"{path}/batch", json={"texts": texts, "limit": 2}).json()["results"]
    alone = [fresh_server.client.post(path, json={"text": text, "limit": 2}) for text in texts[:4]]
    assert [response.status_code for response in alone] == [200, 422, 200, 200]
    assert results == [one.json() if one.is_success else {"error": one.json()} for one in alone] * 10


@pytest.mark.parametrize(
    ("path", "body", "status", "named"),
    [
        ("/categorize/batch", {"texts": ["a"] * 1001}, 422, "1000"),
        ("/categorize/batch", {"texts": ["a"], "language": "de"}, 404, "sample-en"),
        ("/classify/batch", {"texts": ["a"], "classifier": "x"}, 404, "sample-topics"),
        ("/classify/batch", {"texts": ["a", 5]}, 422, "texts.1"),
    ],
)
def test_a_fault_of_the_whole_batch_fails_it(fresh_server, path, body, status, named):
    assert_problem(fresh_server.client.post(path, json=body), status, named)
