"""The front end's files, as anywidget and the site take them."""

import json
from functools import cache
from hashlib import sha256

from triominos.sources import FRONTEND
from triominos.views.board import drawing

# The front end's folders that a board needs in Jupyter.
WIDGET_FOLDERS = ("common", "storage", "board", "activity", "jupyter")
# A later one overrules an earlier one.
BOARD_STYLES = (
    *("common/colours.css", "common/box.css", "common/controls.css", "board/table.css"),
    *("views/scores.css", "views/exercises.css", "views/tools.css", "views/figures.css"),
    *("board/motion.css", "views/play.css", "views/start.css", "views/rulings.css"),
    *("views/rulebook.css", "views/course.css", "views/adding.css"),
)


@cache
def stylesheet(*more: str) -> str:
    """The boards' styles, and after them any `more` of the front end's."""
    sheets = ((FRONTEND / name).read_text("utf-8") for name in (*BOARD_STYLES, *more))
    return "\n".join([drawing.stylesheet(), *sheets])


@cache
def widget_module() -> str:
    sources = {
        f"{folder}/{path.name}": path.read_text("utf-8")
        for folder in WIDGET_FOLDERS
        for path in (FRONTEND / folder).glob("*.js")
    }
    linker = sources.pop("jupyter/linker.js")
    text = json.dumps(sources, sort_keys=True)
    return f'{linker}\nexport default widget({text}, "{sha256(text.encode()).hexdigest()}");'
