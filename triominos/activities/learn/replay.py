"""A round, stepped through move by move with its ledger."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from triominos.activities.core.actions import Action
from triominos.activities.core.base import Activity, remembered, transient
from triominos.activities.core.layout import beside
from triominos.engine.round import Move, Round, as_move
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import message
from triominos.views.markup import Content, Html, tag
from triominos.views.text.ledger import example_names, ledger, scoreboard
from triominos.views.text.moves import stepper, tell_end, tell_move


@dataclass
class Replay(Activity):
    """A deal and its moves, in notation. It opens with `start` of the moves made."""

    racks: list[str]
    pool: str
    moves: str
    starter: int = 0
    board: str = ""
    rules: str | dict[str, Any] = "goliath"
    start: int = 1

    step: int = remembered(1)
    moving: bool = transient(False)

    def __post_init__(self) -> None:
        self.step = self.start

    @cached_property
    def dealt(self) -> Round:
        return Round(self.racks, self.pool, self.rules, self.starter, board=self.board)

    @cached_property
    def made(self) -> list[Move]:
        return [as_move(move, self.dealt.rules.tile_set) for move in self.moves.split()]

    def after(self, count: int) -> Round:
        play = self.dealt.copy()
        for move in self.made[:count]:
            play.move(move)
        return play

    def on_step(self, by: int) -> None:
        self.step = max(0, min(self.step + by, len(self.made)))
        self.moving = by == 1

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        return available if depth < 6 else []

    def view(self) -> Content:
        words, moves, play = self.words, self.made, self.after(self.step)
        names = example_names(len(self.racks), words)
        said: Content
        if self.step:
            before = self.after(self.step - 1)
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
            # Above the last move and the sums, so that a phone shows it without scrolling.
            message(self._winner(play), tone="good", show=self.step != self.start)
            if play.end
            else None,
            message(said, tell_end(play, names, words) if play.end else None),
            tag("p.small", f"{where} · {words('board.pool', count=len(play.pool))}"),
            ledger(play.ledger, names, words) if play.ledger else None,
        )

    def _winner(self, play: Round) -> Html:
        best, names = max(play.scores), example_names(len(self.racks), self.words)
        winners = [name for name, score in zip(names, play.scores, strict=True) if score == best]
        said = self.words(
            "replay.wins", count=len(winners), names=self.words.listing(winners), points=best
        )
        return tag("p.title", said)
