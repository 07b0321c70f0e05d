import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import storage
from tests.support.browser.reader import activity, answer, do, follow, press, said, without_runtime
from tests.support.known import SAMPLES
from tests.support.learner import COURSE, wrong_answer
from triominos.activities.practise.sets import ExerciseSet
from triominos.teaching.exercises.files import read_exercise


def solve(root, definition):
    exercise = read_exercise(definition)
    answer(root, exercise, exercise.solutions()[0])
    expect(said(root)).to_contain_text("Right!")


def stages_with_every_kind():
    """Python solves every exercise. In a browser, only the kinds differ."""
    stages, seen = [], set()
    by_stage = {stage: {each["kind"] for each in COURSE[stage]} for stage in COURSE}
    while seen != set().union(*by_stage.values()):
        stages.append(max(by_stage, key=lambda stage: len(by_stage[stage] - seen)))
        seen |= by_stage[stages[-1]]
    return stages


@pytest.mark.parametrize("stage", stages_with_every_kind())
def test_a_stage_with_a_reload_halfway_and_no_runtime(visit, stage):
    page = visit(f"{stage}.html", before=without_runtime)
    definitions = COURSE[stage]
    for index, definition in enumerate(definitions):
        if index == 4:
            page.reload()
        elif index:
            press(activity(page), "Next ›")
        expect(activity(page).locator("[aria-current=step]")).to_contain_text(str(index + 1))
        solve(activity(page), definition)
    assert json.loads(storage.stored(page, "progress"))["stars"] == {
        t["id"]: 3 for t in definitions
    }


def test_wrong_answers_are_explained_before_the_runtime_is_up(visit):
    root = activity(visit("spot-a-bridge.html", before=without_runtime))
    do(root, "open", 1)
    exercise = read_exercise(COURSE["spot-a-bridge"][1])
    answer(root, exercise, "40")
    expect(said(root)).to_contain_text("the bonus without the tile")
    answer(root, exercise, "17")
    expect(said(root)).to_contain_text("Work it out once more")
    answer(root, exercise, "54")
    expect(root.locator("[data-stars-for=bridge-worth]")).to_have_text("★☆☆")


def test_a_solution_once_seen_earns_one_star_whichever_way_you_come_back(visit):
    page = visit("spot-a-bridge.html", before=without_runtime)
    root = activity(page)
    press(root, "Show the solution")
    do(root, "open", 1)
    do(root, "open", 0)
    expect(root).to_contain_text("now earns 1 star")
    page.reload()
    expect(root).to_contain_text("now earns 1 star")
    solve(root, COURSE["spot-a-bridge"][0])
    expect(root.locator("[data-stars-for]").first).to_have_text("★☆☆")


@pytest.mark.parametrize(("name", "link"), [("final-test", ""), ("endless", "#seed=4b&v=1")])
def test_a_set_outlasts_a_reload_and_a_visit_to_a_lesson(visit, name, link):
    page = visit(f"{name}.html{link}")
    root = activity(page)
    if name == "final-test":
        root.locator("[name=chance]").evaluate("box => { delete box.dataset.fill; box.value = 5 }")
        press(root, "Start the test")
    expect(root).to_contain_text("Exercise 1 of 10")
    exercises = ExerciseSet.from_link(json.loads(storage.stored(page, name))["link"])
    solve(root, exercises.definition(0))
    press(root, "Next ›")
    expect(root).to_contain_text("Exercise 2 of 10")
    page.reload()
    expect(root).to_contain_text("Exercise 2 of 10")
    second = read_exercise(exercises.definition(1))
    answer(root, second, wrong_answer(second))
    follow(root.get_by_role("link", name="Lesson:"))
    expect(page).not_to_have_url(re.compile("final-test|endless"))
    page.go_back()
    page.reload()
    expect(root).to_contain_text("Exercise 2 of 10")
    expect(root).to_contain_text(re.compile("Not quite|up to 2 stars"))


def test_a_worksheet_prints_dark_on_white_in_dark_mode(visit):
    page = visit("worksheet.html")
    label = page.locator(".tri-sheet .tri-label").first
    ink = label.evaluate("label => getComputedStyle(label).color")
    page.evaluate("document.documentElement.dataset.theme = 'dark'")
    expect(label).not_to_have_css("color", ink)
    page.emulate_media(media="print")
    expect(label).to_have_css("color", ink)
    expect(activity(page)).to_have_css("background-color", "rgb(255, 255, 255)")


def test_released_progress_opens_and_can_be_cleared(visit):
    page = visit("exercises.html")
    storage.store(page, "progress", (SAMPLES / "progress-1.json").read_text())
    page.reload()
    first = page.locator(".tri-stages > li").first
    expect(first).to_contain_text("★★☆9 of 9 done")
    expect(page.locator(".tri-stages > [aria-current]")).to_contain_text("Values and drawing")
    expect(page.locator("[data-continue]")).to_have_attribute("href", "values-and-drawing.html")
    storage.store(page, "final-test", (SAMPLES / "exercise-set-1.json").read_text())
    press(activity(page), "Clear my stars")
    page.reload()
    assert storage.stored(page, "final-test") is None
    expect(activity(page).locator("li").first).to_contain_text("☆☆☆0 of 9 done")


@pytest.mark.parametrize("fault", ["denied", "full", "damaged", "newer"])
def test_storage_faults_are_reported_and_the_page_works_on(visit, fault):
    denied = fault == "denied"
    # The theme's own script trips over denied storage.
    page = visit("does-it-fit.html", before=storage.deny if denied else None, tolerate="denied")
    before = {"damaged": '{"format": "trio', "newer": '{"format":"triominos-progress","version":2}'}
    if fault in before:
        storage.store(page, "progress", before[fault])
        page.reload()
    if fault == "full":
        page.evaluate(storage.FILL_UP)
    root = activity(page)
    solve(root, COURSE["does-it-fit"][0])
    expect(root.locator(f"[data-notice=storage_{fault}]")).to_be_visible()
    expect(root.locator("[data-stars-for]").first).to_have_text("★★★")
    if fault == "damaged":
        assert storage.set_aside(page) == [before[fault]]
    if fault == "newer":
        assert storage.stored(page, "progress") == before[fault]


def test_a_link_gives_the_browser_the_same_set_as_python(visit):
    exercises = ExerciseSet("4b", "mixed", "easy")
    root = activity(visit(f"endless.html#{exercises.link()}"))
    for index in range(10):
        expect(root).to_contain_text(f"Exercise {index + 1} of 10")
        solve(root, exercises.definition(index))
        press(root, "Next ›")
    expect(root).to_contain_text("10 of 10 right")
    press(root, "Ten more")
    expect(root).to_contain_text("Exercise 1 of 10")
    assert "seed=4b" not in root.page.url
