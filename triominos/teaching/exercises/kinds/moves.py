"""Questions that are answered by laying a tile from a rack."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import final

from triominos.engine.board import Board
from triominos.engine.figures import Figure
from triominos.engine.round import check_each_once
from triominos.engine.tiles import Placement, Tile
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.base import Kind
from triominos.teaching.exercises.mistakes import Mistake
from triominos.teaching.exercises.topics import AHEAD, AHEAD_LESSON, FIGURE_TOPICS, topics_of


@dataclass(kw_only=True)
class Move(Kind):
    board: Board
    rack: list[Tile]

    def __post_init__(self) -> None:
        check_each_once(chain(self.rack, (placement.tile for placement in self.board)))

    @abstractmethod
    def is_right(self, move: Verdict) -> bool: ...

    @abstractmethod
    def shortcoming(self, move: Verdict) -> Mistake:
        """What is wrong with a move that fits."""

    @cached_property
    def legal_moves(self) -> list[Verdict]:
        return [self.board.judge(p, self.rules) for p in self.board.placements(self.rack)]

    @cached_property
    def right_moves(self) -> list[Verdict]:
        """The hints lead to the first."""
        return list(filter(self.is_right, self.legal_moves))

    @property
    def figure(self) -> Figure:
        return self.right_moves[0].figure

    def solutions(self) -> list[str]:
        return [str(verdict.placement) for verdict in self.right_moves]

    def takes(self, answer: str) -> bool:
        return Placement.parse(answer).tile in self.rack

    def mistake(self, answer: str) -> Mistake:
        move = self.board.judge(answer, self.rules)
        return self.shortcoming(move) if move.legal else Mistake.MISFIT


def _bonus(verdict: Verdict) -> int:
    tile, *_ = verdict.items
    return verdict.points - tile.points


@final
@dataclass(kw_only=True)
class Best(Move):
    kind = "best"

    def is_right(self, move: Verdict) -> bool:
        return all(move.points >= other.points for other in self.legal_moves)

    def deciding_rules(self) -> list[str]:
        return topics_of(self.board.turn(self.right_moves[0].placement), self.rules)

    def shortcoming(self, move: Verdict) -> Mistake:
        missed = _bonus(self.right_moves[0]) > _bonus(move)
        return Mistake.MISSED_BONUS if missed else Mistake.LOWER_TILE


@dataclass(kw_only=True)
class ThinkAhead(Move):
    """A move is judged by what can follow it, which is found by trying every tile."""

    own_subject = AHEAD, AHEAD_LESSON

    @abstractmethod
    def follow_ups(self, move: Placement) -> list[Verdict]: ...

    def bonuses(self, board: Board, tiles: Sequence[Tile]) -> list[Verdict]:
        """Every bonus that these tiles can earn here, the richest first."""
        verdicts = (board.judge(placement, self.rules) for placement in board.placements(tiles))
        return sorted((v for v in verdicts if self.rules.bonus(v.figure)), key=lambda v: -v.points)


@final
@dataclass(kw_only=True)
class SetUp(ThinkAhead):
    kind = "set_up"

    def follow_ups(self, move: Placement) -> list[Verdict]:
        """The figures that the rack can close after this move, and could not before."""
        before = self.bonuses(self.board, self.rack)
        return [v for v in self.bonuses(self.board.place(move), self.rack) if v not in before]

    def is_right(self, move: Verdict) -> bool:
        return bool(self.follow_ups(move.placement))

    def deciding_rules(self) -> list[str]:
        return [FIGURE_TOPICS[self.follow_ups(self.right_moves[0].placement)[0].figure]]

    def shortcoming(self, move: Verdict) -> Mistake:
        return Mistake.NOTHING_SET_UP


@final
@dataclass(kw_only=True)
class Safe(ThinkAhead):
    kind = "safe"

    def follow_ups(self, move: Placement) -> list[Verdict]:
        """The figures that the next player could close, with any tile that you cannot see."""
        unseen = [tile for tile in self.board.unplayed() if tile not in self.rack]
        return self.bonuses(self.board.place(move), unseen)

    def is_right(self, move: Verdict) -> bool:
        return not self.follow_ups(move.placement)

    def deciding_rules(self) -> list[str]:
        """Those of the figures that a wrong move would give away."""
        wrong = (move.placement for move in self.legal_moves if move not in self.right_moves)
        given = chain.from_iterable(map(self.follow_ups, wrong))
        return sorted({FIGURE_TOPICS[verdict.figure] for verdict in given}) or ["matching"]

    def shortcoming(self, move: Verdict) -> Mistake:
        return Mistake.GIVES_AWAY
