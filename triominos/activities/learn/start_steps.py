"""The steps of the five-minute lesson, and what each kind of step shows."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from triominos.activities.core import hand
from triominos.activities.core.actions import pick_option
from triominos.activities.learn.try_board import read_board, read_cells
from triominos.engine.board import Board
from triominos.engine.grid import Cell
from triominos.engine.round import DRAW, Round
from triominos.engine.rules import GOLIATH
from triominos.engine.scoring import total
from triominos.engine.tiles import TILES, Tile, as_tiles
from triominos.engine.turn import Turn
from triominos.engine.verdict import Verdict
from triominos.views.board import drawing, marks
from triominos.views.board.rack import rack, tile_row
from triominos.views.board.scene import Scene, table_top
from triominos.views.controls import button
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.rulebook import facts
from triominos.views.text.ledger import example_names
from triominos.views.text.moves import playable
from triominos.views.text.sums import headline, worked_sum
from triominos.words import Words, signed

LEARNER, OTHER = 0, 1
DEALT = "2-3-5 0-0-2 1-4-4 0-1-3 4-4-5 1-2-4 2-3-3 0-5-5 1-1-1"
FACTS = facts(GOLIATH)


class Attempt(NamedTuple):
    """What the learner has done in this step."""

    moves: Sequence[str]
    refusal: Verdict | None
    just_laid: bool


class Shown(NamedTuple):
    table: Content
    rack: Content
    result: Content = None
    tone: str = ""  # "good" once the step is done
    offer: Content = None  # a button that the step itself needs


def _to_look_at(tiles: Sequence[Tile], words: Words, caption: Content = None) -> Html:
    return tag("div.rack", caption, tile_row(tiles, words))


@dataclass(frozen=True)
class Step:
    """Its words are `start.NAME.ask` and `start.NAME.done`."""

    name: str

    def say(self, what: str, words: Words) -> Html:
        other = example_names(2, words)[OTHER]
        return tag("p", words(f"start.{self.name}.{what}", **FACTS, other=other))

    def choices(self) -> list[str]:
        """What can be tapped on the table, in a step without a tile to lay."""
        return []

    def show(self, attempt: Attempt, words: Words) -> Shown:
        raise NotImplementedError


@dataclass(frozen=True)
class Deal(Step):
    def choices(self) -> list[str]:
        return ["pool"]

    def show(self, attempt: Attempt, words: Words) -> Shown:
        dealt = as_tiles(DEALT) if attempt.moves else []
        left = len(TILES) - 2 * len(dealt)
        label = words("board.pool", count=left)
        pool = button(
            drawing.heap(left), "choose", "pool", "pool", aria_label=label, disabled=bool(dealt)
        )
        shown = Shown(tag("div.table", pool), _to_look_at(dealt, words))
        return shown._replace(result=self.say("done", words), tone="good") if dealt else shown


@dataclass(frozen=True)
class DrawToStart(Step):
    drawn: str

    def choices(self) -> list[str]:
        return self.drawn.split()

    def show(self, attempt: Attempt, words: Words) -> Shown:
        drawn = as_tiles(self.drawn)
        chosen = Tile.parse(attempt.moves[0]) if attempt.moves else None
        right = chosen == max(drawn, key=lambda tile: tile.value)
        choices = (
            button(
                drawing.loose_tile(tile, words("board.tile", tile=tile)),
                "choose",
                tile,
                "drawn",
                aria_pressed=str(tile == chosen).lower(),
                disabled=right,
            )
            for tile in drawn
        )
        shown = Shown(tag("div.table", choices), _to_look_at(as_tiles(DEALT), words))
        if not chosen:
            return shown
        value = worked_sum(Turn(tile=chosen).score(GOLIATH), words, chosen)
        badge, remark, tone = ("✓", "done", "good") if right else ("✕", "wrong", "bad")
        return shown._replace(result=[headline(badge, value), self.say(remark, words)], tone=tone)


@dataclass(frozen=True)
class TakeTurn(Step):
    """One turn. With places `marked`, only those are on offer; with a `pool`, so is a draw."""

    board: str
    rack: str
    marked: str = ""
    pool: str = ""
    other_rack: str = "0-2-4 1-1-4"
    river: bool = False

    def played(self, moves: Sequence[str]) -> Round:
        board = read_board(self.board)
        held = as_tiles(f"{self.pool} {self.rack} {self.other_rack}")
        pool = [*as_tiles(self.pool), *(tile for tile in board.unplayed() if tile not in held)]
        play = Round([self.rack, self.other_rack], pool, board=board)
        for move in moves:
            play.move(move)
        return play

    def places(self, board: Board) -> list[Cell]:
        return read_cells(self.marked) or board.gaps

    def judged(self, lay: str, moves: Sequence[str]) -> Verdict:
        play = self.played(moves)
        verdict = hand.attempt(play.board, lay, play.rules)
        pick_option(verdict.placement.cell, self.places(play.board) if play.seat == LEARNER else [])
        pick_option(verdict.placement.tile, playable(play) or play.racks[LEARNER])
        return verdict

    def show(self, attempt: Attempt, words: Words) -> Shown:
        board, play = read_board(self.board), self.played(attempt.moves)
        places = self.places(board)
        water = marks.river(places[0]) if self.river else None
        scene = Scene(board, frame=places, underlay=water)
        if len(play.board) > len(board):
            return self._done(replace(scene, moving=attempt.just_laid), attempt.moves, words)
        return self._going(scene, play, attempt.refusal, words)

    def _going(self, scene: Scene, play: Round, refusal: Verdict | None, words: Words) -> Shown:
        places = self.places(play.board)
        targets = places if self.marked or not play.board else []
        scene = replace(scene, slots=places, targets=targets, verdict=refusal, moving=bool(refusal))
        tried = hand.next_rotation(refusal)
        held = rack(play.racks[LEARNER], words, playable=playable(play), tried=tried)
        offer = self._draw_button(words) if self.pool and not play.draws else None
        if refusal:
            reason = tag("p", words.say(refusal.reason))
            said = hand.rotate_advice(play.board, refusal, words) or reason
            return Shown(table_top(scene, words), held, said, "bad", offer)
        drew = self.say("drew", words) if play.draws else None
        return Shown(table_top(scene, words), held, drew, offer=offer)

    def _draw_button(self, words: Words) -> Html:
        cost = total(Turn(draws=1).cost_of_draws(GOLIATH))
        return button(words("board.draw", points=signed(cost)), DRAW, look="main")

    def _done(self, scene: Scene, moves: Sequence[str], words: Words) -> Shown:
        play, verdict = self.played(moves), scene.board.judge(moves[-1])
        scene = replace(scene, verdict=verdict, overlay=self._not_taken(scene.board, verdict))
        if play.end:
            held = _to_look_at(play.racks[OTHER], words, self.say("rack", words))
        else:
            held = _to_look_at(play.racks[LEARNER], words)
        # Only the learner has scored: for draws, for the tile and for going out.
        earned = tuple(item for entry in play.ledger for item in entry.items)
        sum_ = headline("✓", worked_sum(earned, words, verdict.placement.corners))
        return Shown(table_top(scene, words), held, [sum_, self.say("done", words)], "good")

    def _not_taken(self, board: Board, verdict: Verdict) -> Content:
        """The same tile on the other marked places, so that a lucky guess teaches too."""
        cell, tile = verdict.placement.cell, verdict.placement.tile
        others = (other for other in read_cells(self.marked) if other != cell)
        refusals = (hand.attempt(board, f"{other} {tile}", GOLIATH) for other in others)
        return [
            (drawing.laid_tile(r.placement, "refused"), marks.marks(board, r)) for r in refusals
        ]


STEPS = (
    Deal("deal"),
    DrawToStart("who", drawn="0-1-5 3-4-4 3-3-3"),
    TakeTurn("first", board="", rack=DEALT),
    TakeTurn("side", board="0,0:2-3-5", rack="0-0-2 2-3-3 1-2-4"),
    TakeTurn(
        "corner",
        board="1,4:5-1-3 0,4:2-3-1 0,3:1-2-2 0,2:2-1-1 1,2:3-1-1 1,1:1-3-4 2,1:3-4-3 2,2:3-5-3",
        rack="3-4-5 0-0-2",
        marked="1,5 2,3",
    ),
    TakeTurn("draw", board="0,0:4-4-1 0,1:4-4-5", rack="0-0-2 2-3-3", pool="4-5-5"),
    TakeTurn(
        "bridge",
        board="0,6:1-2-4 0,5:4-5-1 0,4:5-4-5 0,3:5-1-5 0,2:1-5-0 0,1:0-0-1 0,0:0-0-3 1,0:2-3-0 "
        "1,1:0-1-2 2,1:1-2-1 2,2:1-5-1 2,3:5-1-3 2,4:3-3-5 2,5:3-3-1 2,6:1-2-3",
        rack="1-3-4 1-1-3",
        marked="1,5",
        river=True,
    ),
    TakeTurn(
        "hexagon",
        board="0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1 1,2:0-1-5",
        rack="1-3-3 1-3-5 1-1-5",
        marked="0,2",
    ),
    TakeTurn("out", board="0,0:2-3-5 0,1:3-2-3 1,0:5-5-3", rack="3-3-4"),
)
