"""The site as a host serves it: offline, updated, printed and in two languages."""

import re
import shutil
from io import BytesIO

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.support.browser import storage
from tests.support.browser.hosts import listing, rewriting
from tests.support.browser.reader import (
    activity,
    do,
    ready,
    saving_data,
    second_move,
    serving,
    showing,
    switch_language,
    without_runtime,
)
from triominos.activities.learn.try_board import TryBoard
from triominos.site.build.offline import service_worker, stamped
from triominos.site.folders import folder_of, read_files
from triominos.views.rules.printables import printables
from triominos.words import Words, languages

SAVED = "Works offline"


def test_after_one_visit_the_book_works_in_that_language_with_the_host_gone(visit, site):
    asked = []
    with serving(site, listing(asked, whole=True)) as host:
        page = visit(f"{host}nl/", service_workers="allow", tolerate="Failed to")
        ready(page)
        note = page.locator(".book-offline")
        expect(note).to_have_text(note.get_attribute("data-saved"))
        assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
        assert [path for path in asked if ".html" in path and not path.startswith("/nl/")] == []
        assert {path.rpartition("-")[2] for path in asked if "/words-" in path} == {"nl.json"}
        page.goto(f"{host}glossary.html")
        page.get_by_role("button", name="Save offline").click()
        expect(page.get_by_text(SAVED)).to_be_visible()
    page.context.set_offline(True)
    page.evaluate("caches.delete('triominos-snapshot:/')")
    page.goto(f"{host}nl/")
    second_move(page)
    page.goto(f"{host}search.html?q=what+is+the+boneyard")
    expect(page.locator(".book-answer")).to_contain_text("face-down")


def test_the_book_is_saved_from_a_host_that_rewrites_its_links(visit, site):
    with serving(site, rewriting()) as host:
        page = visit(f"{host}glossary.html", service_workers="allow", tolerate="Failed to")
        page.get_by_role("button", name="Save offline").click()
        expect(page.get_by_text(SAVED)).to_be_visible()
    page.locator(".book-brand").click()
    expect(page).to_have_url(f"{host}index")
    activity(page)


def test_another_sites_service_worker_is_not_taken_for_the_books(visit, site, tmp_path):
    (tmp_path / "book").symlink_to(site)
    (tmp_path / "index.html").write_text('<link rel="icon" href="data:,">')
    (tmp_path / "blog.js").write_text("onfetch = () => {}")
    asked = []
    with serving(tmp_path, listing(asked)) as host:
        page = visit(host, before=saving_data, service_workers="allow")
        page.evaluate("navigator.serviceWorker.register('blog.js')")
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        page.goto(f"{host}book/glossary.html")
        page.evaluate("window.neverReloaded = true")
        save = page.get_by_role("button", name="Save offline")
        expect(save).to_be_visible()
        expect(page.get_by_text(SAVED)).to_be_hidden()
        assert "service-worker.js" not in asked
        save.click()
        expect(page.get_by_text(SAVED)).to_be_visible()
    assert page.evaluate("window.neverReloaded")


def test_an_iphones_home_screen_saves_the_book_unasked(visit):
    def on_home_screen(page):
        page.add_init_script("navigator.standalone = true")

    page = visit("glossary.html", before=on_home_screen, service_workers="allow")
    expect(page.get_by_text(SAVED)).to_be_visible()


