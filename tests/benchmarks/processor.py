"""Slows a whole browser down. Its own setting for that misses workers, and so Python."""

import os
import signal
import time
from contextlib import contextmanager
from threading import Event, Thread

SLICE = 0.002


@contextmanager
def slowed(page, times):
    """Stops all of the browser's processes for all but one part in `times`."""
    found = page.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    group, done = os.getpgid(found["processInfo"][0]["id"]), Event()
    assert group != os.getpgid(0)

    def stutter():
        while times > 1 and not done.is_set():
            began = time.perf_counter()
            time.sleep(SLICE)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((time.perf_counter() - began) * (times - 1))
            os.killpg(group, signal.SIGCONT)

    thread = Thread(target=stutter)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join()
