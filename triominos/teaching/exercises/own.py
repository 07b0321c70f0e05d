"""A teacher's own questions: made from a position, and gathered in named sets."""

import json
from dataclasses import fields
from typing import NamedTuple
from zlib import crc32

from triominos.documents.formats import Format, Json, each, expect, only_keys
from triominos.documents.position import Position
from triominos.engine.board import Board
from triominos.engine.errors import FormatError, ImpossiblePosition
from triominos.engine.figures import HEXAGONS, Figure
from triominos.engine.rules import GOLIATH, rules_json
from triominos.engine.tiles import STANDARD, spaced
from triominos.teaching.exercises import kinds
from triominos.teaching.exercises.files import read_exercise

ASKABLE = ("fit", "figure", "points", "best")
MOST_QUESTIONS = 20
MOST_SETS = 12
LONGEST_TITLE = 60
LONGEST_LINE = 300

STORED = Format("triominos-question-sets", version=1, limit=4_000_000)


class QuestionSet(NamedTuple):
    title: str
    definitions: list[Json]


def checked_set(title: object, definitions: object) -> QuestionSet:
    """A set from a link, a file or the device."""
    found = QuestionSet(expect("title", title, str), each("exercise", definitions, dict))
    if len(found.definitions) > MOST_QUESTIONS:
        raise FormatError("own.too_many", limit=MOST_QUESTIONS)
    check_length(found.title, LONGEST_TITLE)
    exercises = [read_exercise(definition) for definition in found.definitions]
    for exercise in exercises:
        check_length(exercise.point, LONGEST_LINE)
    if len({exercise.id for exercise in exercises}) < len(exercises):
        raise FormatError("own.twice")
    return found


def check_length(text: str, limit: int) -> None:
    if len(text) > limit:
        raise FormatError("own.too_long", limit=limit)


def write_sets(sets: list[QuestionSet]) -> str:
    return STORED.write({"sets": [{"title": title, "exercise": asked} for title, asked in sets]})


def read_sets(text: str) -> list[QuestionSet]:
    sets = each("sets", STORED.read(text).get("sets"), dict)
    for found in sets:
        only_keys(found, ["title", "exercise"])
    return [checked_set(found["title"], found["exercise"]) for found in sets]


def draft_from(position: Position) -> Json:
    """A draft has the keys for every kind that can be asked, so that the kind can be changed."""
    (board, placement, rules), rack = position
    if rules.tile_set is not STANDARD:
        raise FormatError("own.tile_set")
    try:
        Board.parse(board)
    except ImpossiblePosition as error:
        raise FormatError("own.in_pieces") from error
    # A file cannot say "no limit", and no limit bears on a question about one tile.
    house = {setting: value for setting, value in rules_json(rules).items() if value is not None}
    held = rack or ([placement.tile] if placement and not placement.mirrored else [])
    return {
        "kind": "points" if placement else "best",
        "board": str(board),
        "place": str(placement or ""),
        "rack": spaced(held),
    } | ({} if rules == GOLIATH else {"rules": house})


def question_from(draft: Json) -> Json:
    """The definition of what a draft asks, or an error that says why it has no answer."""
    kind = draft["kind"]
    if kind not in ASKABLE:
        return draft
    if kind == "best" and not draft.get("rack"):
        raise FormatError("own.no_rack")
    if kind != "best" and not draft.get("place"):
        raise FormatError("own.no_tile")
    keys = {"kind", *(f.name for f in fields(kinds.KINDS[kind]))} - {"id", "topic"}
    asked = {key: value for key, value in draft.items() if key in keys}
    # Stars are saved by id, so different questions should not share one.
    situation = json.dumps({**asked, "point": ""}, sort_keys=True)
    name = {"id": f"{kind}-{crc32(situation.encode()):08x}"}
    return name | asked | {"topic": _topic(read_exercise(name | asked))}


def _topic(exercise: kinds.Exercise) -> str:
    match exercise:
        case kinds.Best():
            figure = exercise.best[0].figure
        case kinds.Points() | kinds.NameFigure() if exercise.verdict.legal:
            figure = exercise.verdict.figure
        case _:
            return "matching"
    if figure in HEXAGONS:
        return "hexagon"
    if figure is not Figure.NONE:
        return str(figure)
    return "bridge" if isinstance(exercise, kinds.NameFigure) else "tile"