def test_a_new_edition_replaces_the_old_whole_and_keeps_saved_data(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as host:
        page = visit(f"{host}does-it-fit.html", service_workers="allow")
        do(activity(page), "choose", "fits")
        expect(page.get_by_text(SAVED)).to_be_visible()
        progress = storage.stored(page, "progress")

        shared = read_files(folder.glob("_*/**/*.*"), folder)
        edition = read_files(folder.glob("*.html"), folder)
        for name in ("index.html", "does-it-fit.html"):
            edition[name] = stamped(edition[name].replace(b"<h1>", b"<h1>Second edition: "))
        (folder / "service-worker.js").write_bytes(service_worker(shared, {"en": edition}))
        (folder / "index.html").write_bytes(edition["index.html"])

        # Half published: it must not install.
        outcome = """async () => {
            const registration = await (await navigator.serviceWorker.ready).update();
            const worker = registration.installing;
            if (worker) await new Promise((done) => (worker.onstatechange = done));
            return Boolean(registration.waiting);
        }"""
        assert page.evaluate(outcome) is False
        (folder / "does-it-fit.html").write_bytes(edition["does-it-fit.html"])
        assert page.evaluate(outcome) is True

        page.goto(host)
        expect(page.locator("h1")).not_to_contain_text("Second edition")
        page.get_by_role("button", name="Update").click()
        expect(page.locator("h1")).to_contain_text("Second edition")
        second_move(page)
        assert storage.stored(page, "progress") == progress


def test_the_first_edition_is_not_taken_for_an_update(visit):
    # As Firefox reports it to a page that was opened while the book was being saved.
    seems_to_wait = """Object.defineProperty(ServiceWorkerRegistration.prototype, "waiting", {
        get() { return this.installing; },
    })"""
    page = visit("glossary.html", service_workers="allow")
    page.evaluate(seems_to_wait)
    page.evaluate("window.neverReloaded = true")
    page.get_by_role("button", name="Save offline").click()
    page.wait_for_function("navigator.serviceWorker.controller?.state === 'activated'")
    expect(page.get_by_text(SAVED)).to_be_visible()
    assert page.evaluate("window.neverReloaded")
    expect(page.get_by_role("button", name="Update")).to_be_hidden()


def test_update_reloads_the_tab_of_a_first_visit(visit, site, tmp_path):
    folder = shutil.copytree(site, tmp_path / "site")
    with serving(folder) as host:
        page = visit(f"{host}glossary.html", service_workers="allow")
        page.get_by_role("button", name="Save offline").click()
        expect(page.get_by_text(SAVED)).to_be_visible()
        with (folder / "service-worker.js").open("a") as script:
            script.write("// Second edition")
        page.evaluate("navigator.serviceWorker.ready.then((worker) => void worker.update())")
        with page.expect_event("load"):
            page.get_by_role("button", name="Update").click()


def test_the_switch_holds_the_whole_address_without_being_clicked(visit):
    page = visit("search.html?x=1#main-content")
    switch = page.get_by_role("link", name="Nederlands", include_hidden=True)
    expect(switch).to_have_attribute("href", re.compile(r"nl/search.html\?x=1#main-content$"))
    page.goto(page.url.partition("search")[0] + "endless.html#main-content")
    activity(page).locator("form [type=submit]").first.click()
    page.wait_for_url("**#seed=*")
    expect(switch).to_have_attribute("href", page.url.replace("endless", "nl/endless"))


def test_a_qr_code_is_fetched_and_drawn_once_its_fold_is_open(visit, address):
    shell = TryBoard("0,0:4-4-1", "4-4-5").shell()
    fold = '<details><summary>Pass it on</summary><p data-qr="rules.html#x"></p></details>'
    page = visit("index.html", before=showing(shell.replace("<noscript>", f"{fold}<noscript>")))
    root = activity(page)
    with page.expect_request("**/qr.js"):
        root.get_by_text("Pass it on").click()
    expect(root.locator("[data-qr] svg")).to_be_visible()
    expect(root.locator("[data-qr]")).to_have_attribute("data-drawn", f"{address}rules.html#x")


def test_the_switch_goes_to_the_twin_and_progress_is_shared(visit):
    page = visit("does-it-fit.html")
    do(activity(page), "choose", "fits")
    switch_language(page, "Nederlands")
    page.wait_for_url("**/nl/does-it-fit.html")
    expect(activity(page).locator("[data-stars-for]").first).to_have_text("★★★")
    expect(page.get_by_role("link", name="Zoeken").first).to_be_visible()


def test_the_404_page_finds_the_way_home_from_any_depth(visit, site):
    with serving(site) as host:
        page = visit(f"{host}no/such/page.html", tolerate="404")
        expect(page.get_by_role("link").first).to_have_attribute("href", f"{host}index.html")


@pytest.mark.parametrize("language", languages())
def test_printables_fit_their_pages_on_a4_and_letter(visit, address, language):
    page = visit(f"{folder_of(language)}rules.html")
    page.locator("[data-do=sheet]").select_option("pressman")  # the longest rules
    expect(page.locator("[aria-busy]")).to_have_count(0)
    page.goto(f"{address}{folder_of(language)}print.html")
    expect(page.locator(".tri-our-card")).to_contain_text("Pressman")
    sheets = {"cut-outs": 2, "cut-outs-one-to-six": 2}
    sheets |= {"cut-outs-both-ways": 3, "cut-outs-zero-to-six": 3}
    assert len(PdfReader(BytesIO(page.pdf(format="Letter"))).pages) == 1, "our rules' card"
    for name in printables(Words()):
        page.goto(f"{address}{folder_of(language)}{name}.html")
        for paper in ("A4", "Letter"):
            pages = PdfReader(BytesIO(page.pdf(format=paper))).pages
            assert len(pages) == sheets.get(name, 1), (name, paper)


@pytest.mark.parametrize("language", languages())
def test_the_rules_print_on_four_sides(visit, language):
    page = visit(f"{folder_of(language)}rules.html")
    for sheet in ("goliath", "pressman"):
        page.locator("[data-do=sheet]").select_option(sheet)
        expect(page.locator("[aria-busy]")).to_have_count(0)
        for paper in ("A4", "Letter"):
            assert len(PdfReader(BytesIO(page.pdf(format=paper))).pages) <= 4, (sheet, paper)


def test_a_worksheets_answers_start_on_a_page_of_their_own(visit):
    pages = PdfReader(BytesIO(visit("worksheet.html").pdf(format="A4"))).pages
    assert any(page.extract_text().startswith("Answers:") for page in pages[1:])


def test_a_printed_lesson_does_not_ask_for_taps(visit):
    pages = PdfReader(BytesIO(visit("bridge.html").pdf(format="A4"))).pages
    printed = " ".join(" ".join(page.extract_text() for page in pages).split())
    assert "Slanted or straight" in printed
    assert "Tap a tile" not in printed


# Text and labels outside the code samples.
WORDING = """() => [...document.body.querySelectorAll("*")]
    .filter((element) => !element.closest("script, style, noscript, pre, code, [hreflang]"))
    .flatMap((element) => [
        ...["aria-label", "title", "alt", "placeholder", "data-tooltip"]
            .map((name) => element.getAttribute(name) ?? ""),
        ...[...element.childNodes].map((node) => node.nodeType === 3 ? node.data.trim() : ""),
    ])
    .filter((text) => /[a-z]{3}/.test(text))"""
SAME_IN_BOTH = {"Ctrl", "Menu", "Stop", "Triominos", "Hand", "Hexagon", "Trio", "Notebook"}


@pytest.mark.parametrize("name", ["index", "glossary", "python", "search"])
def test_no_english_is_left_in_the_dutch_edition(visit, name):
    english, dutch = (
        set(visit(f"{folder}{name}.html", before=without_runtime).evaluate(WORDING))
        for folder in ("", "nl/")
    )
    assert "Zoeken" in dutch
    prose = {text for text in english & dutch if not re.search(r"\.whl$|^Board\.parse", text)}
    assert prose <= SAME_IN_BOTH
