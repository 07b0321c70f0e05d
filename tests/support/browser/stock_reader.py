"""A reader in a stock browser, which Playwright cannot drive.

It finds and uses an element in one command, because a view may be replaced between two.
"""

from abc import ABC, abstractmethod

from selenium.common import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

_SETTLED = """const found = [...document.querySelectorAll(arguments[0])];
    if (!found.length || document.querySelector("[aria-busy]")) return null;"""

# The click elsewhere keeps two quick taps from being a double tap.
_AIM = """document.body.click();
    found[0].scrollIntoView({block: "center", behavior: "instant"});
    const {x, y, width, height} = found[0].getBoundingClientRect();
    return [x + width / 2, y + height / 2].map(Math.round)"""


class StockReader(ABC):
    def __init__(self, driver):
        self.driver = driver

    @abstractmethod
    def run(self, script, *arguments): ...

    @abstractmethod
    def go(self, address): ...

    @abstractmethod
    def tap(self, x, y):
        """By place, as a driver's own click cannot find the middle of an SVG group."""

    @abstractmethod
    def press(self, keys): ...

    def until(self, condition, what):
        waiting = WebDriverWait(self.driver, 90, 0.1, [StaleElementReferenceException])
        return waiting.until(lambda _: condition(), what)

    def once_there(self, selector, script="return true", *arguments):
        """The first answer of a script about what is `found`, while no board is busy."""
        what = " ".join([selector, *arguments])
        return self.until(lambda: self.run(_SETTLED + script, selector, *arguments), what)

    def open(self, address):
        self.go(address)
        self.once_there("[data-mounted]")

    def click(self, *selectors):
        for selector in selectors:
            self.tap(*self.once_there(selector, _AIM))

    def type(self, selector, text):
        self.click(selector)
        self.press(text)

    def text(self, selector):
        return self.once_there(selector, "return [found[0].textContent]")[0]

    def sees(self, selector, text):
        has_text = "return found.some((element) => element.textContent.includes(arguments[1]))"
        return self.once_there(selector, has_text, text)
