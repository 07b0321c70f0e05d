"""All that the widgets take from Jupyter. In the site, `in_browser/toolkit.py` stands in."""

from typing import Any

import anywidget
import traitlets

from triominos.widgets import assets


class Widget(anywidget.AnyWidget):
    _esm = assets.widget_module()
    _css = assets.stylesheet()
    _shell = traitlets.Unicode().tag(sync=True)


def observable(description: str) -> Any:
    """An attribute that others can read and observe, and that the widget sets with `set_trait`."""
    return traitlets.Any(read_only=True, help=description)
