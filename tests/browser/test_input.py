"""Files, and what the page says when there is nothing to show."""

import pytest
from playwright.sync_api import expect

from tests.browser.actions import button, draw, drop, error, graph, node, panel, selection, submit
from tests.browser.texts import BURNS
from tests.support import SCOTS_BIRDS

WEB_PAGE = f"<html><body><nav>{BURNS * 5}</nav><main><p>{SCOTS_BIRDS}</p></main></body></html>"


@pytest.mark.parametrize(
    "file",
    [
        ("birds.txt", "text/plain", SCOTS_BIRDS.encode()),
        ("birds", "", SCOTS_BIRDS.encode("utf-16")),
        ("birds.html", "text/html", WEB_PAGE.encode()),
    ],
    ids=["text", "utf-16", "html"],
)
def test_a_dropped_file_is_categorized(page, file):
    drop(page, file)
    expect(selection(page).get_by_role("heading")).to_have_text("Birds")
    expect(panel(page).locator(".attachment")).to_contain_text(file[0])


def test_a_chosen_file_follows_the_options_until_a_text_replaces_it(page, tmp_path):
    (file := tmp_path / "birds.txt").write_text(SCOTS_BIRDS)
    with page.expect_file_chooser() as choosing:
        button(page, "Open a file…").click()
    choosing.value.set_files(file)
    expect(node(page, "Birds")).to_be_visible()
    page.get_by_label("Show weak results").check()
    expect(panel(page).get_by_role("status")).to_contain_text("10 categories")

    submit(page, BURNS)
    expect(node(page, "Leeteratur")).to_be_visible()
    expect(panel(page).locator(".attachment")).to_be_hidden()


def test_files_that_cannot_be_read_say_why(page):
    drop(page, ("paper.pdf", "application/pdf", b"%PDF-1.7\n" + bytes(range(256))))
    expect(error(page)).to_contain_text("damaged PDF")
    drop(page, ("empty.txt", "text/plain", b""))
    expect(error(page)).to_contain_text("empty")
    drop(page, ("a.txt", "text/plain", b"a"), ("b.txt", "text/plain", b"b"))
    expect(error(page)).to_contain_text("one file at a time")


def test_no_text_asks_for_one(page):
    expect(panel(page)).to_contain_text("What is this text about?")
    submit(page, " \n ")
    expect(error(page)).to_contain_text("no text yet")
    expect(page.get_by_role("textbox")).to_be_focused()


def test_a_text_that_matches_nothing_says_so(page):
    page.get_by_role("combobox", name="Model").select_option("sco")
    submit(page, "zzzz qqqq")
    expect(page.get_by_role("heading", name="No category fits")).to_be_visible()


def test_a_language_with_no_model_gets_the_servers_reason(page, scots):
    text = "Гроссмейстер пожертвовал ферзя, поставил мат на тридцатом ходу и выиграл матч за звание чемпиона."
    submit(page, text)
    expect(error(page)).to_have_text(scots.client.post("/categorize", json={"text": text}).json()["detail"])


def test_a_lost_connection_replaces_the_old_answer_and_passes(page):
    draw(page, SCOTS_BIRDS)
    page.context.set_offline(True)
    submit(page, BURNS)
    expect(error(page)).to_have_text("The server could not be reached.")
    expect(graph(page)).to_have_count(0)

    page.context.set_offline(False)
    draw(page, BURNS)
    expect(error(page)).to_be_empty()


def test_a_newer_text_cancels_a_slow_one(page):
    page.route("**/categorize", lambda held: None, times=1)
    with page.expect_request("**/categorize"):
        submit(page, BURNS)
    expect(panel(page).get_by_role("status")).to_have_text("Working…")
    with page.expect_event("requestfailed") as cancelled:
        draw(page, SCOTS_BIRDS)

    assert BURNS in cancelled.value.post_data
    expect(node(page, "Birds")).to_be_visible()


def test_a_damaged_classifier_is_named_and_not_offered(page):
    expect(page.get_by_role("alert").first).to_contain_text("spoilt cannot be used")
    page.get_by_role("tab", name="Classify").click()
    expect(page.get_by_role("option")).to_have_text(["by-concepts (Scots)", "by-terms (Scots)"])
