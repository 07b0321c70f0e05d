"""One turn, with drawing and passing."""

from dataclasses import dataclass, replace
from typing import Any, ClassVar

from triominos.activities.core import hand
from triominos.activities.core.actions import pick_option, stale
from triominos.activities.core.layout import beside
from triominos.activities.learn.lesson_board import LessonBoard
from triominos.activities.learn.try_board import read_board, read_cells
from triominos.engine.round import DRAW, PASS, Round
from triominos.engine.rules import as_rules
from triominos.engine.tiles import as_tiles
from triominos.engine.verdict import Verdict
from triominos.views.board.rack import rack
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.assumptions import SETTINGS_OF
from triominos.views.text.moves import after_draw, draw_or_pass, playable
from triominos.views.text.sums import by_turn, headline, verdict_lines, verdict_message, worked_sum


@dataclass
class TryTurn(LessonBoard):
    assumes: ClassVar[tuple[str, ...]] = (
        "one_point_tiles",
        *SETTINGS_OF["drawing"],
        "empty_pool_penalty",
    )

    board: str = ""
    rack: str = ""
    pool: str = ""
    rules: str | dict[str, Any] = "goliath"
    marked: str = ""

    def replay(self, moves: list[str]) -> Round:
        board = read_board(self.board, as_rules(self.rules))
        seen = as_tiles(f"{self.rack} {self.pool}", board.tile_set)
        unseen = [tile for tile in board.unplayed() if tile not in seen]
        play = Round([self.rack, unseen], self.pool, self.rules, board=board)
        for move in moves:
            play.move(move)
        return play

    def _in_turn(self) -> Round:
        play = self.replay(self.moves)
        if play.seat != 0 or play.end:
            raise stale()
        return play

    def judged(self, lay: str) -> Verdict:
        play = self._in_turn()
        verdict = hand.attempt(play.board, lay, play.rules)
        pick_option(verdict.placement.tile, playable(play) or play.racks[0])
        return verdict

    def on_draw(self) -> None:
        self.name_step("lesson.step.drew", tile=str(self._in_turn().draw()))
        self.moves.append(DRAW)

    def on_pass(self) -> None:
        self._in_turn().pass_turn()
        self.name_step("lesson.step.passed")
        self.moves.append(PASS)

    def view(self) -> Content:
        words, play = self.words, self.replay(self.moves)
        over = play.seat != 0 or play.end
        scene, said = self._ended(play) if over else self._going(play)
        tried = hand.next_rotation(self.refusal)
        return beside(
            table_top(replace(scene, moving=self.moving), words),
            rack(play.racks[0], words, playable=[] if over else playable(play), tried=tried),
            said,
            None if over else row(draw_or_pass(play, words)),
            self.history_controls(),
        )

    def _going(self, play: Round) -> tuple[Scene, Html]:
        words, board = self.words, play.board
        scene = Scene(board, board.gaps, read_cells(self.marked), self.refusal)
        if self.refusal:
            advice = hand.rotate_advice(board, self.refusal, words)
            return scene, verdict_message(self.refusal, words, advice)
        if play.draws:
            paid = worked_sum(by_turn(play.ledger)[0].items, words)
            return scene, message(headline("−", paid), tag("p", after_draw(play, words)))
        return scene, message(tag("p", words("turn.prompt" if play.pool else "turn.prompt_empty")))

    def _ended(self, play: Round) -> tuple[Scene, Html]:
        words, before = self.words, self.replay(self.moves[:-1])
        frame, over = before.board.gaps, tag("p", words("turn.over"))
        if self.moves[-1] == PASS:
            paid = worked_sum(by_turn(play.ledger)[0].items, words)
            return Scene(play.board, frame=frame), message(headline("−", paid), over)
        verdict = before.board.judge(self.moves[-1], play.rules)
        lines = verdict_lines(verdict, words, before.turn_score(verdict.placement))
        return Scene(before.board, verdict=verdict, frame=frame), message(lines, over, tone="good")
