"""Builds HTML and SVG. Whatever is not already `Html` is escaped, so text stays text."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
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
    return _html("", contents, "", [])


def _html(before: str, contents: Iterable[Content], after: str, offers: list[Offer]) -> Html:
    parts = [before]
    _collect(contents, parts, offers)
    parts.append(after)
    whole = Html("".join(parts))
    if offers:
        whole.offers = tuple(offers)
    return whole


def _collect(contents: Iterable[Content], parts: list[str], offers: list[Offer]) -> None:
    for content in contents:
        if isinstance(content, Html):
            parts.append(content)
            offers += content.offers
        elif isinstance(content, str):
            parts.append(escape(content, quote=False))
        elif isinstance(content, int):
            parts.append(number(content))
        elif content is not None:
            _collect(content, parts, offers)


def _kept_whole(content: Content) -> Content:
    if isinstance(content, str) and not isinstance(content, Html):
        return Html(_WHOLE.sub(r'<span class="tri-unbroken">\g<0></span>', escape(content, False)))
    return content


def _offers(attributes: Mapping[str, object]) -> list[Offer]:
    if attributes.get("disabled"):
        return []
    if action := attributes.get("data_do"):
        return [Offer(str(action), str(attributes.get("data_value", "")))]
    if tile := attributes.get("data_tile"):
        return [Offer(TILE, str(tile))]
    return [Offer(CELL, str(cell))] if (cell := attributes.get("data_cell")) else []


@cache
def _opening(selector: str) -> tuple[str, str]:
    """The element's name, and its start tag as far as its classes."""
    name, *classes = selector.split(".")
    listed = " ".join(f"tri-{each}" for each in classes if each)
    return name, f'<{name} class="{listed}"' if listed else f"<{name}"


@lru_cache(maxsize=1024)
def _attribute(key: str, text: str | None) -> str:
    name = key.replace("_", "-")
    return f" {name}" if text is None else f' {name}="{escape(text)}"'


def tag(selector: str, /, *contents: Content, **attributes: object) -> Html:
    """`tag("p.note", "Hi", data_say=True)` is `<p class="tri-note" data-say>Hi</p>`."""
    name, opening = _opening(selector)
    for key, value in attributes.items():
        if value is not None and value is not False:
            opening += _attribute(key, None if value is True else str(value))
    if name in _VOID:
        return Html(f"{opening}>")
    if name in _SENTENCES:
        contents = tuple(map(_kept_whole, contents))
    offers = _offers(attributes) if name in ("button", "g") else []
    return _html(f"{opening}>", contents, f"</{name}>", offers)
