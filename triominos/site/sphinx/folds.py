"""Folds each third-level heading that asks a question, so that a page reads as its questions."""

from html import escape
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx


def _html(text: str) -> nodes.raw:
    return nodes.raw("", text, format="html")


def _questions(page: nodes.document) -> list[nodes.section]:
    def within(parents: list[Any]) -> list[nodes.section]:
        return [child for each in parents for child in each if isinstance(child, nodes.section)]

    third_level = within(within(within([page])))
    return [section for section in third_level if section[0].astext().endswith("?")]


def fold_questions(_app: Sphinx, page: nodes.document, _name: str) -> None:
    for section in _questions(page):
        label = escape(section["ids"][0])
        section.insert(0, _html(f'<details class="book-fold" data-label="{label}"><summary>'))
        section.insert(2, _html("</summary>"))
        section.append(_html("</details>"))
