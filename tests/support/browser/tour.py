"""Goes past every page, and uses what is on it."""

from tests.support.browser.reader import activity, saving_data, settled
from tests.support.browser.snapshot import keep_a_snapshot
from triominos.site.folders import folder_of
from triominos.sources import notebooks
from triominos.views.rules.printables import printables
from triominos.words import Words

NAMES = [page.stem for page in notebooks()] + [*printables(Words()), "search", "licences"]
# Enough to get every kind of activity past its first view, twice over.
FIRST_CONTROL = (
    "[data-do=add], [data-do=choose], [data-do=starter], [data-do=value], [data-do=number], "
    "[data-do=hint], [data-do=step].tri-main, [data-do=case], button[type=submit]"
)
# A channel has all that a page uses of its worker: `postMessage` and `onmessage`.
_LEND_PYTHON = """() => {
    const script = new URL("worker.js", document.querySelector("script[src$='/page.js']").src);
    const worker = new Worker(script, {type: "module", name: document.documentElement.lang});
    const channel = new BroadcastChannel("python");
    channel.onmessage = ({data}) => worker.postMessage(data);
    worker.onmessage = ({data}) => channel.postMessage(data);
}"""
_BORROW_PYTHON = "window.earlyWorker = new BroadcastChannel('python')"


def use(root):
    for box in root.locator("textarea:visible").all():
        box.fill("3")
    if root.locator(".tri-pick:enabled").count() and root.locator(".tri-slot").count():
        root.locator(".tri-pick:enabled").first.dispatch_event("click", {"detail": 1})
    for selector in (".tri-slot.tri-target", FIRST_CONTROL, ".tri-slot"):
        if (found := root.locator(selector).locator("visible=true")).count():
            found.first.dispatch_event("click")
            return settled(root)
    return None


def _share_one_python(page, address, edition):
    """Starting Python costs more than a page. The shared one resumes, so it too has no files."""
    other = page.context.new_page()
    other.goto(f"{edition}index.html")
    keep_a_snapshot(other, address)
    other.goto(f"{edition}glossary.html")
    other.evaluate(_LEND_PYTHON)
    saving_data(page)  # so that no page starts a worker before it is asked to
    page.add_init_script(_BORROW_PYTHON)
    page.bring_to_front()


def every_page(page, address, language):
    """Each page's name and activities, once it is open."""
    edition = address + folder_of(language)
    _share_one_python(page, address, edition)
    for name in NAMES:
        page.goto(f"{edition}{name}.html")
        yield name, [activity(page, n) for n in range(page.locator("[data-activity]").count())]
