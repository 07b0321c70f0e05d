"""The experiments: what is played on each deal, and what is written down. Two play, `goliath`."""

from collections import Counter
from functools import partial
from statistics import fmean
from typing import NamedTuple

from triominos.engine.board import Board
from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.game import Game
from triominos.engine.grid import Cell
from triominos.engine.round import Round
from triominos.engine.rules import GOLIATH
from triominos.engine.tally import End
from triominos.studies import habits
from triominos.studies.deals import Outcome, Trial, lots, match_deal, over_deals, rotations, win
from triominos.studies.habits import Sixth
from triominos.teaching.lookahead import thinks_ahead
from triominos.teaching.players import Player, at_random, most_points, play_out

# The seed that `play_match` starts with, so that a reader can repeat the matches.
SEED = 0


class Experiment(NamedTuple):
    trial: Trial
    deals: int


class Comparison(NamedTuple):
    tip: int
    with_habit: Player
    without: Player


COMPARISONS = {
    "high_v_any": Comparison(1, habits.high_tiles_first, habits.any_tile_first),
    "high_v_low": Comparison(1, habits.high_tiles_first, habits.low_tiles_first),
    "decline_low_draws": Comparison(2, habits.declines_low_draws, most_points),
    "draw_by_choice": Comparison(2, habits.draws_for_better, most_points),
    "avoid_fifths": Comparison(3, habits.avoids_fifths, most_points),
    "avoid_unpaid_fifths": Comparison(3, habits.avoids_unpaid_fifths, most_points),
    "know_dead_gaps": Comparison(4, habits.avoids_live_fifths, habits.avoids_fifths),
    "avoid_live_fifths": Comparison(4, habits.avoids_live_fifths, most_points),
}
COMPARED = list(dict.fromkeys(p for c in COMPARISONS.values() for p in (c.with_habit, c.without)))
MATCHES = {
    "most_points_v_at_random": (most_points, at_random),
    "thinks_ahead_v_most_points": (thinks_ahead, most_points),
    "thinks_ahead_v_at_random": (thinks_ahead, at_random),
}


def leads(seed: str) -> Outcome:
    """The lead of each player in `COMPARED` over `most_points`, averaged over both seats."""
    return [
        fmean(own - other for own, other in rotations([player, most_points], GOLIATH, seed))
        for player in COMPARED
    ]


def plain_rounds(seed: str) -> Outcome:
    """What `_counts` finds between two `most_points` players, averaged over who starts."""
    dealt = Round.deal(2, GOLIATH, seed)
    both = []
    for starter in (0, 1):
        play = Round(dealt.racks, dealt.pool, GOLIATH, starter)
        both.append(_counts(play_out(play, [most_points, most_points], lots(seed)), starter))
    return [fmean(pair) for pair in zip(*both, strict=True)]


def _counts(play: Round, starter: int) -> Outcome:
    """Bridges, hexagons, blocked, the starter's lead and win, then gaps for each `Sixth`."""
    figures = Counter(item.name for entry in play.ledger for item in entry.items)
    fates = _gap_fates(play.board)
    return [
        figures[Figure.BRIDGE],
        sum(figures[figure] for figure in HEXAGONS),
        play.end is End.BLOCKED,
        play.scores[starter] - play.scores[1 - starter],
        win(play.scores, starter),
        *(fates.count(fate) for fate in Sixth),
    ]


def _gap_fates(final: Board) -> list[Sixth]:
    """Lay the round again, and judge each five-tile gap at the moment that it appears."""
    board = Board()
    fates: dict[Cell, Sixth] = {}
    for placement in final:
        board = board.place(placement)
        for gap in habits.five_tile_gaps(board, placement):
            fates.setdefault(gap, habits.fate_of(habits.sixth_tile(board, gap), board))
    return list(fates.values())


def game_length(seed: str) -> Outcome:
    """How many rounds two `most_points` players take over a game to 400."""
    game, random = Game(2, GOLIATH, seed=seed), lots(seed)
    while not game.over:
        play_out(game.next_round(), [most_points, most_points], random)
    return [len(game.rounds)]


EXPERIMENTS = {
    "habits": Experiment(leads, 3000),
    "rounds": Experiment(plain_rounds, 3000),
    "games": Experiment(game_length, 1000),
    **{name: Experiment(partial(match_deal, two, GOLIATH), 1000) for name, two in MATCHES.items()},
}


def run(name: str, deals: int, *, workers: int | None, progress: bool) -> list[Outcome]:
    """The outcomes of an experiment's first `deals` deals."""
    return over_deals(EXPERIMENTS[name].trial, SEED, deals, workers=workers, progress=progress)
