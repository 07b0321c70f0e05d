"""Pictures of positions and of the rules, and the book's own parts by name."""

from collections.abc import Callable, Iterable
from typing import Any

from triominos.activities.learn.checked import Checked
from triominos.activities.learn.compare import ComparedTurn
from triominos.activities.learn.pictures import Picture, PointsTable
from triominos.activities.table.our_rules import OurRule
from triominos.engine.board import Board, as_board
from triominos.engine.errors import SettingsError, in_argument
from triominos.engine.round import Round, final_racks
from triominos.engine.rules import GOLIATH, RulesLike, as_rules, rules_json
from triominos.engine.settings import Switch, check_whole, look_up
from triominos.engine.tiles import MOST_TILES, Placement, Placements, Tiles, spaced
from triominos.engine.verdict import IllegalPlacement, Verdict
from triominos.studies.tasks import TASKS, attempt
from triominos.views.rules.rulebook import clauses
from triominos.widgets.activity_widget import ActivityWidget
from triominos.widgets.arguments import Cells, Position
from triominos.widgets.lessons import step_through
from triominos.widgets.parts import PARTS, REPLACED_BY
from triominos.words import Words, current_language


def picture(
    board: Board | Placements,
    move: Placement | str = "",
    rules: RulesLike = GOLIATH,
    *,
    marked: Cells = "",
    language: str | None = None,
) -> ActivityWidget:
    """A position, with the verdict on a move or with what can go on the `marked` cells."""
    position = Position.read(board, rules)
    shown = Picture(
        **position.setup,
        place=position.move(move),
        gap=position.free_cells(marked),
        language=language or current_language(),
    )
    return ActivityWidget(shown)


def as_widget(value: object) -> object:
    """A verdict draws itself as a picture, and a round as its ledger. All else stays as it is."""
    if isinstance(value, Verdict):
        return picture(value.board, value.placement, value.rules)
    return step_through(value, from_end=0) if isinstance(value, Round) else value


def compare(
    board: Board | Placements = "",
    move: Placement | str = "",
    *,
    draws: int = 0,
    by_choice: bool = False,
    racks: Iterable[Tiles] = (),
    language: str | None = None,
) -> ActivityWidget:
    """What every rule set pays for a move, for the `racks` at the end or, with neither, a pass.

    `by_choice` means that the player drew although a tile fitted.
    """
    with in_argument("board"):
        position = Position(as_board(str(board) if isinstance(board, Board) else board), GOLIATH)
    place = position.move(move)
    if place and not (verdict := position.board.judge(place)).legal:
        raise IllegalPlacement(verdict)
    situation = ComparedTurn(
        board=str(position.board),
        place=place,
        racks=[spaced(rack) for rack in final_racks(racks, GOLIATH)] if racks else None,
        draws=check_whole("draws", draws, 0, MOST_TILES),
        by_choice=Switch().checked("by_choice", by_choice),
        language=language or current_language(),
    )
    return ActivityWidget(situation)


def points_table(rules: RulesLike, *, language: str | None = None) -> ActivityWidget:
    """What everything earns and costs under these rules."""
    table = PointsTable(rules_json(as_rules(rules)), language=language or current_language())
    return ActivityWidget(table)


def rule(topic: str, *, language: str | None = None) -> ActivityWidget:
    """What the reader's own rules say on one topic, such as `"rack"` or `"blocked"`."""
    look_up("topic", topic, clauses(GOLIATH, Words(language)))
    return ActivityWidget(OurRule(topic=topic, language=language or current_language()))


def show(
    part: str, /, *data: object, language: str | None = None, **more: object
) -> ActivityWidget:
    """A part of the book by its name, such as `show("score-pad")`. A part takes no data."""
    has_data = bool(data or more)
    if str(part) in REPLACED_BY and (has_data or part not in PARTS):
        raise SettingsError("moved", name=part, call=REPLACED_BY[part])
    make = look_up("part", part, PARTS)
    if has_data:
        raise SettingsError("takes_nothing", name=part)
    return ActivityWidget(make(language=language or current_language()))


def check(
    task: str, solution: Callable[..., Any], *, language: str | None = None
) -> ActivityWidget:
    """Try your solution to a task of the Python page, and say how it went."""
    finding = attempt(look_up("task", task, TASKS), solution)
    return ActivityWidget(Checked(finding, language=language or current_language()))
