"""The book round the boards: front page, menu, folded questions, light and dark."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.reader import (
    DESKTOP,
    PHONE,
    activity,
    do,
    lay,
    switch_language,
    without_runtime,
)
from tests.support.known import SAMPLES
from triominos.site.folders import folder_of
from triominos.sources import notebooks
from triominos.words import languages

DOORS = "article section > ul a"
OWN_CONTROLS = (
    ".book-header > *, .book-menu :is(a, summary, button), .book-turn a, .book-fold > summary"
)


@pytest.mark.parametrize("language", languages())
def test_the_doors_and_the_first_moves_points_are_in_view_on_a_small_phone(visit, language):
    page = visit(f"{folder_of(language)}index.html", before=without_runtime)
    doors = page.locator(DOORS).all()
    leads_to = [door.get_attribute("href") for door in doors]
    assert leads_to == ["start.html", "rules.html", "disputes.html", "score-pad.html"]
    for door in doors:
        expect(door).to_be_in_viewport(ratio=1)
    lay(activity(page), "4-4-5", "0,1")
    expect(page.locator(".tri-headline")).to_contain_text("= 13")
    expect(page.locator(".tri-headline")).to_be_in_viewport(ratio=1)
    assert page.evaluate("scrollY") == 0


def test_the_front_page_offers_the_place_where_the_reader_left_off(visit, address):
    page = visit("index.html", before=without_runtime)
    activity(page)
    expect(page.locator(".book-resume")).to_be_hidden()
    page.goto(f"{address}turn.html")
    activity(page)
    page.evaluate("document.getElementById('three-draws-then-pass').scrollIntoView()")
    page.goto(f"{address}index.html")
    page.get_by_role("link", name="Carry on: A turn").tap()
    expect(page.get_by_role("heading", name="Three draws, then pass")).to_be_in_viewport()


def test_a_released_bookmark_opens(visit):
    page = visit("nl/index.html", before=without_runtime)
    storage.store(page, "bookmark", (SAMPLES / "bookmark-1.json").read_text("utf-8"))
    page.reload()
    expect(page.locator(".book-resume")).to_contain_text("Ga verder: Leer het in")
    expect(page.locator(".book-resume")).to_have_attribute("href", "start.html#step=3&v=1")


def test_a_bookmark_that_makes_no_sense_is_not_offered_and_a_newer_one_is_kept(visit, address):
    page = visit("index.html", before=without_runtime)
    sample = json.loads((SAMPLES / "bookmark-1.json").read_text("utf-8"))
    newer = json.dumps(sample | {"version": 2})
    for text in ("{", "null", json.dumps(sample | {"page": "constructor"}), newer):
        storage.store(page, "bookmark", text)
        page.reload()
        activity(page)
        expect(page.locator(".book-resume")).to_be_hidden()
    page.goto(f"{address}rules.html")
    activity(page)
    assert storage.stored(page, "bookmark") == newer


def test_the_menu_opens_at_every_page_and_is_short_apart_from_that_group(visit, address):
    page = visit("index.html", java_script_enabled=False, **DESKTOP)
    for path in notebooks():
        page.goto(f"{address}{path.stem}.html")
        shown = page.locator(".book-menu :is(a, summary, button)").locator("visible=true")
        assert 3 < shown.count() - page.locator(".book-menu [open] a").count() <= 12, path.stem
        assert page.locator(".book-menu [open]:not(:has([aria-current]))").count() == 0
        assert page.locator(".book-menu [aria-current]").is_visible() == (path.stem != "index")


def test_the_phone_menu_leads_to_a_lesson_and_that_to_the_next(visit):
    page = visit("rules.html", before=without_runtime)
    page.get_by_role("button", name="Menu").tap()
    menu = page.get_by_role("navigation", name="Menu")
    menu.get_by_text("Lessons").tap()
    menu.get_by_role("link", name="The bridge", exact=True).tap()
    page.get_by_role("link", name="Next The hexagon").tap()
    page.wait_for_url("**/hexagon.html")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_books_own_controls_are_large_enough_for_a_finger(visit, device):
    page = visit("nl/disputes.html", **device)
    page.evaluate("document.querySelector('.book-menu details').open = true")
    if device is PHONE:
        page.get_by_role("button", name="Menu").tap()
    boxes = [
        each.bounding_box() for each in page.locator(OWN_CONTROLS).locator("visible=true").all()
    ]
    assert min(min(box["width"], box["height"]) for box in boxes) >= 44


def test_a_link_opens_its_question(visit):
    page = visit("disputes.html#first-to-400")
    opened = page.locator(".book-fold[open]")
    expect(opened).to_have_count(1)
    expect(page.get_by_text("Do not stop at 400")).to_be_in_viewport()
    for label, answer in [
        ("#three-draws", "−25, not −10"),
        ("#third-corner", "People often forget"),
        ("#with-two&fbclid=x", "nothing else changes"),
    ]:
        page.evaluate("hash => location.hash = hash", label)
        expect(page.get_by_text(answer)).to_be_in_viewport()


def test_the_open_question_goes_along_to_the_other_language(visit):
    page = visit("disputes.html")
    activity(page)
    page.get_by_text("What if the pool is empty?").tap()
    expect(page).to_have_url(re.compile("#empty-pool$"))
    switch_language(page, "Nederlands")
    expect(page.get_by_text("Kun je niet, sla dan je beurt over.")).to_be_in_viewport()


def test_the_browsers_language_is_offered_once_and_the_switch_keeps_the_section(visit):
    page = visit("bridge.html", before=without_runtime, locale="nl-BE")
    offer = page.get_by_role("link", name="Lees dit boek in het Nederlands")
    expect(offer).to_have_attribute("href", re.compile("nl/bridge.html$"))
    page.reload()
    activity(page)
    expect(offer).to_be_hidden()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    page.locator("h2").nth(1).evaluate("heading => heading.scrollIntoView()")
    switch_language(page, "Nederlands")
    page.wait_for_url("**/nl/bridge.html#*")
    expect(page.locator("h2").nth(1)).to_be_in_viewport()


def test_a_link_between_questions_works_a_second_time(visit):
    page = visit("disputes.html#losers-racks")
    blocked = page.locator("[data-label=blocked-round]")
    for _ in range(2):
        page.get_by_role("link", name="A blocked round").tap()
        expect(blocked).to_have_attribute("open", "")
        blocked.locator("summary").first.tap()


def test_every_answer_is_printed(visit):
    page = visit("disputes.html#tie")
    expect(page.locator(".book-fold[open]")).to_have_count(1)
    page.evaluate(
        """addEventListener("beforeprint", () => {
            window.unprinted = document.querySelectorAll(".book-fold:not([open])").length;
        })"""
    )
    page.pdf()
    assert page.evaluate("unprinted") == 0
    expect(page.locator(".book-fold[open]")).to_have_count(1)


def test_a_ruling_takes_three_taps_from_the_door_and_no_runtime(visit):
    page = visit("rules.html", before=without_runtime)
    activity(page).get_by_label("Rule set").select_option("pressman")
    expect(activity(page)).to_contain_text("Our rules: Pressman")
    page.get_by_role("link", name="Triominos").tap()
    page.get_by_role("link", name="Settle a dispute").tap()
    page.wait_for_url("**/disputes.html")
    for answer in ("more_sides", "two_rings", "match"):
        expect(page.locator(f"[data-value={answer}]")).to_be_in_viewport()
        do(activity(page), "answer", answer)
    expect(page.locator(".tri-headline").first).to_contain_text("A double hexagon! +50")
    expect(page.locator(".tri-headline").first).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize(("language", "hyphens"), [("en", "manual"), ("de", "auto")])
def test_long_words_are_broken_only_in_a_language_that_asks_for_it(visit, language, hyphens):
    page = visit(f"{folder_of(language)}glossary.html")
    expect(page.locator("article")).to_have_css("hyphens", hyphens)


def test_a_glossary_entry_goes_along_to_the_other_language(visit):
    page = visit("glossary.html#term-Two-sides")
    switch_language(page, "Nederlands")
    expect(page.locator("dt:target", has_text="Twee zijden")).to_be_in_viewport()


def test_light_or_dark_is_remembered(visit):
    page = visit("rules.html", color_scheme="dark", **DESKTOP)
    activity(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.get_by_role("button", name="Light or dark").click()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


def test_the_book_works_when_storage_is_denied(visit, address):
    page = visit("disputes.html#tie", before=storage.deny, **DESKTOP)
    expect(page.get_by_text("You share the win")).to_be_visible()
    page.get_by_role("button", name="Light or dark").click()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    page.goto(f"{address}index.html")
    activity(page)
    expect(page.locator(".book-resume")).to_be_hidden()
