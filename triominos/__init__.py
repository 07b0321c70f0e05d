"""The rules of Triominos: tiles, boards, rounds and games, with every score itemised."""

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

register_pictures()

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
