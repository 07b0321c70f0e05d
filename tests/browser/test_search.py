"""The question box. How well it answers is tested in tests/site/search/."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.axe import faults
from tests.support.browser.reader import switch_language, without_runtime

HOUSE_RULE = '{"format":"triominos-rule-set","version":2,"name":"goliath","house":"bridge:30"}'


def ask(page, question):
    page.locator("main").get_by_role("searchbox").fill(question)
    page.keyboard.press("Enter")
    return page.locator(".book-answer")


def test_from_the_header_to_the_very_spot_and_back(visit):
    page = visit("glossary.html", before=without_runtime)
    assert not page.evaluate("performance.getEntries().some(({name}) => /search\\./.test(name))")
    page.locator("a[href='search.html']").first.tap()
    expect(page.locator("main").get_by_role("searchbox")).to_be_focused()
    answer = ask(page, "can I draw if I can play")
    expect(answer.locator(".book-label")).to_have_text("depends on your sheet")
    expect(answer.locator("strong").first).to_be_in_viewport(ratio=1)
    lead = answer.locator("strong").first.inner_text()
    answer.locator("h2 a").tap()
    page.wait_for_url("**/disputes.html#drawing-by-choice")
    expect(page.get_by_text(lead)).to_be_in_viewport()
    page.go_back()
    expect(answer).to_contain_text(lead)


def test_an_answer_has_its_picture_its_rule_our_rules_and_a_link_to_send(visit, address):
    permissions = ["clipboard-read", "clipboard-write"]
    page = visit("disputes.html", before=without_runtime, permissions=permissions)
    answer = ask(page, "does the tip have to match too")
    expect(answer.locator("svg .tri-clash").first).to_be_visible()
    cited = answer.get_by_role("link", name="See rule 7")
    expect(cited).to_have_attribute("href", "rules.html#rule-third_corner")
    assert faults(page) == []
    answer.get_by_role("button", name="Copy a link").tap()
    expect(answer).to_contain_text("Link copied")
    assert page.evaluate("navigator.clipboard.readText()") == f"{address}disputes.html#third-corner"

    storage.store(page, "rule-set", HOUSE_RULE)
    page.reload()
    expect(ask(page, "how many points for a bridge").locator(".tri-rule-note")).to_contain_text(
        "30"
    )


def test_the_answer_goes_along_to_the_other_language_but_not_the_question(visit):
    page = visit("search.html")
    expect(ask(page, "the pool is empty")).to_contain_text("What if the pool is empty?")
    switch_language(page, "Nederlands")
    expect(page).to_have_url(re.compile(r"/nl/search.html\?answer="))
    expect(page.locator(".book-answer h2")).to_have_text("Wat als de pot leeg is?")
    expect(page.locator("main").get_by_role("searchbox")).to_have_value("")


@pytest.mark.parametrize("question", ["<img src=x onerror=xyzzy>", "xyzzy" * 100])
def test_a_strange_question_gets_the_principle_and_stays_text(visit, question):
    page = visit(f"nl/search.html?q={question}")
    expect(page.locator(".book-unsure")).to_be_visible()
    expect(page.locator(".book-answer")).to_be_hidden()
    expect(page.locator("main").get_by_role("searchbox")).to_have_value(question)
    expect(page.locator(".book-search img")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator(".book-examples a").first.tap()
    expect(page.locator(".book-answer")).to_be_visible()


def test_answers_that_fail_to_load_are_fetched_again(visit):
    def fail_once(page):
        page.route("**/search.json", lambda route: route.abort(), times=1)

    page = visit("search.html?q=bridge", before=fail_once, tolerate="Failed to load")
    expect(page.get_by_text("could not be loaded")).to_be_visible()
    page.locator(".book-search").get_by_role("button", name="Ask").tap()
    expect(page.locator(".book-answer")).to_be_visible()
