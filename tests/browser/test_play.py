import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.reader import (
    activity,
    arrow_to,
    do,
    lay,
    press,
    said,
    settled,
    tab_to,
    without_runtime,
)
from triominos import replay
from triominos.activities.play.activity import THINKING_TIME
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.practise.scorekeeper import FIRST_SEED
from triominos.documents.game_record import read_practice
from triominos.engine.rules import GOLIATH
from triominos.teaching import coach
from triominos.teaching.scorekeeping import watched_round


def by_touch(root, placement):
    if placement is None:
        root.locator("[data-do=draw], [data-do=pass]").tap()
        return
    if root.locator("[data-local=zoom-fit]").count():
        press(root, "Whole table")
    lay(root, placement.tile, placement.cell)


def by_keyboard(root, placement):
    wanted = f"[data-tile='{placement.tile}']" if placement else "[data-do=draw], [data-do=pass]"
    tab_to(root.page, root.locator(wanted))
    root.page.keyboard.press("Enter")
    if placement:
        arrow_to(root.page, placement.cell)
        root.page.keyboard.press("Enter")


def hurry_the_computer(page):
    """It pauses before each move only so that a person can follow it."""
    page.add_init_script(f"""const wait = setTimeout;
        window.setTimeout = (act, time) => wait(act, time === {THINKING_TIME} ? 0 : time)""")


# Both rounds have draws and passes. Game 12 also fills the table, so that a finger has to zoom.
@pytest.mark.parametrize(("make", "code"), [(by_touch, "12"), (by_keyboard, "31")])
def test_a_round_against_the_computer_with_a_reload(visit, make, code):
    page = visit("play.html", before=hurry_the_computer)
    root = activity(page)
    root.get_by_text("Choose players and rules").click()
    root.locator("[name=plays1]").select_option("thinks_ahead")
    root.get_by_label("Game code").fill(code)
    press(root, "Deal")
    for turn in range(200):
        expect(
            root.locator("[data-do=draw], [data-do=pass], [data-do=review]").first
        ).to_be_visible()
        game = GameInPlay(read_practice(storage.stored(page, "play")).record)
        if game.round.end:
            break
        hint = coach.hint(game.round.sight())
        make(root, hint and hint.verdict.placement)
        settled(root)
        if turn == 4:
            page.reload()
    expect(root).to_contain_text(re.compile("The winner|You win"))
    with page.expect_download() as saving:
        press(root, "Save game")
    totals = replay(saving.value.path().read_text("utf-8")).totals
    expect(root.locator(".tri-scores strong")).to_have_text([str(n) for n in totals])

    press(root, "Step through it")
    press(root, "Next ›")
    root.get_by_role("link", name="Open in the referee").click()
    page.wait_for_url("**/referee.html*")
    expect(activity(page)).to_contain_text("It fits")
    page.go_back()
    expect(activity(page)).to_contain_text("Move 1 of")


def test_on_a_small_phone_the_result_the_rack_and_the_next_setup_are_in_view(visit):
    page = visit("play.html", reduced_motion="reduce")
    root = activity(page)
    root.get_by_text("Choose players and rules").click()
    root.get_by_label("Game code").fill("7")
    press(root, "Deal")
    press(root, "Hint")
    root.locator(".tri-hinted").tap()
    root.locator(".tri-slot.tri-target").tap()
    expect(root.locator("[data-do=undo]")).to_be_enabled()
    for part in (".tri-told", ".tri-table", ".tri-rack"):
        expect(root.locator(part)).to_be_in_viewport(ratio=0.99)
    press(root, "New game")
    expect(root.get_by_role("button", name="Same players, new tiles")).to_be_in_viewport(ratio=0.99)
    expect(root.locator("[name=plays1]")).to_be_in_viewport(ratio=0.99)


def test_one_tap_starts_a_game(visit):
    root = activity(visit("play.html"))
    press(root, "Play against the computer")
    expect(root.locator(".tri-pick:enabled")).to_have_count(9)


def test_the_guided_round_stays_in_view_outlasts_a_reload_and_needs_no_runtime(visit):
    page = visit("play.html", before=without_runtime, reduced_motion="reduce")
    root, heard, reloaded = activity(page, 1), "", False
    while "You are out" not in heard:
        if root.locator(".tri-hinted").count():
            root.locator(".tri-hinted").dblclick()
            root.locator(".tri-slot.tri-target").tap()
        else:
            root.locator("[data-do=draw], [data-do=next]").tap()
        settled(root)
        heard += said(root).text_content()
        expect(root.locator(".tri-one-screen")).to_be_in_viewport(ratio=0.99)
        if "(hexagon)" in heard and not reloaded:
            reloaded = page.reload()
            expect(activity(page, 1)).to_contain_text("(hexagon)")
    for lesson in ("5 (1 draw)", "50 (hexagon)", "40 (bridge)", "25 (going out)"):
        assert lesson in heard


def test_no_tap_that_ends_a_turn_lies_where_the_next_rack_is_opened(visit):
    root = activity(visit("play.html", reduced_motion="reduce"))
    root.get_by_text("Choose players and rules").click()
    root.locator("[name=plays1]").select_option("person")
    press(root, "Deal")
    do(root, "holder")
    for _ in range(3):
        do(root, "draw")
    tapped = root.locator("[data-do=pass]")
    tapped.scroll_into_view_if_needed()
    top = tapped.bounding_box()["y"]
    do(root, "pass")
    show = root.locator("[data-do=holder]").bounding_box()
    assert show["y"] + show["height"] < top


def test_the_scorekeepers_sheet_outlasts_a_reload_and_needs_no_runtime(visit):
    page = visit("scorekeeper.html", before=without_runtime, reduced_motion="reduce")
    root, sheet = activity(page), watched_round(FIRST_SEED, GOLIATH).true_sheet
    sheet[-2] -= GOLIATH.going_out
    for line, points in enumerate(sheet):
        root.locator("[name=value]").fill(str(points))
        press(root, "Write it down")
        if line == 5:
            page.reload()
            expect(activity(page)).to_contain_text("Turn 7 of 12")
        else:
            press(root, "Next ›")
    press(root, "Add up my sheet")
    expect(said(root)).to_contain_text(
        "You made one slip. That changes who wins!", use_inner_text=True
    )
