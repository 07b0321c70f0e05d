"""One round, from the deal to going out or being blocked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import copy
from itertools import chain
from random import Random
from typing import TYPE_CHECKING, NamedTuple

from triominos.engine import opening
from triominos.engine.board import Board, as_board, rules_on
from triominos.engine.errors import IllegalAction, ImpossiblePosition, in_argument, wrong_argument
from triominos.engine.rules import GOLIATH, Rules, RulesLike, Start, as_rules, check_players
from triominos.engine.scoring import Score
from triominos.engine.settings import check_whole
from triominos.engine.tally import End, Entry, Tally
from triominos.engine.tiles import (
    STANDARD,
    Placement,
    Placements,
    Tile,
    Tiles,
    TileSet,
    as_placement,
    as_tiles,
    rack_value,
)
from triominos.engine.turn import Turn
from triominos.engine.verdict import IllegalPlacement, Verdict

if TYPE_CHECKING:
    from matplotlib.axes import Axes

DRAW, PASS = "draw", "pass"

# A placement, its notation, "draw" or "pass".
Move = Placement | str
Seed = int | str | None


class Sight(NamedTuple):
    """All that the player whose turn it is can see."""

    rules: Rules
    board: Board
    seat: int
    rack: tuple[Tile, ...]
    rack_sizes: tuple[int, ...]
    pool_size: int
    scores: tuple[int, ...]
    draws: int
    placements: tuple[Placement, ...]
    can_draw: bool
    can_pass: bool


class Round:
    """A round in play. The pool is drawn from the front; `board` starts it part-way."""

    def __init__(
        self,
        racks: Iterable[Tiles],
        pool: Tiles,
        rules: RulesLike = GOLIATH,
        starter: int = 0,
        *,
        board: Board | Placements = "",
    ) -> None:
        rules = rules_on(board, rules)
        self._racks = as_racks(racks, rules.tile_set)
        with in_argument("pool"):
            self._pool = as_tiles(pool, rules.tile_set)
        self._board = as_board(board, rules)
        check_players(len(self._racks))
        check_whole("starter", starter, 0, len(self._racks) - 1)
        if not all(self._racks):
            raise ImpossiblePosition("empty_rack")
        check_each_once(chain(self._pool, *self._racks, (laid.tile for laid in self._board)))
        sizes = [len(rack) for rack in self._racks]
        opened = bool(self._board)
        self._tally = Tally(sizes, len(self._pool), rules, starter, opened=opened)
        self._dealt = (self.racks, self.pool, starter, self._board)
        self._moves: tuple[Move, ...] = ()

    @classmethod
    def deal(cls, players: int = 2, rules: RulesLike = GOLIATH, seed: Seed = None) -> "Round":
        """Shuffle, deal and find the starter. The same seed gives the same round."""
        rules, random = as_rules(rules), Random(checked_seed(seed))
        size = rules.rack_size(players)
        tiles = list(rules.tiles)
        random.shuffle(tiles)
        racks = [tiles[seat * size : (seat + 1) * size] for seat in range(players)]
        if rules.start is Start.DRAW:
            starter, _ = opening.draw_for_start(players, random, rules.tiles)
        else:
            starter = opening.holder_of_highest(racks)
        return cls(racks, tiles[players * size :], rules, starter)

    @property
    def rules(self) -> Rules:
        """The rules that it is played under."""
        return self._tally.rules

    @property
    def board(self) -> Board:
        """The table as it now lies."""
        return self._board

    @property
    def racks(self) -> list[list[Tile]]:
        """Each seat's tiles."""
        return [list(rack) for rack in self._racks]

    @property
    def pool(self) -> list[Tile]:
        """The tiles left to draw, the next one first."""
        return list(self._pool)

    @property
    def seat(self) -> int:
        """Whose turn it is, counted from 0."""
        return self._tally.seat

    @property
    def scores(self) -> list[int]:
        """Each seat's points in this round."""
        return list(self._tally.scores)

    @property
    def ledger(self) -> list[Entry]:
        """Every score so far, itemised, in order."""
        return list(self._tally.ledger)

    @property
    def moves(self) -> list[Move]:
        """Every placement, "draw" and "pass" so far, in order."""
        return list(self._moves)

    @property
    def end(self) -> End | None:
        """How the round ended, or None while it is in play."""
        return self._tally.end

    @property
    def first_out(self) -> int | None:
        """The seat that first emptied its rack, or None."""
        return self._tally.first_out

    @property
    def draws(self) -> int:
        """How many tiles have been drawn in this turn."""
        return self._tally.draws

    @property
    def can_draw(self) -> bool:
        """Whether the player may draw now."""
        return self._tally.can_draw and not self._must_lay()

    @property
    def can_pass(self) -> bool:
        """Whether the player may pass now."""
        return self._tally.can_pass

    def placements(self) -> list[Placement]:
        """Every placement open to the player whose turn it is."""
        return [] if self._tally.end else self._board._placements(self._playable())

    def sight(self) -> Sight:
        """What a computer player is given to choose its move."""
        tally = self._tally
        return Sight(
            rules=tally.rules,
            board=self._board,
            seat=tally.seat,
            rack=tuple(self._racks[tally.seat]),
            rack_sizes=tuple(tally.sizes),
            pool_size=tally.pool,
            scores=tuple(tally.scores),
            draws=tally.draws,
            placements=tuple(self.placements()),
            can_draw=self.can_draw,
            can_pass=self.can_pass,
        )

    def place(self, placement: Placement | str) -> Verdict:
        """Lay a tile and score it, or raise `IllegalAction`."""
        placement = as_placement(placement, self._board.tile_set)
        tile, tally = placement.tile, self._tally
        if tally.end or tile not in self._playable():
            raise self._unplayable(tile)
        verdict = self._board._judge(placement, tally.rules)
        if verdict.fault:
            raise IllegalPlacement(verdict)
        self._racks[tally.seat].remove(tile)
        tally.lay(verdict.items)
        self._board = self._board._with(placement)
        self._moves += (placement,)
        self._settle_if_over()
        return verdict

    def draw(self) -> Tile:
        """Take the next tile from the pool, and pay for it."""
        self._tally.check_draws(self._tally.draws + 1)
        if self._must_lay():
            raise IllegalAction("must_lay" if self._board else "must_open")
        self._tally.draw()
        tile = self._pool.pop(0)
        self._racks[self._tally.seat].append(tile)
        self._moves += (DRAW,)
        return tile

    def pass_turn(self) -> None:
        """End the turn without laying a tile."""
        turn = self._turn(PASS)
        self._tally.check(turn)
        self._tally.take(turn)
        self._moves += (PASS,)
        self._settle_if_over()

    def move(self, move: Move) -> None:
        """Make a placement, "draw" or "pass"."""
        word = move.strip().lower() if isinstance(move, str) else None
        if word == DRAW:
            self.draw()
        elif word == PASS:
            self.pass_turn()
        else:
            self.place(move)

    def copy(self) -> "Round":
        """A round to try things in, leaving this one as it is."""
        twin = copy(self)
        twin._racks, twin._pool, twin._tally = self.racks, self.pool, self._tally.copy()
        return twin

    def as_dealt(self) -> "Round":
        """A copy of this round before its first move."""
        racks, pool, starter, board = self._dealt
        return Round(racks, pool, self.rules, starter, board=board)

    def turn_score(self, move: Move) -> Score:
        """What this turn will have come to once the move is made, its draws included."""
        move = as_move(move, self._board.tile_set)
        if move == DRAW:
            return Turn(draws=self.draws + 1).cost_of_draws(self.rules)
        return self._turn(move).score(self.rules)

    def _turn(self, last_move: Move) -> Turn:
        if isinstance(last_move, Placement):
            return self._board.turn(last_move, self._tally.draws, self._tally.seat)
        return Turn(seat=self.seat, draws=self.draws)

    def _playable(self) -> list[Tile]:
        rack = self._racks[self._tally.seat]
        if self._tally.draws:
            return rack[-1:]
        return rack if self._tally.opened else opening.opening_tiles(rack, self.rules)

    def _unplayable(self, tile: Tile) -> IllegalAction:
        self._tally.check_playing()
        if tile not in self._racks[self.seat]:
            return IllegalAction("not_on_rack", tile=tile)
        cause = "only_drawn" if self.draws else "opening_tile"
        return IllegalAction(cause, tile=self._playable()[0])

    def _must_lay(self) -> bool:
        return not self._tally.rules.draw_by_choice and bool(self.placements())

    def _settle_if_over(self) -> None:
        stuck = not self._pool and not self._board._placements(chain(*self._racks))
        if stuck or self._tally.must_settle:
            self._tally.settle([rack_value(rack) for rack in self._racks])

    if TYPE_CHECKING:  # views/notebook.py supplies it

        def plot(
            self, ax: Axes | None = None, *, names: Sequence[str] | None = None, language: str = ...
        ) -> Axes: ...

    def __repr__(self) -> str:
        stage = self.end or f"seat {self.seat} to play"
        return f"<Round: {len(self._board)} tiles down, scores {self.scores}, {stage}>"


