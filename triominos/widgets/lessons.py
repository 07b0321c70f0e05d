"""The boards that a lesson is made of. Each takes the engine's objects or their notation."""

from collections.abc import Iterable, Sequence
from textwrap import dedent
from typing import TYPE_CHECKING, Any, Literal

from triominos.activities.learn import pictures
from triominos.activities.learn.chart import Chart
from triominos.activities.learn.figures import COUNTS_AS, CloseIt, IsItOne, LookAlikes
from triominos.activities.learn.move_the_tile import (
    FIRST_PLACE,
    PLACE,
    TILE,
    BridgeTest,
    HexagonCount,
)
from triominos.activities.learn.replay import Replay
from triominos.activities.learn.rule_slider import RuleSlider
from triominos.activities.learn.try_turn import TryTurn
from triominos.engine.board import Board
from triominos.engine.errors import NotationError, SettingsError, in_argument, wrong_argument
from triominos.engine.figures import Figure
from triominos.engine.game import Game
from triominos.engine.round import Round, final_racks
from triominos.engine.rules import GOLIATH, RulesLike, as_rules, rules_json
from triominos.engine.settings import MAX_POINTS, check_whole, look_up
from triominos.engine.tiles import MOST_TILES, Placement, Placements, Tiles, as_tiles, spaced
from triominos.engine.verdict import Verdict
from triominos.widgets.activity_widget import ActivityWidget
from triominos.widgets.arguments import Cells, Position
from triominos.words import current_language

if TYPE_CHECKING:
    from matplotlib.axes import Axes

BONUSES = [*(figure for figure in Figure if figure is not Figure.NONE), "triple_bonus"]

Bonus = Literal["bridge", "hexagon"]
Judged = Verdict | tuple[Board | Placements, Placement | str]


def show_tiles(
    tiles: Tiles,
    view: Literal["values", "rotate", "mirror"] = "values",
    rules: RulesLike = GOLIATH,
    *,
    language: str | None = None,
) -> ActivityWidget:
    """Loose tiles: with their values, to pick up and rotate, or one beside its mirror image."""
    views = {
        "values": pictures.TileValues,
        "rotate": pictures.RotatingTile,
        "mirror": pictures.Mirror,
    }
    kind, tile_set = look_up("view", view, views), as_rules(rules).tile_set
    with in_argument("tiles"):
        loose = as_tiles(tiles, tile_set)
    if view == "mirror":
        check_whole("len(tiles)", len(loose), 1, 1)
        if len(set(loose[0])) < 3:
            raise SettingsError("no_mirror", tile=loose[0])
    language = language or current_language()
    return ActivityWidget(kind(spaced(loose), tile_set, language=language))


def try_move(
    board: Board | Placements,
    rack: Tiles,
    rules: RulesLike = GOLIATH,
    *,
    marked: Cells = "",
    pool: Tiles | None = None,
    language: str | None = None,
) -> ActivityWidget:
    """One move to try out, on the `marked` cells if there are any.

    With a `pool`, even an empty one, it is a whole turn: the reader can also draw and pass.
    """
    position = Position.read(board, rules)
    setup: dict[str, Any] = position.setup | {
        "rack": position.tiles("rack", rack),
        "marked": position.cells(marked),
        "language": language or current_language(),
    }
    if pool is None:
        return ActivityWidget(CloseIt(**setup))
    return ActivityWidget(TryTurn(**setup, pool=position.tiles("pool", pool)))


def explore(figure: Bonus, shape: str, *, language: str | None = None) -> ActivityWidget:
    """A blank tile to move about, showing at each place why it does or does not close the figure.

    `shape` has a character for each cell, row by row: `#` is a tile, `?` a place to move to,
    and `*` the place where the tile starts.
    """
    kind = look_up("figure", figure, {"bridge": BridgeTest, "hexagon": HexagonCount})
    if not isinstance(shape, str):
        raise wrong_argument("shape", "text", shape)
    cells = "".join(shape.split())
    with in_argument("shape"):
        if strange := cells.strip(TILE + PLACE + FIRST_PLACE):
            raise NotationError("shape_character", text=strange[0])
        if TILE not in cells or cells.count(FIRST_PLACE) != 1:
            raise NotationError("empty_shape")
        if len(cells) > MOST_TILES:
            raise NotationError("shape_too_big", limit=MOST_TILES)
    return ActivityWidget(kind(dedent(shape), language=language or current_language()))


