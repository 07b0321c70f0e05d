"""Starting Python, keeping it from page to page, and getting it back when it is lost."""

import json
from threading import Event

import pytest
from playwright.sync_api import Error, expect

from tests.browser.browsers import chromium
from tests.browser.reader import (
    PHONE,
    activity,
    lay,
    own_worker,
    press,
    ready,
    said,
    second_move,
    serving,
    without_runtime,
)
from tests.browser.workers import either_worker, end_shared_workers, wait_until_connected, workers
from triominos.site.serve import Handler


def stalling(name, until):
    class Host(Handler):
        def do_GET(self):
            if self.path.endswith(name):
                until.wait()
            super().do_GET()

    return Host


def lacking(name, until):
    class Host(Handler):
        def do_GET(self):
            if self.path.endswith(f"/{name}") and not until.is_set():
                return self.send_error(404)
            return super().do_GET()

    return Host


@pytest.fixture
def shared_workers(browser):
    if int(browser.version.split(".")[0]) < 148:
        pytest.skip("workers outlive their page from Chromium 148 on")


def test_pages_without_boards_never_start_the_runtime(visit):
    page = visit("disputes.html")
    page.wait_for_timeout(1000)
    assert workers(page) == []


def test_one_running_python_serves_later_pages_in_both_languages(visit, address, shared_workers):
    page = visit("matching.html")
    ready(page)
    [first] = workers(page)
    for later in ("disputes.html", "index.html", "nl/index.html"):
        page.goto(address + later)
    second_move(page)
    assert [worker["targetId"] for worker in workers(page)] == [first["targetId"]]


def test_play_goes_on_after_the_phone_has_ended_the_worker(visit, shared_workers):
    page = visit("index.html")
    ready(page)
    end_shared_workers(page)
    second_move(page)
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_worker_that_ends_while_starting_can_be_retried(visit, site, shared_workers):
    arrived = Event()
    with serving(site, stalling("triominos.zip", arrived)) as host:
        page = visit(host)
        wait_until_connected(page)
        end_shared_workers(page)
        expect(activity(page).get_by_role("alert")).to_contain_text("could not be loaded")
        arrived.set()
        press(activity(page), "Try again")
        second_move(page)


def test_boards_work_in_a_browser_set_to_keep_nothing(browser, address, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    launch = browser.browser_type.launch_persistent_context
    with launch(tmp_path, executable_path=chromium(), **PHONE) as phone:
        page = phone.new_page()
        page.goto(address)
        with pytest.raises(Error, match="denied"):
            page.evaluate("localStorage.length")
        second_move(page)


@either_worker
def test_moves_made_while_the_runtime_loads_are_kept(visit, site, before):
    arrived = Event()
    with serving(site, stalling("pyodide.mjs", arrived)) as host:
        root = activity(visit(host, before=before))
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


@either_worker
@pytest.mark.parametrize(
    "missing", ["pyodide.asm.wasm", "python_stdlib.zip", "triominos.zip", "worker.js"]
)
def test_a_failed_runtime_is_shown_and_can_be_retried(visit, site, missing, before):
    mended = Event()
    with serving(site, lacking(missing, mended)) as host:
        page = visit(host, before=before, tolerate="404")
        root = activity(page)
        expect(root.get_by_role("alert")).to_contain_text("could not be loaded")
        mended.set()
        press(root, "Try again")
        ready(page)
    expect(root.get_by_role("alert")).to_have_count(0)


def breaking(script, until):
    """Runs a script in the worker before its own."""

    def serve(route):
        own = route.fetch().text()
        route.fulfill(body=own if until.is_set() else script + own, content_type="text/javascript")

    def before(page):
        own_worker(page)
        page.context.route("**/worker.js", serve)

    return before


def test_a_phone_that_refuses_the_memory_says_so_in_view_and_can_try_again(visit):
    freed = Event()
    refuse = """const instantiate = WebAssembly.instantiate;
    WebAssembly.instantiate = async (module, imports) => {
        if (imports?.env) throw new RangeError("Cannot allocate Wasm memory for new instance");
        return instantiate(module, imports);
    };"""
    root = activity(visit("score-pad.html", before=breaking(refuse, freed)))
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
    root = activity(visit("index.html", before=before))
    expect(root.get_by_role("alert")).to_contain_text("Safari 16.4")
    lay(root, "4-4-5", "0,1")
    expect(said(root)).to_contain_text("4 + 4 + 5 = 13")


def test_a_board_that_can_answer_does_not_say_that_it_is_warming_up(visit):
    root = activity(visit("index.html", before=without_runtime))
    lay(root, "4-4-5", "0,1")
    expect(root).to_have_attribute("data-runtime", "loading")
    expect(root.locator(".tri-pill")).to_be_hidden()


def test_a_later_page_resumes_from_the_snapshot(visit):
    page = visit("index.html", before=own_worker)
    ready(page)
    page.context.route("**/triominos.zip", lambda route: route.abort())
    page.reload()
    second_move(page)


def test_a_bad_snapshot_falls_back_to_a_normal_start(visit):
    page = visit("index.html", before=own_worker)
    ready(page)
    spoil = """async () => {
        const cache = await caches.open((await caches.keys())[0]);
        const [address] = await cache.keys();
        await cache.put(address, new Response("not a snapshot, though long enough ".repeat(99)));
    }"""
    page.evaluate(spoil)
    page.reload()
    second_move(page)
