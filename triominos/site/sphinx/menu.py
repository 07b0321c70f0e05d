"""The menu, and each page's neighbours in it, from the table of contents."""

from itertools import pairwise
from typing import Any, NamedTuple

from sphinx.application import Sphinx
from sphinx.environment import BuildEnvironment


class Part(NamedTuple):
    caption: str | None  # a part with a caption is folded
    pages: list[str]


def _parts(env: BuildEnvironment, page: str) -> list[Part]:
    below = env.config.external_site_map[page].subtrees
    return [Part(tree.caption, tree.files()) for tree in below]


def _titles(env: BuildEnvironment) -> dict[str, str]:
    return {page: title.astext() for page, title in sorted(env.titles.items())}


def add_menu(app: Sphinx, name: str, _template: str, context: dict[str, Any], _: object) -> None:
    menu = _parts(app.env, app.config.root_doc)
    order = [page for part in menu for page in part.pages]
    parents = {sub: page for page in order for part in _parts(app.env, page) for sub in part.pages}
    # A page outside the menu leads back to the one that it belongs to.
    before = {page: earlier for earlier, page in pairwise(order)} | parents
    context.update(
        menu=menu,
        titles=_titles(app.env),
        menu_entry=parents.get(name, name),
        page_before=before.get(name),
        page_after=dict(pairwise(order)).get(name),
    )


def outdated(_app: Sphinx, env: BuildEnvironment) -> list[str]:
    """Every page shows the menu, so all are written again when a title or the order changes."""
    shown = repr((_titles(env), env.config.external_site_map.as_json()))
    memory = env.metadata[env.config.root_doc]
    changed, memory["menu"] = memory.get("menu") != shown, shown
    return sorted(env.found_docs) if changed else []
