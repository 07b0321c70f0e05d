"""Makes exercises from a seed.

A shared link must go on giving the same exercises, so what this module draws from `random`,
and in which order, is part of the link's format. tests/documents holds it to that.
"""

from collections.abc import Sequence
from random import Random

from triominos.documents.formats import Json
from triominos.engine.figures import Figure
from triominos.engine.rules import GOLIATH
from triominos.engine.tiles import TILES, spaced
from triominos.engine.turn import Turn
from triominos.teaching.exercises import ahead, sums
from triominos.teaching.exercises.positions import position
from triominos.teaching.exercises.topics import BASIC_SUBJECTS
from triominos.teaching.exercises.wrong_sums import wrong_sums

LEVELS = ("easy", "medium", "hard")
MIXED = "mixed"
SET_SIZE = 10
_SIZES = {"easy": (2, 6), "medium": (8, 11), "hard": (12, 16)}

# "kind feature topic [rule set]", by subject. Each level adds to the ones before it.
_RECIPES = {
    "matching": (
        "fit none matching, fit none matching, fit side_mismatch matching, fit detached matching",
        "fit corner_mismatch matching, fit bridge matching, best none matching",
        "fit mirrored matching, fit corner_mismatch matching, gap bridge matching",
    ),
    "values": (
        "points none tile, drawn none drawing, drawn none drawing, best none tile",
        "pass any drawing, slip any drawing, points side_mismatch matching",
        "drawn bridge drawing, drawn hexagon drawing, slip any drawing",
    ),
    "bridge": (
        "figure bridge bridge, points bridge bridge, figure none bridge, gap bridge bridge",
        "best bridge bridge, figure corner_mismatch bridge, figure two_sides bridge",
        "best bridge bridge, points two_sides bridge, points corner_mismatch bridge",
    ),
    "hexagon": (
        "figure hexagon hexagon, points hexagon hexagon, figure five hexagon, gap hexagon hexagon",
        "best hexagon hexagon, points double_hexagon hexagon, gap dead hexagon, "
        "points five hexagon",
        "points triple_hexagon hexagon, figure triple_hexagon hexagon, gap down hexagon, "
        "best double_hexagon hexagon",
    ),
    "ending": (
        "ending out going_out, ending out going_out, ending blocked blocked",
        "ending loser going_out, winner round game",
        "winner target game, winner target game",
    ),
    "variants": (
        "points bridge bridge children, ending out going_out children, "
        "points hexagon hexagon children",
        "points two_sides two_sides pressman, ending blocked blocked dutch-older",
        "points double_hexagon hexagon pressman, ending blocked blocked pressman, "
        "winner target game pressman",
    ),
    "ahead": (
        "set_up hexagon hexagon, safe hexagon hexagon, still_open hexagon hexagon, "
        "still_open down hexagon",
        "set_up bridge bridge, safe hexagon hexagon, still_open dead hexagon",
        "set_up bridge bridge, safe bridge bridge, safe bridge bridge",
    ),
    # The feature is the number of tiles.
    "adding": (
        "value 1 tile, value 1 tile, missing 1 tile, total 1 tile, total 1 tile",
        "value 1 tile, missing 1 tile, missing 1 tile, total 1 tile, total 1 tile",
        "total 1 tile, total 1 tile, total 2 tile, total 2 tile, total 2 tile",
    ),
}


def _on_a_board(kind: str, feature: str, random: Random, size: int) -> Json:
    board, placement = position(feature, random, size)
    definition = {"kind": kind, "board": str(board)}
    others = [tile for tile in board.unplayed() if tile != placement.tile]
    if kind == "still_open":
        return definition | {"gap": str(placement.cell)}
    if kind == "best":
        # The decoys fit somewhere too, where that can be arranged.
        random.shuffle(others)
        others.sort(key=lambda tile: not board.placements([tile]))
        return definition | {"rack": spaced(sorted([placement.tile, *others[:2]]))}
    if kind == "gap":
        random.shuffle(others)
        others.sort(key=lambda tile: -len(set(tile) & set(placement.tile)))
        tiles = sorted([placement.tile, *others[:3]])
        return definition | {"gap": str(placement.cell), "tiles": spaced(tiles)}
    definition["place"] = str(placement)
    if kind == "drawn":
        return definition | {"kind": "points", "draws": random.randint(1, 3)}
    return definition


