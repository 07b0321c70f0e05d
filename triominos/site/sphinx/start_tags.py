"""Finds elements in HTML that has to stay as it is written, which a tree would not."""

from html.parser import HTMLParser
from typing import NamedTuple


class StartTag(NamedTuple):
    written: str
    name: str
    attributes: dict[str, str]


class _Collector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.tags: dict[str, StartTag] = {}

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        written = self.get_starttag_text() or ""
        self.tags[written] = StartTag(written, tag, {name: value or "" for name, value in attrs})


def start_tags(html: str) -> list[StartTag]:
    """Each different one, once."""
    collector = _Collector()
    collector.feed(html)
    return list(collector.tags.values())
