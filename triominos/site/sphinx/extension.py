"""The Sphinx extension: gives each page its boards' first answers and its own words."""

import json
import re
from html import escape
from textwrap import shorten
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from triominos.documents.formats import compact
from triominos.site.folders import twins, way_to_top
from triominos.site.sphinx.prepare import prepare
from triominos.site.sphinx.start_tags import start_tags
from triominos.site.theme import fonts
from triominos.site.theme.alternates import alternate_tags
from triominos.site.theme.preview import preview_tags
from triominos.sources import PACKAGE
from triominos.words import Words, languages

# Sphinx always links these. No page uses them, and MathJax would call another host.
_UNUSED = "mathjax|doctools|translations|sphinx_highlight|basic|mystnb"
_FOR_CODE = "copybutton|clipboard|pygments|documentation_options"


def _configure(app: Sphinx, config: Config) -> None:
    config.templates_path = [str(PACKAGE / "site" / "theme")]


def _report(app: Sphinx, name: str, *_page: object) -> None:
    print(f"  [{app.config.language}] {name}", flush=True)


def _answers_script(activity: str) -> str:
    answers = compact(prepare(json.loads(activity)["spec"]))
    safe = answers.replace("</", "<\\/").replace("<!--", "\\u003c!--")
    return f'<script type="application/json">{safe}</script>'


def _filled(body: str, words: Words) -> str:
    """With each board's first answers, and the links to headings in the page's language."""
    for written, _, attributes in start_tags(body):
        if "data-activity" in attributes:
            body = body.replace(written, written + _answers_script(attributes["data-activity"]))
        elif attributes.get("class") == "headerlink":
            title = escape(words("site.heading_link"))
            body = body.replace(written, written.replace(attributes["title"], title))
    return body


def _fill_page(
    app: Sphinx, name: str, _template: str, context: dict[str, Any], doctree: nodes.document | None
) -> None:
    language = app.config.language
    words = Words(language)
    root = way_to_top(language)
    paragraph = doctree and next(doctree.findall(nodes.paragraph), None)
    description = paragraph.astext() if paragraph else words("site.description")
    description = shorten(description, 200, placeholder="…")
    title = app.env.titles[name].astext() if doctree else words("search.title")
    context.update(
        preview=preview_tags(title, description, app.config.triominos_url or root),
        body=_filled(context.get("body", ""), words),
        words=words,
        site_root=root,
        app_folder=root + app.config.triominos_app,
        description=description,
        twins=twins(name, language),
        offers={code: Words(code)("site.offer") for code in languages()},
        alternates=alternate_tags(name, app.config.triominos_url or root),
        fonts=fonts.PRELOADED,
    )


def _drop_unused(
    _app: Sphinx,
    _name: str,
    _template: str,
    context: dict[str, Any],
    doctree: nodes.document | None,
) -> None:
    has_code = doctree is not None and any(doctree.findall(nodes.literal_block))
    unused = re.compile(_UNUSED if has_code else f"{_UNUSED}|{_FOR_CODE}", re.IGNORECASE)
    for kind in ("script_files", "css_files"):
        context[kind][:] = [
            file
            for file in context[kind]
            if not unused.search(f"{file.filename}{file.attributes.get('body', '')}")
        ]


def setup(app: Sphinx) -> dict[str, Any]:
    app.setup_extension("triominos.site.sphinx.search")
    app.add_config_value("triominos_app", "", "html")
    app.add_config_value("triominos_url", "", "html")
    app.add_config_value("triominos_package", "", "env")  # a change prepares every page again
    app.connect("config-inited", _configure, priority=100)
    app.connect("html-page-context", _report, priority=50)
    app.connect("html-page-context", _fill_page, priority=100)
    app.connect("html-page-context", _drop_unused, priority=900)
    return {"parallel_read_safe": True}
