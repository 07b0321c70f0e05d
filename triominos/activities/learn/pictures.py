"""Things on a page that are only looked at."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from triominos.activities.core.base import Activity
from triominos.activities.learn.try_board import read_board, read_cells
from triominos.engine.grid import ORIGIN
from triominos.engine.rules import PLAYERS, RULE_SETS, as_rules
from triominos.engine.tiles import TILES, Placement, Tile, as_tiles
from triominos.teaching.exercises.kinds import Winner
from triominos.views.board import drawing
from triominos.views.board.gaps import gap_lines
from triominos.views.board.rack import rack, tile_row
from triominos.views.board.scene import Scene, figure
from triominos.views.controls import html_table, message
from triominos.views.exercises import questions
from triominos.views.markup import Content, tag
from triominos.views.rules import rulebook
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

    def view(self) -> Content:
        board, gaps = read_board(self.board, as_rules(self.rules)), read_cells(self.gap)
        verdict = board.judge(self.place, self.rules) if self.place else None
        return [
            figure(Scene(board, targets=gaps, verdict=verdict), self.words),
            verdict_message(verdict, self.words) if verdict else None,
            [message(gap_lines(board, gap, self.words)) for gap in gaps],
        ]


@dataclass
class TileValues(Still):
    tiles: str

    def view(self) -> Content:
        return tag(
            "div.figure.specimens",
            (
                tag(
                    "div",
                    drawing.loose_tile(tile, self.words("board.tile", tile=tile)),
                    tag("p", self.words("lesson.value", value=tile.value)),
                )
                for tile in as_tiles(self.tiles)
            ),
        )


@dataclass
class Mirror(Still):
    """A tile beside its mirror image, which is not in the box."""

    tile: str

    def view(self) -> Content:
        a, b, c = Tile.parse(self.tile)
        box = drawing.view_box(drawing.bounds([ORIGIN]))
        shown = {"real": ((a, b, c), ""), "mirrored": ((a, c, b), "refused")}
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
                for name, (corners, look) in shown.items()
            ),
        )


@dataclass
class WholeSet(Still):
    def view(self) -> Iterator[Content]:
        for different, name in enumerate(("triples", "doubles", "singles"), 1):
            tiles = [tile for tile in TILES if len(set(tile)) == different]
            yield tag("p.label", self.words(f"lesson.{name}", count=len(tiles)))
            yield tile_row(tiles, self.words)


@dataclass
class RotatingTile(Activity):
    """Tiles to pick up and turn, with nowhere to lay them."""

    needs_runtime: ClassVar[bool] = False

    tiles: str

    def view(self) -> Content:
        return rack(as_tiles(self.tiles), self.words), tag("p", self.words("lesson.turner"))


@dataclass
class Dealing(Still):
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
    rules: str = "goliath"

    def view(self) -> Content:
        names = example_names(len(self.racks), self.words)
        racks = [as_tiles(tiles) for tiles in self.racks]
        return racks_and_sums(racks, names, as_rules(self.rules), self.words)


@dataclass
class GameEnd(Still):
    """The last round of a game to the target: the totals, the racks and who wins."""

    totals: list[int]
    racks: list[str]

    def view(self) -> Content:
        words, racks = self.words, [as_tiles(tiles) for tiles in self.racks]
        game = Winner(id="finish", racks=racks, totals=self.totals, to_target=True)
        winner = game.solutions()[0]
        return [
            questions.situation(game, winner, words),
            questions.working(game, winner, words),
            game_news(game.standings, example_names(len(racks), words), words),
        ]


@dataclass
class SixLines(Still):
    def view(self) -> Content:
        return rulebook.six_lines(RULE_SETS["goliath"], self.words)


@dataclass
class PointsTable(Still):
    """Of one rule set, or of all four side by side."""

    rules: str = ""

    def view(self) -> Content:
        sets = [as_rules(self.rules)] if self.rules else list(RULE_SETS.values())
        return rulebook.points_table(sets, self.words)


@dataclass
class Differences(Still):
    topics: str

    def view(self) -> Content:
        return rulebook.differences(self.topics.split(), self.words)
