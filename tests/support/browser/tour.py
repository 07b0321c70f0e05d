"""Goes past every page, and uses what is on it."""

from tests.support.browser.reader import activity, settled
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


def every_page(page, address, language):
    """Each page's name and activities, once it is open. One device, so Python starts once."""
    for name in NAMES:
        page.goto(f"{address}{folder_of(language)}{name}.html")
        yield name, [activity(page, n) for n in range(page.locator("[data-activity]").count())]
