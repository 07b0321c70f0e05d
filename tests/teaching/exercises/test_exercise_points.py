"""What each exercise's `point` says about its position or its score, checked with the engine."""

import pytest

from tests.support.learner import BY_ID, from_course
from triominos import TILES, Placement
from triominos.engine.figures import shared_sides
from triominos.engine.grid import cells_round, neighbours, points_of
from triominos.engine.tiles import rack_value


def sides(e):
    return len(shared_sides(e.place.cell, e.board.cells))


def touching(e):
    return 3 - e.board.needs(e.place.cell).count(None)


def round_corners(e):
    """How many tiles lie round each corner once the tile is laid, most first."""
    cells = {*e.board.cells, e.place.cell}
    return sorted(len(cells & set(cells_round(point))) for point in points_of(e.place.cell))[::-1]


def straight_across(e):
    (far,) = shared_sides(e.place.cell, e.board.cells)
    near = {cell for beside in neighbours(e.place.cell) for cell in (beside, *neighbours(beside))}
    (opposite,) = set(cells_round(points_of(e.place.cell)[far])) - near
    return opposite in e.board.cells


def crossed(e):
    needs = e.board.needs(e.place.cell)
    shown = [n for n, need in zip(e.place.corners, needs, strict=True) if need is not None]
    return shown[::-1] == [need for need in needs if need is not None] != shown


def scores(e, *names):
    return e.solutions() != ["no_fit"] and [i.name for i in e.items if i.points] == list(names)


def best(e):
    return e.right_moves[0].figure


def beats_a_higher_tile(e):
    return any(
        p.tile.value > e.right_moves[0].placement.tile.value for p in e.board.placements(e.rack)
    )


def figures_open(e):
    return {e.board.figure_at(gap) for gap in e.board.gaps}


def has_lowest_rack(e):
    return min(e.racks, key=rack_value) == e.racks[e.seat]


def set_up(e):
    return {found.figure for move in e.right_moves for found in e.follow_ups(move.placement)}


def given_away(e):
    return {found.figure for move in e.board.placements(e.rack) for found in e.follow_ups(move)}


def slip(e):
    (line,) = e.slipped
    return e.lines[line]


def mirror_only(e):
    return Placement(e.gap, e.board.needs(e.gap)).mirrored and e.solutions() == ["no_fit"]


