"""Showing, editing and running a page's code."""

import json

from playwright.sync_api import expect

from tests.support.browser.axe import faults
from tests.support.browser.reader import DESKTOP, activity, click, lay, said, tab_to
from tests.support.browser.storage import store
from tests.support.known import SAMPLES

BOARD = """from triominos.widgets import BoardWidget
mine = BoardWidget("0,0:4-4-1", "4-4-5 1-2-4")
mine"""

PAD = """from triominos.activities.table.pad.activity import ScorePad
from triominos.widgets.activity_widget import ActivityWidget
ActivityWidget(ScorePad())"""

MARKUP = """class Markup:
    def _repr_html_(self):
        return "<b>bold</b><img src='data:,' onerror='window.ran = 1'><style>main { display: none }</style>"
class Drawing:
    def _repr_svg_(self):
        return "<svg onload='window.ran = 1'><script>window.ran = 1</script></svg>"
import js
print("<i>text</i>", [name for name in ("localStorage", "caches", "fetch") if hasattr(js, name)])
display(Markup(), Drawing())"""  # noqa: E501


class Cell:
    def __init__(self, element):
        self.element, self.page = element, element.page
        self.status = element.locator(".book-code-status")
        self.editor = element.locator(".cm-content")
        self.output = element.locator(".book-run")
        self.board = self.output.locator("[data-mounted]")

    def show(self):
        self.element.locator(".book-code > summary").click()

    def press(self, name):
        self.element.locator(f".book-code-{name}").click()

    def type(self, code):
        if not self.editor.count():
            self.press("edit")
        self.editor.focus()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def run(self, code=None, *, until="Done."):
        if code is not None:
            self.type(code)
        self.press("run")
        expect(self.status).to_have_text(until)


def cell(page, index):
    return Cell(page.locator(".cell:has(> details.book-code)").nth(index))


def all_stored(page):
    return page.evaluate("({ ...localStorage })")


def test_a_reader_changes_the_bridge_lesson_and_keeps_the_change(visit):
    fetched = []
    page = visit("bridge.html", before=lambda it: it.on("request", lambda r: fetched.append(r.url)))
    activity(page)
    expect(page.locator(".book-code pre:visible")).to_have_count(0)
    assert not [address for address in fetched if "/code-" in address]

    racks = page.locator(".cell:has(> details.book-code)").evaluate_all(
        "cells => cells.map(cell => Boolean(cell.querySelector('[data-tile]')))"
    )
    lesson = cell(page, racks.index(True))
    tile = lesson.element.locator("[data-tile]").last.get_attribute("data-tile")
    lesson.show()
    expect(page.locator(".book-code-setup")).to_contain_text("import", use_inner_text=True)
    expect(lesson.element.locator(".tok-string").first).to_be_visible()
    expect(lesson.status).to_be_attached()
    assert not [address for address in fetched if "code-editor" in address]

    original = lesson.element.locator("pre").text_content()
    lesson.run("0-2-5".join(original.rsplit(tile, 1)))
    expect(lesson.board.locator("[data-tile='0-2-5']")).to_be_visible()
    expect(lesson.element.locator(f"[data-tile='{tile}']")).to_have_count(0)
    place = lesson.board.locator("[data-cell]").first.get_attribute("data-cell")
    lay(lesson.board, "0-2-5", place)
    expect(said(lesson.board)).not_to_be_empty()
    assert faults(page) == []

    page.reload()
    expect(lesson.editor).to_contain_text("0-2-5")
    expect(lesson.status).to_contain_text("Your version")
    expect(lesson.output).to_have_count(0)
    lesson.run()
    lesson.press("reset")
    expect(lesson.editor).not_to_contain_text("0-2-5")
    expect(lesson.output).to_have_count(0)
    lay(lesson.element.locator("[data-mounted]"), tile, place)
    assert not [key for key in all_stored(page) if key.startswith("triominos:code:")]

    lesson.element.get_by_role("switch").check()
    expect(page.locator("details.book-code:not([open])")).to_have_count(0)
    assert json.loads(all_stored(page)["triominos:show-code"]) == json.loads(
        (SAMPLES / "show-code-1.json").read_text()
    )
    page.goto(page.url.replace("bridge.html", "nl/turn.html"))
    expect(page.get_by_role("button", name="Uitvoeren").first).to_be_visible()
    expect(page.locator("details.book-code:not([open])")).to_have_count(0)
    page.get_by_role("switch", name="Toon alle code").first.uncheck()
    page.reload()
    activity(page)
    expect(page.locator(".book-code pre:visible")).to_have_count(0)


