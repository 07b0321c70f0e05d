"""The snapshot of Python's memory, from which later pages resume."""

from tests.support.browser.reader import ready

_KEPT = """async (book) => {
    const cache = await caches.open(`triominos-snapshot:${new URL(book).pathname}`);
    return (await cache.keys()).map(({url}) => url).sort();
}"""
PARTS = 3


def keep_a_snapshot(page, address):
    """The addresses of all that the book at this address then keeps, the snapshot's first."""
    ready(page)
    for _ in range(200):
        if len(kept := page.evaluate(_KEPT, address)) >= PARTS:
            return kept
        page.wait_for_timeout(200)
    raise AssertionError(f"only {kept} was kept")
