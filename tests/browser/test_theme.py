"""What the build changes in the theme's own scripts."""

from playwright.sync_api import expect

DENIED = """for (const name of ["localStorage", "sessionStorage"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


def test_dark_mode_works_when_storage_is_denied(visit):
    page = visit("search.html", before=lambda page: page.add_init_script(DENIED))
    for mode in ("dark", "light"):
        page.locator(".theme-switch-button").click()
        expect(page.locator("html")).to_have_attribute("data-theme", mode)
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-mode", "auto")
