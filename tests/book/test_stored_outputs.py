"""nbval's check in one kernel, which is quick enough for `make quick`."""

from triominos.site.notebooks.forms import to_store
from triominos.site.notebooks.pages import read_page, run_pages
from triominos.sources import notebooks


def test_the_english_pages_show_what_their_code_gives():
    pages = {path: read_page(path) for path in notebooks()}
    run_pages(pages)
    stale = [path.name for path, page in pages.items() if to_store(page) != path.read_bytes()]
    assert stale == [], "run `make refresh`"
