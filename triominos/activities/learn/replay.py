"""A round between two computer players, stepped through move by move with its ledger."""

from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity, remembered, transient
from triominos.activities.core.layout import beside
from triominos.engine.round import Move, Round
from triominos.teaching.players import most_points
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import message
from triominos.views.markup import Content, Html, tag
from triominos.views.text.ledger import example_names, ledger, scoreboard
from triominos.views.text.moves import stepper, tell_end, tell_move


@lru_cache(maxsize=4)
def _played(seed: int) -> tuple[list[Round], list[Move]]:
    stages, moves, random = [Round.deal(2, seed=seed)], [], Random(seed)
    while not stages[-1].end:
        moves.append(most_points(stages[-1].sight(), random))
        stages.append(stages[-1].copy())
        stages[-1].move(moves[-1])
    return stages, moves


@dataclass
class Replay(Activity):
    """`from_end` opens that many moves before the end, not after the first."""

    seed: int
    from_end: int = 0

    step: int = remembered(1)
    moving: bool = transient(False)

    def __post_init__(self) -> None:
        if self.from_end:
            self.step = len(_played(self.seed)[1]) - self.from_end

    def on_step(self, by: int) -> None:
        self.step = max(0, min(self.step + by, len(_played(self.seed)[1])))
        self.moving = by == 1

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return available if depth < 6 else []

    def view(self) -> Content:
        words, (stages, moves) = self.words, _played(self.seed)
        play, names = stages[self.step], example_names(2, self.words)
        said: Content
        if self.step:
            before = stages[self.step - 1]
            scene, said = tell_move(before, moves[self.step - 1], names[before.seat], words)
        else:
            scene, said = Scene(play.board), tag("p", words("replay.dealt", name=names[play.seat]))
        held = [words("replay.tiles", count=len(rack)) for rack in play.racks]
        where = words("replay.step", step=self.step, steps=len(moves))
        return beside(
            [
                tag(
                    "div",
                    scoreboard(names, play.scores, None, held),
                    table_top(replace(scene, moving=self.moving), words),
                )
            ],
            stepper(self.step, len(moves), words),
            message(said, (tell_end(play, names, words), self._winner(play)) if play.end else None),
            tag("p.small", f"{where} · {words('board.pool', count=len(play.pool))}"),
            ledger(play.ledger, names, words) if play.ledger else None,
        )

    def _winner(self, play: Round) -> Html:
        best, names = max(play.scores), example_names(2, self.words)
        winners = [name for name, score in zip(names, play.scores, strict=True) if score == best]
        said = self.words(
            "replay.wins", count=len(winners), names=self.words.listing(winners), points=best
        )
        return tag("p.title", said)