def look_alikes(
    figure: Bonus, moves: Iterable[Judged], *, ask: bool = False, language: str | None = None
) -> ActivityWidget:
    """Moves side by side, each with the reason why it does or does not close the figure.

    A move is a verdict, or a pair of a board and a placement. With `ask` they come one at a
    time, and the reader answers first.
    """
    look_up("figure", figure, COUNTS_AS)
    verdicts = list(map(_verdict, moves)) if isinstance(moves, Iterable) else []
    if not verdicts:
        raise wrong_argument("moves", "moves", moves)
    cases = [(spaced(verdict.board), str(verdict.placement)) for verdict in verdicts]
    rules, language = rules_json(verdicts[0].rules), language or current_language()
    return ActivityWidget((IsItOne if ask else LookAlikes)(figure, cases, rules, language=language))


def _verdict(move: object) -> Verdict:
    match move:
        case Verdict():
            return move
        case (Board() | str() | list() as board, Placement() | str() as placement):
            with in_argument("moves"):
                return Position.read(board, GOLIATH).board.judge(placement)
    raise wrong_argument("moves", "moves", move)


def rule_slider(verdict: Verdict, setting: str, *, language: str | None = None) -> ActivityWidget:
    """A verdict with a slider that changes one bonus, such as `"hexagon"`, and scores it again."""
    if not isinstance(verdict, Verdict):
        raise wrong_argument("verdict", "verdict", verdict)
    look_up("setting", setting, dict.fromkeys(BONUSES))
    board, rules = spaced(verdict.board), rules_json(verdict.rules)
    language = language or current_language()
    return ActivityWidget(
        RuleSlider(board, str(verdict.placement), setting, rules, language=language)
    )


def step_through(
    play: Round, *, from_end: int | None = None, language: str | None = None
) -> ActivityWidget:
    """A round, move by move with its ledger.

    It opens after the first move, or `from_end` moves before the last.
    """
    if not isinstance(play, Round):
        raise wrong_argument("play", "round", play)
    dealt, count = play.as_dealt(), len(play.moves)
    start = min(count, 1)
    if from_end is not None:
        start = count - check_whole("from_end", from_end, 0, count)
    replay = Replay(
        racks=[spaced(rack) for rack in dealt.racks],
        pool=spaced(dealt.pool),
        moves=spaced(play.moves),
        starter=dealt.seat,
        board=str(dealt.board),
        rules=rules_json(play.rules),
        start=start,
        language=language or current_language(),
    )
    return ActivityWidget(replay)


def round_end(
    racks: Iterable[Tiles],
    rules: RulesLike = GOLIATH,
    *,
    totals: Sequence[int] | None = None,
    language: str | None = None,
) -> ActivityWidget:
    """How a round that ends with these racks is scored. An empty rack has gone out.

    With the `totals` from before that, it is the last round of a game, and the winner is named.
    """
    rules, language = as_rules(rules), language or current_language()
    left = [spaced(rack) for rack in final_racks(racks, rules)]
    if totals is None:
        return ActivityWidget(pictures.RoundEnd(left, rules_json(rules), language=language))
    if not isinstance(totals, Sequence) or len(totals) != len(left):
        raise wrong_argument("totals", "totals", totals)
    before = [check_whole("totals", total, -MAX_POINTS, MAX_POINTS) for total in totals]
    return ActivityWidget(pictures.GameEnd(before, left, rules_json(rules), language=language))


def chart(subject: "Axes | Game", *, language: str | None = None) -> ActivityWidget:
    """Your own matplotlib axes in the book's frame, or a game's totals and who won it."""
    from matplotlib.axes import Axes

    if not isinstance(subject, Axes) and not (isinstance(subject, Game) and subject.rounds):
        raise wrong_argument("subject", "chart", subject)
    name = "race" if isinstance(subject, Game) else "own"
    return ActivityWidget(Chart(name, (subject,), language=language or current_language()))
