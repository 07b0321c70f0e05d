"""Builds HTML and SVG. Whatever is not already `Html` is escaped, so text stays text."""

import re
from collections.abc import Iterable
from html import escape
from typing import Union

from triominos.words import number


class Html(str):
    __slots__ = ()


Content = Union[str, int, None, Iterable["Content"]]  # noqa: UP007 (recursive alias)

_VOID = {"input", "br", "meta", "link"}
_SENTENCES = {"p", "dd", "td", "strong"}
# A tile's name, a named term of a sum or its total is misread if a line ends inside it.
_WHOLE = re.compile(r"\b\d-\d-\d\b\*?|[+−] \d+ \([^()]{1,24}\)|= −?\d+")


def join(*contents: Content) -> Html:
    return Html("".join(map(_text, contents)))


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
    return Html(f"<{opening}>" if name in _VOID else f"<{opening}>{join(*contents)}</{name}>")
