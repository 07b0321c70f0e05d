"""Plays a match between computer players, and sums it up."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import TypedDict

from triominos.engine.errors import SettingsError, excerpt
from triominos.engine.rules import RulesLike, as_rules, check_players
from triominos.engine.settings import check_whole
from triominos.studies.deals import columns, match_deal, over_deals
from triominos.studies.estimates import Estimate, average, share
from triominos.teaching.players import Player


class Row(TypedDict):
    """How one player did on one deal, averaged over the seats."""

    deal: int
    player: int
    name: str
    wins: float
    points: float


@dataclass(frozen=True, repr=False)
class MatchResult:
    """Each player's win share and points a round, in the order that they were given.

    An estimate has a `mean`, and `low` and `high` for its 95% interval. `rows` has the
    results deal by deal, for `pandas.DataFrame(result.rows)`.
    """

    names: tuple[str, ...]
    deals: int
    wins: tuple[Estimate, ...]
    points: tuple[Estimate, ...]
    rows: list[Row] = field(default_factory=list, compare=False)

    def __repr__(self) -> str:
        width = max(map(len, self.names))
        lines = [
            f"{name:{width}}  wins {wins.mean:.1%} ({wins.low:.1%} to {wins.high:.1%}), "
            f"{points.mean:.1f} points a round ({points.low:.1f} to {points.high:.1f})"
            for name, wins, points in zip(self.names, self.wins, self.points, strict=True)
        ]
        return "\n".join([f"{self.deals:,} deals from every seat, with 95% intervals", *lines])


def play_match(
    players: Iterable[Player],
    *,
    deals: int = 1000,
    rules: RulesLike = "goliath",
    seed: int = 0,
    workers: int | None = None,
    progress: bool = True,
) -> MatchResult:
    """Play each deal once from every seat rotation, on `workers` cores or else on all.

    The same seed gives the same result with any number of workers, provided that the players
    remember nothing between moves and take their chance from the `random` they are handed.
    """
    seated = _checked(players)
    check_whole("deals", deals, 2, 1_000_000)  # one deal gives no interval
    check_whole("seed", seed, 0, 2**64 - 1)
    if workers is not None:
        check_whole("workers", workers, 1, 1024)
    trial = partial(match_deal, seated, as_rules(rules))
    outcomes = over_deals(trial, seed, deals, workers=workers, progress=progress)
    measured = columns(outcomes)
    names = tuple(getattr(player, "__name__", type(player).__name__) for player in seated)
    return MatchResult(
        names=names,
        deals=deals,
        wins=tuple(map(share, measured[: len(seated)])),
        points=tuple(map(average, measured[len(seated) :])),
        rows=[
            Row(deal=deal, player=n, name=name, wins=outcome[n], points=outcome[len(names) + n])
            for deal, outcome in enumerate(outcomes)
            for n, name in enumerate(names)
        ],
    )


def _checked(players: Iterable[Player]) -> list[Player]:
    seated = list(players) if isinstance(players, Iterable) else [players]
    for player in seated:
        if not callable(player):
            known = "at_random, most_points, thinks_ahead, f(sight, random)"
            raise SettingsError("choice", name="players", value=excerpt(player), known=known)
    check_players(len(seated))
    return seated
