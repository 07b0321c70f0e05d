"""A reader in a stock browser, which Playwright cannot drive.

No element is held from one command to the next, because a view may be replaced in between.
"""

import time
from abc import ABC, abstractmethod

_PATIENCE = 90  # seconds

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

    def once_there(self, selector, script="return true", *arguments):
        """The first answer of a script about what is `found`, while no board is busy."""
        deadline = time.monotonic() + _PATIENCE
        while not (answer := self.run(_SETTLED + script, selector, *arguments)):
            assert time.monotonic() < deadline, f"never saw {selector} {' '.join(arguments)}"
            time.sleep(0.1)
        return answer

    def open(self, address):
        self.go(address)
        self.once_there("[data-mounted]")

    def click(self, *selectors):
        for selector in selectors:
            self.tap(*self.once_there(selector, _AIM))

    def type(self, selector, text):
        self.click(selector)
        self.press(text)

    def sees(self, selector, text):
        has_text = "return found.some((element) => element.textContent.includes(arguments[1]))"
        return self.once_there(selector, has_text, text)