def _racks(random: Random, players: int, most: int, out: int | None) -> list[str]:
    pool = random.sample(TILES, players * most)
    racks = [pool[seat::players][: random.randint(1, most)] for seat in range(players)]
    return ["" if seat == out else spaced(sorted(rack)) for seat, rack in enumerate(racks)]


def _at_the_end(kind: str, feature: str, random: Random, level: int) -> Json:
    players = random.randint(2, 2 + level)
    seat = random.randrange(players)
    out = {"blocked": None, "loser": (seat + 1) % players}.get(feature, seat)
    racks = _racks(random, players, 2 + level // 2, out)
    if kind == "ending":
        return {"kind": kind, "racks": racks, "seat": seat}
    middle = 385 if feature == "target" else 90
    totals = [middle + random.randint(-15, 30) for _ in racks]
    totals[seat] -= 40  # so that going out does not always decide it
    return {"kind": kind, "racks": racks, "totals": totals, "to_target": feature == "target"}


def _slip(random: Random) -> Json:
    figures = [Figure.NONE, Figure.NONE, Figure.BRIDGE, Figure.HEXAGON, Figure.DOUBLE_HEXAGON]
    turns = [
        Turn(tile=tile, figure=figure, draws=random.choice((0, 0, 1, 2)))
        for tile, figure in zip(random.sample(TILES, 4), random.sample(figures, 4), strict=True)
    ]
    written = {turn: turn.points(GOLIATH) for turn in turns}
    slipped = random.choice(turns)
    if wrong := [number for number, _ in wrong_sums(slipped, GOLIATH)]:
        written[slipped] = random.choice(wrong)
    lines = [
        {"written": points, "tile": str(turn.tile), "figure": str(turn.figure), "draws": turn.draws}
        for turn, points in written.items()
    ]
    return {"kind": "slip", "lines": lines}


def from_recipe(recipe: str, random: Random, level: str) -> Json:
    kind, feature, topic, *rules = recipe.split()
    if kind == "pass":
        definition: Json = {"kind": kind, "draws": random.choice((1, 2, 3, 3, 3))}
    elif kind == "slip":
        definition = _slip(random)
    elif kind in ahead.KINDS:
        definition = ahead.a_move_ahead(
            kind, Figure(feature), random, random.randint(*_SIZES[level])
        )
    elif kind in ("ending", "winner"):
        definition = _at_the_end(kind, feature, random, LEVELS.index(level))
    else:
        definition = _on_a_board(kind, feature, random, random.randint(*_SIZES[level]))
    return definition | {"topic": topic} | ({"rules": rules[0]} if rules else {})


def plan(seed: str, subject: str, level: str, weak: Sequence[str] = ()) -> list[str]:
    """The recipes for a set. Several subjects take turns; a mix has extra of the weak ones."""
    random = Random(f"{seed}/{subject}/{level}")
    subjects = (subject.split() * SET_SIZE)[:SET_SIZE]
    if subject == MIXED:
        usual = [s for s in BASIC_SUBJECTS if s != "variants" or level != "easy" or s in weak]
        extra = list(weak) or random.sample(usual, len(usual))
        subjects = (usual + extra * SET_SIZE)[:SET_SIZE]
        random.shuffle(subjects)
    left: dict[str, list[str]] = {}
    recipes = []
    for each in subjects:
        if not left.get(each):
            known = ", ".join(_RECIPES[each][: LEVELS.index(level) + 1]).split(", ")
            left[each] = random.sample(known, len(known))
        recipes.append(left[each].pop())
    return recipes


def generate(
    seed: str, index: int, subject: str, level: str, weak: Sequence[str] = (), version: int = 0
) -> Json:
    """Another `version` has the same kinds of exercise in the same order, for a neighbour."""
    recipe = plan(seed, subject, level, weak)[index]
    kind, feature, topic, *_ = recipe.split()
    turn = index + version * SET_SIZE
    random = Random(f"{seed}/{subject}/{level}/{turn}")
    if kind in sums.KINDS:
        tiles = sums.shuffled_tiles(Random(f"{seed}/{level}"), level)
        own = [tiles[turn], tiles[-1 - turn]][: int(feature)]
        definition = sums.a_sum(kind, own, random, level) | {"topic": topic}
    else:
        definition = from_recipe(recipe, random, level)
    return {"id": f"generated-{index + 1}"} | definition
