"""A teacher's own questions: made from a position, and gathered in named sets."""

import json
from dataclasses import fields
from typing import NamedTuple
from zlib import crc32

from triominos.documents.formats import Json, each, expect
from triominos.documents.position import Position
from triominos.documents.question_sets import KeptSet, Text
from triominos.engine.board import Board
from triominos.engine.errors import FormatError, ImpossiblePosition
from triominos.engine.rules import GOLIATH, rules_json
from triominos.engine.tiles import STANDARD, as_tiles, spaced
from triominos.teaching.exercises.files import in_language, read_exercise
from triominos.teaching.exercises.kinds import KINDS
from triominos.words import DEFAULT_LANGUAGE, languages

ASKABLE = ("fit", "figure", "points", "best")
MOST_QUESTIONS = 20
LONGEST_TITLE = 60
LONGEST_LINE = 300


class QuestionSet(NamedTuple):
    """In one language."""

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


def in_one_language(kept: KeptSet, language: str) -> QuestionSet:
    def translated(definition: Json) -> Json:
        if "point" not in definition:
            return definition
        return definition | {"point": in_language("point", definition["point"], language)}

    title = in_language("title", kept.title, language)
    return QuestionSet(title, list(map(translated, kept.definitions)))


def check_kept(kept: KeptSet) -> None:
    texts = [kept.title, *(definition.get("point") for definition in kept.definitions)]
    for language in languages() if dict in map(type, texts) else [DEFAULT_LANGUAGE]:
        checked_set(*in_one_language(kept, language))


def rewritten(text: Text, typed: str, language: str) -> Text:
    """The text with one language typed anew, and the others as they were."""
    if isinstance(text, str) or not typed:
        return typed
    if typed == in_language("text", text, language):
        return text
    # A file may do without English, but not only here and there.
    if language == DEFAULT_LANGUAGE and language not in text:
        language = next(iter(text), language)
    return text | {language: typed}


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


def draft_of(question: Json, language: str) -> Json:
    draft = question | {"point": in_language("point", question.get("point", ""), language)}
    return draft | ({"rack": spaced(as_tiles(draft["rack"]))} if "rack" in draft else {})


def question_from(draft: Json) -> Json:
    """The definition of what a draft asks, or an error that says why it has no answer."""
    kind = draft["kind"]
    if kind not in ASKABLE:
        return draft
    if kind == "best" and not draft.get("rack"):
        raise FormatError("own.no_rack")
    if kind != "best" and not draft.get("place"):
        raise FormatError("own.no_tile")
    keys = {"kind", *(f.name for f in fields(KINDS[kind]))} - {"id", "topic"}
    asked = {key: value for key, value in draft.items() if key in keys}
    # Stars are saved by id, so different questions should not share one.
    situation = json.dumps({**asked, "point": ""}, sort_keys=True)
    name = {"id": f"{kind}-{crc32(situation.encode()):08x}"}
    return name | asked | {"topic": read_exercise(name | asked).deciding_rules()[0]}


def edited(question: Json, draft: Json, language: str) -> Json:
    """A question keeps its id and its topic for as long as it asks the same."""
    point = rewritten(question.get("point", ""), draft["point"], language)
    asked = question_from(draft)
    same = asked["id"] == question_from(draft_of(question, language))["id"]
    return (question if same else asked) | {"point": point}
