import pytest
from playwright.sync_api import expect

from tests.support.browser.reader import activity, click, do, lay, said, without_runtime
from tests.support.starter import PATH, SLIPS

OUT_OF_SIGHT = """parts => parts.filter(part => {
    const {top, bottom, left, right} = part.getBoundingClientRect();
    const clipped = part.scrollHeight > part.clientHeight + 1 && part.matches('.tri-start');
    const outside = top < 0 || left < 0 || bottom > innerHeight || right > innerWidth;
    return clipped || outside || scrollY > 0;
}).map(part => part.className)"""
LAST_TO_END = """() => Math.max(0, ...document.getAnimations()
    .filter(a => a.animationName).map(a => a.effect.getComputedTiming().endTime))"""


def tap(root, name, value):
    if name == "lay":
        cell, tile = value.split()
        lay(root, tile, cell)
    else:
        do(root, name, value)


def expect_all_in_sight(root):
    assert root.locator(".tri-start, .tri-start > *").evaluate_all(OUT_OF_SIGHT) == []
    for table in root.locator(".tri-table").all():
        assert table.bounding_box()["height"] >= 140


@pytest.mark.parametrize("edition", ["", "nl/"])
def test_the_five_minute_lesson_fits_a_small_phone_and_needs_no_runtime(visit, edition):
    page = visit(f"{edition}start.html", before=without_runtime)
    root = activity(page)
    for name, actions in PATH.items():
        expect_all_in_sight(root)
        if name in SLIPS:
            tap(root, *SLIPS[name][0])
            expect(root.locator(".tri-bad")).to_be_visible()
            expect_all_in_sight(root)
        for action in actions:
            tap(root, *action)
            expect_all_in_sight(root)
        if actions:
            click(root.locator(".tri-result [data-do=step]"), root)
    assert [link.get_attribute("href") for link in root.locator("a").all()] == [
        "play.html#guided-round",
        "score-pad.html",
    ]
    assert page.locator("[data-needs-runtime]").count() == 0


def test_back_and_a_reload_keep_the_learners_place(visit):
    page = visit("start.html#step=hexagon&v=1", before=without_runtime)
    expect(activity(page)).to_contain_text("six tiles round one point")
    activity(page).get_by_label("Back").tap()
    expect(activity(page)).to_contain_text("Cross the gap")
    page.reload()
    expect(activity(page)).to_contain_text("Cross the gap")


@pytest.mark.parametrize(("motion", "lasts"), [("no-preference", range(1, 500)), ("reduce", [0])])
def test_movement_is_brief_and_can_be_turned_off(visit, motion, lasts):
    page = visit("start.html#step=bridge&v=1", before=without_runtime, reduced_motion=motion)
    page.add_style_tag(content="* { animation-play-state: paused !important; }")
    lay(activity(page), "1-3-4", "1,5")
    expect(activity(page).locator(".tri-good")).to_be_visible()
    assert round(page.evaluate(LAST_TO_END)) in lasts
    page.emulate_media(media="print")
    assert page.evaluate(LAST_TO_END) == 0


@pytest.mark.parametrize(
    ("lesson", "moved", "tile", "cell", "earned"),
    [
        ("bridge", "No bridge", "2-4-4", "2,3", "+ 40 (bridge) = 50"),
        ("hexagon", "Triple hexagon", "1-4-4", "1,2", "+ 60 (double hexagon) = 69"),
    ],
)
def test_a_figures_lesson_needs_no_runtime(visit, lesson, moved, tile, cell, earned):
    page = visit(f"{lesson}.html", before=without_runtime)
    shape, board, checks = (activity(page, index) for index in range(3))
    shape.locator("[data-cell='1,6']").tap()
    expect(said(shape)).to_contain_text(moved)
    lay(board, tile, cell)
    expect(said(board)).to_contain_text(earned)
    for _ in range(3):
        do(checks, "answer", "no")
        do(checks, "ask")
    expect(checks).to_contain_text("(1 of 3)")
    assert page.locator("[data-needs-runtime]").count() == 0


def test_a_lesson_teaches_with_scripts_off(visit):
    page = visit("bridge.html", java_script_enabled=False)
    expect(page.get_by_text("4 + 1 + 3 + 40 (bridge) = 48")).to_be_visible()
