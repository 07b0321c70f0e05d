"""Large tables and long names on a small phone with its bars showing."""

from playwright.sync_api import expect

from tests.support.browser.reader import activity, do, press, showing, without_runtime
from tests.support.known import ALL_56
from triominos.activities.learn.try_board import TryBoard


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
