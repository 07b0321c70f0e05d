"""Uses the built site as a reader does."""

from contextlib import contextmanager
from threading import Thread

from playwright.sync_api import expect

from triominos import Placement
from triominos.site.serve import Handler, open_server
from triominos.teaching.exercises.kinds.moves import Move

PHONE = {"viewport": {"width": 375, "height": 553}, "has_touch": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}, "has_touch": False}
PATIENCE = 45_000

expect.set_options(timeout=PATIENCE)


@contextmanager
def serving(folder, handler=Handler):
    with open_server(folder, 0, handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


def switch_language(page, name):
    page.locator(".book-languages summary").click()
    page.get_by_role("link", name=name, exact=True).click()


def activity(page, index=0):
    root = page.locator("[data-activity]").nth(index)
    expect(root).to_have_attribute("data-mounted", "")
    return root


def wake(page):
    """A first visit to a lesson fetches Python only once a board is touched."""
    page.locator("[data-needs-runtime][data-mounted]").first.dispatch_event("focusin")


def ready(page):
    wake(page)
    page.wait_for_selector("[data-runtime=ready]", state="attached")


_SETTLED = """([root], patience) => new Promise((done, fail) => {
    const look = () => {
        if (root.ariaBusy) return;
        watcher.disconnect();
        done(document.body.click());
    };
    const watcher = new MutationObserver(look);
    watcher.observe(root, {attributeFilter: ["aria-busy"]});
    setTimeout(() => fail(new Error("The board stayed busy.")), patience);
    look();
})"""


def settled(root):
    """Wait for the answer, and take a moment. `expect` would look only now and then."""
    root.evaluate_all(_SETTLED, PATIENCE)  # one round trip, where `evaluate` takes three


def take_a_moment(root):
    """Tests are quicker than readers. A click elsewhere keeps two taps from being a double tap."""
    root.page.evaluate("document.body.click()")


def click(control, root):
    """Click, say yes if asked whether you are sure, and wait for the answer."""
    asks = control.get_attribute("data-confirm")
    take_a_moment(root)
    control.click()
    if asks:
        take_a_moment(root)
        root.locator(".tri-dialog .tri-main").click()
    settled(root)


def follow(link):
    """Click a link to another page."""
    take_a_moment(link)
    with link.page.expect_navigation():
        link.click()


def press(root, name):
    click(root.get_by_role("button", name=name, exact=True).first, root)


def do(root, action, value=None):
    which = "" if value is None else f"[data-value='{value}']"
    click(root.locator(f"[data-do={action}]{which}").first, root)


def lay(root, tile, cell):
    take_a_moment(root)
    root.locator(f"[data-tile='{tile}']").tap()
    root.locator(f"[data-cell='{cell}']").tap()
    settled(root)


def said(root):
    return root.locator("[role=status]")


def saving_data(page):
    page.add_init_script("Object.defineProperty(navigator.connection, 'saveData', {value: true})")


def without_runtime(page):
    """The runtime stays on its way for ever."""
    page.context.route("**/_pyodide/**", lambda route: None)


def tab_to(page, target):
    """Press Tab until the target has the focus."""
    for _ in range(250):
        if target.evaluate("element => element === document.activeElement"):
            return
        page.keyboard.press("Tab")
    raise AssertionError(f"Tab never reached {target}")


def arrow_to(page, cell):
    for _ in range(120):
        if page.evaluate("document.activeElement.dataset.cell") == str(cell):
            return
        page.keyboard.press("ArrowRight")
    raise AssertionError(f"the arrow keys never reached {cell}")


def answer(root, exercise, given):
    if isinstance(exercise, Move):
        placement = Placement.parse(given)
        lay(root, placement.tile, placement.cell)
    elif given in exercise.choices():
        do(root, "choose", given)
    else:
        root.get_by_label("Points").fill(given)
        press(root, "Check")


def showing(root_html):
    """Swap the front page's board for another."""

    def swap(route):
        html = route.fetch().text()
        start = html.index('<div class="tri-root" data-activity')
        end = html.index("</noscript></div>", start) + len("</noscript></div>")
        empty = '><script type="application/json">{"states":[],"answers":[]}</script><div'
        board = root_html.replace("><div", empty, 1)
        route.fulfill(body=html[:start] + board + html[end:], content_type="text/html")

    return lambda page: page.route("**/index.html", swap)


def second_move(page):
    """On the front page the first move is prepared, and the second takes the runtime."""
    root = activity(page)
    lay(root, "4-4-5", "0,1")
    lay(root, "1-2-4", "0,-1")
    expect(said(root)).to_contain_text("20")
