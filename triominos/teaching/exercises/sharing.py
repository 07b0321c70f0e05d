"""A set of own questions as a link and as an exercise file. docs/teaching.md has the encoding."""

import json
import re
import tomllib
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from triominos.documents.formats import Json, compact, each
from triominos.documents.links import write_link
from triominos.documents.question_sets import EXERCISE_FILE, KeptSet
from triominos.engine.board import Board
from triominos.engine.errors import FormatError, TriominosError
from triominos.engine.grid import Cell
from triominos.teaching.exercises.files import read_text
from triominos.teaching.exercises.own import QuestionSet, checked_set

LONGEST_LINK = 32_000

_RUN = re.compile(r"(-?[0-9]{1,9}),(-?[0-9]{1,9}):((?:[0-9]{3})+)")


def _runs(board: Board) -> str:
    """Tiles side by side in a row share one cell's name: "0,0:441445"."""
    text, following = "", None
    for cell, corners in sorted(board):
        if cell != following:
            text += f" {cell}:"
        text += "".join(map(str, corners))
        following = Cell(cell.row, cell.col + 1)
    return text.strip()


def _placements(run: re.Match[str]) -> str:
    tiles = enumerate(re.findall("...", run[3]), int(run[2]))
    return " ".join(f"{run[1]},{col}:{'-'.join(corners)}" for col, corners in tiles)


def _packed(definition: Json) -> Json:
    kept = {key: value for key, value in definition.items() if key != "id"}
    if "board" in kept:
        kept["board"] = _runs(Board.parse(kept["board"]))
    return kept


def _unpacked(number: int, packed: Json) -> Json:
    definition = packed | {"id": str(number)}
    if isinstance(packed.get("board"), str):
        definition["board"] = _RUN.sub(_placements, packed["board"])
    return definition


def set_link(questions: QuestionSet) -> str:
    text = compact([questions.title, *map(_packed, questions.definitions)])
    EXERCISE_FILE.check_size(text)
    code = urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")
    link = write_link({"set": code})
    if len(link) > LONGEST_LINK:
        raise FormatError("link_too_long", limit=LONGEST_LINK)
    return link


def read_set(code: str) -> QuestionSet:
    """Takes the link's `set`. It is unpacked no further than the size of an exercise file."""
    inflater = zlib.decompressobj()
    try:
        text = inflater.decompress(urlsafe_b64decode(f"{code}=="), EXERCISE_FILE.limit)
        title, *packed = json.loads(text)
        compact([title, packed]).encode()  # JSON can spell half a character, which cannot be shown
    except (ValueError, TypeError, RecursionError, zlib.error) as error:
        raise FormatError("link_damaged") from error
    if not (inflater.eof and packed):
        raise FormatError("link_damaged")
    try:
        numbered = enumerate(each("exercise", packed, dict), 1)
        return checked_set(title, [_unpacked(number, found) for number, found in numbered])
    except TriominosError as error:
        raise FormatError("link_holds", reason=error.phrase) from error


def _toml(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{key} = {_toml(inner)}" for key, inner in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    # JSON's escapes are TOML's, but JSON leaves DEL bare.
    text = json.dumps(value, ensure_ascii=False).replace("\x7f", r"\u007f")
    # The reader would take a long chain of dots for an overlong key.
    return text.replace(".", r"\u002e") if text.count(".") > 15 else text


def read_set_file(text: str, file: str, language: str) -> KeptSet:
    """With its texts in every language that the file has."""
    definitions = read_text(text, file, "", language).definitions
    written = tomllib.loads(text)
    points = [{"point": table.get("point", "")} for table in written["exercise"]]
    return KeptSet(
        written.get("title", ""), [a | b for a, b in zip(definitions, points, strict=True)]
    )


def set_file(questions: KeptSet) -> str:
    tables = [EXERCISE_FILE.header | {"title": questions.title}, *questions.definitions]
    return "\n[[exercise]]\n".join(
        "".join(f"{key} = {_toml(value)}\n" for key, value in table.items()) for table in tables
    )
