"""What the front end makes of fingers, typing, files and other tabs. The pad is the example."""

import json

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.reader import (
    activity,
    do,
    press,
    ready,
    settled,
    switch_language,
    without_runtime,
)
from tests.support.known import SAMPLES

PLAYERS = "Players, in order of play"
TAP_ON = """async (count) => {
    const root = document.querySelector("[data-activity]");
    for (let tap = 0; tap < count; tap++) {
        root.querySelector("[data-do=value][data-value='1']").click();
        do await new Promise((done) => setTimeout(done)); while (root.ariaBusy);
    }
}"""
COUNT_WAKE_LOCKS = """window.wakeLocks = 0;
WakeLock.prototype.request = async () => {
    wakeLocks++;
    return { release: () => wakeLocks-- };
};"""


def scoring(page, players="Ann, Ben"):
    root = activity(page)
    root.get_by_label(PLAYERS).fill(players)
    press(root, "Start scoring")
    do(root, "starter", 0)
    return root


def totals(root):
    return root.locator(".tri-scores strong:visible")


def tap_twice(control):
    """The taps say when they were made, so a slow machine does not pull them apart."""
    control.evaluate("control => control.scrollIntoView({block: 'center', behavior: 'instant'})")
    page, box = control.page, control.bounding_box()
    screen, now = page.context.new_cdp_session(page), page.evaluate("Date.now()") / 1000
    finger = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    for moment in (now, now + 0.15):
        for kind, fingers in (("touchStart", [finger]), ("touchEnd", [])):
            touch = {"type": kind, "touchPoints": fingers, "timestamp": moment}
            screen.send("Input.dispatchTouchEvent", touch)
        page.wait_for_timeout(100)
        page.wait_for_selector("[aria-busy]", state="detached")


def test_a_double_tap_acts_once_but_keys_repeat(visit):
    page = visit("score-pad.html", reduced_motion="reduce")
    root = scoring(page)
    nine = root.locator("[data-do=value][data-value='9']")
    tap_twice(nine)
    assert totals(root).all_text_contents() == ["9", "0"]
    nine.press("Enter")
    page.keyboard.press("Enter")
    expect(totals(root)).to_have_text(["18", "9"])


def test_typing_stays_with_its_own_form(visit):
    page = visit("score-pad.html")
    root = scoring(page)
    for value in (10, 5, 7, 8):
        do(root, "value", value)
    press(root, "End round")
    root.locator("[name=rack0]").fill("3-4-5")
    do(root, "edit", "0 1")
    root.locator("[name=figure]").select_option("hexagon")
    do(root, "edit", "0 3")
    root.get_by_label("Tile or value").fill("9")
    press(root, "Write it down")
    expect(totals(root)).to_have_text(["17", "14"])
    do(root, "edit", "0 1")
    expect(root.locator("[name=figure]")).not_to_have_value("hexagon")
    page.reload()
    expect(root.locator("[name=rack0]")).to_have_value("3-4-5")


