import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser.browsers import chromium
from tests.support.browser.reader import PATIENCE, PHONE, serving


@pytest.fixture(scope="module")
def browser():
    # Per module: Playwright's event loop cannot share a thread with nbval's.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium())


@pytest.fixture(scope="session")
def address(site):
    with serving(site.parent.parent) as host:
        yield f"{host}some/path/"


@pytest.fixture
def visit(browser, address):
    """Opens a page on a new device. A request elsewhere fails the test, and so does a
    console error, unless it holds the text `tolerate`."""
    contexts, faults = [], []

    def visit(path, *, before=None, tolerate=None, **device):
        if tolerate is not None and not tolerate.strip():
            raise ValueError("tolerate must name the error that is expected")
        context = browser.new_context(**{**PHONE, "service_workers": "block", **device})
        contexts.append(context)
        context.set_default_timeout(PATIENCE)

        def note(fault):
            if tolerate is None or tolerate not in fault:
                faults.append(fault)

        def own(url):
            return url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:"))

        context.on("console", lambda line: line.type == "error" and note(line.text))
        context.on("weberror", lambda error: note(str(error.error)))
        context.on("request", lambda request: own(request.url) or faults.append(request.url))
        page = context.new_page()
        if before:
            before(page)
        page.goto(path if "://" in path else address + path)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert faults == []
