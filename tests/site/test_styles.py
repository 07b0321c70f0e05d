"""What older Safaris need, and the WebKit that the tests drive no longer does."""

import re

from triominos.site.app import STATIC
from triominos.widgets import assets

STYLES = assets.stylesheet() + "".join(path.read_text("utf-8") for path in STATIC.glob("*.css"))


def test_content_with_an_alternative_text_comes_after_the_same_without():
    found = re.findall(r'(?:content: ([^;]+); )?content: ([^;]+) / ""', STYLES)
    assert found
    assert all(plain == content for plain, content in found)


def test_user_select_has_its_prefix():
    assert STYLES.count(" user-select:") == STYLES.count("-webkit-user-select:") > 0
