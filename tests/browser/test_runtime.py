"""Starting Python, keeping it from page to page, and getting it back when it is lost."""

import json
import re
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from tests.support.browser.browsers import chromium
from tests.support.browser.hosts import lacking, listing, stalling
from tests.support.browser.reader import (
    PHONE,
    activity,
    lay,
    press,
    ready,
    said,
    saving_data,
    second_move,
    serving,
    wake,
    without_runtime,
)
from tests.support.browser.snapshot import keep_a_snapshot
from triominos.site.folders import folder_of
from triominos.words import languages

JAVASCRIPT = "text/javascript"


HEAVY = {"worker.js", "pyodide.asm.wasm.xz", "service-worker.js"}


def test_someone_who_only_reads_fetches_neither_python_nor_the_offline_book(visit, site):
    asked = []
    with serving(site, listing(asked)) as host:
        page = visit(host, service_workers="allow")
        for name in ("rules", "disputes", "bridge", "nl/turn"):
            page.goto(f"{host}{name}.html")
            activity(page)
            page.mouse.wheel(0, 2000)
            page.wait_for_timeout(300)
        assert not HEAVY & set(asked)
        page.goto(f"{host}referee.html")
        expect(page.get_by_text("Works offline")).to_be_visible()
    assert set(asked) >= HEAVY


def test_a_browser_that_saves_data_fetches_python_only_for_a_tap_that_needs_it(visit, site):
    asked = []
    with serving(site, listing(asked)) as host:
        page = visit(f"{host}score-pad.html", before=saving_data, service_workers="allow")
        activity(page).get_by_label("Players, in order of play").fill("Ann")
        page.goto(host)
        lay(activity(page), "4-4-5", "0,1")
        page.wait_for_timeout(500)
        assert not HEAVY & set(asked)
        lay(activity(page), "1-2-4", "0,-1")
        expect(page.get_by_role("button", name="Save offline")).to_be_visible()
    assert HEAVY - set(asked) == {"service-worker.js"}


def test_a_module_that_was_not_packed_is_fetched_when_it_is_needed(visit):
    def lacking_a_module(page):
        def serve(route):
            script = route.fetch().text()
            later = "load_everything(); answer = lambda r, a=answer: __import__('wave') and a(r)"
            route.fulfill(body=script.replace("load_everything()", later), content_type=JAVASCRIPT)

        page.context.route("**/worker.js", serve)

    page = visit("index.html", before=lacking_a_module, new=True)
    with page.context.expect_event("request", lambda asked: "python_stdlib" in asked.url):
        second_move(page)


def test_whoever_waits_sees_how_much_has_arrived(visit, site):
    arrived = Event()
    with serving(site, stalling(".wasm.xz", arrived)) as host:
        root = activity(visit(host))
        lay(root, "4-4-5", "0,1")
        root.locator("[data-tile='1-2-4']").tap()
        root.locator("[data-cell='0,-1']").tap()
        # All but the WebAssembly, which is about seven tenths of it.
        the_rest = re.compile(r"^(2[5-9]|3[0-3])$")
        expect(root.get_by_role("progressbar")).to_have_attribute("value", the_rest)
        arrived.set()
        expect(said(root)).to_contain_text("20 in all")
    expect(root.get_by_role("progressbar")).to_have_count(0)


