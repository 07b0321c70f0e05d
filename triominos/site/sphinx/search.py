"""Puts the book's own search in the place of Sphinx's. docs/search.md explains it."""

import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from triominos.documents.formats import Json, compact
from triominos.engine.rules import GOLIATH
from triominos.site.folders import BuildError
from triominos.site.sphinx.plain_markdown import GLOSSARY
from triominos.views.rules.assumptions import SETTINGS_OF
from triominos.views.rules.numbered import numbered_rules
from triominos.words import FOLDER, Words

# A question that names one of these is about another game, whatever else it says.
OTHER_GAMES = {f"boxes#box-{name}": name for name in ("junior", "conquest", "tribalance")}


def questions(language: str) -> Json:
    """How people ask, as far as it does not depend on the pages."""
    found = tomllib.loads((FOLDER / language / "search" / "questions.toml").read_text("utf-8"))
    synonyms = (line.split("=") for line in found["synonyms"].splitlines())
    return {
        "meaningWords": found["meaning_words"].split(),
        "synonyms": {idea.strip(): others.strip().split(", ") for idea, others in synonyms},
        "unanswered": found["unanswered"].splitlines(),
        "wordings": {place: text.splitlines() for place, text in found["wordings"].items()},
    }


def _rules(words: Words) -> dict[str, Json]:
    return {
        f"rules#{rule.anchor}": {
            "title": words("search.rule", number=rule.number, title=rule.title),
            "assumes": SETTINGS_OF.get(topic, ()),
        }
        for topic, rule in numbered_rules(GOLIATH, words).items()
    }


def _title(app: Sphinx, place: str) -> str:
    page, _, label = place.partition("#")
    for section in app.env.get_doctree(page).findall(nodes.section):
        if not label or label in section["ids"]:
            return section[0].astext()
    raise BuildError(f"The {app.config.language} questions lead to {place}, which does not exist.")


def _link(place: str) -> str:
    page, mark, label = place.partition("#")
    return f"{page}.html{mark}{label}"


def _terms(glossary: nodes.document) -> Iterator[Json]:
    for entry in glossary.findall(nodes.definition_list_item):
        terms = list(entry.findall(nodes.term))
        names = [term.astext() for term in terms]
        link = _link(f"{GLOSSARY}#{terms[0]['ids'][0]}")
        yield {"link": link, "title": " · ".join(names), "names": names}


def switch_off_sphinxs(app: Sphinx) -> None:
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    app.builder.search = False


def search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    words = Words(app.config.language)
    book, rules = questions(words.language), _rules(words)
    book["answers"] = [
        {"link": _link(place), "wordings": wordings, "game": OTHER_GAMES.get(place)}
        | (rules.get(place) or {"title": _title(app, place)})
        for place, wordings in book.pop("wordings").items()
    ]
    book["terms"] = list(_terms(app.env.get_doctree(GLOSSARY)))
    Path(app.outdir, "search.json").write_text(compact(book), "utf-8")
    yield "search", {"title": words("search.title")}, "search.html"
