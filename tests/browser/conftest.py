from collections import defaultdict
from contextlib import ExitStack
from urllib.parse import urljoin

import pytest
from playwright.sync_api import sync_playwright

from tests.support.browser.browsers import chromium, headless_shell
from tests.support.browser.reader import PATIENCE, PHONE, serving

# A test's page is gone before it could gain from optimised WebAssembly or an emulated GPU.
SHORT_LIVED = ["--js-flags=--liftoff-only", "--disable-gpu"]


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        path = headless_shell() or chromium()
        yield playwright.chromium.launch(executable_path=path, args=SHORT_LIVED)


@pytest.fixture(scope="session")
def address(site):
    with serving(site.parent.parent) as host:
        yield f"{host}some/path/"


USUAL = {**PHONE, "service_workers": "block", "reduced_motion": "reduce"}


@pytest.fixture(scope="session")
def used_devices():
    """By kind. They keep Python's snapshot, which spares the next test a cold start."""
    return defaultdict(list)


def reusable(context):
    context.new_page()  # stays blank, for `wipe`
    return context


def wipe(context, address):
    blank, *pages = context.pages
    for page in pages:
        page.close()
    context.unroute_all(behavior="ignoreErrors")
    stored = {"origin": address.removesuffix("/some/path/"), "storageTypes": "local_storage"}
    context.new_cdp_session(blank).send("Storage.clearDataForOrigin", stored)


@pytest.fixture
def visit(browser, address, used_devices):
    """Opens a page on a device with nothing stored; if `new`, not even Python's snapshot.
    A request elsewhere fails the test, and so does a console error, unless it holds `tolerate`."""
    faults = []

    def visit(path, *, before=None, tolerate=None, new=False, **device):
        if tolerate is not None and not tolerate.strip():
            raise ValueError("tolerate must name the error that is expected")
        url, device = urljoin(address, path), USUAL | device
        if new or device["service_workers"] == "allow" or not url.startswith(address):
            context = afterwards.enter_context(browser.new_context(**device))
        else:
            used = used_devices[repr(device)]
            context = used.pop() if used else reusable(browser.new_context(**device))
            afterwards.callback(used.append, context)
            afterwards.callback(wipe, context, address)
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
        page.goto(url)
        return page

    with ExitStack() as afterwards:
        yield visit
    assert faults == []
