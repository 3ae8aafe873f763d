import threading

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, labels, node
from tests.mirror import running_mirror
from tests.support import running_server


@pytest.mark.parametrize("path", ["/", "/static/main.js", "/static/icon.svg"])
def test_the_page_and_its_files_carry_the_policy(sample, path):
    policy = sample.client.get(path).raise_for_status().headers["content-security-policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


def test_the_graph_library_comes_with_its_licence(sample):
    assert "Permission is hereby granted" in sample.client.get("/static/vendor/dagre/LICENSE").text


def test_the_page_is_not_in_the_api_description(sample):
    paths = sample.client.get("/openapi.json").json()["paths"]
    assert not [path for path in paths if path == "/" or path.startswith("/static")]


def test_behind_a_path_prefix(visit, sample):
    def strip_prefix(route):
        route.fulfill(response=route.fetch(url=route.request.url.replace("/tools/rubrique/", "/")))

    page = visit(sample.client.base_url.join("/tools/rubrique/"), proxy_rule=strip_prefix)
    button(page, "A cup final").click()
    expect(node(page, "Football")).to_be_visible()
    page.get_by_role("tab", name="Classify").click()
    button(page, "A cup final").click()
    expect(labels(page).first).to_contain_text("sport")


def test_a_build_shows_its_progress_and_its_model_joins_the_menu(visit, data_dir):
    may_go_on = threading.Event()
    with running_mirror() as mirror:
        mirror.publish("20270101")
        mirror.faults["enwiki/20270101/enwiki-20270101-page.sql.gz"].append(
            lambda body: may_go_on.wait(120) and body
        )
        with running_server(data_dir, "--download", "en", "--mirror", mirror.address) as server:
            page = visit(server.client.base_url)
            expect(page.locator("#building")).to_contain_text("Building the model en. Downloading")
            button(page, "A cup final").click()
            expect(page.get_by_text("This is a toy")).to_be_visible()
            may_go_on.set()
            expect(page.locator("#building")).to_have_text("The new model is ready.")
            expect(page.get_by_label("Model").locator("option")).to_have_text(
                ["Detect the language", "English (en)"]
            )
