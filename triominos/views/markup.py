"""Builds HTML and SVG. Whatever is not already `Html` is escaped, so text stays text."""

import re
from collections.abc import Iterable, Mapping
from html import escape
from typing import NamedTuple, Union

from triominos.words import number

# A tile to pick up and a place to lay it are offers too, under these names.
TILE, CELL = "data-tile", "data-cell"


class Offer(NamedTuple):
    """Something that can be tapped."""

    action: str
    value: str


class Html(str):
    """Markup that knows what can be tapped in it."""

    offers: tuple[Offer, ...] = ()


Content = Union[str, int, None, Iterable["Content"]]  # noqa: UP007 (recursive alias)

_VOID = {"input", "br", "meta", "link"}
_SENTENCES = {"p", "dd", "td", "strong"}
# A tile's name, a named term of a sum or its total is misread if a line ends inside it.
_WHOLE = re.compile(r"\b\d-\d-\d\b\*?|[+−] \d+ \([^()]{1,24}\)|= −?\d+")


def join(*contents: Content) -> Html:
    parts = [_text(content) for content in contents]
    whole = Html("".join(parts))
    for part in parts:
        if isinstance(part, Html) and part.offers:
            whole.offers += part.offers
    return whole


def _text(content: Content) -> str:
    if isinstance(content, Html):
        return content
    if isinstance(content, str):
        return escape(content, quote=False)
    if isinstance(content, int):
        return number(content)
    return "" if content is None else join(*content)


def _kept_whole(content: Content) -> Content:
    if isinstance(content, str) and not isinstance(content, Html):
        return Html(_WHOLE.sub(r'<span class="tri-unbroken">\g<0></span>', _text(content)))
    return content


def _offer(name: str, attributes: Mapping[str, object]) -> tuple[Offer, ...]:
    if name not in ("button", "g") or attributes.get("disabled"):
        return ()
    if action := attributes.get("data_do"):
        return (Offer(str(action), str(attributes.get("data_value", ""))),)
    if tile := attributes.get("data_tile"):
        return (Offer(TILE, str(tile)),)
    return (Offer(CELL, str(cell)),) if (cell := attributes.get("data_cell")) else ()


def tag(selector: str, /, *contents: Content, **attributes: object) -> Html:
    """`tag("p.note", "Hi", data_say=True)` is `<p class="tri-note" data-say>Hi</p>`."""
    name, *classes = selector.split(".")
    if name in _SENTENCES:
        contents = tuple(map(_kept_whole, contents))
    opening = name
    if any(classes):
        opening += ' class="{}"'.format(" ".join(f"tri-{c}" for c in classes if c))
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += " " + key.replace("_", "-")
            opening += "" if value is True else f'="{escape(str(value))}"'
    inside = join(*contents)
    element = Html(f"<{opening}>" if name in _VOID else f"<{opening}>{inside}</{name}>")
    element.offers = _offer(name, attributes) + inside.offers
    return element
