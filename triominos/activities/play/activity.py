"""What each tap in the practice game does."""

from dataclasses import dataclass

from triominos.activities.core.actions import Fields, pick_option, stale
from triominos.activities.core.rules_form import caught_up
from triominos.activities.play import coaching, review, screens, second_try, setup
from triominos.activities.play.game_in_play import GameInPlay
from triominos.activities.play.laying import attempt_from_rack
from triominos.activities.play.state import PlayState
from triominos.boundary import Reply
from triominos.documents.backup import record_in
from triominos.documents.game_record import write_game_file
from triominos.engine.errors import IllegalAction, TriominosError
from triominos.engine.record import Record
from triominos.engine.round import DRAW, PASS, Move, Round
from triominos.engine.tiles import Placement
from triominos.views.markup import Content
from triominos.views.text.moves import playable
from triominos.views.text.names import about

# Milliseconds before a computer moves, so that a person can follow what happens.
THINKING_TIME = 900
TIME_TO_SEE_WHO_STARTS = 2500


@dataclass
class Play(PlayState):
    def view(self) -> Content:
        if not self.record or self.setting_up:
            return setup.view(self)
        if self.trying and self.reviewing:
            return second_try.view(self, self.reviewing)
        if self.reviewing is not None:
            return review.view(self, self.reviewing)
        return screens.view(self)

    def reply(self) -> Reply:
        if self.record and not self.setting_up and (game := self.game).computer_to_move:
            delay = THINKING_TIME if game.moves else TIME_TO_SEE_WHO_STARTS
            self.effects["next"] = {"name": "think", "value": str(len(game.moves)), "delay": delay}
        return super().reply()

    def refused(self, form: str, typed: Fields, error: TriominosError) -> None:
        if form == "begin":
            self.typed = typed

    # Games and rounds

    def on_new(self) -> None:
        self.setting_up, self.holder, self.bring_into_view = True, None, True

    def on_back(self) -> None:
        self.setting_up, self.linked, self.bring_into_view = False, None, True

    def on_quick(self, device: Fields) -> None:
        self.on_begin(Fields(setup.last_setup(self), chance=device["chance"]))

    def on_begin(self, typed: Fields) -> None:
        self._open(setup.read_setup(caught_up(typed, self.rules), self.words).with_next_deal())

    def on_open(self, text: str) -> None:
        self._open(record_in(text, self.words("setup.nameless")))

    def on_deal(self) -> None:
        self._open(self.game.record.with_next_deal())

    def _open(self, record: Record) -> None:
        self.record, self.holder, self.taken_back = record, None, []
        self._go_to(None)
        self.on_back()
        self.save()

    def on_export(self) -> None:
        text = write_game_file(self.game.record)
        self.download("triominos-game.json", "application/json", text)

    def on_coach(self) -> None:
        self.coached = not self.coached
        self._put_phone_down_if_done()
        self.save()

    # Passing the phone

    def on_holder(self, seat: int) -> None:
        game = self.game
        if game.round.end or game.computer_to_move or self.setting_up:
            raise stale()
        self.holder, self.bring_into_view = pick_option(seat, [game.round.seat]), True

    def on_pass_on(self) -> None:
        self.holder = None

    def _put_phone_down_if_done(self) -> None:
        """After their turn a player keeps the phone only to read what the coach has to say."""
        game = self.game
        if game.round.end or not (self.holder == game.round.seat or coaching.remark(self, game)):
            self.holder = None

    # Moves

    def _own_turn(self) -> GameInPlay:
        game = self.game
        if game.round.end or self.viewer(game) != game.round.seat:
            raise IllegalAction("not_your_turn")
        return game

    def _make(self, game: GameInPlay, move: Move) -> None:
        self.record, self.taken_back, self.moved = game.record.with_move(move), [], True
        self._put_phone_down_if_done()
        self.save()

    def on_lay(self, lay: str) -> None:
        if self.trying and self.reviewing:
            self._try(self.game.before(self.reviewing - 1), lay)
            return
        game = self._own_turn()
        verdict = attempt_from_rack(game.round, lay)
        if verdict.legal:
            self._make(game, verdict.placement)
            self.bring_into_view = True
        else:
            self.refusal = verdict

    def on_draw(self) -> None:
        self._make(self._own_turn(), DRAW)

    def on_pass(self) -> None:
        game = self._own_turn()
        self._make(game, PASS)
        # Scrolling could bring the way to the next player's rack under the finger.
        self.bring_into_view = not game.shares_a_phone or bool(self.game.round.end)

    def on_think(self, step: int) -> None:
        """The timer may go off after a move was taken back, and then nothing happens."""
        game = self.game
        if game.computer_to_move and step == len(game.moves):
            self._make(game, game.computer_move())

    def on_hint(self) -> None:
        self._own_turn()
        self.hinting = True

    # Take back and Redo

    def on_undo(self) -> None:
        game = self.game
        if (step := game.last_by_a_person) is None:
            raise stale()
        self.taken_back.append([str(move) for move in game.moves[step:]])
        self.record = game.record.taken_back_to(step)
        self._reversed("play.taken_back", game, step)

    def on_redo(self) -> None:
        if not self.taken_back:
            raise stale()
        record = self.game.record
        step = len(record.rounds[-1].moves)
        for move in self.taken_back.pop():
            record = record.with_move(move)
        self.record = record
        self._reversed("play.redone", self.game, step)

    def _reversed(self, message: str, played: GameInPlay, step: int) -> None:
        """Names no tile: it may be on a hidden rack again."""
        words, move = self.words, played.moves[step]
        kind = "lay" if isinstance(move, Placement) else move
        what = about(played.names[played.movers[step]], f"play.move.{kind}", words)
        if step + 1 < len(played.moves):
            what = words("play.with_reply", what=what)
        self.reversal, self.bring_into_view = words(message, what=what), True
        self._go_to(None)
        now = self.game.round
        if now.end or self.holder != now.seat:
            self.holder = None
        self.save()

    # The review

    def _steps(self) -> range:
        """A review shows every rack, so there is none until the round is over."""
        game = self.game
        if not game.round.end:
            raise stale()
        return range(len(game.moves) + 1)

    def _go_to(self, step: int | None) -> None:
        self.reviewing, self.trying = step, False
        self.effects["place"] = "" if step is None else str(step)

    def on_review(self, step: int | None) -> None:
        self._go_to(pick_option(step, [None, *self._steps()]))
        self.bring_into_view = True

    def on_place(self, step: int) -> None:
        """Another tab may have begun a new game since this one was at that move."""
        if self.record and self.game.round.end and step in self._steps():
            self.reviewing = step

    def on_try(self, step: int) -> None:
        self.on_review(step)
        if not self.game.criticism(step):
            raise stale()
        self.trying = True

    def _try(self, before: Round, lay: str) -> None:
        verdict, allowed = attempt_from_rack(before, lay), playable(before)
        if allowed is not None and verdict.placement.tile not in allowed:
            raise stale()
        self.tried = verdict

    def on_better(self, step: int) -> None:
        self.on_try(step)
        self.showing_better = True

    def on_step(self, by: int) -> None:
        if self.reviewing is None:
            raise stale()
        self.on_review(max(0, min(self.reviewing + by, self._steps()[-1])))
