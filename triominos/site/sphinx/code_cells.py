"""Puts each cell's code in its page, highlighted and folded away."""

import ast
import re
from html import escape
from itertools import groupby
from pathlib import Path
from typing import Any

from docutils import nodes
from nbformat import NotebookNode, v4
from pygments.lexers.python import PythonLexer
from pygments.token import Token
from sphinx.application import Sphinx

from triominos.site.notebooks.pages import code_cells
from triominos.site.runtime.wheel import wheel_name
from triominos.words import Words

# The page that ends by saying how to take the book away.
TAKE_AWAY = "python"

# The classes are CodeMirror's, so code keeps its colours when the editor takes over.
_CLASSES = {
    Token.Keyword.Constant: "tok-bool",
    Token.Keyword: "tok-keyword",
    Token.Operator.Word: "tok-keyword",
    Token.String: "tok-string",
    Token.Number: "tok-number",
    Token.Comment: "tok-comment",
}
_IMPORTS_MORE = re.compile(r"^\s*(from|import) (matplotlib|numpy|pandas)\b", re.MULTILINE)
_BY_NAME = ("show", "stage", "set_language")
_MATPLOTLIBS_MARK = re.compile(r"""id=["']figure_1\b""")


def needs_jupyter(cell: NotebookNode) -> bool:
    """Whether an executed cell takes a package that the site's Python lacks."""
    shown = [output.get("data", {}) for output in cell.outputs]
    return bool(_IMPORTS_MORE.search(cell.source)) or any(
        "image/png" in data or any(_MATPLOTLIBS_MARK.search(str(form)) for form in data.values())
        for data in shown
    )


def _only_names_a_part(statement: ast.stmt) -> bool:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name), arguments)):
            return name in _BY_NAME and all(isinstance(each, ast.Constant) for each in arguments)
    return isinstance(statement, ast.ImportFrom)


def is_tool_page(cells: list[NotebookNode]) -> bool:
    """Its code has nothing to change, and a run would give a look-alike that stores nothing."""
    views = (out.get("data", {}).get("text/html", "") for cell in cells for out in cell.outputs)
    if any(re.match("<div [^>]* data-tool", view) for view in views):
        return True
    try:
        return all(_only_names_a_part(it) for cell in cells for it in ast.parse(cell.source).body)
    except SyntaxError:  # such as IPython's magics
        return False


def highlighted(code: str) -> str:
    def class_of(token: tuple[int, Any, str]) -> str | None:
        return next((name for kind, name in _CLASSES.items() if token[1] in kind), None)

    pieces = []
    for name, tokens in groupby(PythonLexer().get_tokens_unprocessed(code), class_of):
        text = escape("".join(text for _, _, text in tokens), quote=False)
        pieces.append(f'<span class="{name}">{text}</span>' if name else text)
    return "".join(pieces)


def _box(cell: NotebookNode, number: int, words: Words, *, shown: bool) -> str:
    inside = f'<pre translate="no">{highlighted(cell.source.strip())}</pre>'
    marks = f' data-number="{number}"'
    if needs_jupyter(cell):
        marks += " data-jupyter"
        how = f'<a href="{TAKE_AWAY}.html#take-it-away">{escape(words("code.how"))}</a>'
        inside += f'<p class="book-code-note">{escape(words("code.in_jupyter"))} {how}.</p>'
    if shown or not cell.outputs:
        kind = "shown" if shown else "setup"
        return f'<div class="book-code book-code-{kind}"{marks}>{inside}</div>'
    labels = "".join(f"<span>{escape(words(key))}</span>" for key in ("code.show", "code.hide"))
    return f'<details class="book-code"{marks}><summary>{labels}</summary>{inside}</details>'


def add_code(app: Sphinx, page: nodes.document, name: str) -> None:
    notebook = v4.reads(Path(app.env.doc2path(name)).read_text("utf-8"))
    cells = code_cells(notebook)
    is_bare = name == app.config.root_doc or is_tool_page(cells)
    for container in list(page.findall(nodes.container)):
        if container.get("nb_element") != "cell_code":
            continue
        # MyST-NB has left the code in only if the notebook asks for that.
        stock = [part for part in container.children if "cell_input" in part["classes"]]  # type: ignore[index]
        for part in stock:
            container.remove(part)
        if is_bare and not stock:
            continue
        cell = notebook.cells[container["cell_index"]]
        box = _box(cell, cells.index(cell), Words(app.config.language), shown=bool(stock))
        container.insert(0, nodes.raw("", box, format="html"))


def offer_downloads(
    _app: Sphinx, name: str, _template: str, context: dict[str, Any], page: nodes.document | None
) -> None:
    context["notebook"] = f"{name}.ipynb" if page else None
    context["wheel"] = wheel_name() if name == TAKE_AWAY else None
