"""The ten-minute lesson: four figures that can lie at once, and three closing questions."""

from itertools import chain

from triominos.documents.formats import Json
from triominos.engine.round import check_each_once
from triominos.engine.tiles import as_placements
from triominos.teaching.exercises.own import QuestionSet, question_from
from triominos.words import Words

NAME = "figures"

# Each is a board, and the tile that the teacher lays last.
FIGURES = {
    "bridge": (
        "1,4:1-2-5 0,4:5-5-2 0,3:2-3-5 0,2:3-2-2 1,2:0-2-2 1,1:2-0-0 2,1:5-0-0 2,2:0-5-5",
        "2,3:5-0-1",
    ),
    "no_bridge": (
        "1,4:1-3-1 0,4:5-1-3 0,3:3-4-5 0,2:4-3-3 1,2:3-3-3 1,1:3-3-2 2,1:0-2-3 2,2:3-3-0 "
        "2,3:3-3-1 2,4:1-2-3 1,5:1-1-1",
        "2,5:2-1-1",
    ),
    "hexagon": ("0,1:4-4-5 0,0:4-4-2 1,0:0-2-4 1,1:4-0-0 1,2:0-4-5", "0,2:5-5-4"),
    "no_hexagon": ("0,1:2-2-4 0,0:2-2-2 1,0:1-2-2 1,1:2-0-1", "1,2:0-2-5"),
}
# Each is the kind of question, the board and the tile.
CLOSING = {
    "bridge_points": ("points", *FIGURES["bridge"]),
    "wrong_tip": ("figure", FIGURES["bridge"][0], "2,3:5-0-3"),
    "sixth": ("points", " ".join(FIGURES["no_hexagon"]), "0,2:4-5-2"),
}


def check_one_box() -> None:
    """No tile is needed in two places."""
    spare = (CLOSING[name][2] for name in ("wrong_tip", "sixth"))
    laid = as_placements(" ".join(chain(*FIGURES.values(), spare)))
    check_each_once(placement.tile for placement in laid)


def _question(kind: str, board: str, place: str) -> Json:
    return question_from({"kind": kind, "board": board, "place": place})


def slides(words: Words) -> QuestionSet:
    """The figures, then the closing questions."""
    check_one_box()
    shown = [
        _question("figure", *figure) | {"point": words(f"plan.say.{name}")}
        for name, figure in FIGURES.items()
    ]
    return QuestionSet(words("plan.title"), shown + [_question(*c) for c in CLOSING.values()])