def test_typing_outlasts_the_language_switch_and_a_refusal_but_not_success(visit):
    page = visit("score-pad.html")
    root, names = activity(page), page.locator("[name=players]")
    names.fill("Ann")
    press(root, "Start scoring")
    expect(root.locator(".tri-problem")).to_be_in_viewport()
    switch_language(page, "Nederlands")
    page.wait_for_url("**/nl/score-pad.html")
    expect(names).to_have_value("Ann")
    page.go_back()
    scoring(page)
    assert "Ann" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_file_in_another_encoding_is_named_and_can_be_chosen_again(visit, tmp_path):
    root, file = activity(visit("score-pad.html")), tmp_path / "game.json"
    game = (SAMPLES / "score-pad-1.json").read_text("utf-8")
    game = json.dumps(json.loads(game), ensure_ascii=False)
    file.write_text(game, "cp1252", errors="ignore")
    picker = root.locator("input[type=file]")
    picker.scroll_into_view_if_needed()
    picker.set_input_files(file)
    expect(root.get_by_role("alert")).to_contain_text("save it as UTF-8")
    expect(root.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    expect(picker).to_have_value("")
    file.write_text(game, "utf-8")
    picker.set_input_files(file)
    expect(root.locator(".tri-scores")).to_contain_text("Zoë")
    expect(root.get_by_role("alert")).to_have_count(0)


@pytest.mark.parametrize(("locale", "separator"), [("en-GB", ","), ("nl-NL", ";")])
def test_the_spreadsheet_follows_the_device(visit, locale, separator):
    page = visit("score-pad.html", locale=locale)
    root = scoring(page)
    do(root, "value", 9)
    with page.expect_download() as saving:
        root.get_by_text("Save or open a file").click()
        root.locator("[data-do=spreadsheet] button").click()
    assert f"9{separator}9" in saving.value.path().read_text("utf-8")


def test_a_question_is_asked_in_the_page(visit):
    page = visit("exercises.html", before=without_runtime)
    progress = (SAMPLES / "progress-1.json").read_text("utf-8")
    storage.store(page, "progress", progress)
    root, forget = activity(page), page.locator("[data-local=forget]")
    forget.press("Enter")
    expect(root.get_by_role("dialog")).to_contain_text(forget.get_attribute("data-confirm"))
    page.keyboard.press("Escape")
    expect(forget).to_be_focused()
    forget.click()
    press(root, "Cancel")
    assert storage.stored(page, "progress") == progress
    press(root, forget.inner_text())
    assert json.loads(storage.stored(page, "progress"))["stars"] == {}


def test_the_timer_runs_on_through_a_correction_and_a_reload(visit):
    page = visit("score-pad.html", before=lambda page: page.clock.set_fixed_time(1000), new=True)
    activity(page).get_by_label("Turn timer").select_option("30")
    root = scoring(page)
    do(root, "value", 9)
    page.clock.set_fixed_time(1020)
    do(root, "edit")
    do(root, "screen", "game")
    expect(root.get_by_role("timer")).to_have_text("0:10")
    page.reload()
    expect(root.get_by_role("timer")).to_have_text("0:10")
    do(root, "value", 9)
    expect(root.get_by_role("timer")).to_have_text("0:30")


def test_the_screen_stays_on_during_a_game_which_has_the_devices_own_date(visit):
    def before(page):
        page.clock.set_fixed_time("2027-03-01T23:30:00Z")
        page.add_init_script(COUNT_WAKE_LOCKS)

    page = visit("score-pad.html", before=before, timezone_id="Europe/Amsterdam", new=True)
    root = scoring(page)
    assert page.evaluate("wakeLocks") == 1
    assert "2027-03-02" in storage.stored(page, "score-pad")
    press(root, "New game")
    assert page.evaluate("wakeLocks") == 0


def test_undo_outlasts_a_reload(visit):
    page = visit("score-pad.html")
    root = scoring(page)
    do(root, "value", 9)
    page.reload()
    do(root, "undo")
    expect(totals(root)).to_have_text(["0", "0"])


def test_two_tabs_that_tap_at_once_lose_nothing(visit):
    page, taps = visit("score-pad.html"), 15
    root, other = scoring(page, "6"), page.context.new_page()
    other.goto(page.url)
    expect(activity(other).locator("[data-do=value]").first).to_be_visible()
    other.evaluate(f"void (window.tapping = ({TAP_ON})({taps}))")
    page.evaluate(TAP_ON, taps)
    other.evaluate("tapping")
    for tab in (root, activity(other)):
        expect(totals(tab)).to_have_text(["5"] * 6)


def test_turns_that_were_not_saved_stay_when_another_tab_saves(visit):
    page = visit("score-pad.html")
    root, other = scoring(page), page.context.new_page()
    other.goto(page.url)
    page.evaluate(storage.REFUSE_WRITES)
    do(root, "value", 9)
    do(activity(other), "value", 4)
    expect(root.get_by_role("alert")).to_contain_text("another tab has saved")
    expect(totals(root)).to_have_text(["9", "0"])
    press(root, "Drop these changes")
    expect(totals(root)).to_have_text(["4", "0"])


def test_any_address_but_a_heading_is_a_link(visit):
    page = visit("referee.html#main-content")
    root = activity(page)
    ready(page)
    settled(root)
    expect(root.locator(".tri-problem")).to_have_count(0)
    page.goto(page.url.replace("main-content", "boa%3"))
    expect(root.locator(".tri-problem")).to_contain_text("damaged")
