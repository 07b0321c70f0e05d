from playwright.sync_api import expect

from tests.support.browser.reader import activity, do, press, said
from tests.support.known import case
from triominos.documents.links import write_link


def test_a_referee_link_round_trip(visit):
    known = case("bridge")
    page = visit("referee.html#" + write_link({"board": known["board"]}))
    root = activity(page)
    expect(root.locator(".tri-tile")).to_have_count(8)
    cell, corners = known["place"].split(":")
    press(root, "2 Judge")
    do(root, "tap", cell)
    for corner in corners.split("-"):
        do(root, "number", corner)
    expect(said(root)).to_contain_text(f"40 (bridge) = {known['points']}")
    with page.expect_download() as saving:
        press(root, "Save picture")
    assert saving.value.path().read_bytes().startswith(b"\x89PNG")

    link = page.url
    page.goto("about:blank")
    page.goto(link)
    expect(said(root)).to_contain_text(f"40 (bridge) = {known['points']}")
    page.goto(link[:-9])
    expect(root).to_contain_text("damaged or was cut short")
