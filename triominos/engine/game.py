"""A game: one round, a fixed number of rounds, or as many as it takes to reach the target."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from triominos.engine.errors import SettingsError, wrong_argument
from triominos.engine.round import Round, Seed, checked_seed
from triominos.engine.rules import GOLIATH, Rules, RulesLike, as_rules
from triominos.engine.standings import Standings

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Game:
    """Plays `rounds` rounds or, without that, to the rules' target if they have one."""

    def __init__(
        self,
        players: int = 2,
        rules: RulesLike = GOLIATH,
        *,
        rounds: int | None = None,
        seed: Seed = None,
    ) -> None:
        self.standings = Standings(players, as_rules(rules), rounds)
        self._seed = checked_seed(seed)
        self._played: list[Round] = []

    def next_round(self, dealt: Round | None = None) -> Round:
        """Deal the next round, or take one that is already dealt."""
        players = len(self.totals)
        if dealt is None:
            seed = None if self._seed is None else f"{self._seed}/{len(self._played)}"
            dealt = Round.deal(players, self.rules, seed)
        elif not isinstance(dealt, Round):
            raise wrong_argument("dealt", "round", dealt)
        elif len(dealt.racks) != players or dealt.rules != self.rules or dealt in self._played:
            raise SettingsError("other_game")
        self.standings.begin(dealt._tally)
        self._played.append(dealt)
        return dealt

    @property
    def rules(self) -> Rules:
        """The rules that it is played under."""
        return self.standings.rules

    @property
    def rounds(self) -> list[Round]:
        """The rounds so far, the one in play included."""
        return list(self._played)

    @property
    def totals(self) -> list[int]:
        """Each seat's points over all the rounds."""
        return self.standings.totals

    @property
    def last_round(self) -> bool:
        """Whether the game ends with the round in play."""
        return self.standings.last_round

    @property
    def over(self) -> bool:
        """Whether the last round has ended."""
        return self.standings.over

    @property
    def winners(self) -> list[int]:
        """The winning seats once the game is over; equal totals share the win."""
        return self.standings.winners

    if TYPE_CHECKING:  # views/notebook.py supplies it

        def plot(
            self, ax: Axes | None = None, *, names: Sequence[str] | None = None, language: str = ...
        ) -> Axes: ...

    def __repr__(self) -> str:
        return f"<Game: {len(self._played)} rounds, totals {self.totals}>"
