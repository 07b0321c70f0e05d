"""What the book's cells call to show something."""

from collections.abc import Callable, Iterable
from typing import Any

from triominos.activities.learn.checked import Checked
from triominos.activities.learn.compare import ComparedTurn
from triominos.activities.learn.pictures import Picture
from triominos.engine.board import Board, as_board
from triominos.engine.grid import Cell
from triominos.engine.rules import GOLIATH, RulesLike, as_rules, rules_json
from triominos.engine.settings import check_whole, look_up
from triominos.engine.tiles import (
    MOST_TILES,
    Placement,
    Placements,
    Tile,
    Tiles,
    as_tiles,
    spaced,
)
from triominos.engine.verdict import IllegalPlacement
from triominos.studies.tasks import TASKS, attempt
from triominos.widgets.activity_widget import ActivityWidget
from triominos.widgets.parts import PARTS
from triominos.words import DEFAULT_LANGUAGE


def picture(
    board: Board | Placements,
    move: Placement | str = "",
    rules: RulesLike = GOLIATH,
    *,
    marked: str = "",
    language: str = DEFAULT_LANGUAGE,
) -> ActivityWidget:
    """A position, with the verdict on a move or with what can go on the `marked` cells."""
    rules = as_rules(rules)
    laid = str(as_board(board, rules))
    return ActivityWidget(Picture(laid, str(move), marked, rules_json(rules), language=language))


def compare(
    board: Board | Placements = "",
    move: Placement | str = "",
    *,
    draws: int = 0,
    by_choice: bool = False,
    racks: Iterable[Tiles] = (),
    language: str = DEFAULT_LANGUAGE,
) -> ActivityWidget:
    """What every rule set pays for a move, for the `racks` at the end or, with neither, a pass."""
    board = as_board(board)
    check_whole("draws", draws, 0, MOST_TILES)
    if move and not (verdict := board.judge(move)).legal:
        raise IllegalPlacement(verdict)
    left = [spaced(as_tiles(rack)) for rack in racks] or None
    situation = ComparedTurn(
        board=str(board),
        place=str(move),
        racks=left,
        draws=draws,
        by_choice=by_choice,
        language=language,
    )
    return ActivityWidget(situation)


def show(
    part: str, /, *subject: Any, language: str = DEFAULT_LANGUAGE, **named: Any
) -> ActivityWidget:
    """A part of the book, such as `show("score-pad")` or `show("mirror", "0-1-2")`."""
    make = look_up("part", part, PARTS)
    named = {name: _in_notation(value) for name, value in named.items()}
    return ActivityWidget(make(*map(_in_notation, subject), **named, language=language))


def check(
    task: str, solution: Callable[..., Any], *, language: str = DEFAULT_LANGUAGE
) -> ActivityWidget:
    """Try your solution to a task of the Python page, and say how it went."""
    finding = attempt(look_up("task", task, TASKS), solution)
    return ActivityWidget(Checked(finding, language=language))


def _in_notation(value: object) -> object:
    """An activity's setup travels as JSON."""
    if isinstance(value, Board | Cell | Placement | Tile):
        return str(value)
    return list(map(_in_notation, value)) if isinstance(value, list | tuple) else value
