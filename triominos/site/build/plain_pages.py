"""Pages that are not part of the book's flow: things to print, the licences and the 404 page."""

from triominos.site.build.licences import licences
from triominos.site.folders import Files, folder_of, twins, way_to_top
from triominos.site.theme.alternates import alternate_tags
from triominos.site.theme.preview import preview_tags
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import printables
from triominos.widgets import assets
from triominos.words import DEFAULT_LANGUAGE, Words, languages

# A 404 page is served at any depth, so it has to look for the top of the site.
_FIND_HOME = """
for (let folder = new URL(".", location); ; folder = new URL("..", folder)) {
  const found = await fetch(new URL("service-worker.js", folder), { method: "HEAD" });
  if (found.ok) for (const a of document.links) a.href = new URL(a.getAttribute("href"), folder);
  if (found.ok || folder.pathname === "/") break;
}
"""


def _document(title: str, head: Content, body: Content, words: Words) -> bytes:
    top = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", name="description", content=f"{title}. {words('site.description')}"),
        tag("title", f"{title} — Triominos"),
        head,
    )
    return f"<!DOCTYPE html>\n{tag('html', top, tag('body', body), lang=words.language)}".encode()


def _bar(page: str, back: str, words: Words, *buttons: Html) -> Html:
    switches = (
        tag("a.button", name, href=href, lang=code, hreflang=code)
        for code, (name, href) in twins(page, words.language).items()
    )
    return tag("nav.row", tag("a.button", words("print.back"), href=back), switches, buttons)


def plain_pages(app_folder: str, url: str, words: Words) -> Files:
    root = way_to_top(words.language)

    def page(name: str, title: str, bar: Html, content: Content) -> bytes:
        head = [
            tag("link", rel="stylesheet", href=f"{root}{app_folder}book.css"),
            tag("link", rel="icon", href=f"{root}favicon.svg"),
            preview_tags(title, words("site.description"), url or root),
            alternate_tags(name, url or root),
        ]
        body = tag("main.root.printable", bar, tag("h1", title), content)
        return _document(title, head, body, words)

    to_print = tag("button.button.main", words("print.print"), onclick="print()")
    pages = {
        f"{name}.html": page(name, title, _bar(name, "print.html", words, to_print), content)
        for name, (title, content) in printables.printables(words).items()
    }
    bar = _bar("licences", "index.html", words)
    return pages | {
        "licences.html": page("licences", words("licences.title"), bar, licences(words))
    }


def loose_sheets(words: Words) -> Files:
    """The things to print, each in a file that needs no other."""
    head = tag("style", Html(assets.stylesheet("page/printables.css")))
    return {
        f"{name}.html": _document(
            title, head, tag("main.root.printable", tag("h1", title), content), words
        )
        for name, (title, content) in printables.printables(words).items()
    }


def not_found_page() -> bytes:
    def apology(words: Words) -> Html:
        home = tag("a", words("site.home"), href=f"{folder_of(words.language)}index.html")
        return tag("p", words("site.not_found"), " ", home, lang=words.language)

    style = (
        "font: 1.1rem/1.5 system-ui, sans-serif; max-width: 30rem; margin: 15vh auto; padding: 1rem"
    )
    body = tag(
        "main", tag("h1", "404"), (apology(Words(each)) for each in languages()), style=style
    )
    head = tag("link", rel="icon", href="data:,"), tag("script", Html(_FIND_HOME), type="module")
    return _document("404", head, body, Words(DEFAULT_LANGUAGE))
