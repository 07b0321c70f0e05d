"""Drives WebKitGTK, which shares its engine with Safari. Playwright's own build is a download."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import StaleElementReferenceException
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.browsers import need, webkit, xvfb

# Under automation the browser has no download folder, so the file is caught on its way there.
_CATCH_DOWNLOAD = """HTMLAnchorElement.prototype.click = async function () {
    document.body.dataset.downloaded = await (await fetch(this.href)).text();
}"""

# The click elsewhere keeps two quick taps from being a double tap.
_AIM = """document.body.click();
    arguments[0].scrollIntoView({block: "center", behavior: "instant"});
    const {x, y, width, height} = arguments[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round)"""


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
        service = webdriver.WebKitGTKService(need(webkit), env=os.environ | folders | setting)
        with webdriver.WebKitGTK(service=service) as driver:
            driver.set_window_size(375, 700)
            yield Reader(driver)


class Reader:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return waiting.until(lambda _: condition(), what)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        return self.until(lambda: not self.all("[aria-busy]") and self.all(selector), selector)[0]

    def open(self, address):
        self.driver.get(address)
        self.find("[data-mounted]")

    def reload(self):
        self.driver.refresh()
        self.find("[data-mounted]")

    def click(self, *selectors):
        for selector in selectors:
            x, y = self.driver.execute_script(_AIM, self.find(selector))
            # By its place, as WebDriver's own click cannot find the middle of an SVG group.
            actions = ActionBuilder(self.driver, duration=0)
            actions.pointer_action.move_to_location(x, y).click()
            actions.perform()

    def sees(self, selector, text):
        def texts():
            return [element.get_property("textContent") for element in self.all(selector)]

        return self.until(lambda: any(text in found for found in texts()), f"{text} in {selector}")

    def download(self, selector):
        self.driver.execute_script(_CATCH_DOWNLOAD)
        self.click(selector)
        return self.find("[data-downloaded]").get_attribute("data-downloaded")
