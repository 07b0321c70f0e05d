"""One turn, with drawing and passing."""

from dataclasses import dataclass

from triominos.activities.core import hand
from triominos.activities.core.base import Action, Activity, passing, remembered
from triominos.activities.core.layout import beside
from triominos.activities.learn.try_board import read_board
from triominos.engine.round import DRAW, PASS, Round
from triominos.engine.tiles import as_tiles
from triominos.engine.verdict import Verdict
from triominos.views.controls import button, message, row
from triominos.views.markup import Content, Html, tag
from triominos.views.moves import after_draw, draw_or_pass, playable
from triominos.views.rack import rack
from triominos.views.scene import Scene, table_top
from triominos.views.sums import by_turn, headline, verdict_lines, verdict_message, worked_sum


@dataclass
class TryTurn(Activity):
    board: str
    rack: str
    pool: str
    rules: str = "goliath"

    moves: list[str] = remembered([])
    refusal: Verdict | None = passing(None)

    def replay(self, moves: list[str]) -> Round:
        board = read_board(self.board)
        seen = {*as_tiles(self.rack), *as_tiles(self.pool)}
        unseen = [tile for tile in board.unplayed() if tile not in seen]
        play = Round([self.rack, unseen], self.pool, self.rules, board=board)
        for move in moves:
            play.move(move)
        return play

    def _make(self, move: str) -> None:
        play = self.replay(self.moves)
        if play.seat == 0:
            play.move(move)
            self.moves.append(move)

    def on_lay(self, lay: str) -> None:
        play = self.replay(self.moves)
        verdict = hand.attempt(play.board, lay, play.rules)
        if verdict.legal:
            self._make(str(verdict.placement))
        else:
            self.refusal = verdict

    def on_draw(self, _: str) -> None:
        self._make(DRAW)

    def on_pass(self, _: str) -> None:
        self._make(PASS)

    def on_undo(self, _: str) -> None:
        self.moves = self.moves[:-1]

    def on_reset(self, _: str) -> None:
        self.moves = []

    def foresee(self, offered: list[Action], depth: int) -> list[Action]:
        return offered

    def view(self) -> Content:
        words, play = self.words, self.replay(self.moves)
        over = play.seat != 0
        scene, said = self._ended(play) if over else self._going(play)
        untouched = not (self.moves or self.refusal)
        tried = hand.next_turn(self.refusal)
        return beside(
            table_top(scene, words),
            rack(play.racks[0], words, playable=[] if over else playable(play), tried=tried),
            said,
            row(
                None if over else draw_or_pass(play, words),
                button(words("board.undo"), "undo", disabled=untouched),
                button(words("board.reset"), "reset", disabled=untouched),
            ),
        )

    def _going(self, play: Round) -> tuple[Scene, Html]:
        words, board = self.words, play.board
        scene = Scene(board, board.gaps, verdict=self.refusal)
        if self.refusal:
            advice = hand.turn_advice(board, self.refusal, words)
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
