"""The public names with their docstrings, as a page."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from triominos.activities.learn.pictures import Still
from triominos.views.markup import Content, Html, tag
from triominos.words import DEFAULT_LANGUAGE


class Documented(NamedTuple):
    signature: str
    docstring: str
    members: tuple["Documented", ...] = ()


@dataclass
class Reference(Still):
    assumes: ClassVar[tuple[str, ...]] = ()

    names: list[Documented]

    def view(self) -> Content:
        return tag("div.reference", _definitions(self.names), lang=DEFAULT_LANGUAGE)


def _definitions(names: list[Documented]) -> Html:
    return tag(
        "dl",
        (
            (
                tag("dt", tag("code", signature, translate="no")),
                tag("dd", _paragraphs(docstring), _definitions([*members]) if members else None),
            )
            for signature, docstring, members in names
        ),
    )


def _paragraphs(docstring: str) -> Iterator[Html]:
    """Every other piece lies between backticks."""
    for paragraph in docstring.split("\n\n"):
        pieces = enumerate(" ".join(paragraph.split()).split("`"))
        yield tag("p", (tag("code", piece) if n % 2 else piece for n, piece in pieces))
