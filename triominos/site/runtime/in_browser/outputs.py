"""What a run shows, in the way that Jupyter would show it."""

import traceback
from collections.abc import Callable
from io import TextIOBase
from pprint import pformat
from typing import Any

from triominos.sources import PACKAGE

MOST_TEXT = 20_000
MOST_PICTURES = 120
MOST_MARKUP = 2_000_000

# `kind` says which; `frontend/code/types.js` lists them.
Output = dict[str, Any]
Emit = Callable[[Output], None]


class Flood(BaseException):
    """Ends a run that shows too much. `except Exception` in the reader's code lets it through."""


class RunOutput(TextIOBase):
    """Takes one run's prints and pictures, up to a limit."""

    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._text = self._pictures = self._markup = 0

    def write(self, text: str) -> int:
        room = max(MOST_TEXT - self._text, 0)
        self._text += len(text)
        if text and room:
            self._emit({"kind": "text", "text": text[:room]})
        if len(text) > room:
            raise Flood
        return len(text)

    def draw(self, kind: str, html: str, **more: object) -> None:
        self._pictures += 1
        self._markup += len(html)
        if self._pictures > MOST_PICTURES or self._markup > MOST_MARKUP:
            raise Flood
        self._emit({"kind": kind, "html": html, **more})

    def show(self, value: object) -> None:
        for form in ("_repr_html_", "_repr_svg_"):
            # A class has its instances' methods, but nothing to draw.
            draw = None if isinstance(value, type) else getattr(value, form, None)
            if callable(draw) and isinstance(markup := draw(), str):
                return self.draw("picture", markup)
        is_collection = type(value) in (list, tuple, dict, set)
        print(pformat(value, sort_dicts=False) if is_collection else repr(value), file=self)
        return None


def explained(error: BaseException) -> str:
    """The traceback, without the frames inside this package."""
    report = traceback.TracebackException.from_exception(error)
    _drop_our_frames(report)
    return "".join(report.format())[-MOST_TEXT:]


def _drop_our_frames(report: traceback.TracebackException) -> None:
    theirs = [frame for frame in report.stack if not frame.filename.startswith(f"{PACKAGE}/")]
    report.stack = traceback.StackSummary.from_list(theirs)
    for earlier in (report.__cause__, report.__context__, *(report.exceptions or ())):
        if earlier:
            _drop_our_frames(earlier)
