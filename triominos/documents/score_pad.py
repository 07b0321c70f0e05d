"""A scored game as a file, and the games on a device. docs/formats.md has the formats."""

import json
from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import NamedTuple

from triominos.documents.formats import Format, Json, each, expect, one_of, only_keys
from triominos.engine.errors import FormatError, TriominosError, excerpt, in_round
from triominos.engine.figures import Figure
from triominos.engine.names import distinct, read_note
from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import Adjustment, RackLeft, Written, WrittenRound
from triominos.engine.rules import as_rules, rules_json
from triominos.engine.settings import check_whole
from triominos.engine.tiles import Tile, TileSet, as_tile
from triominos.engine.turn import Turn

PAD_FILE = Format("triominos-score-pad", version=2, limit=1_000_000)
STORED_PADS = Format("triominos-score-pads", version=2, limit=20_000_000)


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


def _line(found: Json, tile_set: TileSet) -> Written:
    if "points" in found:
        only_keys(found, ["seat", "points"], ["note"])
        note = read_note(expect("note", found.get("note", ""), str))
        seat, points = (expect(key, found[key], int) for key in ("seat", "points"))
        return Adjustment(seat, points, note)
    only_keys(found, ["seat"], ["tile", "figure", "draws"])
    seat, draws, figure = found["seat"], found.get("draws", 0), _figure(found)
    if "tile" not in found:
        return Turn(seat=seat, draws=draws)
    tile = expect("tile", found["tile"], int, str)
    tile = as_tile(tile, tile_set) if isinstance(tile, str) else tile
    return Turn(seat=seat, draws=draws, tile=tile, figure=figure)


def _line_json(turn: Written) -> Json:
    if isinstance(turn, Adjustment):
        return turn._asdict()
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


def _seats(found: Json, key: str, usual: Sequence[int]) -> tuple[int, ...]:
    return tuple(each(key, found[key], int) if key in found else usual)


def _unusual_seats(key: str, seats: Sequence[int], usual: Sequence[int]) -> Json:
    return {} if list(seats) == list(usual) else {key: list(seats)}


@lru_cache(maxsize=256)
def _round(text: str, players: int, tile_set: TileSet) -> WrittenRound:
    """Takes JSON, so that a round which has not changed is not read again at every tap."""
    found = json.loads(text)
    racks, totals = None, None
    if "totals" in found:
        only_keys(found, ["totals"], ["turns", "order"])
        totals = tuple(each("totals", found["totals"], int))
    else:
        only_keys(found, ["starter", "turns"], ["racks", "order", "left"])
        racks = tuple(map(_rack, each("racks", found["racks"], dict))) if "racks" in found else None
    order = _seats(found, "order", range(players))
    starter = expect("starter", found.get("starter", min(order, default=0)), int)
    written = WrittenRound(order, starter, (), racks, totals, _seats(found, "left", ()))
    lines = each("turns", found.get("turns", []), dict)
    return written.with_lines(_line(line, tile_set) for line in lines)


def _round_json(written: WrittenRound, players: int) -> Json:
    found = _unusual_seats("order", written.order, range(players))
    found |= _unusual_seats("left", written.left, ())
    lines = {"turns": list(map(_line_json, written.lines))}
    if written.totals is not None:
        return found | (lines if written.lines else {}) | {"totals": list(written.totals)}
    racks = {"racks": [rack._asdict() for rack in written.racks]} if written.racks else {}
    return found | {"starter": written.starter} | lines | racks


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise FormatError("no_date", text=excerpt(text)) from error


@lru_cache(maxsize=512)
def _pad(text: str, nameless: str) -> Pad:
    found = expect("game", json.loads(text), dict)
    needed = ["players", "rules", "round_limit", "rounds"]
    only_keys(found, needed, [*PAD_FILE.header, "seating", "started"])
    names = tuple(distinct(each("players", found["players"], str), nameless))
    rules, rounds = as_rules(expect("rules", found["rules"], dict, str)), []
    for number, written in enumerate(each("rounds", found["rounds"], dict), 1):
        with in_round(number):
            rounds.append(_round(json.dumps(written), len(names), rules.tile_set))
    seating = _seats(found, "seating", range(len(names)))
    started = read_date(expect("started", found["started"], str)) if "started" in found else None
    return Pad(names, rules, found["round_limit"], seating, tuple(rounds), started)


def pad_from(found: object, nameless: str = "Player") -> Pad:
    return _pad(json.dumps(found), nameless)


@lru_cache(maxsize=512)
def pad_json(pad: Pad) -> Json:
    return {
        "players": list(pad.names),
        "rules": rules_json(pad.rules),
        "round_limit": pad.round_limit,
        **_unusual_seats("seating", pad.seating, range(len(pad.names))),
        **({"started": pad.started.isoformat()} if pad.started else {}),
        "rounds": [_round_json(written, len(pad.names)) for written in pad.rounds],
    }


def draft_from(found: Json) -> Draft:
    only_keys(expect("draft", found, dict), [], Draft._fields)
    numbers = each("numbers", found.get("numbers", []), int)
    check_whole("numbers", len(numbers), 0, 2)
    return Draft(
        expect("seat", found["seat"], int) if "seat" in found else None,
        expect("draws", found.get("draws", 0), int),
        _figure(found),
        tuple(numbers),
        bool(found.get("by_tile")),
    )


def draft_json(draft: Draft) -> Json:
    return {key: value for key, value in draft._asdict().items() if value != getattr(Draft(), key)}


def read_pad_file(text: str, nameless: str) -> Pad:
    return pad_from(PAD_FILE.read(text), nameless)


def write_pad_file(pad: Pad) -> str:
    return PAD_FILE.write_file(pad_json(pad))


def _check_draft(draft: Draft, pad: Pad) -> None:
    check_whole("seat", draft.seat or 0, 0, len(pad.names) - 1)
    check_whole("draws", draft.draws, 0, pad.rules.most_draws)
    for number in draft.numbers:
        check_whole(
            "numbers", number, pad.rules.tile_set.numbers[0], pad.rules.tile_set.numbers[-1]
        )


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
        _check_draft(draft, open_game)
    except TriominosError:
        return StoredPads(games, Draft(), whole=False)
    return StoredPads(games, draft, whole=len(games) == len(stored))


def write_stored_pads(games: Sequence[Pad], draft: Draft) -> str:
    return STORED_PADS.write({"games": list(map(pad_json, games)), "draft": draft_json(draft)})
