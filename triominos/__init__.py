"""The rules of Triominos: tiles, boards, rounds and games, with every score itemised."""

from importlib import import_module
from typing import Any

from triominos.documents.game_record import replay
from triominos.engine.board import Board
from triominos.engine.errors import (
    FormatError,
    IllegalAction,
    ImpossiblePosition,
    NotationError,
    SettingsError,
    TriominosError,
)
from triominos.engine.figures import Figure
from triominos.engine.game import Game
from triominos.engine.round import Round
from triominos.engine.rules import Rules
from triominos.engine.tiles import TILES, Placement, Tile
from triominos.engine.verdict import Fault, IllegalPlacement, Verdict
from triominos.views.notebook import register_pictures
from triominos.words import set_language

__version__ = "0.2.0"


def _as_notebook_output(value: Verdict | Round, **options: Any) -> object:
    # Loading the widgets takes a while, so it waits until a notebook shows one.
    widget = import_module("triominos.widgets.showing").as_widget(value)
    data, metadata = widget._repr_mimebundle_(**options)
    return data | {"text/plain": repr(value)}, metadata


register_pictures()
Verdict._repr_mimebundle_ = _as_notebook_output  # type: ignore[attr-defined]
Round._repr_mimebundle_ = _as_notebook_output  # type: ignore[attr-defined]

__all__ = [
    "TILES",
    "Board",
    "Fault",
    "Figure",
    "FormatError",
    "Game",
    "IllegalAction",
    "IllegalPlacement",
    "ImpossiblePosition",
    "NotationError",
    "Placement",
    "Round",
    "Rules",
    "SettingsError",
    "Tile",
    "TriominosError",
    "Verdict",
    "replay",
    "set_language",
]
