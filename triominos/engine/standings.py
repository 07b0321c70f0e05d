"""Totals over several rounds: when a game ends and who has won it."""

from triominos.engine.errors import IllegalAction
from triominos.engine.rules import Finish, Rules, check_players
from triominos.engine.settings import check_whole
from triominos.engine.tally import Tally

MAX_ROUNDS = 100


class Standings:
    """With `rounds` None the game runs to the rules' target; with no target, for one round."""

    def __init__(self, players: int, rules: Rules, rounds: int | None) -> None:
        check_players(players)
        if rounds is not None:
            check_whole("rounds", rounds, 1, MAX_ROUNDS)
        self.rules = rules
        self.target = rules.target if rounds is None else None
        self.rounds = None if self.target else rounds or 1
        self.tallies: list[Tally] = []
        self._carried = [0] * players

    def begin(self, tally: Tally) -> None:
        if self.over:
            raise IllegalAction("game_over")
        if self.tallies and not self.tallies[-1].end:
            raise IllegalAction("round_unfinished")
        self._carried = self.totals
        self.tallies.append(tally)

    @property
    def totals(self) -> list[int]:
        if not self.tallies:
            return list(self._carried)
        return [a + b for a, b in zip(self._carried, self.tallies[-1].scores, strict=True)]

    @property
    def reached(self) -> list[int]:
        """The seats that have been at the target in this round, however briefly."""
        if not self.target or not self.tallies:
            return []
        tally = self.tallies[-1]
        return [
            seat
            for seat, (before, peak) in enumerate(zip(self._carried, tally.peaks, strict=True))
            # Leaving the table does not take it back.
            if before + peak >= self.target and (before < self.target or seat in tally.order)
        ]

    @property
    def last_round(self) -> bool:
        return bool(self.reached) or len(self.tallies) == self.rounds

    @property
    def over(self) -> bool:
        return self.last_round and self.tallies[-1].end is not None

    @property
    def winners(self) -> list[int]:
        if not self.over:
            return []
        # Whoever has left the table keeps their total, but does not win.
        last = self.tallies[-1]
        several = len(set(self.reached) & set(last.order)) > 1
        if self.rules.finish is Finish.ROUND_WINNER and several and last.winners:
            return list(last.winners)
        totals = {seat: self.totals[seat] for seat in sorted(last.order)}
        return [seat for seat, points in totals.items() if points == max(totals.values())]
