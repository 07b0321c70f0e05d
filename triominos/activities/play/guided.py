"""A first round on a chosen deal, with every move pointed out and explained."""

from dataclasses import dataclass, replace

from triominos.activities.core import hand
from triominos.activities.core.actions import Action, pick_option, stale
from triominos.activities.core.base import Activity, remembered, transient
from triominos.activities.core.layout import beside
from triominos.activities.play.above_table import above_the_table, after_move, move_line
from triominos.activities.play.laying import attempt_from_rack
from triominos.engine.figures import Figure
from triominos.engine.record import RecordedRound
from triominos.engine.round import DRAW, Move, Round, as_move
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button, message, page_link, row
from triominos.views.markup import Content, tag
from triominos.views.rules.rulebook import facts
from triominos.views.text.moves import draw_or_pass, playable, tell_end, top_scorers
from triominos.views.text.names import who_wins
from triominos.views.text.sums import verdict_lines, verdict_sum

LEARNER = 0


@dataclass
class Guided(Activity):
    """`moves` are both players', and the learner has the first."""

    seed: int
    moves: str

    step: int = remembered(0)
    strayed: Verdict | None = transient(None)
    moved: bool = transient(False)

    @property
    def script(self) -> list[Move]:
        return [as_move(move) for move in self.moves.split()]

    def after(self, step: int) -> Round:
        dealt = Round.deal(2, seed=self.seed)
        return RecordedRound.of(dealt, tuple(self.script[:step])).played(GOLIATH)

    @property
    def due(self) -> Move | None:
        """The learner's move, if it is their turn."""
        play = self.after(self.step)
        return self.script[self.step] if not play.end and play.seat == LEARNER else None

    def on_lay(self, lay: str) -> None:
        if not (due := self.due):
            raise stale()
        verdict = attempt_from_rack(self.after(self.step), lay)
        laid, self.moved = verdict.placement, True
        if (
            verdict.legal
            and isinstance(due, Placement)
            and (due.cell, due.tile) == (laid.cell, laid.tile)
        ):
            self.step += 1
        else:
            self.strayed = verdict

    def on_draw(self) -> None:
        if self.due != DRAW:
            raise stale()
        self.step += 1

    def on_next(self) -> None:
        self.moved = not self.due
        while self.step < len(self.script) and not self.due:
            self.step += 1

    def on_reset(self) -> None:
        self.step = 0

    def on_place(self, step: int) -> None:
        self.step = pick_option(step, range(len(self.script) + 1))

    def perform(self, action: Action) -> None:
        super().perform(action)
        self.effects["place"] = str(self.step or "")

    def actions_to_prepare(self, available: list[Action], depth: int) -> list[Action]:
        due = self.due
        right = f"{due.cell} {due.tile}" if isinstance(due, Placement) else None
        places = [] if depth else [Action("place", str(n + 1)) for n in range(len(self.script))]
        return [a for a in available if a.name != "lay" or a.value == right] + places

    def _instruction(self, play: Round, due: Move) -> str:
        if not isinstance(due, Placement):
            return self.words(
                "guided.draw_again" if play.draws else "guided.draw", **facts(GOLIATH)
            )
        figure = play.board.figure_at(due.cell)
        if len(play.racks[LEARNER]) == 1:
            key = "last"
        elif figure in (Figure.BRIDGE, Figure.HEXAGON):
            key = str(figure)
        elif play.draws:
            key = "drawn"
        else:
            key = {0: "first", 2: "second"}.get(len(play.board), "next")
        return self.words(f"guided.{key}", tile=due.tile)

    def view(self) -> Content:
        words, play, due = self.words, self.after(self.step), self.due
        names = [words("play.you"), words("example_name.1")]
        scene, happened = Scene(play.board), words("guided.dealt")
        if self.step:
            before, move = self.after(self.step - 1), self.script[self.step - 1]
            scene = after_move(before, move, moving=self.moved and not self.strayed)
            happened = move_line(before, move, names[before.seat], words)
        if due:
            scene, panel = self._turn(play, due, scene)
        else:
            panel = self._after_turn(play, scene.verdict, names)
        # After the learner's own tile, the verdict below the table says the same.
        told = tag("p.small", happened) if due else None
        above = above_the_table(play, names, play.scores, told, words)
        table = tag("div.stack", above, table_top(scene, words))
        return [
            tag("div.one-screen.guided", beside(table, panel), data_show="start"),
            message(tell_end(play, names, words)) if play.end else None,
        ]

    def _turn(self, play: Round, due: Move, scene: Scene) -> tuple[Scene, Content]:
        words, strayed, board = self.words, self.strayed, play.board
        target = due if isinstance(due, Placement) else None
        targets = [target.cell] if target else []
        said: list[Content] = [tag("p", self._instruction(play, due))]
        scene = replace(scene, slots=board.gaps, targets=targets)
        if strayed and strayed.legal:
            said.insert(0, tag("p", words("guided.strayed")))
        elif strayed:
            scene = Scene(board, board.gaps, targets, strayed, moving=True)
            said = [
                verdict_lines(strayed, words),
                hand.rotate_advice(board, strayed, words) or said,
            ]
        hinted, tried = target.tile if target else None, hand.next_rotation(strayed)
        return scene, [
            message(said, tone="note"),
            None if target else row(draw_or_pass(play, words)),
            rack(play.racks[LEARNER], words, playable=playable(play), hinted=hinted, tried=tried),
        ]

    def _after_turn(self, play: Round, verdict: Verdict | None, names: list[str]) -> Content:
        words = self.words
        if not play.end:
            onward = button(
                words("guided.their_go", name=names[1]), "next", look="main", data_focus=True
            )
            return message(verdict_lines(verdict, words), tone="good") if verdict else None, row(
                onward
            )
        last = tag("p.sum", verdict_sum(verdict, words)) if verdict else None
        done = tag("p", words("guided.done", **facts(GOLIATH)))
        won = tag("p.title", who_wins(top_scorers(play, names), words))
        onward = row(
            page_link(words("guided.to_game"), "play", "button.main"),
            page_link(words("guided.to_pad"), "score-pad", "button"),
            button(words("board.reset"), "reset"),
        )
        return message(won, last, done, tone="good"), onward
