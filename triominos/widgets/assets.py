"""The front end's files, as anywidget and the site take them."""

import json
from functools import cache
from hashlib import sha256
from pathlib import Path

from triominos.views import drawing

FRONTEND = Path(__file__).with_name("frontend")
STYLES = Path(__file__).with_name("styles")


@cache
def stylesheet() -> str:
    sheets = (path.read_text("utf-8") for path in sorted(STYLES.glob("*.css")))
    return "\n".join([drawing.stylesheet(), *sheets])


@cache
def widget_module() -> str:
    sources = {path.name: path.read_text("utf-8") for path in FRONTEND.glob("*.js")}
    linker = sources.pop("linker.js")
    text = json.dumps(sources, sort_keys=True)
    return f'{linker}\nexport default widget({text}, "{sha256(text.encode()).hexdigest()}");'
