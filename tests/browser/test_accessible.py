from playwright.sync_api import expect

from tests.support.browser.reader import DESKTOP, activity, arrow_to, said, settled, tab_to
from tests.support.learner import COURSE


def test_a_bridge_exercise_can_be_solved_from_the_words_alone(visit):
    page = visit("build-a-bridge.html", **DESKTOP)
    root = activity(page)
    tab_to(page, root.locator(f"[data-do=open][data-value='{len(COURSE['build-a-bridge']) - 1}']"))
    page.keyboard.press("Enter")
    heard = root.locator(".tri-slot").evaluate_all(
        "all => all.map(s => [s.ariaLabel, s.dataset.cell])"
    )
    tiles = root.locator(".tri-pick .tri-unseen").all_text_contents()
    for label, cell in heard:
        numbers = sorted(part[0] for part in label.split("meets a ")[1:])
        if "Shares 1 side" in label and (tile := f"Tile {'-'.join(numbers)}") in tiles:
            tab_to(page, root.get_by_role("button", name=tile))
            page.keyboard.press("Enter")
            arrow_to(page, cell)
            page.keyboard.press("Enter")
            break
    expect(said(root)).to_contain_text("Right! 3 stars")


def test_the_tools_by_keyboard_alone(visit):
    page = visit("referee.html", **DESKTOP)
    root = activity(page)

    def choose(selector):
        tab_to(page, root.locator(selector))
        page.keyboard.press("Enter")
        settled(root)

    choose("[data-value=judge]")
    choose(".tri-slot[tabindex='0']")
    for number in (1, 2, 3):
        choose(f"[data-do=number][data-value='{number}']")
    expect(said(root)).to_contain_text("1 + 2 + 3 = 6")

    page.goto(page.url.partition("referee")[0] + "score-pad.html")
    tab_to(page, root.locator("textarea"))
    page.keyboard.type("Ann, Ben")
    for selector in (
        "[type=submit]",
        "[data-do=starter] >> nth=0",
        "[data-do=value][data-value='9']",
    ):
        choose(selector)
    expect(said(root)).to_contain_text("Ann +9 9 (tile)")


def test_reduced_motion(visit):
    for motion, animation in (("no-preference", "tri-arrive"), ("reduce", "none")):
        root = activity(visit("index.html", reduced_motion=motion))
        root.locator("[data-tile='4-4-5']").tap()
        root.locator("[data-cell='0,1']").tap()
        expect(root.locator(".tri-fresh")).to_have_css("animation-name", animation)
