"""The stylesheets, and what older browsers need of them that the tested ones no longer do."""

import re

from triominos.site.runtime.app import PAGE_STYLES
from triominos.sources import FRONTEND
from triominos.widgets import assets

STYLES = assets.stylesheet(*PAGE_STYLES)


def test_every_stylesheet_is_in_the_site():
    found = sorted(path.relative_to(FRONTEND).as_posix() for path in FRONTEND.rglob("*.css"))
    assert found == sorted([*assets.BOARD_STYLES, *PAGE_STYLES])


def test_content_with_an_alternative_text_comes_after_the_same_without():
    found = re.findall(r'(?:content: ([^;]+); )?content: ([^;]+) / ""', STYLES)
    assert found
    assert all(plain == content for plain, content in found)


def test_user_select_has_its_prefix():
    assert STYLES.count(" user-select:") == STYLES.count("-webkit-user-select:") > 0


def test_colours_print_in_chrome_before_136():
    assert STYLES.count(" print-color-adjust:") == STYLES.count("-webkit-print-color-adjust:") > 0
