from statistics import median

# From the click to the new view being in the page and laid out.
_CLICK = """async (selectors) => {
    const root = document.querySelector("[data-activity]");
    // Without a click count, so that quick ones are not taken for a double tap.
    const tap = () => new MouseEvent("click", {bubbles: true});
    const click = (selector) => root.querySelector(selector).dispatchEvent(tap());
    selectors.slice(0, -1).forEach(click);
    const watched = {childList: true, subtree: true};
    const changed = new Promise((done) =>
        new MutationObserver(done).observe(root.querySelector(".tri-view"), watched));
    const began = performance.now();
    click(selectors.at(-1));
    await changed;
    root.getBoundingClientRect();
    return performance.now() - began;
}"""


def answer_time(page, *selectors):
    """Click each in turn, and time the answer to the last."""
    return page.evaluate(_CLICK, selectors)


def report(what, times):
    print(f"{what}: median {median(times):.0f} ms, worst {max(times):.0f} ms of {len(times)}")
