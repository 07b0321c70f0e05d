"""The experiments' results: summed up, stored with the book, and read back."""

import json
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from triominos.engine.errors import FormatError
from triominos.sources import BOOK
from triominos.studies.deals import Outcome, columns
from triominos.studies.estimates import Estimate, average, ratio, share
from triominos.studies.experiments import COMPARED, COMPARISONS, EXPERIMENTS, MATCHES, run
from triominos.studies.matches import MatchResult

FILE = BOOK / "results.json"
VERSION = 1
FIRST_DEALS = 10


class Habit(NamedTuple):
    """What a habit changes in a player's lead a round, and the two players compared."""

    tip: int
    with_habit: str
    without: str
    gain: Estimate


class Rounds(NamedTuple):
    """A round between two `most_points` players. Counts are for both together."""

    bridges: Estimate
    hexagons: Estimate
    blocked: Estimate
    starter_lead: Estimate
    starter_wins: Estimate
    five_tile_gaps: Estimate
    # Shares of those gaps, as they appear.
    gaps_dead: Estimate
    gaps_already_down: Estimate
    gaps_no_such_tile: Estimate


class Results(NamedTuple):
    habits: dict[str, Habit]
    rounds: Rounds
    game_lengths: dict[int, int]  # how many games took each number of rounds
    matches: dict[str, MatchResult]
    # By experiment. A test plays the first deals again, to notice stale results.
    deals: dict[str, int]
    first_deals: dict[str, list[Outcome]]


def regenerate() -> None:
    """Run every experiment, on all cores, and store the results."""
    outcomes = {
        name: run(name, experiment.deals, workers=None, progress=True)
        for name, experiment in EXPERIMENTS.items()
    }
    FILE.write_text(_readable(_summary(outcomes)), "utf-8", newline="\n")


def load() -> Results:
    stored = json.loads(FILE.read_text("utf-8"))
    if stored["version"] != VERSION:
        raise FormatError("no_version", version=stored["version"])
    return Results(
        habits={
            name: Habit(**habit | {"gain": Estimate(**habit["gain"])})
            for name, habit in stored["habits"].items()
        },
        rounds=Rounds(**{name: Estimate(**e) for name, e in stored["rounds"].items()}),
        game_lengths={int(length): games for length, games in stored["game_lengths"].items()},
        matches={
            name: MatchResult(
                names=tuple(match["names"]),
                deals=stored["deals"][name],
                wins=tuple(Estimate(**e) for e in match["wins"]),
                points=tuple(Estimate(**e) for e in match["points"]),
            )
            for name, match in stored["matches"].items()
        },
        deals=stored["deals"],
        first_deals=stored["first_deals"],
    )


def _summary(outcomes: Mapping[str, Sequence[Outcome]]) -> dict[str, Any]:
    lengths = Counter(int(length) for (length,) in outcomes["games"])
    return {
        "version": VERSION,
        "habits": _habits(outcomes["habits"]),
        "rounds": {name: _plain(e) for name, e in _rounds(outcomes["rounds"])._asdict().items()},
        "game_lengths": dict(sorted(lengths.items())),
        "matches": {name: _match(name, outcomes[name]) for name in MATCHES},
        "deals": {name: len(found) for name, found in outcomes.items()},
        "first_deals": {name: found[:FIRST_DEALS] for name, found in outcomes.items()},
    }


def _habits(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    leads = dict(zip(COMPARED, columns(outcomes), strict=True))
    habits = {}
    for name, (tip, with_habit, without) in COMPARISONS.items():
        # Deal by deal, so that the luck of the deal largely cancels.
        gains = [a - b for a, b in zip(leads[with_habit], leads[without], strict=True)]
        habits[name] = {
            "tip": tip,
            "with_habit": with_habit.__name__,
            "without": without.__name__,
            "gain": _plain(average(gains)),
        }
    return habits


def _rounds(outcomes: Sequence[Outcome]) -> Rounds:
    bridges, hexagons, blocked, lead, wins, in_play, down, no_such = columns(outcomes)
    dead = [a + b for a, b in zip(down, no_such, strict=True)]
    gaps = [a + b for a, b in zip(dead, in_play, strict=True)]
    return Rounds(
        bridges=average(bridges),
        hexagons=average(hexagons),
        blocked=share(blocked),
        starter_lead=average(lead),
        starter_wins=share(wins),
        five_tile_gaps=average(gaps),
        gaps_dead=ratio(dead, gaps),
        gaps_already_down=ratio(down, gaps),
        gaps_no_such_tile=ratio(no_such, gaps),
    )


def _match(name: str, outcomes: Sequence[Outcome]) -> dict[str, Any]:
    measured = columns(outcomes)
    return {
        "names": [player.__name__ for player in MATCHES[name]],
        "wins": [_plain(share(wins)) for wins in measured[:2]],
        "points": [_plain(average(points)) for points in measured[2:]],
    }


def _plain(estimate: Estimate) -> dict[str, float]:
    return {name: round(value, 5) for name, value in estimate._asdict().items()}


def _readable(summary: dict[str, Any]) -> str:
    """JSON with each innermost list or table on one line."""
    text = json.dumps(summary, indent=2)
    return re.sub(r"[\[{][^\[\]{}]*[\]}]", lambda m: json.dumps(json.loads(m[0])), text) + "\n"
