"""Keeping what the reader has stored: persistence, the backup file, and damaged documents."""

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.reader import activity, do, press, settled
from tests.support.known import SAMPLES

APPLE = "Apple Computer, Inc."
WARNING = "Safari deletes your stars"


def browser_that(vendor, grants, home_screen):
    script = f"""Object.defineProperty(navigator, "vendor", {{ value: "{vendor}" }});
    navigator.standalone = {int(home_screen)} === 1;
    navigator.storage.persist = async () => (window.asked = true, {int(grants)} === 1);"""
    return lambda page: page.add_init_script(script)


def downloaded(page, button):
    with page.expect_download() as download:
        button.click()
    return download.value.path()


@pytest.mark.parametrize(
    "browser_is", [("Google Inc.", False, False), (APPLE, True, False), (APPLE, False, True)]
)
def test_the_first_star_asks_to_be_kept_and_worries_nobody_who_is_safe(visit, browser_is):
    page = visit("does-it-fit.html", before=browser_that(*browser_is))
    root = activity(page)
    assert not page.evaluate("window.asked")
    do(root, "choose", "fits")
    page.wait_for_function("window.asked")
    expect(page.get_by_text(WARNING)).to_be_hidden()


def test_safari_is_warned_once_under_the_board_that_saved(visit, address):
    page = visit("does-it-fit.html", before=browser_that(APPLE, False, False))
    do(activity(page), "choose", "fits")
    page.locator("[data-activity] + p", has_text=WARNING).evaluate("it => it.scrollIntoView(false)")
    page.wait_for_function("localStorage.getItem('said:not-kept')")
    page.goto(f"{address}spot-a-bridge.html")
    do(activity(page), "choose", "bridge")
    page.wait_for_function("window.asked")
    expect(page.get_by_text(WARNING)).to_be_hidden()


def test_a_backup_goes_to_another_phone_and_adds_to_what_is_there(visit):
    old = visit("does-it-fit.html")
    do(activity(old), "choose", "fits")
    storage.store(old, "score-pad", (SAMPLES / "score-pads-2.json").read_text("utf-8"))
    old.get_by_role("link", name="Backup", exact=True).click()
    file = downloaded(old, activity(old, 1).get_by_role("button", name="Save a backup"))

    new = visit("score-pad.html")
    pad, backup = activity(new), activity(new, 1)
    pad.get_by_label("Players, in order of play").fill("Eve, Finn")
    press(pad, "Start scoring")
    backup.locator("[type=file]").set_input_files(file)
    expect(backup).to_contain_text("Added from the backup: stars and games on the score pad")
    expect(backup.get_by_text("Added from the backup").first).to_be_in_viewport()
    settled(pad)
    expect(pad.locator(".tri-scores")).to_contain_text("Eve")
    press(pad, "Earlier games")
    expect(pad).to_contain_text("Dee")
    assert storage.stored(new, "progress") == storage.stored(old, "progress")


def test_with_storage_full_a_backup_has_the_screens_game_and_a_restore_says_so(visit):
    page = visit("score-pad.html")
    page.evaluate(storage.REFUSE_WRITES)
    activity(page).get_by_label("Players, in order of play").fill("Eve, Finn")
    press(activity(page), "Start scoring")
    file = downloaded(page, activity(page, 1).get_by_role("button", name="Save a backup"))
    assert "Finn" in file.read_text("utf-8")
    activity(page, 1).locator("[type=file]").set_input_files(SAMPLES / "backup-1.json")
    expect(activity(page, 1)).to_contain_text("could not be stored")
    expect(activity(page, 1)).not_to_contain_text("Added")


def test_a_damaged_document_can_be_downloaded_at_once_and_later(visit):
    page, damaged = visit("score-pad.html"), '{"format": "triominos-score-pads", "Zoë'
    storage.store(page, "score-pad", damaged)
    page.reload()
    at_once = downloaded(page, activity(page).get_by_role("button", name="Download it"))
    page.reload()
    later = downloaded(page, activity(page, 1).locator("[data-damaged] button"))
    assert at_once.read_text("utf-8") == later.read_text("utf-8") == damaged
