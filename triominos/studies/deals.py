"""Playing many seeded deals. Each has its own seed, so it does not matter who plays which."""

from collections.abc import Callable, Sequence
from importlib.util import find_spec
from random import Random
from statistics import fmean

from triominos.engine.round import Round
from triominos.engine.rules import Rules
from triominos.teaching.players import Player, play_out

# The numbers that one deal gave, and a way to get them from the deal's seed.
Outcome = list[float]
Trial = Callable[[str], Outcome]


def over_deals(
    trial: Trial, seed: int | str, deals: int, *, workers: int | None, progress: bool
) -> list[Outcome]:
    seeds = (f"{seed}/{deal}" for deal in range(deals))
    if not find_spec("joblib"):  # as in the browser, which has one core to give
        return list(map(trial, seeds))

    from joblib import Parallel, delayed
    from tqdm import tqdm

    # Unlike multiprocessing, joblib can send a lambda or a notebook's function to a worker.
    parallel = Parallel(n_jobs=workers or -1, return_as="generator")
    outcomes = parallel(map(delayed(trial), seeds))
    return list(tqdm(outcomes, total=deals, unit="deal", disable=not progress))


def columns(outcomes: Sequence[Outcome]) -> list[Sequence[float]]:
    return list(zip(*outcomes, strict=True))


def lots(seed: str) -> Random:
    """The players' chance, which must tell them nothing about the shuffle."""
    return Random(f"{seed}/lots")


def rotations(players: Sequence[Player], rules: Rules, seed: str) -> list[list[int]]:
    """Play a deal once from every seat rotation. Scores are in the players' order."""
    rounds = []
    for shift in range(len(players)):
        seated = [*players[shift:], *players[:shift]]
        scores = play_out(Round.deal(len(players), rules, seed), seated, lots(seed)).scores
        rounds.append(scores[-shift:] + scores[:-shift])
    return rounds


def win(scores: Sequence[int], player: int) -> float:
    """Equal highest scores share the win."""
    return (scores[player] == max(scores)) / scores.count(max(scores))


def match_deal(players: Sequence[Player], rules: Rules, seed: str) -> Outcome:
    """Every player's win share on one deal, and then every player's points a round."""
    rounds, everyone = rotations(players, rules, seed), range(len(players))
    wins = [fmean(win(scores, player) for scores in rounds) for player in everyone]
    return wins + [fmean(scores[player] for scores in rounds) for player in everyone]
