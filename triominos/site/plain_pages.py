"""Pages that are not part of the book's flow: things to print, and the 404 page."""

from triominos.site.app import STATIC
from triominos.site.folders import Files, folder_of, twins
from triominos.views import printables
from triominos.views.markup import Content, Html, tag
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


def _print_bar(page: str, words: Words) -> Html:
    switches = (
        tag("a.button", name, href=href, lang=code, hreflang=code)
        for code, (name, href) in twins(page, words.language).items()
    )
    return tag(
        "nav.row",
        tag("a.button", words("print.back"), href="print.html"),
        switches,
        tag("button.button.main", words("print.print"), onclick="print()"),
    )


def print_pages(root: str, app_folder: str, words: Words) -> Files:
    head = [
        tag("link", rel="stylesheet", href=f"{root}{app_folder}book.css"),
        tag("link", rel="icon", href=f"{root}favicon.svg"),
    ]
    return {
        f"{name}.html": _document(
            title,
            head,
            tag("main.root.printable", _print_bar(name, words), tag("h1", title), content),
            words,
        )
        for name, (title, content) in printables.printables(words).items()
    }


def loose_sheets(words: Words) -> Files:
    """The things to print, each in a file that needs no other."""
    sheets = (assets.stylesheet(), (STATIC / "printables.css").read_text("utf-8"))
    head = [tag("style", Html(sheet)) for sheet in sheets]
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