def test_a_run_that_goes_wrong_costs_only_that_run(visit):
    page = visit("bridge.html")
    first, second = cell(page, 0), cell(page, 1)
    first.show()
    second.show()
    first.run(BOARD)
    lay(first.board, "4-4-5", "0,1")
    second.run("mine.points")
    expect(second.output).to_have_text("13")

    second.run("while True: pass", until="Running…")
    lesson = page.locator("[data-activity]").last
    click(lesson.locator("button[data-do]:enabled").first, lesson)
    expect(said(lesson)).not_to_be_empty()
    second.press("stop")
    expect(second.status).to_have_text("Stopped.")
    lay(first.board, "1-2-4", "0,-1")
    expect(said(first.board)).to_contain_text("20")

    second.run("while True: print('tile')")
    expect(second.output).to_contain_text("more output than fits")
    second.run("import nothing_of_the_kind", until="Ended in an error.")
    expect(second.output).to_contain_text("ModuleNotFoundError")
    second.run("import matplotlib.pyplot")
    expect(second.output).to_contain_text("runs in Jupyter")
    second.run("from triominos.matches import *\nplay_match([at_random, most_points], deals=2)")
    expect(second.output).to_contain_text("most_points")

    second.run(MARKUP)
    expect(second.output.locator("pre")).to_have_text("<i>text</i> []")
    expect(second.output.locator("b")).to_be_visible()
    assert page.evaluate("window.ran") is None


def test_a_readers_own_pad_leaves_the_stored_game_and_the_address_alone(visit):
    def without_the_books_worker(page):
        page.context.route("**/worker.js", lambda route: None)

    page = visit("matching.html", before=without_the_books_worker)
    store(page, "score-pad", (SAMPLES / "score-pads-1.json").read_text("utf-8"))
    pad = cell(page, 0)
    pad.show()
    pad.type(PAD)
    before = (all_stored(page), page.url)
    pad.run()
    pad.board.locator("textarea").fill("Cas\nDee")
    click(pad.board.locator("form .tri-main").first, pad.board)
    expect(pad.board).to_contain_text("Dee")
    assert (all_stored(page), page.url) == before


def test_by_keyboard_and_offline_with_an_edit_from_an_earlier_edition(visit):
    page = visit("python.html", service_workers="allow", **DESKTOP)
    page.get_by_role("button", name="Save offline").click()
    expect(page.get_by_text("Works offline")).to_be_visible()
    store(page, "code:en:python", (SAMPLES / "code-edits-1.json").read_text("utf-8"))
    page.context.set_offline(True)
    page.reload()
    expect(page.locator(".book-code-note pre")).to_contain_text("Zoë’s")
    expect(page.locator(".book-code > pre:visible").first).to_contain_text("import")

    top = Cell(page.locator(".cell").first)
    tab_to(page, top.element.locator(".book-code-edit"))
    page.keyboard.press("Enter")
    expect(top.editor).to_be_focused()
    page.keyboard.press("ControlOrMeta+a")
    page.keyboard.type("from triominos import Tile\nTile.parse(“5-5-5”)")
    page.keyboard.press("Shift+Enter")
    expect(top.output.locator("svg")).to_be_visible()
    page.keyboard.press("Tab")
    expect(top.element.locator(".book-code-run")).to_be_focused()

    page.get_by_role("button", name="Discard").click()
    assert "Zoë" not in all_stored(page)["triominos:code:en:python"]


def test_a_board_from_a_run_cannot_make_or_restore_a_backup(visit):
    backup = cell(visit("matching.html"), 0)
    backup.show()
    backup.type('from triominos.widgets import show\nshow("backup")')
    backup.run()
    backup.board.locator("[type=file]").set_input_files(SAMPLES / "backup-1.json")
    expect(backup.board).to_contain_text("cannot reach what is stored")
    assert backup.page.evaluate("localStorage.getItem('triominos:progress')") is None


def test_the_download_has_the_readers_edits(visit):
    page = visit("nl/matching.html")
    lesson = cell(page, 1)
    lesson.show()
    lesson.type("'Zoë'")
    with page.expect_download() as saving:
        page.locator(".book-notebook").click()
    assert saving.value.suggested_filename == "matching.ipynb"
    cells = json.loads(saving.value.path().read_text("utf-8"))["cells"]
    sources = ["".join(each["source"]).strip() for each in cells if each["cell_type"] == "code"]
    number = int(lesson.element.locator(".book-code").get_attribute("data-number"))
    assert [n for n, source in enumerate(sources) if source == "'Zoë'"] == [number]
    assert 'set_language("nl")' in sources[0]
