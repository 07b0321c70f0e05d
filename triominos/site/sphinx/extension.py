"""The Sphinx extension: every step that the book adds to a build, in order."""

from typing import Any

from sphinx.application import Sphinx

from triominos.site.sphinx import (
    code_cells,
    folds,
    layout,
    menu,
    plain_markdown,
    rule_notes,
    search,
)
from triominos.site.sphinx.labels import LabelsAsAnchors


def setup(app: Sphinx) -> dict[str, Any]:
    app.add_config_value("triominos_app", "", "html")
    app.add_config_value("triominos_url", "", "html")
    app.add_config_value("triominos_package", "", "env")  # a change prepares every page again
    app.connect("config-inited", layout.use_templates, priority=100)
    app.connect("builder-inited", search.switch_off_sphinxs)

    app.connect("source-read", plain_markdown.rewrite)
    app.add_transform(LabelsAsAnchors)
    app.connect("doctree-read", plain_markdown.describe_plots)
    app.connect("doctree-read", plain_markdown.cite_rules)
    app.connect("env-updated", menu.outdated)

    app.connect("doctree-resolved", code_cells.add_code)
    app.connect("doctree-resolved", folds.fold_questions, priority=900)
    app.connect("html-page-context", layout.report, priority=50)
    app.connect("html-page-context", layout.fill_page, priority=100)
    app.connect("html-page-context", menu.add_menu)
    app.connect("html-page-context", code_cells.offer_downloads)
    app.connect("html-page-context", layout.drop_unused, priority=900)

    app.connect("html-collect-pages", search.search_page)
    app.connect("build-finished", rule_notes.write)
    return {"parallel_read_safe": True}
