"""Runs one page's cells, which share their names, and answers for the boards that they show."""

import ast
import json
import linecache
import random
import sys
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from importlib import import_module
from inspect import CO_COROUTINE
from io import StringIO
from secrets import token_hex
from types import ModuleType
from typing import NoReturn

from triominos.activities.core import host
from triominos.engine.round import Round
from triominos.engine.verdict import Verdict
from triominos.site.runtime.in_browser.names import Names, names_in, needed
from triominos.site.runtime.in_browser.outputs import Emit, Flood, RunOutput, explained
from triominos.site.runtime.in_browser.toolkit import Message, Widget

# What Jupyter has and the site has not.
JUPYTER_ONLY = {"IPython", "anywidget", "ipywidgets", "matplotlib", "numpy", "pandas", "traitlets"}


class NeedsJupyter(BaseException):
    """Names what cannot be done here. `except Exception` in the reader's code lets it through."""


def _input(_prompt: object = "") -> NoReturn:
    raise NeedsJupyter("input()")


class Kernel:
    def __init__(self, emit: Emit) -> None:
        self._emit = emit
        self._output = RunOutput(emit)
        self._main = ModuleType("__main__")
        vars(self._main).update(display=self._display, input=_input)
        # By cell, the code whose work is still in place.
        self._standing: dict[int, str] = {}
        self._widgets: dict[str, Widget] = {}

    def run(self, cells: Sequence[str]) -> None:
        """Run the last of these cells, and before it, unseen, the others that it needs."""
        names = [names_in(code) for code in cells]
        for index in needed(names):
            if self._standing.get(index) == cells[index]:
                continue
            if fault := self._attempt(index, cells[index], names[index], lambda output: None):
                self._emit({"kind": "note", "note": "earlier_failed", "cell": index + 1})
                return self._report(fault)
        if fault := self._attempt(len(cells) - 1, cells[-1], names[-1], self._emit):
            self._report(fault)
        return None

    def answer(self, board: str, request: str) -> str:
        """A board outlives a Stop, as it holds its own state. Its widget, if any, follows it."""
        reply = host.answer(request)
        if widget := self._widgets.get(board):
            widget.receive(json.loads(request) | {"id": board})
        return reply

    def _attempt(self, index: int, code: str, names: Names, emit: Emit) -> BaseException | None:
        self._standing.pop(index, None)
        for other, its_code in list(self._standing.items()):
            takes, gives = names_in(its_code)
            if names.gives & (gives | takes if other > index else gives - names.takes):
                del self._standing[other]
        self._output = RunOutput(emit)
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                self._execute(code, f"<cell {index + 1}>")
        except BaseException as fault:
            return fault
        self._standing[index] = code
        return None

    def _execute(self, code: str, name: str) -> None:
        linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
        cell = compile(code, name, "exec", ast.PyCF_ONLY_AST)
        assert isinstance(cell, ast.Module)
        if compile(cell, name, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT).co_flags & CO_COROUTINE:
            raise NeedsJupyter("await")
        last = cell.body[-1] if cell.body and not code.rstrip().endswith(";") else None
        if isinstance(last, ast.Expr):
            cell.body.pop()
        exec(compile(cell, name, "exec"), vars(self._main))
        if isinstance(last, ast.Expr):
            value = eval(compile(ast.Expression(last.value), name, "eval"), vars(self._main))
            if value is not None:
                self._display(value)

    def _display(self, *values: object) -> None:
        for value in values:
            if isinstance(value, Verdict | Round):
                # Not at the top, where it would slow the start of every run.
                value = import_module("triominos.widgets.showing").as_widget(value)
            if isinstance(value, Widget):
                self._show_widget(value)
            else:
                self._output.show(value)

    def _show_widget(self, widget: Widget) -> None:
        board = token_hex(8)
        self._output.draw("board", widget._shell, board=board)
        self._widgets[board] = widget

        def follow(message: Message) -> None:
            # The board that was tapped has its answer already.
            if message["id"] != board:
                self._emit({"kind": "moved", "board": board, "reply": message["reply"]})

        widget.views.append(follow)

    def _report(self, fault: BaseException) -> None:
        missing = fault.name if isinstance(fault, ModuleNotFoundError) else None
        if isinstance(fault, Flood):
            self._emit({"kind": "note", "note": "flood"})
        elif isinstance(fault, NeedsJupyter):
            self._emit({"kind": "note", "note": "needs_jupyter", "package": str(fault)})
        elif missing in JUPYTER_ONLY:
            self._emit({"kind": "note", "note": "needs_jupyter", "package": missing})
        else:
            self._emit({"kind": "error", "text": explained(fault)})


def start(post: Callable[[str], None]) -> Kernel:
    """The way in for the reader's worker."""
    random.seed()  # a snapshot would give every run the same chance
    sys.stdin = StringIO()
    return Kernel(lambda output: post(json.dumps(output)))
