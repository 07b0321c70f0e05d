"""A turn, and what it scores. Rounds, the score pad, exercises and the rulebook all ask here."""

from dataclasses import dataclass
from functools import cached_property

from triominos.engine.errors import ImpossiblePosition
from triominos.engine.figures import Figure
from triominos.engine.rules import PLAYERS, Rules
from triominos.engine.scoring import Item, Reason, Score, total
from triominos.engine.settings import check_whole
from triominos.engine.tiles import MOST_TILES, Tile, TileSet, as_tile

_ONE_POINT = Item(Reason.TILE, 1)


@dataclass(frozen=True, kw_only=True)
class Turn:
    """What one player did. A scorekeeper may know only the tile's value; with no tile, a pass."""

    seat: int = 0
    draws: int = 0
    tile: Tile | int | None = None
    figure: Figure = Figure.NONE
    opening: bool = False  # the round's first tile
    unvalued: bool = False  # a tile whose value was not noted, because every tile scores one
    out_of_draws: bool = False  # a pass at the draw limit, whatever that limit has since become

    def __post_init__(self) -> None:
        check_whole("seat", self.seat, 0, max(PLAYERS) - 1)
        check_whole("draws", self.draws, 0, MOST_TILES)
        if self.tile is not None and not isinstance(self.tile, Tile):
            check_whole("tile", self.tile, 0, max(TileSet.ZERO_TO_SIX.values))
        if self.figure is not Figure.NONE and (self.is_pass or self.opening):
            raise ImpossiblePosition("figure_without_tile" if self.is_pass else "figure_too_soon")

    @property
    def is_pass(self) -> bool:
        return self.tile is None and not self.unvalued

    @property
    def value(self) -> int:
        return self.tile.value if isinstance(self.tile, Tile) else self.tile or 0

    @cached_property
    def _own_points(self) -> Item:
        return Item(Reason.TILE, self.value)

    def possible_tiles(self, rules: Rules) -> list[Tile]:
        """The tile or, if only its value is known, all that have that value."""
        if isinstance(self.tile, Tile):
            return [self.tile]
        return [tile for tile in rules.tiles if self.unvalued or tile.value == self.tile]

    def check(self, rules: Rules) -> None:
        check_whole("draws", self.draws, 0, rules.most_draws)
        if self.unvalued and not rules.one_point_tiles:
            raise ImpossiblePosition("value_needed")
        if isinstance(self.tile, Tile):
            as_tile(self.tile, rules.tile_set)
        elif self.tile is not None:
            check_whole("tile", self.tile, rules.tile_set.values[0], rules.tile_set.values[-1])

    def score(self, rules: Rules) -> Score:
        """An item for each draw, and then what ended the turn."""
        drawn = self.cost_of_draws(rules)
        if self.is_pass:
            # Short of the last draw, a pass means an empty pool. Nobody pays for both.
            if self.out_of_draws or self.draws == rules.draw_limit:
                return *drawn, Item(Reason.PASS, -rules.pass_penalty)
            return *drawn, Item(Reason.EMPTY_POOL, -rules.empty_pool_penalty)
        tile = _ONE_POINT if rules.one_point_tiles else self._own_points
        if self.figure is Figure.NONE and not self.opening:
            return *drawn, tile
        bonus = self._bonus(rules)
        return (*drawn, tile, bonus) if bonus.points else (*drawn, tile)

    def points(self, rules: Rules) -> int:
        return total(self.score(rules))

    def cost_of_draws(self, rules: Rules) -> Score:
        """All that a turn has come to while it is still going on."""
        return (Item(Reason.DRAW, -rules.draw_penalty),) * self.draws if self.draws else ()

    def _bonus(self, rules: Rules) -> Item:
        if self.opening and all(tile.is_triple for tile in self.possible_tiles(rules)):
            for_zeros = rules.zero_triple_bonus if self.value == 0 else 0
            return Item(Reason.OPENING, max(rules.triple_bonus, for_zeros))
        return Item(self.figure, rules.bonus(self.figure))
