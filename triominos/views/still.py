"""What a notebook keeps of a view: its pictures and its words, for wherever widgets do not run.

An untrusted notebook loses its scripts, styles and SVG elements, and keeps plain HTML and images.
"""

import re
from functools import cache
from html import escape
from typing import Any
from urllib.parse import quote

from bs4 import BeautifulSoup, Tag

from triominos.boundary import Spec
from triominos.documents.formats import compact
from triominos.views.board import drawing
from triominos.views.markup import Html, tag
from triominos.words import DEFAULT_LANGUAGE, Words

# The key in an output's metadata under which the site finds the view itself.
VIEW = "triominos_view"

_SVG = re.compile(r"<svg\b(?:<svg\b.*?</svg>|.)*?</svg>", re.DOTALL)  # one may hold others
_FOR_SCRIPTS = re.compile(r' (?:data-[\w-]+|aria-[\w-]+|role|tabindex)(?:="[^"]*")?')
_CLASS = re.compile(r"tri-[\w-]+")
_CONTROLS = (
    "noscript, form, label, input, select, textarea, [hidden], .tri-unseen, .tri-steps, "
    ".tri-zoom, .tri-keys, .tri-numbers-pad, .tri-our-card, a.tri-button"
)
# These mean nothing without their icons, or without the reader's progress.
_INCOMPLETE = ".tri-legend, .tri-up-next, .tri-stage-progress"
_SIDE_BY_SIDE = ".tri-rack *, .tri-tiles *, .tri-examples *"
_KEPT = ("alt", "colspan", "rowspan", "src", "width")
_TILE_WIDTH, _SCALE, _MOST_WIDTH = 64, 0.6, 480


@cache
def _rules() -> list[tuple[set[str], str]]:
    """Each rule of the drawings' style, after the classes that it needs."""
    css = re.sub(r"/\*.*?\*/", "", drawing.stylesheet(), flags=re.DOTALL)
    return [
        (set(_CLASS.findall(selector)), re.sub(r"(?<=[:;,]) ", "", f"{selector}{{{declared}}}"))
        for selector, declared in re.findall(r"\s*([^{}]+?) { (.*?) }", css)
    ]


def _attribute(name: str, svg: str) -> str:
    found = re.match(rf'<svg[^>]* {name}="([^"]*)"', svg)
    return found[1] if found else ""


def image(svg: str, label: str = "") -> Html:
    """As an image, a drawing has to carry its own style and background."""
    opening, _, inside = _FOR_SCRIPTS.sub("", svg).partition(">")
    box, used = _attribute("viewBox", svg), set(_CLASS.findall(svg))
    width = float(box.split()[2])
    if "tri-svg" in used:
        is_tile = "tri-loose" in opening
        width = _TILE_WIDTH if is_tile else width * _SCALE
        style = "" if is_tile else "svg{background:#c6dfd0;border-radius:12px}"
        style += "".join(rule for needed, rule in _rules() if needed <= used)
        inside = re.sub(r"<style>.*?</style>", "", inside, flags=re.DOTALL)
    elif "xmlns" in opening:  # a chart
        width, style = width * 1.5, "svg{background:#fff}"
    else:  # a button's icon
        return Html()
    whole = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'class="tri-svg" viewBox="{box}"><style>{style}</style>{" ".join(inside.split())}'
    )
    text = quote(whole.replace("'", "&apos;").replace('"', "'"), safe=" '/:;,=(){}")
    source = text.replace("%3C", "<").replace("%3E", ">")
    label = escape(label) or _attribute("aria-label", svg)
    size = round(min(width, _MOST_WIDTH))
    return Html(f'<img alt="{label}" width="{size}" src="data:image/svg+xml,{source}"/>')


def _tidy(element: Tag) -> None:
    is_empty = not element.get_text(strip=True) and not element.find("img")
    if is_empty and element.name in ("div", "p", "span", "button"):
        return element.decompose()
    if element.name == "button" and not element.find("img"):
        if not element.find_parent(class_="tri-choices"):
            return element.decompose()
        element.name = "kbd"
    # Tidying goes backwards, so a neighbour may be bare text by now.
    after = element.next_sibling
    if isinstance(after, Tag) or (after and re.match(r"[\w+−✓✗]", after.text)):
        element.insert_after(" ")  # where a style kept them apart
    if element.name in ("span", "button", "a"):
        element.unwrap()
    element.attrs = {name: value for name, value in element.attrs.items() if name in _KEPT}
    return None


def still(view: str) -> str:
    """The view without its controls, and with its drawings as images."""
    images = [image(svg) for svg in _SVG.findall(view)]
    places = iter(images)
    page = BeautifulSoup(_SVG.sub(lambda _: "<img>" if next(places) else "", view), "html.parser")
    for place, number in zip(page("img"), (n for n, it in enumerate(images) if it), strict=True):
        place["src"] = str(number)
    for control in page.select(f"{_CONTROLS}, {_INCOMPLETE}"):
        control.extract()
    for element in page.select(_SIDE_BY_SIDE):
        element.name = "span" if element.name in ("div", "p", "figure") else element.name
    for element in reversed(page.find_all(True)):
        _tidy(element)
    # A line for each paragraph, row and picture keeps a notebook's differences small.
    text = re.sub(r"(</(?:p|tr|li|dd)>|<img .*?>) ?", "\\1\n", str(page))
    return re.sub(r'<img src="(\d+)"/>', lambda place: images[int(place[1])], text)


def bundle(view: str, spec: Spec | None = None) -> tuple[dict[str, Any], dict[str, Any]]:
    """An output's data and metadata. With the `spec`, nbval also guards all that is not in view."""
    html = Html(still(view))
    if spec:
        words = Words(spec["setup"].get("language", DEFAULT_LANGUAGE))
        how = tag("p", tag("em", words("code.still")))
        html = tag("div", html, how, data_activity=compact({"spec": spec}))
    return {"text/html": html}, {VIEW: view}
