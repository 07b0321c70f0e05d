"""Reads exercise files. docs/exercises.md describes the format."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any, NamedTuple

from triominos.documents.formats import Format, Json, expect, one_of, only_keys
from triominos.engine.board import Board
from triominos.engine.errors import FormatError, TriominosError, excerpt
from triominos.engine.figures import Figure
from triominos.engine.notation import read_cell
from triominos.engine.rules import as_rules
from triominos.engine.tiles import Placement, Tile, as_tiles
from triominos.teaching.exercises.kinds import KINDS, Exercise, Line
from triominos.teaching.exercises.topics import TOPICS
from triominos.words import DEFAULT_LANGUAGE

FORMAT = Format("triominos-exercises", version=1, limit=200_000)


class ExerciseFile(NamedTuple):
    """In one language. The tables are checked, and are plain data that a page can carry."""

    title: str
    tables: list[Json]


def _id(value: Any) -> str:
    if not re.fullmatch(r"[\w-]{1,60}", expect("id", value, str)):
        raise FormatError("exercise.id")
    return str(value)


def _tiles(value: Any) -> list[Tile]:
    return as_tiles(expect("tiles", value, str, list))


def _plain(key: str, kind: type) -> Callable[[Any], Any]:
    return lambda value: expect(key, value, kind)


def _each(key: str, read: Callable[[Any], Any]) -> Callable[[Any], Any]:
    return lambda values: [read(value) for value in expect(key, values, list)]


_READERS: dict[str, Callable[[Any], Any]] = {
    "id": _id,
    "topic": lambda value: one_of("topic", value, TOPICS),
    "figure": lambda value: Figure(one_of("figure", value, list(Figure))),
    "rules": as_rules,
    "board": lambda value: Board.parse(expect("board", value, str, list)),
    "place": Placement.parse,
    "gap": read_cell,
    "tile": Tile.parse,
    "rack": _tiles,
    "tiles": _tiles,
    "racks": _each("racks", _tiles),
    "totals": _each("totals", _plain("totals", int)),
    "lines": _each("lines", lambda line: _build(Line, expect("lines", line, dict))),
    "point": _plain("point", str),
    **{key: _plain(key, int) for key in ("draws", "seat", "written")},
    **{key: _plain(key, bool) for key in ("help", "to_target")},
}


def _build(kind: Any, table: Json) -> Any:
    needed = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
    only_keys(table, needed, [f.name for f in fields(kind)])
    return kind(**{key: _READERS[key](value) for key, value in table.items()})


def read_exercise(table: Json) -> Exercise:
    kind = KINDS[one_of("kind", table.get("kind"), KINDS)]
    exercise: Exercise = _build(kind, {k: v for k, v in table.items() if k != "kind"})
    if not exercise.solutions():
        raise FormatError("exercise.no_solution")
    return exercise


def _in_language(key: str, text: Any, language: str) -> str:
    """Text is a string, or a table with a string for each language."""
    if isinstance(text, dict):
        texts = {code: expect(key, each, str) for code, each in text.items()}
        text = texts.get(language, next(iter(texts.values()), ""))
    return str(expect(key, text, str))


def _document(path: Path) -> Json:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(FORMAT.limit + 1)
        FORMAT.check_size(text)
        document = tomllib.loads(text)
    except UnicodeDecodeError as error:
        raise FormatError("exercise.encoding") from error
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise FormatError("exercise.toml", detail=error) from error
    FORMAT.check_header(document)
    only_keys(document, ["exercise"], ["format", "version", "title", "topic", "exercise"])
    if not expect("exercise", document["exercise"], list):
        raise FormatError("missing_key", name="exercise")
    return document


def read_file(path: Path, language: str = DEFAULT_LANGUAGE) -> ExerciseFile:
    """Raises `FormatError` with the file's name, and a line for each bad exercise."""
    try:
        document = _document(path)
        title = _in_language("title", document.get("title", path.stem), language)
    except TriominosError as error:
        raise FormatError("in_file", file=path, reason=error.phrase) from error
    tables: list[Json] = []
    faults = []
    for number, found in enumerate(document["exercise"], 1):
        try:
            table = {"topic": document.get("topic", "matching"), **expect("exercise", found, dict)}
            table["point"] = _in_language("point", table.get("point", ""), language)
            if read_exercise(table).id in (earlier["id"] for earlier in tables):
                raise FormatError("exercise.id_twice")
            tables.append(table)
        except TriominosError as error:
            name = excerpt(found.get("id", "?")) if isinstance(found, dict) else "?"
            facts = {"file": path, "number": number, "name": name, "reason": error.phrase}
            faults.append(FormatError("exercise.in_file", **facts).explain(language))
    if faults:
        raise FormatError("several", reasons="\n".join(faults))
    return ExerciseFile(title, tables)