def as_move(move: Move, tile_set: TileSet = STANDARD) -> Move:
    """A `Placement`, or exactly "draw" or "pass"."""
    word = move.strip().lower() if isinstance(move, str) else ""
    return word if word in (DRAW, PASS) else as_placement(move, tile_set)


def as_racks(racks: Iterable[Tiles], tile_set: TileSet = STANDARD) -> list[list[Tile]]:
    if isinstance(racks, str) or not isinstance(racks, Iterable):
        raise wrong_argument("racks", "racks", racks)
    with in_argument("racks"):
        return [as_tiles(rack, tile_set) for rack in racks]


def final_racks(racks: Iterable[Tiles], rules: Rules) -> list[list[Tile]]:
    """The racks at the end of a round, if a round can end with them."""
    left = as_racks(racks, rules.tile_set)
    with in_argument("racks"):
        check_players(len(left))
        check_each_once(chain(*left))
        if left.count([]) > 1 and not rules.finish_lap:
            raise ImpossiblePosition("several_out")
    return left


def checked_seed(seed: Seed) -> Seed:
    if not isinstance(seed, int | float | str | bytes | None):
        raise wrong_argument("seed", "seed", seed)
    return seed


def check_each_once(tiles: Iterable[Tile]) -> None:
    for tile, count in Counter(tiles).items():
        if count > 1:
            raise ImpossiblePosition("tile_twice", tile=tile)
