"""Known values, computed by a separate program, and ways of playing that tests share."""

import json
from pathlib import Path

ROOT = Path(__file__).parents[2]
CASES = ROOT / "tests" / "cases"
SAMPLES = ROOT / "tests" / "documents" / "samples"
# Where the test site is said to be published.
URL = "https://example.org/some/path/"


def _lines(name):
    return [json.loads(line) for line in (CASES / name).read_text().splitlines()]


PLACEMENTS = _lines("placements.jsonl")
ROUNDS = _lines("rounds.jsonl")
ALL_56 = (CASES / "all-56-tiles.txt").read_text().split()


def case(kind):
    """The smallest known placement with this figure or fault."""
    found = [c for c in PLACEMENTS if kind in (c.get("figure"), c.get("fault"))]
    return min(found, key=lambda c: len(c["board"].split()))


def random_move(play, random):
    """Lay a tile if one fits, else draw, else pass."""
    if placements := play.placements():
        return random.choice(placements)
    return "draw" if play.can_draw else "pass"


def any_move(play, random):
    """Any legal move, needless draws and passes included."""
    return random.choice(play.placements() + ["draw"] * play.can_draw + ["pass"] * play.can_pass)


def play_out(play, random, choose=random_move):
    while not play.end:
        play.move(choose(play, random))
    return play
