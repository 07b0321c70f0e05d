"""Drives WebKitGTK, which shares its engine with Safari. Playwright's own build is a download."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.support.browser.browsers import need, webkit, xvfb
from tests.support.browser.stock_reader import StockReader

# Under automation the browser has no download folder, so the file is caught on its way there.
_CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = async function () {
    document.body.dataset.downloaded = await (await fetch(this.href)).text();
}"""


@contextmanager
def _screen():
    """It has no headless mode."""
    command = [need(xvfb), "-displayfd", "1", "-screen", "0", "800x1000x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit_reader(home):
    with _screen() as display:
        folders = {f"XDG_{kind}_HOME": str(home) for kind in ("CACHE", "DATA", "CONFIG")}
        setting = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        setting["JSC_useOMGJIT"] = "0"  # a page is gone before optimised WebAssembly would pay
        service = webdriver.WebKitGTKService(need(webkit), env=os.environ | folders | setting)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(375, 700)
            yield WebKitReader(driver)


class WebKitReader(StockReader):
    def run(self, script, *arguments):
        return self.driver.execute_script(script, *arguments)

    def go(self, address):
        self.driver.get(address)

    def tap(self, x, y):
        actions = ActionBuilder(self.driver, duration=0)
        actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def press(self, keys):
        webdriver.ActionChains(self.driver).send_keys(keys).perform()

    def reload(self):
        self.driver.refresh()
        self.once_there("[data-mounted]")

    def download(self, selector):
        self.run(_CATCH_DOWNLOAD)
        self.click(selector)
        return self.once_there("[data-downloaded]", "return found[0].dataset.downloaded")

    def upload(self, selector, path):
        def choose():
            self.once_there(selector, "return found[0]").send_keys(str(path))
            return True

        # A file can be given only to an element, so this one is held, and found again if it went.
        self.until(choose, selector)
