"""The snapshot of Python's memory, from which later pages resume."""

from tests.support.browser.reader import ready

_KEPT = """async () => {
    const name = (await caches.keys()).find((each) => each.startsWith("triominos-snapshot:"));
    return name ? (await (await caches.open(name)).keys()).map(({url}) => url).sort() : [];
}"""
PARTS = 3


def keep_a_snapshot(page):
    """The addresses of all that is then kept, the snapshot's first."""
    ready(page)
    assert any(len(page.evaluate(_KEPT)) >= PARTS or page.wait_for_timeout(200) for _ in range(200))
    return page.evaluate(_KEPT)
