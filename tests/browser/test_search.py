"""The search page. How well it answers is tested in tests/site/search/test_search.py."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.reader import switch_language, without_runtime

SMALL_PHONE = {"viewport": {"width": 375, "height": 553}}


def first_answer(page):
    return page.locator(".book-answers > li").first


def test_from_the_header_to_the_very_spot_and_back(visit):
    page = visit("glossary.html", before=without_runtime, **SMALL_PHONE)
    assert not page.evaluate("performance.getEntries().some(({name}) => /search\\./.test(name))")
    page.locator("a[href='search.html']").first.tap()
    expect(page.locator("main").get_by_role("searchbox")).to_be_focused()
    page.keyboard.type("can I draw if I can play")
    page.keyboard.press("Enter")
    expect(first_answer(page).locator(".book-label")).to_have_text("depends on your sheet")
    expect(first_answer(page)).to_be_in_viewport(ratio=1)
    lead = first_answer(page).locator("strong").inner_text()
    first_answer(page).tap()
    page.wait_for_url("**/disputes.html#drawing-by-choice")
    expect(page.get_by_text(lead)).to_be_in_viewport()
    expect(page.locator(".highlighted, mark")).to_have_count(0)
    page.go_back()
    expect(first_answer(page)).to_contain_text(lead)


def test_the_question_goes_along_to_the_other_language(visit):
    page = visit("search.html")
    page.locator("main").get_by_role("searchbox").fill("400")
    expect(first_answer(page)).to_contain_text("400")
    switch_language(page, "Nederlands")
    page.wait_for_url("**/nl/search.html?q=400")
    expect(first_answer(page)).to_contain_text("400")


@pytest.mark.parametrize("question", ["<img src=x onerror=xyzzy>", "xyzzy" * 100])
def test_a_question_stays_text_and_within_the_screen(visit, question):
    page = visit(f"nl/search.html?q={question}")
    expect(page.locator(".book-search [role=status]")).to_contain_text("Niets gevonden")
    expect(page.locator("main").get_by_role("searchbox")).to_have_value(question)
    expect(page.locator(".book-search img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator(".book-examples a").first.tap()
    expect(first_answer(page)).to_be_visible()


def test_answers_that_fail_to_load_are_fetched_again(visit):
    def fail_once(page):
        page.route("**/search.json", lambda route: route.abort(), times=1)

    page = visit("search.html?q=bridge", before=fail_once, tolerate="Failed to load")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    page.locator(".book-search").get_by_role("button", name="Search").tap()
    expect(first_answer(page)).to_be_visible()
