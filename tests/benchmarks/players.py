"""`thinks_ahead` against `most_points`, on deals that played no part in fitting its weights."""

from statistics import fmean
from time import perf_counter

from triominos.matches import most_points, play_match, thinks_ahead

SEED = 64_001
DEALS = {2: 2000, 3: 1000, 4: 400}  # by the number of players


def match(players, deals):
    times = []

    def timed(sight, random):
        began = perf_counter()
        move = thinks_ahead(sight, random)
        times.append(1000 * (perf_counter() - began))
        return move

    seated = [timed] + [most_points] * (players - 1)
    wins = play_match(seated, deals=deals, seed=SEED, workers=1, progress=False).wins[0]
    print(
        f"{players} players, {deals:,} deals: thinks_ahead wins {wins.mean:.1%} "
        f"({wins.low:.1%} to {wins.high:.1%}); "
        f"a move: mean {fmean(times):.1f} ms, worst {max(times):.0f} ms of {len(times):,}"
    )


def run():
    for players, deals in DEALS.items():
        match(players, deals)
