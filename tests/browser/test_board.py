import json

import pytest
from playwright.sync_api import expect

from tests.support.browser.reader import (
    DESKTOP,
    activity,
    arrow_to,
    do,
    lay,
    press,
    said,
    settled,
    showing,
    tab_to,
    without_runtime,
)
from tests.support.known import ALL_56
from triominos import Board, Rules
from triominos.activities.learn.try_board import TryBoard
from triominos.words import number

LESSONS = ["index", "matching", "turn", "python"]


@pytest.mark.parametrize("lesson", LESSONS)
def test_every_lesson_board_answers_as_the_engine_does_before_the_runtime_is_up(visit, lesson):
    page = visit(f"{lesson}.html", before=without_runtime)
    played = 0
    for index in range(page.locator("[data-activity]").count()):
        root = activity(page, index)
        spec = json.loads(root.get_attribute("data-activity"))["spec"]
        if "rack" not in spec["setup"]:
            continue
        draws = 0
        while root.locator("[data-do=draw]").count() and "fits somewhere" not in root.inner_text():
            do(root, "draw")
            draws += 1
        board = Board.parse(spec["setup"]["board"])
        tiles = [b.get_attribute("data-tile") for b in root.locator(".tri-pick:enabled").all()]
        cells = [slot.get_attribute("data-cell") for slot in root.locator(".tri-slot").all()]
        marked = spec["setup"].get("marked")
        fitting = [
            p for p in board.placements(tiles) if str(p.cell) in ([marked] if marked else cells)
        ]
        if fitting:
            lay(root, fitting[0].tile, fitting[0].cell)
            points = board.turn(fitting[0], draws).points(Rules())
            expect(said(root)).to_contain_text(f"= {number(points)}")
        else:
            lay(root, tiles[0], marked or cells[0])
            expect(said(root)).to_contain_text("That does not fit")
            expect(root.locator(".tri-clash").first).to_be_visible()
        played += 1
    assert played


def test_the_other_lesson_activities(visit):
    page = visit("tiles.html", before=without_runtime)
    tile = activity(page).locator(".tri-pick").first
    tile.tap()
    tile.tap()
    expect(tile.locator(".tri-tile")).to_have_css("rotate", "60deg")

    page.goto(page.url.replace("tiles", "scoring"))
    for index, ending in enumerate(["has gone out", "the round is blocked"]):
        press(activity(page, index), "Next ›")
        press(activity(page, index), "To the end")
        expect(said(activity(page, index))).to_contain_text(ending)

    page.goto(page.url.replace("scoring", "variants"))
    activity(page).get_by_label("Try a house rule").select_option("double_hexagon")
    expect(said(activity(page))).to_contain_text("+ 100 (double hexagon) = 109")


def test_a_tile_turned_by_hand_lies_as_held_and_turns_where_it_lies(visit):
    root = activity(visit("index.html", before=without_runtime))
    root.locator("[data-tile='4-4-5']").tap()
    press(root, "↻ Rotate")
    root.locator("[data-cell='0,1']").tap()
    expect(said(root)).to_contain_text("does fit here another way round")
    press(root, "↻ Rotate")
    expect(said(root)).to_contain_text("4 + 4 + 5 = 13")


def test_dragging_with_a_mouse(visit):
    root = activity(visit("index.html", before=without_runtime, **DESKTOP))
    root.locator("[data-tile='4-4-5']").drag_to(root.locator("[data-cell='0,1']"))
    expect(said(root)).to_contain_text("4 + 4 + 5 = 13")


def test_keyboard_alone(visit):
    page = visit("index.html", before=without_runtime, **DESKTOP)
    root = activity(page)
    tab_to(page, root.locator("[data-tile='4-4-5']"))
    page.keyboard.press("Enter")
    arrow_to(page, "0,1")
    page.keyboard.press("Enter")
    expect(said(root)).to_contain_text("4 + 4 + 5 = 13")
    expect(root.locator(".tri-pick").first).to_be_focused()


def test_a_full_table_stays_tappable_on_a_phone(visit):
    crowded = TryBoard(" ".join(ALL_56[:-1]), "2-4-5")
    page = visit("index.html", before=showing(crowded.shell()))
    root = activity(page)
    table = root.locator(".tri-table > svg")
    assert root.locator(".tri-slot").first.bounding_box()["width"] >= 36

    table.evaluate("table => table.scrollIntoView({block: 'center', behavior: 'instant'})")
    before, box = table.get_attribute("viewBox"), table.bounding_box()
    page.mouse.move(box["x"] + 100, box["y"] + box["height"] - 20)
    page.mouse.down()
    page.mouse.move(box["x"] + 300, box["y"] + 20, steps=4)
    page.mouse.up()
    assert table.get_attribute("viewBox") != before
    expect(root.locator(".tri-refused")).to_have_count(0)

    press(root, "Whole table")
    lay(root, "2-4-5", "1,-8")
    settled(root)
    expect(table).to_have_attribute("aria-label", "The table, with 56 tiles")


def test_pinching_zooms_a_large_table(visit):
    page = visit("scoring.html", before=without_runtime, reduced_motion="reduce")
    table = activity(page, 1).locator(".tri-table > svg")
    table.evaluate("table => table.scrollIntoView({block: 'center', behavior: 'instant'})")
    box, screen = table.bounding_box(), page.context.new_cdp_session(page)

    def width():
        return float(table.get_attribute("viewBox").split()[2])

    before = width()
    for kind, apart in (
        ("touchStart", 20),
        ("touchMove", 40),
        ("touchMove", 60),
        ("touchMove", 80),
    ):
        fingers = [{"x": box["x"] + 170 + side * apart, "y": box["y"] + 120} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert width() < before / 2