def test_boards_work_in_a_browser_set_to_keep_nothing(browser, address, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    launch = browser.browser_type.launch_persistent_context
    # The headless shell reads no preferences, so this takes the whole browser.
    with launch(tmp_path, executable_path=chromium(), channel="chromium", **PHONE) as phone:
        page = phone.new_page()
        page.goto(address)
        with pytest.raises(Error, match="denied"):
            page.evaluate("localStorage.length")
        second_move(page)


def test_moves_made_while_the_runtime_loads_are_kept(visit, site):
    arrived = Event()
    with serving(site, stalling("pyodide.mjs", arrived)) as host:
        root = activity(visit(host))
        lay(root, "4-4-5", "0,1")
        root.locator("[data-tile='1-2-4']").tap()
        root.locator("[data-cell='0,-1']").tap()
        expect(root).to_contain_text("your tap is kept")
        arrived.set()
        expect(said(root)).to_contain_text("2 tiles laid, 20 in all")
    press(root, "Undo")
    expect(said(root)).to_contain_text("4 + 4 + 5 = 13")
    press(root, "Start again")
    expect(root.locator(".tri-pick")).to_have_count(3)


@pytest.mark.parametrize(
    "missing", ["pyodide.asm.wasm.xz", "core-library.zip.xz", "triominos.zip.xz", "worker.js"]
)
def test_a_failed_runtime_is_shown_and_can_be_retried(visit, site, missing):
    mended = Event()
    with serving(site, lacking(missing, mended)) as host:
        page = visit(host, tolerate="404")
        root = activity(page)
        wake(page)
        expect(root.get_by_role("alert")).to_contain_text("could not be loaded")
        mended.set()
        press(root, "Try again")
        ready(page)
    expect(root.get_by_role("alert")).to_have_count(0)


def breaking(script, until):
    """Runs a script in the worker before its own."""

    def serve(route):
        own = route.fetch().text()
        route.fulfill(body=own if until.is_set() else script + own, content_type=JAVASCRIPT)

    def before(page):
        page.context.route("**/worker.js", serve)

    return before


def test_a_phone_that_refuses_the_memory_says_so_in_view_and_can_try_again(visit):
    freed = Event()
    refuse = """const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
        if (imports?.env) throw new RangeError("Cannot allocate Wasm memory for new instance");
        return instantiate(module, imports);
    };"""
    root = activity(visit("score-pad.html", before=breaking(refuse, freed), new=True))
    root.get_by_label("Players, in order of play").fill("Ann, Ben")
    press(root, "Start scoring")
    expect(root.get_by_role("alert")).to_contain_text("too little memory")
    expect(root.get_by_role("alert")).to_be_in_viewport(ratio=0.99)
    freed.set()
    press(root, "Try again")
    expect(root).to_contain_text("Who starts round 1?")


CANNOT_COMPILE = """WebAssembly.compileStreaming = async () => {
    throw new WebAssembly.CompileError("invalid opcode");
};"""


@pytest.mark.parametrize(
    "before",
    [breaking(CANNOT_COMPILE, Event()), lambda page: page.add_init_script("delete WebAssembly")],
    ids=["old WebAssembly", "no WebAssembly"],
)
def test_an_old_browser_is_told_so_and_still_gets_the_prepared_answers(visit, before):
    root = activity(visit("index.html", before=before, new=True))
    wake(root.page)
    expect(root.get_by_role("alert")).to_contain_text("Safari 16.4")
    lay(root, "4-4-5", "0,1")
    expect(said(root)).to_contain_text("4 + 4 + 5 = 13")


def test_a_board_that_can_answer_does_not_say_that_it_is_warming_up(visit):
    root = activity(visit("index.html", before=without_runtime))
    lay(root, "4-4-5", "0,1")
    expect(root).to_have_attribute("data-runtime", "loading")
    expect(root.locator(".tri-pill")).to_be_hidden()


KEEP = """async (address) => {
    const cache = await caches.open("triominos-snapshot:/some/path/");
    await cache.put(address, new Response("not a snapshot, though long enough ".repeat(99)));
}"""


def test_a_later_page_resumes_from_the_snapshot_in_every_language(visit, address):
    page = visit("index.html", new=True)
    keep_a_snapshot(page, address)
    page.context.route(re.compile(r"\.xz$"), lambda route: route.abort())
    for language in languages():
        page.goto(f"{address}{folder_of(language)}index.html")
        second_move(page)


def test_a_bad_snapshot_falls_back_to_a_normal_start(visit, address):
    page = visit("index.html", new=True)
    page.evaluate(KEEP, keep_a_snapshot(page, address)[0])
    page.reload()
    second_move(page)


def test_the_snapshot_of_an_earlier_edition_is_thrown_away(visit, address):
    page = visit("rules.html", new=True)
    page.evaluate(KEEP, f"{address}snapshot-earlier")
    page.goto(f"{address}referee.html")
    assert f"{address}snapshot-earlier" not in keep_a_snapshot(page, address)
