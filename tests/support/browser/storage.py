"""Ways in which a device's storage goes wrong."""

DENIED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); }
});"""

FILL_UP = """() => {
    for (let size = 2 ** 22, n = 0; size >= 1; ) {
        try { localStorage.setItem(n++, "x".repeat(size)); } catch { size /= 2; }
    }
}"""

REFUSE_WRITES = """() => {
    Storage.prototype.setItem = () => { throw new DOMException("Full", "QuotaExceededError"); };
}"""


def deny(page):
    page.add_init_script(DENIED)


def store(page, name, text):
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [f"triominos:{name}", text])


def stored(page, name):
    return page.evaluate("key => localStorage.getItem(key)", f"triominos:{name}")


def set_aside(page):
    found = page.evaluate("Object.entries(localStorage)")
    return [text for key, text in found if ":damaged:" in key]
