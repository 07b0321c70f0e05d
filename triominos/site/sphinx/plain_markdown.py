"""Turns the notebooks' Markdown, which JupyterLab can show, into the MyST that the site needs.

docs/writing-a-page.md lists the forms.
"""

import json
import re
from collections.abc import Callable

from docutils import nodes
from sphinx.application import Sphinx

from triominos.engine.rules import GOLIATH
from triominos.site.notebooks.pages import LABEL
from triominos.views.rules.assumptions import assuming
from triominos.views.rules.numbered import NUMBERS, anchor
from triominos.words import Words

GLOSSARY = "glossary"
CITES = "book-cites-"

FACT = re.compile(r'<data value="([\w-]+)\.(\w+)">(\d+)</data>')
ASSUMING = re.compile(r'<span data-assumes="([\w ]+)">(.*?)</span>')
# JupyterLab can scroll to a cell by its id, which `refresh` takes from the cell's label.
LINK_TO_LABEL = re.compile(r"\]\(([\w-]+)\.ipynb#cell-id=([\w-]+)\)")

_CODE = re.compile(r"(```.*?```|`[^`]*`)", re.DOTALL)
_DEFINITION = re.compile(
    rf"^(?P<label>{LABEL.pattern})?\*\*(?P<names>.+)\*\*\\\n(?P<meaning>.+)$", re.MULTILINE
)


def _assuming(text: str, names: list[str]) -> str:
    return f"[{text}]{{{' '.join(f'.tri-{name}' for name in assuming(names))}}}"


def _fact(fact: re.Match[str]) -> str:
    """A number that is said to be another sheet's is true whatever our rules are."""
    sheet, name, number = fact.groups()
    return _assuming(number, [name]) if sheet == GOLIATH.name else number


_REWRITES: list[tuple[str | re.Pattern[str], str | Callable[[re.Match[str]], str]]] = [
    (rf"(?m)^- {LABEL.pattern}", r"- (\1)=\n  "),
    (rf"(?m)^{LABEL.pattern}$", r"(\1)="),
    (LINK_TO_LABEL, r"](\1.html#\2){.external}"),
    (FACT, _fact),
    (ASSUMING, lambda passage: _assuming(passage[2], passage[1].split())),
    (r"<mark>(.*?)</mark>", r"[\1]{.book-label}"),
    (r'<mark data-rule="(\w+)">(.*?)</mark>', rf"[\2]{{.book-label .{CITES}\1}}"),
    (r"(?<![\w-])\d-\d-\d(?![\w-])", r"[\g<0>]{.tri-unbroken}"),
]


def _glossary_entry(definition: re.Match[str]) -> str:
    """The label goes with the meaning, so that entries are sorted by their names."""
    meaning = definition.expand(r"  \g<label>\g<meaning>")
    return "\n".join([*definition["names"].split(" · "), meaning])


def _with_definitions(text: str, page: str) -> str:
    first = _DEFINITION.search(text)
    if page != GLOSSARY or not first:
        return _DEFINITION.sub(r"\g<label>\g<names>\n: \g<meaning>", text)
    entries = _DEFINITION.sub(_glossary_entry, text[first.start() :])
    return f"{text[: first.start()]}:::{{glossary}}\n:sorted:\n\n{entries}\n:::"


def as_myst(text: str, page: str) -> str:
    pieces = _CODE.split(text)
    for pattern, myst in _REWRITES:
        pieces[::2] = [re.sub(pattern, myst, prose) for prose in pieces[::2]]
    return _with_definitions("".join(pieces).replace(f"]({page}.html#", "](#"), page)


def rewrite(_app: Sphinx, name: str, source: list[str]) -> None:
    notebook = json.loads(source[0])
    for cell in notebook["cells"]:
        if cell["cell_type"] == "markdown":
            cell["source"] = as_myst("".join(cell["source"]), name)
    source[0] = json.dumps(notebook)


def describe_plots(app: Sphinx, page: nodes.document) -> None:
    """A screen reader would read out a plot's file name."""
    for image in page.findall(nodes.image):
        image.setdefault("alt", Words(app.config.language)("chart.plotted"))


def cite_rules(app: Sphinx, page: nodes.document) -> None:
    """After an answer's label comes a link to its numbered rule."""
    words = Words(app.config.language)
    for label in list(page.findall(nodes.inline)):
        for topic in (each.removeprefix(CITES) for each in label["classes"] if CITES in each):
            text, address = (
                words("rules_page.see", number=NUMBERS[topic]),
                f"rules.html#{anchor(topic)}",
            )
            link = nodes.reference("", text, refuri=address, classes=["book-cited"])
            label.parent.extend([nodes.Text(" "), link])
