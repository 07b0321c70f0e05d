from triominos.sources import PACKAGE

AXE = PACKAGE / "node_modules" / "axe-core" / "axe.min.js"


def faults(page, *, contrast=True):
    """axe's violations, and sideways scrolling."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text("utf-8"))
        page.add_init_script(path=AXE)  # spares sending it to each later page
    options = {"resultTypes": ["violations"], "rules": {"color-contrast": {"enabled": contrast}}}
    found = page.evaluate("async (options) => (await axe.run(options)).violations", options)
    named = [f"{each['id']}: {each['nodes'][0]['html'][:160]}" for each in found]
    wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
    return [*named, "scrolls sideways"] if wide else named
