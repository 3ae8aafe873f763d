"""Keyboards, phones and dark screens."""

import re

from playwright.sync_api import expect

from tests.browser.actions import button, draw, graph, labels, node, panel, selection, submit
from tests.browser.texts import BURNS, MARKUP_TEXT
from tests.support import SCOTS_BIRDS

PHONE = {"viewport": {"width": 360, "height": 700}, "is_mobile": True, "has_touch": True}


def tab_to(page, target):
    for _ in range(25):
        page.keyboard.press("Tab")
        if target.evaluate("element => element === document.activeElement"):
            return
    raise AssertionError(f"Tab never reaches {target}")


def test_the_graph_by_keyboard_alone(page):
    tab_to(page, page.get_by_role("textbox"))
    page.keyboard.insert_text(SCOTS_BIRDS)
    page.keyboard.press("Control+Enter")
    expect(node(page, "Birds")).to_be_visible()

    tab_to(page, button(page, "French"))
    page.keyboard.press("Enter")
    tab_to(page, node(page, "Oiseau"))
    page.keyboard.press("ArrowRight")
    second = graph(page).get_by_role("button").nth(1)
    expect(second).to_be_focused()
    expect(selection(page).get_by_role("heading")).to_have_text(second.locator("text").first.text_content())
    page.keyboard.press("Tab")
    expect(selection(page).get_by_role("link")).to_be_focused()


def test_the_tabs_by_keyboard_alone(page):
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")
    expect(page.get_by_role("tab", selected=True)).to_have_text("Classify")
    tab_to(page, button(page, "Seabirds"))
    page.keyboard.press("Space")
    expect(labels(page).first).to_contain_text("birds")

    page.reload()
    expect(page.get_by_role("tab", selected=True)).to_have_text("Classify")


def test_a_phone_shows_the_answer_and_never_scrolls_sideways(visit, scots):
    page = visit(scots.client.base_url, **PHONE)
    page.get_by_label("Show weak results").tap()
    draw(page, BURNS)
    expect(graph(page).get_by_role("button", pressed=True)).to_be_in_viewport(ratio=0.9)
    node(page, "Leeteratur").tap()
    expect(selection(page).get_by_role("heading")).to_have_text("Leeteratur")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]

    page.get_by_role("tab", name="Classify").tap()
    submit(page, MARKUP_TEXT)
    expect(labels(page).first).to_be_in_viewport()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_the_dark_theme_keeps_the_figure_on_a_pale_sheet(page):
    def lightness(element):
        colour = element.evaluate("element => getComputedStyle(element).backgroundColor")
        return sum(map(int, re.findall(r"\d+", colour)[:3])) / (3 * 255)

    draw(page, SCOTS_BIRDS)
    card = panel(page).locator(".outcome")
    assert lightness(card) > 0.8
    page.emulate_media(color_scheme="dark")
    assert lightness(card) < 0.2
    assert lightness(graph(page)) > 0.8
