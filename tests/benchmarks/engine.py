"""Random two-player rounds: the public API against a plain scan of every cell."""

from random import Random
from time import perf_counter

from tests.known import play_out
from triominos import Placement, Round
from triominos.engine.grid import Cell


def corners(row, col):
    if (row + col) % 2 == 0:
        return (row, col), (row + 1, col + 1), (row + 1, col - 1)
    return (row + 1, col), (row, col - 1), (row, col + 1)


def fits(laid, numbers, row, col, turn):
    across = row + 1 if (row + col) % 2 == 0 else row - 1
    if (row, col) in laid or not any(
        c in laid for c in ((row, col - 1), (row, col + 1), (across, col))
    ):
        return False
    return all(numbers.get(point, n) == n for point, n in zip(corners(row, col), turn, strict=True))


class ScanningRound(Round):
    """Finds placements by trying every turn of every tile on every cell round the board."""

    def placements(self):
        if not self.board:
            return super().placements()
        laid = dict(self.board)
        numbers = {
            p: n for cell, turn in laid.items() for p, n in zip(corners(*cell), turn, strict=True)
        }
        rows, cols = zip(*laid, strict=True)
        rack = self.racks[self.seat]
        return sorted(
            Placement(Cell(row, col), turn)
            for row in range(min(rows) - 1, max(rows) + 2)
            for col in range(min(cols) - 1, max(cols) + 2)
            for tile in (rack[-1:] if self.draws else rack)
            for turn in tile.turns
            if fits(laid, numbers, row, col, turn)
        )


def rate(kind, rounds):
    began = perf_counter()
    scores = [play_out(kind.deal(2, seed=seed), Random(seed)).scores for seed in range(rounds)]
    return rounds / (perf_counter() - began), scores


def run():
    rate(Round, 100)
    (fast, ours), (slow, theirs) = rate(Round, 3000), rate(ScanningRound, 300)
    assert ours[:300] == theirs
    print(f"Rounds a second: {fast:.0f}; scanning every cell: {slow:.0f}; {fast / slow:.1f} times")
