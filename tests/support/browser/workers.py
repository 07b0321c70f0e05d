"""The workers in which a device runs Python."""

import pytest

from tests.support.browser.reader import own_worker

either_worker = pytest.mark.parametrize("before", [None, own_worker], ids=["shared", "own"])

_LOCKS_REACH = """async ([kind, count]) => {
    for (let tries = 0; tries < 400; tries++) {
        if ((await navigator.locks.query())[kind].length === count) return true;
        await new Promise((done) => setTimeout(done, 50));
    }
}"""


def workers(page):
    devtools = page.context.new_cdp_session(page)
    device = devtools.send("Target.getTargetInfo")["targetInfo"]["browserContextId"]
    return [
        target
        for target in devtools.send("Target.getTargets")["targetInfos"]
        if target["url"].endswith("/worker.js") and target["browserContextId"] == device
    ]


def wait_until_connected(page):
    assert page.evaluate(_LOCKS_REACH, ["pending", 1])


def end_shared_workers(page):
    """As a phone does when it is short of memory."""
    devtools = page.context.browser.new_browser_cdp_session()
    for worker in workers(page):
        if worker["type"] == "shared_worker":
            devtools.send("Target.closeTarget", {"targetId": worker["targetId"]})
    assert page.evaluate(_LOCKS_REACH, ["held", 0])
