"""A small position for each thing that a tile can do, and how to draw one at thumbnail size."""

from dataclasses import replace
from functools import cache

from triominos.engine.board import Board
from triominos.engine.rules import GOLIATH, Rules
from triominos.engine.tiles import Placement
from triominos.engine.verdict import Verdict, nearest
from triominos.views.board import drawing
from triominos.views.board.scene import Scene, layers
from triominos.views.markup import Html, tag
from triominos.words import Words

# In each, the last tile is the one that it is about.
EXAMPLES = {
    "opening": "0,0:3-3-3",
    "plain": "0,-1:1-3-4 0,0:4-4-1 0,1:4-4-5",
    "corner_only": "0,-1:1-3-4 0,0:4-4-1 0,2:1-2-4",
    "straight_bridge": "0,0:0-0-3 0,1:0-0-1 0,2:1-5-0 0,3:5-1-5 0,4:5-4-5 0,5:4-5-1 "
    "1,0:2-3-0 1,1:0-1-2 2,1:1-2-1 2,2:1-5-1 2,3:5-1-3 2,4:3-3-5 2,5:3-3-1 1,5:4-1-3",
    "slanted_bridge": "1,4:2-1-2 0,4:1-2-1 0,3:1-0-1 0,2:0-1-5 1,2:4-5-1 1,1:5-4-5 "
    "2,1:4-5-4 2,2:4-4-4 2,3:4-4-2",
    "two_sides": "1,4:5-2-4 0,4:3-4-2 0,3:2-2-3 0,2:2-2-5 1,2:3-5-2 1,1:5-3-4 "
    "2,1:3-4-3 2,2:3-0-3 2,3:0-3-5 2,4:5-0-0 1,5:4-5-5 2,5:0-5-5",
    "hexagon": "0,1:1-2-3 0,0:2-1-1 1,0:1-1-1 1,1:1-0-1 1,2:0-1-5 0,2:3-5-1",
    "double_hexagon": "0,2:2-4-4 0,1:4-5-2 0,0:5-4-4 1,0:3-4-4 1,1:4-1-3 2,1:2-3-1 "
    "2,2:1-2-2 2,3:2-1-1 1,3:4-1-1 1,2:1-4-4",
    "triple_hexagon": "0,2:1-2-4 0,1:4-1-1 0,0:1-4-0 1,0:0-0-4 1,1:4-4-0 2,1:5-0-4 "
    "2,2:4-4-5 2,3:4-4-3 1,3:2-3-4 1,4:3-2-3 0,4:2-3-2 0,3:2-1-2 1,2:4-4-2",
}


def written(name: str) -> list[str]:
    """The board and the last tile, as a page's cells take them."""
    board, _, last = EXAMPLES[name].rpartition(" ")
    return [board, last]


@cache
def position(name: str) -> tuple[Board, Placement]:
    board, last = written(name)
    return Board.parse(board), Placement.parse(last)


def verdict(name: str, rules: Rules = GOLIATH) -> Verdict:
    """The examples are of standard tiles, whatever box the rules are for."""
    board, last = position(name)
    found = board.judge(last)
    return found._replace(items=board.turn(last).score(rules)) if found.legal else found


def judged(name: str) -> Scene:
    return Scene(position(name)[0], verdict=verdict(name))


def in_question(name: str) -> Scene:
    board, last = position(name)
    return Scene(board, asked=last)


@cache
def mismatched(name: str) -> Scene:
    """The same place, with a tile that is one number off."""
    board, last = position(name)
    tries = (Placement(last.cell, turn) for tile in board.unplayed() for turn in tile.turns)
    refusals = (each for each in map(board.judge, tries) if not each.legal)
    return Scene(board, verdict=nearest(refusals))


def thumbnail(scene: Scene, words: Words, *, close_up: bool = False) -> Html:
    """It only illustrates the words beside it, so a screen reader skips it."""
    if close_up and scene.newcomer:
        scene = replace(scene, round_about=scene.newcomer.cell)
    svg = tag("svg.svg", layers(scene, words), viewBox=drawing.view_box(scene.box))
    return tag("span.thumbnail", svg, aria_hidden="true")