CLAIMS = {
    "fit-one-side": lambda e: e.verdict.legal and sides(e) == 1,
    "fit-half-a-side": lambda e: touching(e) == 2 and len(e.verdict.clashes) == 1,
    "fit-any-free-side": lambda e: (
        e.verdict.legal and [*e.board][-1].cell not in neighbours(e.place.cell)
    ),
    "fit-crossed": crossed,
    "fit-point-only": lambda e: e.solutions() == ["detached"] and touching(e) == 1,
    "fit-third-corner": lambda e: e.verdict.fault == "corner_mismatch",
    "fit-mirror-image": lambda e: e.solutions() == ["mirrored"],
    "fit-all-three": lambda e: touching(e) == 3,
    "fit-find-the-tile": lambda e: len({p.tile for p in e.board.placements(e.rack)}) == 1,
    "value-first-tile": lambda e: not e.board and scores(e, "tile"),
    "value-add-up": lambda e: e.solutions() == [str(sum(e.place.corners))],
    "draw-once": lambda e: scores(e, "draw", "tile"),
    "draw-below-zero": lambda e: int(e.solutions()[0]) < 0,
    "draw-third-fits": lambda e: scores(e, "draw", "draw", "draw", "tile"),
    "draw-and-pass": lambda e: scores(e, "draw", "draw", "draw", "pass"),
    "value-no-fit": lambda e: not e.verdict.legal,
    "draw-pool-runs-out": lambda e: scores(e, "draw", "draw"),
    "draw-slip": lambda e: slip(e).turn.draws and slip(e).written == slip(e).turn.value,
    "bridge-slanted": lambda e: e.solutions() == ["bridge"] and sides(e) == 1,
    "bridge-worth": lambda e: scores(e, "tile", "bridge"),
    "bridge-too-short": lambda e: e.solutions() == ["none"] and touching(e) == 2,
    "bridge-straight": lambda e: e.solutions() == ["bridge"] and straight_across(e),
    "bridge-wrong-corner": lambda e: e.verdict.fault == "corner_mismatch",
    "bridge-flush": lambda e: e.solutions() == ["none"] and sides(e) == 2,
    "bridge-no-side": lambda e: e.verdict.fault == "detached" and touching(e) == 2,
    "bridge-in-a-crowd": lambda e: e.solutions() == ["bridge"],
    "build-first": lambda e: best(e) == "bridge",
    "build-which-tile": lambda e: e.board.figure_at(e.gap) == "bridge" and len(e.matching) == 1,
    "build-low-tile": lambda e: best(e) == "bridge" and beats_a_higher_tile(e),
    "build-after-draws": lambda e: scores(e, "draw", "draw", "tile", "bridge"),
    "build-not-there": lambda e: best(e) == "none" and "bridge" in figures_open(e),
    "build-impossible": lambda e: e.board.figure_at(e.gap) == "bridge" and mirror_only(e),
    "build-flush-points": lambda e: sides(e) == 2 and scores(e, "tile"),
    "build-in-a-crowd": lambda e: best(e) == "bridge",
    "hexagon-sixth": lambda e: e.solutions() == ["hexagon"],
    "hexagon-worth": lambda e: scores(e, "tile", "hexagon"),
    "hexagon-fifth": lambda e: e.solutions() == ["none"] and round_corners(e)[0] == 5,
    "hexagon-which-tile": lambda e: sorted(e.board.needs(e.gap)) == list(*e.free),
    "hexagon-lay-it": lambda e: best(e) == "hexagon" and beats_a_higher_tile(e),
    "hexagon-or-bridge": lambda e: touching(e) == 3 and scores(e, "tile", "bridge"),
    "hexagon-fifth-points": lambda e: round_corners(e)[0] == 5 and scores(e, "tile"),
    "hexagon-slip": lambda e: slip(e).written == e.rules.bonus(slip(e).turn.figure),
    "double-spot": lambda e: e.solutions() == ["double_hexagon"],
    "double-worth": lambda e: scores(e, "tile", "double_hexagon"),
    "triple-spot": lambda e: e.solutions() == ["triple_hexagon"] and sides(e) == 3,
    "double-not-quite": lambda e: e.solutions() == ["hexagon"] and round_corners(e)[:2] == [6, 5],
    "triple-worth": lambda e: scores(e, "tile", "triple_hexagon"),
    "dead-no-tile": mirror_only,
    "dead-tile-down": lambda e: len(e.matching) == 1 and not e.free,
    "double-lay-it": lambda e: best(e) == "double_hexagon",
    "out-two-players": lambda e: scores(e, "going_out", "other_racks"),
    "out-three-players": lambda e: e.items[-1].points == sum(map(rack_value, e.racks)),
    "out-the-others": lambda e: [] in e.racks and e.solutions() == ["0"],
    "blocked-own-rack": lambda e: scores(e, "own_rack"),
    "blocked-lowest": lambda e: has_lowest_rack(e) and scores(e, "own_rack"),
    "win-out-but-behind": lambda e: e.standings.winners == [1] and not e.racks[0],
    "win-first-to-target": lambda e: e.totals[0] >= e.rules.target and e.standings.winners == [1],
    "win-not-yet": lambda e: max(e.standings.totals) < e.rules.target and not e.standings.over,
    "win-exactly": lambda e: max(e.standings.totals) == e.rules.target and e.standings.over,
    "older-opening": lambda e: scores(e, "tile", "opening"),
    "older-zeros": lambda e: e.items[-1].points > e.rules.triple_bonus,
    "goliath-opening": lambda e: e.turn.opening and e.place.tile.is_triple and scores(e, "tile"),
    "older-empty-pool": lambda e: scores(e, "empty_pool"),
    "older-blocked": lambda e: has_lowest_rack(e) and scores(e, "other_racks", "own_rack"),
    "pressman-two-sides": lambda e: scores(e, "tile", "two_sides"),
    "pressman-double": lambda e: e.items[-1] == ("double_hexagon", e.rules.hexagon),
    "pressman-fewest": lambda e: not has_lowest_rack(e) and scores(e, "other_racks", "own_rack"),
    "children-bridge": lambda e: e.items == (("tile", 1), ("bridge", 1)),
    "ahead-hexagon": lambda e: set_up(e) == {"hexagon"},
    "ahead-bridge": lambda e: set_up(e) == {"bridge"},
    "ahead-no-fifth": lambda e: given_away(e) == {"hexagon"},
    "ahead-no-bridge": lambda e: given_away(e) == {"bridge"},
    "ahead-open": lambda e: len([p for p in e.board.placements(TILES) if p.cell == e.gap]) == 1,
    "ahead-down": lambda e: e.needed.tile in [laid.tile for laid in e.board],
    "ahead-no-such-tile": lambda e: e.needed.mirrored,
}


@pytest.mark.parametrize("name", BY_ID)
def test_the_point_is_true_of_its_exercise(name):
    assert CLAIMS[name](from_course(name))
