"""Reads exercise files. docs/exercises.md describes the format."""

import re
import tomllib
from collections.abc import Callable, Collection
from dataclasses import MISSING, fields
from pathlib import Path
from typing import Any, NamedTuple

from triominos.documents.formats import Json, expect, one_of, only_keys
from triominos.documents.question_sets import EXERCISE_FILE
from triominos.engine.board import Board
from triominos.engine.errors import FormatError, TriominosError, excerpt
from triominos.engine.figures import Figure
from triominos.engine.notation import read_cell
from triominos.engine.rules import Rules, as_rules
from triominos.engine.tiles import STANDARD, Placement, Tile, as_tiles
from triominos.engine.turn import Turn
from triominos.teaching.exercises.kinds import KINDS, Exercise
from triominos.teaching.exercises.kinds.turns import Line
from triominos.teaching.exercises.topics import TOPICS
from triominos.words import DEFAULT_LANGUAGE, languages

# tomllib's time and memory grow with the square of the number of parts in a dotted key.
_KEY_PART = r"""(?:[A-Za-z0-9_-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')"""
_LONG_KEY = re.compile(rf"(?:\.[ \t]*+{_KEY_PART}[ \t]*+){{16}}")


class ExerciseFile(NamedTuple):
    """In one language. The definitions are checked, and are plain data that a page can carry."""

    title: str
    definitions: list[Json]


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


def _rules(value: Any) -> Rules:
    rules = as_rules(value)
    if rules.tile_set is not STANDARD:
        raise FormatError("exercise.tile_set", name=rules.tile_set)
    return rules


def _line(found: Any) -> Line:
    only_keys(expect("lines", found, dict), ["written"], ["tile", "figure", "draws"])
    values = _read_values(found)
    written = values.pop("written")
    return Line(Turn(**values), written)


_READERS: dict[str, Callable[[Any], Any]] = {
    "id": _id,
    "topic": lambda value: one_of("topic", value, TOPICS),
    "figure": lambda value: Figure(one_of("figure", value, list(Figure))),
    "rules": _rules,
    "board": lambda value: Board.parse(expect("board", value, str, list)),
    "place": Placement.parse,
    "gap": read_cell,
    "tile": Tile.parse,
    "rack": _tiles,
    "tiles": _tiles,
    "racks": _each("racks", _tiles),
    "totals": _each("totals", _plain("totals", int)),
    "lines": _each("lines", _line),
    "point": _plain("point", str),
    **{key: _plain(key, int) for key in ("draws", "seat", "written", "hidden", "before")},
    **{key: _plain(key, bool) for key in ("help", "to_target")},
}


def _read_values(found: Json) -> dict[str, Any]:
    # The rules come first: if they ask for other tiles, that is the fault to name.
    keys = sorted(found, key=lambda key: key != "rules")
    return {key: _READERS[key](found[key]) for key in keys}


def read_exercise(definition: Json) -> Exercise:
    kind = KINDS[one_of("kind", definition.get("kind"), KINDS)]
    given = {key: value for key, value in definition.items() if key != "kind"}
    needed = [f.name for f in fields(kind) if f.default is f.default_factory is MISSING]
    only_keys(given, needed, [f.name for f in fields(kind)])
    exercise = kind(**_read_values(given))
    if not exercise.solutions():
        raise FormatError("exercise.no_solution")
    return exercise


def in_language(key: str, text: Any, language: str) -> str:
    """Text is a string, or a string for each language. Any of those is better than none."""
    if not isinstance(text, dict):
        return str(expect(key, text, str))
    by_code: dict[str, str] = {code.lower(): expect(key, text[code], str) for code in text}
    wanted = [code for code in (language, DEFAULT_LANGUAGE, *by_code) if code in by_code]
    return by_code[wanted[0]] if wanted else ""


def _check_languages(key: str, text: Any, used_in_file: Collection[str]) -> None:
    """A file may do without English, but not only here and there."""
    if not isinstance(text, dict):
        return
    for code in text:
        if code not in languages():
            known = ", ".join(f"{key}.{each}" for each in languages())
            raise FormatError("exercise.language", name=excerpt(f"{key}.{code}"), known=known)
    if DEFAULT_LANGUAGE in used_in_file and DEFAULT_LANGUAGE not in text:
        raise FormatError("exercise.no_english", name=f"{key}.{DEFAULT_LANGUAGE}")


def _languages_used(document: Json) -> set[str]:
    points = [found.get("point") for found in document["exercise"] if isinstance(found, dict)]
    texts = [document.get("title"), *points]
    return {code for text in texts if isinstance(text, dict) for code in text}


def _document(text: str) -> Json:
    EXERCISE_FILE.check_size(text)
    if long_key := _LONG_KEY.search(text):
        raise FormatError("exercise.long_key", line=text.count("\n", 0, long_key.start()) + 1)
    try:
        document = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise FormatError("exercise.toml", detail=error) from error
    EXERCISE_FILE.check_header(document)
    only_keys(document, ["exercise"], ["format", "version", "title", "topic", "exercise"])
    if not expect("exercise", document["exercise"], list):
        raise FormatError("missing_key", name="exercise")
    return document


def read_file(path: Path, language: str = DEFAULT_LANGUAGE, *, strict: bool = True) -> ExerciseFile:
    try:
        with path.open(encoding="utf-8-sig") as file:
            text = file.read(EXERCISE_FILE.limit + 1)
    except UnicodeDecodeError as error:
        reason = FormatError("exercise.encoding").phrase
        raise FormatError("in_file", file=path, reason=reason) from error
    return read_text(text, str(path), path.stem, language, strict=strict)


def read_text(
    text: str, file: str, untitled: str, language: str, *, strict: bool = True
) -> ExerciseFile:
    """Raises `FormatError` with the file's name, and a line for each bad exercise.

    Unless `strict`, a text under a wrong language key is shown if there is no other.
    """

    def said(key: str, text: Any) -> str:
        if strict:
            _check_languages(key, text, used)
        return in_language(key, text, language)

    try:
        document = _document(text)
        used = _languages_used(document)
        title = said("title", document.get("title", untitled))
    except TriominosError as error:
        raise FormatError("in_file", file=file, reason=error.phrase) from error
    by_id: dict[str, Json] = {}
    faults = []
    for number, found in enumerate(document["exercise"], 1):
        try:
            definition = {"topic": document.get("topic", "matching")}
            definition |= expect("exercise", found, dict)
            definition["point"] = said("point", definition.get("point", ""))
            if read_exercise(definition).id in by_id:
                raise FormatError("exercise.id_twice")
            by_id[definition["id"]] = definition
        except TriominosError as error:
            name = excerpt(found.get("id", "?")) if isinstance(found, dict) else "?"
            facts = {"file": file, "number": number, "name": name, "reason": error.phrase}
            faults.append(FormatError("exercise.in_file", **facts).explain(language))
    if faults:
        raise FormatError("several", reasons="\n".join(faults))
    return ExerciseFile(title, list(by_id.values()))
