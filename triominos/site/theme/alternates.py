"""Tells search engines which pages there are, and which are the same page in another language."""

from collections.abc import Iterable
from xml.sax.saxutils import escape

from triominos.site.folders import folder_of
from triominos.views.markup import Html, join, tag
from triominos.words import DEFAULT_LANGUAGE, languages

SITEMAP = "sitemap.xml"


def alternate_tags(page: str, top: str) -> Html:
    """`top` leads to the top of the site. Search engines heed these only if that is a URL."""
    editions = {code: code for code in languages()} | {"x-default": DEFAULT_LANGUAGE}
    return join(
        tag("link", rel="alternate", hreflang=code, href=f"{top}{folder_of(language)}{page}.html")
        for code, language in editions.items()
    )


def sitemap(pages: Iterable[str], url: str) -> bytes:
    entries = "".join(f"<url><loc>{escape(url + page)}</loc></url>\n" for page in sorted(pages))
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    ).encode()
