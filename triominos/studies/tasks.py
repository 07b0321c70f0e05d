"""The checks of the Python page's five tasks. Each tries a reader's function on many positions."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import cache
from io import TextIOBase
from random import Random
from statistics import fmean, stdev
from typing import Any, TextIO

from triominos.engine.board import Board
from triominos.engine.errors import TriominosError, excerpt
from triominos.engine.figures import Figure
from triominos.engine.round import Move, Round, Sight
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import Placement, Tile, as_placements, spaced
from triominos.studies.deals import rotations
from triominos.teaching.finding import Finding
from triominos.teaching.players import most_points
from triominos.words import Phrase

Solution = Callable[..., Any]
Task = Callable[[Solution], Finding]

SEEDS = (990, 3, 56)  # between them, these rounds offer a bridge, a hexagon and two sides
RACK = 7
# Rule sets and tables between which drawing and passing differ.
TABLES = (("goliath", 2), ("pressman", 3), ("goliath", 6))
# With the usual racks, telling skill from the luck of the draw would take hundreds of deals.
WHOLE_BOX = GOLIATH.changed(rack_for_two=len(GOLIATH.tiles) // 2)
# Leads are in standard errors. One that is no better gets a clear lead in under 1% of matches.
CLEAR_LEAD = 3
# After so many deals, the match goes on only with this lead, which keeps a hopeless one short.
STOPS = {20: 0.5, 40: 1.5, 60: CLEAR_LEAD}
MOST_PRINTED = 2000


class _FirstPrints(TextIOBase):
    """A solution is called thousands of times, and all that it prints would bury the verdict."""

    def __init__(self, to: TextIO) -> None:
        self._to, self._room = to, MOST_PRINTED

    def write(self, text: str) -> int:
        if self._room >= 0:
            self._to.write(text if len(text) <= self._room else f"{text[: self._room]}…\n")
        self._room -= len(text)
        return len(text)


class NotYet(Exception):
    """Ends a check at the first thing that is wrong."""

    def __init__(self, said: Phrase, **where: Any) -> None:
        self.finding = Finding(said, **where)


def attempt(task: Task, solution: Solution) -> Finding:
    if not callable(solution):
        return Finding(Phrase("task.no_function", got=excerpt(repr(solution))))
    try:
        with redirect_stdout(_FirstPrints(sys.stdout)), redirect_stderr(_FirstPrints(sys.stderr)):
            return task(solution)
    except NotYet as wrong:
        return wrong.finding


def _answer(solution: Solution, *given: object, **where: Any) -> Any:
    try:
        answer = solution(*given)
        if isinstance(answer, Iterator):
            answer = list(answer)
    except Exception as error:
        said = Phrase("task.raised", kind=type(error).__name__, error=_reason(error))
        raise NotYet(said, **where) from error
    if answer is None:
        raise NotYet(Phrase("task.no_answer"), **where)
    return answer


def _reason(error: Exception) -> Phrase | str:
    return error.phrase if isinstance(error, TriominosError) else str(error)[:200]


def _number(solution: Solution, *given: object, **where: Any) -> float:
    answer = _answer(solution, *given, **where)
    if isinstance(answer, bool) or not isinstance(answer, int | float):
        raise NotYet(Phrase("task.no_number", got=excerpt(repr(answer))), **where)
    return answer


@cache
def _boards() -> list[Board]:
    """From real rounds, the smallest first, so that a fault is shown where it is easiest to see."""
    boards = []
    for seed in SEEDS:
        play, random = Round.deal(2, seed=seed), Random(seed)
        while not play.end:
            play.move(most_points(play.sight(), random))
            boards.append(play.board)
    return sorted(dict.fromkeys(boards), key=len)


def _one_of_each_figure(board: Board) -> Iterable[Placement]:
    return {
        board.figure_at(move.cell): move for move in board.placements(board.unplayed())
    }.values()


def score(solution: Solution) -> Finding:
    cases = [(board, move) for board in _boards() for move in _one_of_each_figure(board)]
    for board, move in cases:
        got, verdict = _number(solution, board, move, board=board, move=move), board.judge(move)
        if got != verdict.points:
            forgot = "bonus" if got == move.tile.value else "wrong"
            said = Phrase(f"task.score.{forgot}", move=move, got=got, right=verdict.points)
            raise NotYet(said, board=board, move=move)
    return Finding(Phrase("task.right", count=len(cases)), passed=True)


def _telling_rack(board: Board) -> list[Tile]:
    """With the tiles that make a figure, or look as if they might."""
    fitting = board.placements(board.unplayed())
    special = [move.tile for move in fitting if board.figure_at(move.cell) is not Figure.NONE]
    return sorted(list(dict.fromkeys([*special[: RACK - 2], *board.unplayed()]))[:RACK])


def bridges(solution: Solution) -> Finding:
    cases = [
        (board, rack)
        for board in _boards()
        for rack in (_telling_rack(board), board.unplayed()[-RACK:])
    ]
    for board, rack in cases:
        where = {"board": board, "rack": spaced(rack)}
        answer = _answer(solution, board, list(rack), **where)
        try:
            got = set(as_placements(answer))
        except (TriominosError, TypeError) as error:
            raise NotYet(Phrase("task.no_moves", got=excerpt(repr(answer))), **where) from error
        right = {move for move in board.placements(rack) if board.judge(move).figure == "bridge"}
        for move in sorted(got ^ right):
            fault = "missed" if move in right else "extra" if move.tile in rack else "not_held"
            raise NotYet(Phrase(f"task.bridges.{fault}", move=move), move=move, **where)
    return Finding(Phrase("task.right", count=len(cases)), passed=True)


def fitting(solution: Solution) -> Finding:
    cases = [(board, gap) for board in _boards()[::4] for gap in board.gaps]
    for board, gap in cases:
        got = _number(solution, board, gap, board=board, gap=gap)
        moves = board.placements(board.unplayed())
        right = len({move.tile for move in moves if move.cell == gap})
        if got != right:
            in_the_set = board.fits(gap).mask.bit_count()
            slips: dict[float, str] = {len(moves): "anywhere", in_the_set: "already_down"}
            slip = slips.get(got, "wrong")
            said = Phrase(f"task.fitting.{slip}", got=got, right=right)
            raise NotYet(said, board=board, gap=gap)
    return Finding(Phrase("task.right", count=len(cases)), passed=True)


def _where(sight: Sight) -> dict[str, Any]:
    return {"board": sight.board, "rack": spaced(sight.rack)}


def _refusal(move: object, error: TriominosError, sight: Sight) -> NotYet:
    said = Phrase("task.player.refused", move=excerpt(move), reason=error.phrase)
    return NotYet(said, **_where(sight))


def _move(solution: Solution, sight: Sight, random: Random) -> Move:
    try:
        move = _answer(solution, sight, random)
    except NotYet as wrong:
        said = wrong.finding.said
        stuck = said if sight.placements else Phrase("task.player.nothing_fits", said=said)
        raise NotYet(stuck, **_where(sight)) from wrong
    if not isinstance(move, Placement | str):
        raise NotYet(Phrase("task.player.no_move", got=excerpt(repr(move))), **_where(sight))
    return move


def player(solution: Solution) -> Finding:
    moves = 0
    for seed in SEEDS:
        for rules, seats in TABLES:
            play, random = Round.deal(seats, rules, seed), Random(seed)
            while not play.end:
                sight = play.sight()
                move = _move(solution, sight, random)
                try:
                    play.move(move)
                except TriominosError as error:
                    raise _refusal(move, error, sight) from error
                moves += 1
            if not play.board:
                raise NotYet(Phrase("task.player.never_lays"))
    rounds = len(SEEDS) * len(TABLES)
    return Finding(Phrase("task.player.right", moves=moves, rounds=rounds), passed=True)


def champion(solution: Solution) -> Finding:
    """The deals are fixed, so trying again changes nothing."""
    last: list[tuple[Move, Sight]] = []

    def watched(sight: Sight, random: Random) -> Move:
        last[:] = [(_move(solution, sight, random), sight)]
        return last[0][0]

    leads: list[float] = []
    for deals, promising in STOPS.items():
        for deal in range(len(leads), deals):
            try:
                both_seats = rotations([watched, most_points], WHOLE_BOX, f"champion/{deal}")
            except TriominosError as error:
                move, sight = last[0]
                raise _refusal(move, error, sight) from error
            leads.append(fmean(own - other for own, other in both_seats))
        lead, chance = fmean(leads), stdev(leads) / deals**0.5
        facts = {"lead": round(lead), "deals": deals}
        if lead > CLEAR_LEAD * chance:
            return Finding(Phrase("task.champion.won", **facts), passed=True)
        if lead <= promising * chance:
            break
    return Finding(
        Phrase("task.champion.luck" if round(lead) > 0 else "task.champion.no_lead", **facts)
    )


TASKS: dict[str, Task] = {
    task.__name__: task for task in (score, bridges, fitting, player, champion)
}
