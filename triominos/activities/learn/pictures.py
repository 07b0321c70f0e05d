"""Things on a page that are only looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.base import Activity
from triominos.activities.core.under_rules import UnderRules
from triominos.activities.learn.try_board import read_board, read_cells
from triominos.engine.board import Board
from triominos.engine.figures import Figure
from triominos.engine.grid import ORIGIN, Cell
from triominos.engine.round import as_racks
from triominos.engine.rules import GOLIATH, PLAYERS, RULE_SETS, as_rules
from triominos.engine.tiles import STANDARD, TILES, Placement, TileSet, as_tile, as_tiles
from triominos.engine.verdict import Fault
from triominos.teaching.exercises.kinds.endings import Winner
from triominos.views.board import drawing, marks
from triominos.views.board.gaps import gap_lines
from triominos.views.board.rack import rack, tile_row
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import html_table, message
from triominos.views.exercises.kinds import view_of
from triominos.views.markup import Content, tag
from triominos.views.rules import rulebook
from triominos.views.rules.assumptions import SETTINGS_OF, scoring_at
from triominos.views.rules.our_rules import our_rules_note
from triominos.views.text.endings import racks_and_sums
from triominos.views.text.ledger import example_names, game_news
from triominos.views.text.sums import verdict_message


@dataclass
class Still(Activity):
    live: ClassVar[bool] = False


@dataclass
class Picture(Still):
    """A board, with the verdict on one more tile or the truth about a gap."""

    board: str
    place: str = ""
    gap: str = ""
    rules: str | dict[str, Any] = "goliath"

    def assumed_settings(self) -> list[str]:
        """A picture that names other rules is about those."""
        if as_rules(self.rules) != GOLIATH:
            return []
        board = read_board(self.board)
        verdict = board.judge(self.place) if self.place else None
        if verdict and verdict.legal:
            return scoring_at(board, [verdict.placement.cell])
        return ["tile_set"] if self.gap or (verdict and verdict.fault is Fault.MIRRORED) else []

    def view(self) -> Content:
        board, gaps = read_board(self.board, as_rules(self.rules)), read_cells(self.gap)
        verdict = board.judge(self.place, self.rules) if self.place else None
        cell = verdict.placement.cell if verdict else None
        water = marks.river(cell) if cell and _spans_open_water(board, cell) else None
        shown = [
            figure(Scene(board, targets=gaps, verdict=verdict, underlay=water), self.words),
            verdict_message(verdict, self.words) if verdict else None,
            [message(gap_lines(board, gap, self.words)) for gap in gaps],
        ]
        return tag("div.stack.snug", shown) if water else shown


def _spans_open_water(board: Board, cell: Cell) -> bool:
    """Whether this is a place for a bridge, with no tile where `marks.river` would flow."""
    in_the_way = (c for c in board.cells if c.row == cell.row and c.col > cell.col - 4)
    return not any(in_the_way) and board.figure_at(cell) is Figure.BRIDGE


@dataclass
class TileValues(Still):
    assumes: ClassVar[tuple[str, ...]] = ()

    tiles: str
    tile_set: str = STANDARD

    def view(self) -> Content:
        return tag(
            "div.figure.specimens",
            (
                tag(
                    "div",
                    drawing.loose_tile(tile, self.words("board.tile", tile=tile)),
                    tag("p", self.words("lesson.value", value=tile.value)),
                )
                for tile in as_tiles(self.tiles, TileSet(self.tile_set))
            ),
        )


@dataclass
class Mirror(Still):
    """A tile beside its mirror image, which only the 76-tile box has."""

    assumes: ClassVar[tuple[str, ...]] = ("tile_set",)

    tile: str
    tile_set: str = STANDARD

    def view(self) -> Content:
        a, b, c = as_tile(self.tile, TileSet(self.tile_set))
        box = drawing.view_box(drawing.bounds([ORIGIN]))
        in_box = self.tile_set == TileSet.BOTH_WAYS
        image = ("real", (a, c, b), "") if in_box else ("mirrored", (a, c, b), "refused")
        return tag(
            "div.figure.specimens",
            (
                tag(
                    "div",
                    tag(
                        "svg.svg",
                        drawing.laid_tile(Placement(ORIGIN, corners), look),
                        viewBox=box,
                        role="img",
                        aria_label="{}-{}-{}".format(*corners),
                    ),
                    tag("p", self.words(f"lesson.{name}")),
                )
                for name, corners, look in (("real", (a, b, c), ""), image)
            ),
        )


@dataclass
class WholeSet(Still):
    assumes: ClassVar[tuple[str, ...]] = ("tile_set",)

    def view(self) -> Iterator[Content]:
        for different, name in enumerate(("triples", "doubles", "singles"), 1):
            tiles = [tile for tile in TILES if len(set(tile)) == different]
            yield tag("p.label", self.words(f"lesson.{name}", count=len(tiles)))
            yield tile_row(tiles, self.words)


@dataclass
class RotatingTile(Activity):
    """Tiles to pick up and turn, with nowhere to lay them."""

    needs_runtime: ClassVar[bool] = False
    assumes: ClassVar[tuple[str, ...]] = ()

    tiles: str
    tile_set: str = STANDARD

    def view(self) -> Content:
        tiles = as_tiles(self.tiles, TileSet(self.tile_set))
        return rack(tiles, self.words), tag("p", self.words("lesson.turner"))


@dataclass
class Dealing(Still):
    assumes: ClassVar[tuple[str, ...]] = ("tile_set", *SETTINGS_OF["rack"])

    rules: str = "goliath"

    def view(self) -> Content:
        sizes = {players: as_rules(self.rules).rack_size(players) for players in PLAYERS}
        head = [self.words(f"lesson.{column}") for column in ("players", "each", "in_pool")]
        return html_table(
            head, ((n, size, len(TILES) - n * size) for n, size in sizes.items()), "numbers"
        )


@dataclass
class RoundEnd(Still):
    """How a round with these racks is settled. An empty rack has gone out."""

    racks: list[str]
    rules: str | dict[str, Any] = "goliath"

    def assumed_settings(self) -> list[str]:
        return ["blocked"] if all(self.racks) else list(SETTINGS_OF["going_out"])

    def view(self) -> Content:
        names = example_names(len(self.racks), self.words)
        rules = as_rules(self.rules)
        return racks_and_sums(as_racks(self.racks, rules.tile_set), names, rules, self.words)


@dataclass
class GameEnd(Still):
    """The last round of a game to the target: the totals, the racks and who wins."""

    assumes: ClassVar[tuple[str, ...]] = (*SETTINGS_OF["going_out"], "finish")

    totals: list[int]
    racks: list[str]
    rules: str | dict[str, Any] = "goliath"

    def view(self) -> Content:
        words, rules = self.words, as_rules(self.rules)
        racks, to_target = as_racks(self.racks, rules.tile_set), rules.target is not None
        game = Winner(
            id="finish", racks=racks, totals=self.totals, to_target=to_target, rules=rules
        )
        winner = game.solutions()[0]
        return [
            view_of(game, words).situation(winner),
            view_of(game, words).working(winner),
            game_news(game.standings, example_names(len(racks), words), words),
        ]


@dataclass
class SixLines(UnderRules):
    needs_runtime: ClassVar[bool] = False  # until there are house rules

    def view(self) -> Content:
        return rulebook.six_lines(self.ours, self.words), our_rules_note(self.ours, self.words)


@dataclass
class PointsTable(Still):
    """Of one rule set, or of all of them side by side."""

    rules: str | dict[str, Any] = ""

    def view(self) -> Content:
        sets = [as_rules(self.rules)] if self.rules else list(RULE_SETS.values())
        return rulebook.points_table(sets, self.words)


@dataclass
class Differences(Still):
    assumes: ClassVar[tuple[str, ...]] = ()

    topics: str

    def view(self) -> Content:
        return rulebook.differences(self.topics.split(), self.words)
