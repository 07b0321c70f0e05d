"""One tour for each language, which uses every page and looks at it on the way."""

import pytest
from playwright.sync_api import expect

from tests.support.browser.axe import faults
from tests.support.browser.hosts import listing
from tests.support.browser.reader import PHONE, lay, serving
from tests.support.browser.tour import every_page, use
from triominos.site.folders import folder_of
from triominos.words import DEFAULT_LANGUAGE, languages

LOOKS = {"before": [(1280, "dark"), (375, "light")], "after": [(1280, "light"), (375, "dark")]}
# A link within a sentence is as high as its line, and a place is as large as the table's zoom.
SMALL_TARGETS = """() =>
    [...document.querySelectorAll("a[href], button, summary, select, textarea, input")]
    .map((control) => control.matches("input") && control.closest("label") || control)
    .filter((control) => control.checkVisibility())
    .filter((control) => getComputedStyle(control).display !== "inline"
        || control.parentElement.closest("p, li, dd, dt, td, th, div, h1, h2, h3").innerText.trim()
            === control.innerText.trim())
    .map((control) => [control, control.getBoundingClientRect()])
    .filter(([, {width, height}]) => width > 1 && Math.min(width, height) < 43.5)
    .map(([control, {width, height}]) =>
        `${Math.round(width)}×${Math.round(height)} ${control.outerHTML.slice(0, 90)}`)"""
CUT_MENUS = """() => [...document.querySelectorAll("select")]
    .filter((menu) => menu.checkVisibility())
    .filter((menu) => {
        const width = menu.offsetWidth;
        menu.style.cssText = "position: fixed; width: auto; max-width: none";
        const needed = menu.offsetWidth;
        menu.style.cssText = "";
        return needed > width + 1;
    })
    .map((menu) => `cut off: ${[...menu.options].map((option) => option.text).join(" | ")}`)"""
SPILLED_LABELS = """() => [...document.querySelectorAll(".tri-button")]
    .filter((button) => button.scrollWidth > button.clientWidth + 1)
    .map((button) => `spills: ${button.innerText}`)"""
OFFER_UPDATE = "document.querySelector('.book-update').hidden = false"
SIDEWAYS = "document.documentElement.scrollWidth > innerWidth ? ['scrolls sideways'] : []"
OPEN_FOLDS = "document.querySelectorAll('main details').forEach((fold) => (fold.open = true))"
# As in Safari.
NO_FOCUS = "addEventListener('mousedown', (event) => event.preventDefault())"


def axe_faults(page, moment, language):
    """Widths, themes and colours are the same in every language, so English stands for all."""
    if language != DEFAULT_LANGUAGE:
        return faults(page, contrast=False) if moment == "after" else page.evaluate(SIDEWAYS)
    found = []
    for width, theme in LOOKS[moment]:
        page.set_viewport_size(PHONE["viewport"] | {"width": width})
        page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
        found += [f"{width} {theme}: {fault}" for fault in faults(page)]
    return found


def size_faults(page):
    page.evaluate(OPEN_FOLDS)
    return page.evaluate(f"[{SMALL_TARGETS}, {CUT_MENUS}, {SPILLED_LABELS}].flatMap(f => f())")


def lay_and_see_the_result(root, name):
    """Whether there was a tile to lay."""
    tiles, place = root.locator(".tri-pick:enabled"), root.locator(".tri-slot[tabindex='0']")
    if not (tiles.count() and place.count()):
        return False
    lay(root, tiles.first.get_attribute("data-tile"), place.get_attribute("data-cell"))
    result = root.locator(".tri-message:is(.tri-good, .tri-bad, [data-show], [data-say])").first
    expect(result, name).to_be_in_viewport(ratio=0.99)
    expect(root.locator(".tri-table"), name).to_be_in_viewport(ratio=0.5)
    return True


@pytest.mark.parametrize("language", languages())
def test_every_page_is_accessible_fits_a_phone_and_runs_on_what_was_packed(visit, site, language):
    asked, found, laid = [], set(), 0
    with serving(site, listing(asked)) as host:
        page = visit(f"{host}404.html", tolerate="404")
        page.add_init_script(NO_FOCUS)
        assert faults(page) == []
        for name, roots in every_page(page, host, language):
            here = axe_faults(page, "before" if roots else "after", language)
            here += page.evaluate(f"[{SMALL_TARGETS}, {CUT_MENUS}].flatMap(f => f())")
            for root in roots:
                if root.is_visible() and lay_and_see_the_result(root, name):
                    laid += 1
                else:
                    use(root)
            here += size_faults(page)
            if roots:
                for root in roots:
                    use(root)
                here += size_faults(page) + axe_faults(page, "after", language)
            found |= {f"{name}: {fault}" for fault in here}
    assert not found, "\n".join(sorted(found))
    assert laid > 10
    assert "core-library.zip.xz" in asked
    assert "python_stdlib.zip" not in asked


@pytest.mark.parametrize("language", languages())
def test_the_update_button_holds_its_label(visit, language):
    page = visit(f"{folder_of(language)}glossary.html")
    page.evaluate(OFFER_UPDATE)
    assert page.evaluate(SPILLED_LABELS) == []
