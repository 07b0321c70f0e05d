"""Puts the book's own search in the place of Sphinx's.

It writes `search.json`: the answers, and what a language needs to match a question to them.
`frontend/search/ranking.js` makes an index of that in the browser.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from sphinx.application import Sphinx
from sphinx.builders.html import StandaloneHTMLBuilder

from triominos.site.sphinx.answers import Answer, page_answers, rule_answers
from triominos.words import Words


def _synonyms(words: Words) -> dict[str, list[str]]:
    lines = (line.split("=") for line in words("search.synonyms").strip().splitlines())
    return {word.strip(): [other.strip() for other in others.split(",")] for word, others in lines}


def search_file(answers: list[Answer], words: Words) -> bytes:
    contents = {
        "language": words.language,
        "stopWords": words("search.stop_words").split(),
        "wholeWords": words("search.whole_words").split(),
        "amountWords": words("search.amount_words").split(),
        "synonyms": _synonyms(words),
        "answers": [asdict(answer) for answer in answers],
    }
    return json.dumps(contents, ensure_ascii=False, separators=(",", ":")).encode()


def switch_off_sphinxs(app: Sphinx) -> None:
    assert isinstance(app.builder, StandaloneHTMLBuilder)
    app.builder.search = False


def search_page(app: Sphinx) -> Iterator[tuple[str, dict[str, Any], str]]:
    words = Words(app.config.language)
    answers = rule_answers(app.env.titles["rules"].astext(), words)
    for name in sorted(app.env.found_docs):
        answers += page_answers(name, app.env.get_doctree(name), words)
    Path(app.outdir, "search.json").write_bytes(search_file(answers, words))
    yield "search", {"title": words("search.title")}, "search.html"
