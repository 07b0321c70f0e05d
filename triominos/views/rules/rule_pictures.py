"""The complete rules with a picture beside each. The sum under a rule is the picture's own."""

from collections.abc import Iterable

from triominos.engine.opening import holder_of_highest
from triominos.engine.rules import Rules, Start
from triominos.engine.scoring import total
from triominos.engine.tiles import Tile, as_tiles
from triominos.engine.turn import Turn
from triominos.teaching.exercises.kinds import Winner
from triominos.views.board import drawing, examples
from triominos.views.markup import Content, Html, tag
from triominos.views.rules import rulebook
from triominos.views.text.endings import end_scores
from triominos.views.text.ledger import example_names
from triominos.views.text.sums import verdict_sum, worked_sum
from triominos.words import Words

Illustration = tuple[Content, str]  # the picture, and what it comes to

ON_THE_TABLE = {
    "opening": "opening",
    "bridge": "straight_bridge",
    "hexagon": "hexagon",
    "two_sides": "two_sides",
}
IN_A_ROW = 3
STEP = drawing.SIDE + 8
FACE_DOWN = tag("g.tile.face-down", drawing.face(True, (None, None, None)))
NO_TILE = tag("path.gap", d=drawing.outline(True, drawing.GAP_SCALE))


def _face_up(tile: Tile, look: str = "") -> Html:
    return tag(f"g.tile.{look}", drawing.face(True, tile.turns[0]))


def _rows(*rows: Iterable[Html]) -> Html:
    """Loose tiles, all pointing up."""
    spots = {
        (col * STEP, row * drawing.SIDE): shape
        for row, shapes in enumerate(rows)
        for col, shape in enumerate(shapes)
    }
    width, height = (max(spot[axis] for spot in spots) for axis in (0, 1))
    svg = tag(
        "svg.svg",
        (drawing.at(spot, shape) for spot, shape in spots.items()),
        viewBox=drawing.view_box((-60, -68, width + 120, height + 110)),
    )
    return tag("span.thumbnail", svg, aria_hidden="true")


def _rack(rules: Rules) -> Illustration:
    dealt = [_face_up(tile) for tile in rules.tiles[1::5][: rules.rack_for_two]]
    return _rows(*(dealt[n : n + IN_A_ROW] for n in range(0, len(dealt), IN_A_ROW))), ""


def _start(rules: Rules) -> Illustration:
    tiles = as_tiles("0-1-4 3-4-5" if rules.start is Start.DRAW else "4-5-5 3-3-3")
    starter = tiles[holder_of_highest([[tile] for tile in tiles])]
    return _rows(_face_up(tile, "asked" if tile == starter else "") for tile in tiles), ""


def _drawing(rules: Rules, words: Words) -> Illustration:
    turn = Turn(draws=rules.draw_limit or IN_A_ROW)
    items = turn.score(rules) if rules.draw_limit else turn.cost_of_draws(rules)
    return _rows([FACE_DOWN] * min(turn.draws, 2 * IN_A_ROW)), worked_sum(items, words) if total(
        items
    ) else ""


def _ending(first: str, second: str, rules: Rules, words: Words) -> Illustration:
    """Two racks, and what the first comes to."""
    racks = [as_tiles(first), as_tiles(second)]
    rows = ([_face_up(tile) for tile in rack] or [NO_TILE] for rack in racks)
    return _rows(*rows), worked_sum(end_scores(racks, rules)[0], words)


def _winner(rules: Rules, words: Words) -> Illustration:
    racks = [as_tiles(""), as_tiles("0-1-2")]
    totals = [12, 19] if rules.one_point_tiles else [374, 415]
    standings = Winner(id="winner", racks=racks, totals=totals, rules=rules).standings
    lines = (
        tag("span.winner" if seat in standings.winners else "span", f"{name} {points}")
        for seat, (name, points) in enumerate(
            zip(example_names(len(racks), words), standings.totals, strict=True)
        )
    )
    return tag("span.thumbnail.totals", lines, aria_hidden="true"), ""


def _on_the_table(example: str, rules: Rules, words: Words) -> Illustration:
    picture = examples.thumbnail(examples.judged(example), words)
    return picture, verdict_sum(examples.verdict(example, rules), words)


def illustrations(rules: Rules, words: Words) -> dict[str, Illustration]:
    """By the topics of `rulebook.clauses`."""
    plain = examples.verdict("plain", rules)
    return {topic: _on_the_table(name, rules, words) for topic, name in ON_THE_TABLE.items()} | {
        "rack": _rack(rules),
        "start": _start(rules),
        "matching": (examples.thumbnail(examples.judged("plain"), words), ""),
        "tile": (_rows([_face_up(plain.placement.tile)]), verdict_sum(plain, words)),
        "drawing": _drawing(rules, words),
        "empty_pool": (_rows([NO_TILE] * IN_A_ROW), ""),
        "going_out": _ending("", "1-2-4 3-5-5", rules, words),
        "blocked": _ending("0-1-2", "1-2-4 3-5-5", rules, words),
        "game": _winner(rules, words),
    }


def illustrated_rules(rules: Rules, words: Words) -> Content:
    pictures = illustrations(rules, words)

    def rule(topic: str, text: str) -> Html:
        picture, result = pictures[topic]
        return tag(
            "div.rule",
            picture,
            tag("h2", words(f"topic.{topic}")),
            tag("p", text),
            tag("p.small", words("rulebook.here", sum=result)) if result else None,
            id=f"rule-{topic}",
        )

    texts = rulebook.marked_clauses(rules, words)
    return [rule(*each) for each in texts.items()], rulebook.retold_note([rules.name], words)
