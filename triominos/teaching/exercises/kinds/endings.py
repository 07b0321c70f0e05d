"""Questions about the racks as a round ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain
from typing import final

from triominos.engine.errors import FormatError
from triominos.engine.round import check_each_once
from triominos.engine.rules import Finish, check_players
from triominos.engine.scoring import Item, Reason, Score, total
from triominos.engine.settings import check_whole
from triominos.engine.standings import Standings
from triominos.engine.tally import Tally
from triominos.engine.tiles import Tile, rack_value
from triominos.teaching.exercises.kinds.base import NOBODY, SHARED, Kind, Sum
from triominos.teaching.exercises.mistakes import Mistake
from triominos.teaching.exercises.wrong_sums import WrongSums, without


@dataclass(kw_only=True)
class Ending(Kind):
    """An empty rack has gone out."""

    racks: list[list[Tile]]

    def __post_init__(self) -> None:
        check_players(len(self.racks))
        check_each_once(chain(*self.racks))
        if self.racks.count([]) > 1:
            raise FormatError("two_out")

    def settled(self, totals: Sequence[int] = ()) -> Tally:
        tally = Tally([len(rack) for rack in self.racks], 0, self.rules, 0)
        for seat, points in enumerate(totals):
            tally.write(seat, (Item(Reason.ROUND, points),))
        tally.settle([rack_value(rack) for rack in self.racks])
        return tally

    def deciding_rules(self) -> list[str]:
        return ["blocked" if all(self.racks) else "going_out"]


@final
@dataclass(kw_only=True)
class EndPoints(Ending, Sum):
    kind = "ending"

    seat: int = 0

    def __post_init__(self) -> None:
        super().__post_init__()
        check_whole("seat", self.seat, 0, len(self.racks) - 1)

    @property
    def items(self) -> Score:
        return next((e.items for e in self.settled().ledger if e.seat == self.seat), ())

    def slips(self) -> WrongSums:
        items, rules, own = self.items, self.rules, self.racks[self.seat]
        right = total(items)
        if not rules.count_racks:
            counted = replace(self, rules=rules.changed(count_racks=True))
            yield total(counted.items), Mistake.RACKS_COUNTED
        if not own:
            yield without(Reason.GOING_OUT, items), Mistake.GOING_OUT_FORGOTTEN
            yield without(Reason.OTHER_RACKS, items), Mistake.RACKS_FORGOTTEN
        elif items:
            yield without(Reason.OWN_RACK, items), Mistake.OWN_RACK_FORGOTTEN
        else:
            subtracted = Mistake.LOSERS_SUBTRACT if rules.count_racks else Mistake.RACKS_COUNTED
            yield -rack_value(own), subtracted
        if right < 0:
            yield -right, Mistake.MINUS_FORGOTTEN
        if all(self.racks):
            yield right + rules.going_out, Mistake.BONUS_WHEN_BLOCKED


@final
@dataclass(kw_only=True)
class Winner(Ending):
    """`totals` stand before the racks are counted."""

    kind = "winner"

    totals: list[int]
    to_target: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if len(self.totals) != len(self.racks):
            raise FormatError("exercise.totals")

    @cached_property
    def standings(self) -> Standings:
        standings = Standings(len(self.racks), self.rules, None if self.to_target else 1)
        standings.begin(self.settled(self.totals))
        return standings

    def choices(self) -> list[str]:
        winners = [*map(str, range(len(self.racks))), SHARED]
        return [*winners, NOBODY] if self.standings.target else winners

    def solutions(self) -> list[str]:
        winners = self.standings.winners
        return [NOBODY if not winners else SHARED if winners[1:] else str(winners[0])]

    def deciding_rules(self) -> list[str]:
        return ["game", *super().deciding_rules()]

    def mistake(self, answer: str) -> Mistake:
        standings = self.standings
        if not standings.over:
            return Mistake.NOT_OVER
        if answer == NOBODY:
            return Mistake.IS_OVER
        if answer != SHARED and int(answer) in standings.winners:
            return Mistake.TIED
        if self.rules.finish is Finish.ROUND_WINNER and len(standings.reached) > 1:
            return Mistake.ROUND_WINNER
        if answer == SHARED:
            return Mistake.NOT_TIED
        before = self.totals[int(answer)]
        if standings.target and before >= standings.target:
            return Mistake.STOPPED_EARLY
        if not self.racks[int(answer)]:
            return Mistake.OUT_WINS
        return Mistake.END_FORGOTTEN if before == max(self.totals) else Mistake.BEHIND
