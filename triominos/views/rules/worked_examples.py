"""The examples under the rules. The engine works out each sum, under the reader's own rules."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from triominos.engine.board import fragment
from triominos.engine.opening import holder_of_highest
from triominos.engine.rules import Rules, Start
from triominos.engine.scoring import total
from triominos.engine.tiles import Tile, as_tiles
from triominos.engine.turn import Turn
from triominos.engine.verdict import Verdict
from triominos.teaching.exercises.kinds.endings import Winner
from triominos.views.board import drawing, marks
from triominos.views.board.examples import EXAMPLES
from triominos.views.board.scene import Scene, figure
from triominos.views.markup import Html, tag
from triominos.views.text.endings import end_scores
from triominos.views.text.ledger import example_names
from triominos.views.text.sums import verdict_sum, worked_sum
from triominos.words import Phrase, Words

# Only the tiles round the gap, so that they can be large. The last tile is the one just laid.
_BANKS = "0,4:5-4-4 0,5:4-5-1 0,6:1-2-4 2,4:3-3-5 2,5:3-3-1 2,6:1-2-3"
POSITIONS = {
    "goal": "0,-2:1-3-3 0,-1:3-1-2 0,0:2-2-3 0,1:2-2-5",
    "opening": EXAMPLES["opening"],
    "fits": "0,0:1-3-5 0,1:3-1-2",
    "reversed": "0,0:1-3-5 0,1:1-3-4",
    "third_corner": f"{_BANKS} 1,5:5-1-3",
    "straight_bridge": f"{_BANKS} 1,5:4-1-3",
    "slanted_bridge": EXAMPLES["slanted_bridge"],
    "hexagon": EXAMPLES["hexagon"],
    "double_hexagon": EXAMPLES["double_hexagon"],
    "two_sides": f"{_BANKS} 1,5:4-1-3 1,4:3-4-4",
}
STEP = drawing.SIDE + 10


class Example(NamedTuple):
    story: str
    sums: tuple[str, ...] = ()
    picture: Html | None = None


def _in_box(notation: str, rules: Rules) -> str:
    """The same tiles in a box whose numbers start higher."""
    lowest = min(rules.tile_set.numbers)
    return re.sub(
        r"\d-\d-\d",
        lambda tile: "-".join(str(int(n) + lowest) for n in tile[0].split("-")),
        notation,
    )


def _tiles(notation: str, rules: Rules) -> list[Tile]:
    return as_tiles(_in_box(notation, rules), rules.tile_set)


def judged(name: str, rules: Rules) -> tuple[Scene, Verdict]:
    laid, _, last = _in_box(POSITIONS[name], rules).rpartition(" ")
    board = fragment(laid, rules.tile_set)
    verdict = board.judge(last, rules)
    return Scene(board, verdict=verdict), verdict


def _loose(*groups: Iterable[Tile], chosen: Tile | None = None) -> Html:
    """Tiles in a row, with room between the groups. The story beside them names them."""
    shapes, x = [], 0
    for group in groups:
        for tile in group:
            look = "asked" if tile == chosen else ""
            shapes.append(
                drawing.at((x, 0), tag(f"g.tile.{look}", drawing.face(True, tile.turns[0])))
            )
            x += STEP
        x += STEP // 2
    width = x - STEP // 2 + 10
    svg = tag("svg.svg", shapes, viewBox=drawing.view_box((-60, -68, width, 108)), width=width)
    return tag("div.figure", svg, aria_hidden="true")


def _laying(name: str, rules: Rules, words: Words) -> Example:
    scene, verdict = judged(name, rules)
    if name == "straight_bridge":
        scene = replace(scene, underlay=marks.river(verdict.placement.cell))
    story = words(f"example.{name}", tile=verdict.placement.tile)
    return Example(story, (verdict_sum(verdict, words),), figure(scene, words))


def _goal(rules: Rules, words: Words) -> Example:
    scene, verdict = judged("goal", rules)
    points = Phrase("rulebook.so_many_points", count=verdict.points)
    story = words("example.goal", tile=verdict.placement.tile, points=points)
    return Example(story, picture=figure(scene, words))


def _values(rules: Rules, words: Words) -> Example:
    tile, triple = _tiles("1-4-5 3-3-3", rules)
    story = words("example.tiles", tile=tile, value=tile.value, triple=triple)
    return Example(story, picture=_loose([tile, triple]))


def _start(rules: Rules, words: Words) -> Example:
    tiles = _tiles("0-1-4 3-4-5" if rules.start is Start.DRAW else "4-5-5 3-3-3", rules)
    names, seat = example_names(2, words), holder_of_highest([[tile] for tile in tiles])
    higher, lower = tiles[seat], tiles[1 - seat]
    facts = {"higher": higher, "high": higher.value, "lower": lower, "low": lower.value}
    story = words(
        f"example.start.{rules.start}", starter=names[seat], other=names[1 - seat], **facts
    )
    return Example(story, picture=_loose(tiles, chosen=higher))


def _matching(rules: Rules, words: Words) -> list[Example]:
    scenes = {name: judged(name, rules)[0] for name in ("fits", "reversed")}
    b, a, _ = judged("fits", rules)[1].placement.corners
    return [
        Example(words(f"example.{name}", a=a, b=b), picture=figure(scene, words))
        for name, scene in scenes.items()
    ]


def _third_corner(rules: Rules, words: Words) -> Example:
    scene, verdict = judged("third_corner", rules)
    (clash,) = verdict.clashes
    story = words("example.third_corner", own=clash.shows, other=clash.meets)
    return Example(story, picture=figure(scene, words))


def _sum_only(story: str, position: str, rules: Rules, words: Words) -> Example:
    verdict = judged(position, rules)[1]
    told = words(f"example.{story}", tile=verdict.placement.tile)
    return Example(told, (verdict_sum(verdict, words),))


def _drawing(rules: Rules, words: Words) -> list[Example]:
    if not (rules.draw_penalty or rules.pass_penalty):
        return []
    (tile,) = _tiles("3-4-5", rules)
    turns = {"draw_and_lay": Turn(draws=min(2, rules.most_draws), tile=tile)}
    if rules.draw_limit:
        turns["draw_and_pass"] = Turn(draws=rules.draw_limit)
    return [
        Example(
            words(
                f"example.{name}",
                drawn=Phrase("rulebook.so_many_tiles", count=turn.draws),
                tile=tile,
            ),
            (worked_sum(turn.score(rules), words, tile.turns[0]),),
        )
        for name, turn in turns.items()
    ]


def _ending(topic: str, held: str, rules: Rules, words: Words) -> list[Example]:
    """`held` is on the first player's rack."""
    racks, names = [_tiles(held, rules), _tiles("1-2-4 3-5-5", rules)], example_names(2, words)
    scored = zip(names, end_scores(racks, rules), strict=True)
    sums = tuple(
        words.labelled(name, worked_sum(items, words)) for name, items in scored if total(items)
    )
    story = words(f"example.{topic}", first=names[0], second=names[1])
    return [Example(story, sums, _loose(*filter(None, racks)))] if sums else []


