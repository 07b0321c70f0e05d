"""Random two-player rounds: the public API against a plain scan of every cell."""

from random import Random
from time import process_time

from tests.support.known import play_out
from triominos import Placement, Round
from triominos.engine.grid import Cell


def corners(row, col):
    if (row + col) % 2 == 0:
        return (row, col), (row + 1, col + 1), (row + 1, col - 1)
    return (row + 1, col), (row, col - 1), (row, col + 1)


def fitting(laid, numbers, row, col, turns):
    across = row + 1 if (row + col) % 2 == 0 else row - 1
    if (row, col) in laid:
        return []
    if not ((row, col - 1) in laid or (row, col + 1) in laid or (across, col) in laid):
        return []
    needs = [numbers.get(point) for point in corners(row, col)]
    return [t for t in turns if all(n in (None, s) for n, s in zip(needs, t, strict=True))]


class ScanningRound(Round):
    """Scans every cell, and tries every turn of every tile on those beside a tile."""

    def placements(self):
        if not self.board:
            return super().placements()
        laid = dict(self.board)
        numbers = {
            p: n for cell, turn in laid.items() for p, n in zip(corners(*cell), turn, strict=True)
        }
        rows, cols = zip(*laid, strict=True)
        rack = self.racks[self.seat]
        turns = [turn for tile in (rack[-1:] if self.draws else rack) for turn in tile.turns]
        return sorted(
            Placement(Cell(row, col), turn)
            for row in range(min(rows) - 1, max(rows) + 2)
            for col in range(min(cols) - 1, max(cols) + 2)
            for turn in fitting(laid, numbers, row, col, turns)
        )


def timed(kind, seeds):
    began = process_time()
    scores = [play_out(kind.deal(2, seed=seed), Random(seed)).scores for seed in seeds]
    return process_time() - began, scores


def run(batches=60):
    """In turns, so that both meet the machine's slow and quick spells alike."""
    timed(Round, range(100))
    fast = slow = 0
    for start in range(0, 50 * batches, 50):
        seconds, ours = timed(Round, range(start, start + 50))
        fast += seconds / (50 * batches)
        seconds, theirs = timed(ScanningRound, range(start, start + 5))
        slow += seconds / (5 * batches)
        assert ours[:5] == theirs
    ratio = f"{slow / fast:.1f} times"
    print(f"Rounds a second: {1 / fast:.0f}; scanning every cell: {1 / slow:.0f}; {ratio}")
