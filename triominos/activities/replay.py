"""A round between two computer players, stepped through move by move with its ledger."""

from dataclasses import dataclass
from functools import lru_cache
from random import Random

from triominos.activities.base import Action, Activity, remembered
from triominos.activities.layout import beside
from triominos.engine import scoring
from triominos.engine.round import DRAW, PASS, Move, Round
from triominos.teaching.players import most_points
from triominos.views.controls import button, message, row
from triominos.views.endings import racks_and_sums
from triominos.views.ledger import example_names, ledger, scoreboard
from triominos.views.markup import Content, Html, tag
from triominos.views.scene import Scene, table_top
from triominos.views.sums import headline, verdict_lines, worked_sum
from triominos.words import Words


@lru_cache(maxsize=4)
def _played(seed: int) -> tuple[list[Round], list[Move]]:
    stages, moves, random = [Round.deal(2, seed=seed)], [], Random(seed)
    while not stages[-1].end:
        moves.append(most_points(stages[-1].sight(), random))
        stages.append(stages[-1].copy())
        stages[-1].move(moves[-1])
    return stages, moves


def tell_move(before: Round, move: Move, name: str, words: Words) -> tuple[Scene, Content]:
    """The table after a move, and the move in words."""
    drawn = scoring.for_draws(before.draws, before.rules)
    if move == DRAW:
        paid = worked_sum(drawn + scoring.for_draws(1, before.rules), words)
        told = words("replay.drew", name=name, tile=before.pool[0])
        return Scene(before.board), [tag("p", told), headline("−", paid)]
    if move == PASS:
        paid = worked_sum(drawn + scoring.for_pass(before.draws, before.rules), words)
        return Scene(before.board), [
            tag("p", words("replay.passed", name=name)),
            headline("−", paid),
        ]
    verdict = before.board.judge(move, before.rules)
    lines = [tag("p", words("replay.laid", name=name)), verdict_lines(verdict, words, drawn)]
    return Scene(before.board, verdict=verdict), lines


def tell_end(play: Round, names: list[str], words: Words) -> tuple[Html, Html]:
    out = next((names[seat] for seat, rack in enumerate(play.racks) if not rack), "")
    told = tag("p", tag("strong", words(f"replay.{play.end}", name=out)))
    return told, racks_and_sums(play.racks, names, play.rules, words)


def stepper(step: int, steps: int, words: Words) -> Html:
    """Relative steps, so that quick taps add up even before the view has caught up."""
    return row(
        button("«", "step", -steps, aria_label=words("replay.first"), disabled=step == 0),
        button(words("board.back"), "step", -1, disabled=step == 0),
        button(words("board.next"), "step", 1, "main", disabled=step == steps),
        button("»", "step", steps, aria_label=words("replay.last"), disabled=step == steps),
    )


@dataclass
class Replay(Activity):
    """`from_end` opens that many moves before the end, not after the first."""

    seed: int
    from_end: int = 0

    step: int = remembered(1)

    def __post_init__(self) -> None:
        if self.from_end:
            self.step = len(_played(self.seed)[1]) - self.from_end

    def on_step(self, by: str) -> None:
        self.step = max(0, min(self.step + int(by), len(_played(self.seed)[1])))

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        return offered if depth < 6 else []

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
            [tag("div", scoreboard(names, play.scores, None, held), table_top(scene, words))],
            stepper(self.step, len(moves), words),
            message(said, tell_end(play, names, words) if play.end else None),
            tag("p.small", f"{where} · {words('board.pool', count=len(play.pool))}"),
            ledger(play.ledger, names, words) if play.ledger else None,
        )
