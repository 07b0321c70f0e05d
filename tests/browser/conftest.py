from contextlib import ExitStack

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


USUAL = {**PHONE, "service_workers": "block", "reduced_motion": "reduce"}


@pytest.fixture(scope="module")
def used_phones():
    """They keep Python's snapshot, which spares the next test a cold start."""
    return []


def wipe(phone, address):
    page = phone.new_page()
    for other in phone.pages[:-1]:
        other.close()
    phone.unroute_all(behavior="ignoreErrors")
    stored = {"origin": address.removesuffix("/some/path/"), "storageTypes": "local_storage"}
    phone.new_cdp_session(page).send("Storage.clearDataForOrigin", stored)
    page.close()


@pytest.fixture
def visit(browser, address, used_phones):
    """Opens a page on a device with nothing stored; if `new`, not even Python's snapshot.
    A request elsewhere fails the test, and so does a console error, unless it holds `tolerate`."""
    faults = []

    def visit(path, *, before=None, tolerate=None, new=False, **device):
        if tolerate is not None and not tolerate.strip():
            raise ValueError("tolerate must name the error that is expected")
        device = USUAL | device
        if device == USUAL and not (new or before or "://" in path):
            context = used_phones.pop() if used_phones else browser.new_context(**device)
            afterwards.callback(used_phones.append, context)
            afterwards.callback(wipe, context, address)
        else:
            context = afterwards.enter_context(browser.new_context(**device))
        context.set_default_timeout(PATIENCE)

        def note(fault):
            if tolerate is None or tolerate not in fault:
                faults.append(fault)

        def own(url):
            return url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:"))

        listeners = {
            "console": lambda line: line.type == "error" and note(line.text),
            "weberror": lambda error: note(str(error.error)),
            "request": lambda request: own(request.url) or faults.append(request.url),
        }
        for event, listener in listeners.items():
            context.on(event, listener)
            afterwards.callback(context.remove_listener, event, listener)
        page = context.new_page()
        if before:
            before(page)
        page.goto(path if "://" in path else address + path)
        return page

    with ExitStack() as afterwards:
        yield visit
    assert faults == []
