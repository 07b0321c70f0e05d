"""Every page on a small phone with its bars showing."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.reader import activity, do, lay, press, showing, without_runtime
from tests.support.browser.tour import every_page, use
from tests.support.known import ALL_56
from triominos.activities.learn.try_board import TryBoard
from triominos.words import languages

# A link within a sentence is as high as its line, and a place is as large as the table's zoom.
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("a[href], button, summary, select, textarea, input")]
    .map((control) => control.matches("input") && control.closest("label") || control)
    .filter((control) => control.checkVisibility())
    .filter((control) => getComputedStyle(control).display !== "inline"
        || control.parentElement.closest("p, li, dd, dt, td, th, div, h1, h2, h3").innerText.trim()
            === control.innerText.trim())
    .map((control) => [control, control.getBoundingClientRect()])
    .filter(([, {width, height}]) => width > 1 && Math.min(width, height) < 43.5)
    .map(([control, {width, height}]) =>
        `${Math.round(width)}×${Math.round(height)} ${control.outerHTML.slice(0, 90)}`)"""
CUT_MENUS = """() => [...document.querySelectorAll("select")]
    .filter((menu) => menu.checkVisibility())
    .filter((menu) => {
        const width = menu.offsetWidth;
        menu.style.cssText = "position: fixed; width: auto; max-width: none";
        const needed = menu.offsetWidth;
        menu.style.cssText = "";
        return needed > width + 1;
    })
    .map((menu) => `cut off: ${[...menu.options].map((option) => option.text).join(" | ")}`)"""
SPILLED_LABELS = """() => [...document.querySelectorAll(".tri-button")]
    .filter((button) => button.scrollWidth > button.clientWidth + 1)
    .map((button) => `spills: ${button.innerText}`)"""
OFFER_UPDATE = "document.querySelector('.book-update').hidden = false"
OPEN_FOLDS = "document.querySelectorAll('main details').forEach((fold) => (fold.open = true))"
# As in Safari.
NO_FOCUS = "addEventListener('mousedown', (event) => event.preventDefault())"


@pytest.mark.parametrize("language", languages())
def test_every_target_is_large_enough_and_no_label_is_cut_off(visit, address, language):
    page, found = visit("index.html", reduced_motion="reduce"), set()
    for name, roots in every_page(page, address, language):
        for _ in range(3):
            page.evaluate(OPEN_FOLDS)
            faults = page.evaluate(SMALL_TARGETS) + page.evaluate(CUT_MENUS)
            faults += page.evaluate(SPILLED_LABELS)
            found |= {f"{name}: {fault}" for fault in faults}
            for root in roots:
                use(root)
    assert not found, "\n".join(sorted(found))


@pytest.mark.parametrize("folder", ["", "nl/"])
def test_the_update_button_holds_its_label(visit, folder):
    page = visit(f"{folder}glossary.html")
    page.evaluate(OFFER_UPDATE)
    assert page.evaluate(SPILLED_LABELS) == []


@pytest.mark.parametrize("language", languages())
def test_the_result_of_a_lay_is_in_view_with_its_table(visit, address, language):
    page, laid = visit("index.html", reduced_motion="reduce"), 0
    page.add_init_script(NO_FOCUS)
    for name, roots in every_page(page, address, language):
        for root in roots:
            tiles, places = root.locator(".tri-pick:enabled"), root.locator(".tri-slot")
            if not (tiles.count() and places.count()):
                continue
            place = root.locator(".tri-slot[tabindex='0']")
            lay(root, tiles.first.get_attribute("data-tile"), place.get_attribute("data-cell"))
            result = root.locator(".tri-message:is(.tri-good, .tri-bad, [data-show])").first
            expect(result, name).to_be_in_viewport(ratio=0.99)
            expect(root.locator(".tri-table"), name).to_be_in_viewport(ratio=0.5)
            laid += 1
    assert laid > 10


def swipe_up(page, table):
    table.evaluate("table => table.scrollIntoView({block: 'center', behavior: 'instant'})")
    box, screen = table.bounding_box(), page.context.new_cdp_session(page)
    before = page.evaluate("scrollY")
    for step in range(11):
        finger = {"x": 180, "y": box["y"] + box["height"] - 10 - 20 * step}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return page.evaluate("scrollY") - before


def test_a_large_table_to_look_at_lets_the_page_scroll(visit):
    page = visit("scoring.html", before=without_runtime, reduced_motion="reduce")
    expect(page.locator(".tri-zoomed").first).to_be_attached()
    assert swipe_up(page, page.locator(".tri-zoomed").first) > 100


def test_a_large_table_to_play_on_pans_to_its_edge_and_then_lets_the_page_scroll(visit):
    crowded = TryBoard(" ".join(ALL_56[:-1]), "2-4-5")
    page = visit("index.html", before=showing(crowded.shell()), reduced_motion="reduce")
    table = activity(page).locator(".tri-zoomed")
    before = table.get_attribute("viewBox")
    scrolled = [swipe_up(page, table) for _ in range(3)]
    assert table.get_attribute("viewBox") != before
    assert scrolled[-1] > 100


def test_like_names_stay_whole_beside_three_figures(visit):
    root = activity(visit("score-pad.html"))
    root.get_by_label("Players, in order of play").fill("Grandma, Grandpa, Ann, Anne, Max, Maxime")
    press(root, "Start scoring")
    do(root, "screen", "totals")
    for box in root.locator("form[data-do=totals] input[type=text]").all():
        box.fill("288")
    press(root, "Write it down")
    do(root, "starter", 0)
    expect(root.locator(".tri-scores strong")).to_have_text(["288"] * 6)
    cut = "names => names.filter((name) => name.scrollWidth > name.clientWidth).length"
    assert root.locator(".tri-scores bdi").evaluate_all(cut) == 0