def _game(rules: Rules, words: Words) -> list[Example]:
    if not rules.target:
        return []
    names, ahead, behind = example_names(2, words), rules.target + 6, rules.target * 93 // 100
    racks = [_tiles("2-4-5 1-3-3", rules), []]
    game = Winner(id="game", racks=racks, totals=[ahead, behind], to_target=True, rules=rules)
    totals = {"ahead": ahead, "behind": behind, "final": game.standings.totals[1]}
    story = words("example.game", first=names[0], second=names[1], **totals)
    winners = [names[seat] for seat in game.standings.winners]
    return [Example(story, (words("news.wins", count=len(winners), names=words.listing(winners)),))]


def worked_examples(rules: Rules, words: Words) -> dict[str, list[Example]]:
    """By topic."""
    return {
        "goal": [_goal(rules, words)],
        "tiles": [_values(rules, words)],
        "start": [_start(rules, words)],
        "opening": [_sum_only("opening", "opening", rules, words)],
        "matching": _matching(rules, words),
        "third_corner": [_third_corner(rules, words)],
        "tile": [_sum_only("tile", "fits", rules, words)],
        "drawing": _drawing(rules, words),
        "bridge": [_laying(name, rules, words) for name in ("straight_bridge", "slanted_bridge")],
        "hexagon": [_laying(name, rules, words) for name in ("hexagon", "double_hexagon")],
        "two_sides": [_laying("two_sides", rules, words)],
        "going_out": _ending("going_out", "", rules, words),
        "blocked": _ending("blocked", "0-1-2", rules, words),
        "game": _game(rules, words),
    }
