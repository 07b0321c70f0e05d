"""Gives each page's template its words, and its boards' first answers."""

import json
import re
from html import escape, unescape
from textwrap import shorten
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.config import Config

from triominos.documents.formats import compact
from triominos.site.folders import twins, way_to_top
from triominos.site.runtime import fonts
from triominos.site.sphinx.prepare import prepare
from triominos.site.theme.alternates import alternate_tags
from triominos.site.theme.preview import preview_tags
from triominos.sources import PACKAGE
from triominos.words import Words, languages

# Sphinx always links these. No page uses them, and MathJax would call another host.
_UNUSED = "mathjax|doctools|translations|sphinx_highlight|basic|mystnb|documentation_options"
_FOR_CODE = "pygments"
_ACTIVITY = re.compile(r'<div [^>]*\bdata-activity="([^"]*)"[^>]*>')
_HEADING_LINK = re.compile(r'(<a class="headerlink" href="[^"]*" title=")[^"]*')


def use_templates(app: Sphinx, config: Config) -> None:
    config.templates_path = [str(PACKAGE / "site" / "theme")]


def report(app: Sphinx, name: str, *_page: object) -> None:
    print(f"  [{app.config.language}] {name}", flush=True)


def _answers_script(activity: str) -> str:
    answers = compact(prepare(json.loads(activity)["spec"]))
    safe = answers.replace("</", "<\\/").replace("<!--", "\\u003c!--")
    return f'<script type="application/json">{safe}</script>'


def _filled(body: str, words: Words) -> str:
    """With each board's first answers, and the links to headings in the page's language."""
    title = escape(words("site.heading_link"))
    body = _HEADING_LINK.sub(lambda link: link[1] + title, body)
    return _ACTIVITY.sub(lambda root: root[0] + _answers_script(unescape(root[1])), body)


def fill_page(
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


def drop_unused(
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
