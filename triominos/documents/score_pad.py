"""A scored game as a file, and the games on a device. docs/formats.md has the formats."""

import json
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from triominos.documents.formats import Format, Json, each, expect, one_of, only_keys
from triominos.engine.errors import FormatError, TriominosError, in_round
from triominos.engine.figures import Figure
from triominos.engine.names import distinct
from triominos.engine.pad import Pad
from triominos.engine.rules import as_rules, plain
from triominos.engine.settings import check_whole
from triominos.engine.sheet import RackLeft, WrittenRound
from triominos.engine.tiles import NUMBERS, Tile
from triominos.engine.turn import Turn

PAD_FILE = Format("triominos-score-pad", version=1, limit=1_000_000)
STORED_PADS = Format("triominos-score-pads", version=1, limit=20_000_000)


class Draft(NamedTuple):
    """What has been tapped so far for the turn in hand."""

    seat: int | None = None  # if the scorekeeper has said whose turn it is
    draws: int = 0
    figure: Figure = Figure.NONE
    numbers: tuple[int, ...] = ()
    by_tile: bool = False  # whether tiles are entered by their three numbers


class StoredPads(NamedTuple):
    games: list[Pad]  # the open one first
    draft: Draft
    whole: bool = True  # False if something damaged has been left out


def _figure(found: Json) -> Figure:
    return Figure(one_of("figure", found.get("figure", "none"), list(Figure)))


def _turn(found: Json) -> Turn:
    only_keys(found, ["seat"], ["tile", "figure", "draws"])
    seat, draws, figure = found["seat"], found.get("draws", 0), _figure(found)
    if "tile" not in found:
        return Turn(seat=seat, draws=draws)
    tile = expect("tile", found["tile"], int, str)
    tile = Tile.parse(tile) if isinstance(tile, str) else tile
    return Turn(seat=seat, draws=draws, tile=tile, figure=figure)


def _turn_json(turn: Turn) -> Json:
    written: Json = {"seat": turn.seat}
    if not turn.is_pass:
        written["tile"] = str(turn.tile) if isinstance(turn.tile, Tile) else turn.tile
    if turn.figure is not Figure.NONE:
        written["figure"] = str(turn.figure)
    if turn.draws:
        written["draws"] = turn.draws
    return written


def _rack(found: Json) -> RackLeft:
    only_keys(found, RackLeft._fields)
    return RackLeft(*(expect(key, found[key], int) for key in RackLeft._fields))


@lru_cache(maxsize=256)
def _round(text: str) -> WrittenRound:
    """Takes JSON, so that a round which has not changed is not read again at every tap."""
    found = json.loads(text)
    if "totals" in found:
        only_keys(found, ["totals"])
        return WrittenRound(totals=tuple(each("totals", found["totals"], int)))
    only_keys(found, ["starter", "turns"], ["racks"])
    racks = tuple(map(_rack, each("racks", found["racks"], dict))) if "racks" in found else None
    written = WrittenRound(expect("starter", found["starter"], int), racks=racks)
    return written.with_turns(map(_turn, each("turns", found["turns"], dict)))


def _round_json(written: WrittenRound) -> Json:
    if written.totals is not None:
        return {"totals": list(written.totals)}
    ending = {"racks": [rack._asdict() for rack in written.racks]} if written.racks else {}
    return {"starter": written.starter, "turns": list(map(_turn_json, written.turns)), **ending}


@lru_cache(maxsize=512)
def _pad(text: str, nameless: str) -> Pad:
    found = expect("game", json.loads(text), dict)
    only_keys(found, ["players", "rules", "round_limit", "rounds"], PAD_FILE.header)
    rounds = []
    for number, written in enumerate(each("rounds", found["rounds"], dict), 1):
        with in_round(number):
            rounds.append(_round(json.dumps(written)))
    names = distinct(each("players", found["players"], str), nameless)
    rules = as_rules(expect("rules", found["rules"], dict, str))
    return Pad(tuple(names), rules, found["round_limit"], tuple(rounds))


def pad_from(found: object, nameless: str = "Player") -> Pad:
    return _pad(json.dumps(found), nameless)


@lru_cache(maxsize=512)
def pad_json(pad: Pad) -> Json:
    return {
        "players": list(pad.names),
        "rules": plain(pad.rules),
        "round_limit": pad.round_limit,
        "rounds": list(map(_round_json, pad.rounds)),
    }


def draft_from(found: Json) -> Draft:
    only_keys(expect("draft", found, dict), [], Draft._fields)
    numbers = each("numbers", found.get("numbers", []), int)
    check_whole("numbers", len(numbers), 0, 2)
    return Draft(
        expect("seat", found["seat"], int) if "seat" in found else None,
        expect("draws", found.get("draws", 0), int),
        _figure(found),
        tuple(check_whole("numbers", number, 0, max(NUMBERS)) for number in numbers),
        bool(found.get("by_tile")),
    )


def draft_json(draft: Draft) -> Json:
    return {key: value for key, value in draft._asdict().items() if value != getattr(Draft(), key)}


def read_pad_file(text: str, nameless: str) -> Pad:
    return pad_from(PAD_FILE.read(text), nameless)


def write_pad_file(pad: Pad) -> str:
    return PAD_FILE.write_file(pad_json(pad))


def read_stored_pads(text: str) -> StoredPads:
    """A damaged game is left out, and the others open."""
    found = STORED_PADS.read(text)
    only_keys(found, ["games", "draft"], STORED_PADS.header)
    stored, games = expect("games", found["games"], list), []
    for game in stored:
        with suppress(TriominosError):
            games.append(pad_from(game))
    if not stored:
        return StoredPads([], Draft())
    if not games:
        raise FormatError("missing_key", name="games")
    try:
        open_game, draft = pad_from(stored[0]), draft_from(found["draft"])
        check_whole("seat", draft.seat or 0, 0, len(open_game.names) - 1)
        check_whole("draws", draft.draws, 0, open_game.rules.most_draws)
    except TriominosError:
        return StoredPads(games, Draft(), whole=False)
    return StoredPads(games, draft, whole=len(games) == len(stored))


def write_stored_pads(games: Sequence[Pad], draft: Draft) -> str:
    return STORED_PADS.write({"games": list(map(pad_json, games)), "draft": draft_json(draft)})
