"""A scored game as a file, and the games on a device. docs/formats.md has the formats."""

import json
from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import cache, lru_cache
from typing import NamedTuple

from triominos.documents.formats import Format, Json, compact, each, expect, one_of, only_keys
from triominos.documents.jottings import Noted, turns_from
from triominos.documents.older_pads import upgraded
from triominos.engine.errors import FormatError, TriominosError, excerpt, in_round
from triominos.engine.figures import Figure
from triominos.engine.names import distinct, read_note
from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import CACHED_ROUNDS, Adjustment, RackLeft, Written, WrittenRound
from triominos.engine.rules import as_rules, rules_json
from triominos.engine.settings import check_whole
from triominos.engine.tiles import Tile, TileSet, as_tile
from triominos.engine.turn import Turn

PAD_FILE = Format("triominos-score-pad", version=3, limit=1_000_000)
STORED_PADS = Format("triominos-score-pads", version=3, limit=20_000_000)
UNVALUED = "?"


class Draft(NamedTuple):
    """What has been tapped so far for the turn in hand."""

    seat: int | None = None  # if the scorekeeper has said whose turn it is
    draws: int = 0
    figure: Figure = Figure.NONE
    numbers: tuple[int, ...] = ()
    by_tile: bool = False  # whether tiles are entered by their three numbers
    pool_empty: bool = False  # said by the scorekeeper, whatever the count
    noted: Noted = ()  # turns from before Python was up, that are not written down yet


class StoredPads(NamedTuple):
    games: list[Pad]  # the open one first
    draft: Draft
    whole: bool = True  # False if something damaged has been left out


def _figure(found: Json) -> Figure:
    return Figure(one_of("figure", found.get("figure", "none"), list(Figure)))


def _adjustment(found: Json) -> Adjustment:
    only_keys(found, ["seat", "points"], ["note"])
    note = read_note(expect("note", found.get("note", ""), str))
    seat, points = (expect(key, found[key], int) for key in ("seat", "points"))
    return Adjustment(seat, points, note)


def _switch(found: Json, key: str) -> bool:
    return bool(expect(key, found.get(key, False), bool))


def _line(found: Json, tile_set: TileSet) -> Written:
    if "points" in found:
        return _adjustment(found)
    only_keys(found, ["seat"], ["tile", "figure", "draws", "pool_empty"])
    seat, draws, figure = found["seat"], found.get("draws", 0), _figure(found)
    if "tile" not in found:
        return Turn(seat=seat, draws=draws, out_of_draws=not _switch(found, "pool_empty"))
    if found["tile"] == UNVALUED:
        return Turn(seat=seat, draws=draws, figure=figure, unvalued=True)
    tile = expect("tile", found["tile"], int, str)
    tile = as_tile(tile, tile_set) if isinstance(tile, str) else tile
    return Turn(seat=seat, draws=draws, tile=tile, figure=figure)


def _line_json(turn: Written) -> Json:
    if isinstance(turn, Adjustment):
        return turn._asdict()
    written: Json = {"seat": turn.seat}
    if turn.unvalued:
        written["tile"] = UNVALUED
    elif not turn.is_pass:
        written["tile"] = str(turn.tile) if isinstance(turn.tile, Tile) else turn.tile
    elif not turn.out_of_draws:
        written["pool_empty"] = True
    if turn.figure is not Figure.NONE:
        written["figure"] = str(turn.figure)
    if turn.draws:
        written["draws"] = turn.draws
    return written


def _rack(found: Json) -> RackLeft:
    only_keys(found, RackLeft._fields)
    value = None if found["value"] is None else expect("value", found["value"], int)
    return RackLeft(value, expect("tiles", found["tiles"], int))


def _seats(found: Json, key: str, usual: Sequence[int]) -> tuple[int, ...]:
    return tuple(each(key, found[key], int) if key in found else usual)


def _unusual_seats(key: str, seats: Sequence[int], usual: Sequence[int]) -> Json:
    return {} if list(seats) == list(usual) else {key: list(seats)}


@lru_cache(maxsize=CACHED_ROUNDS)
def _round(text: str, players: int, tile_set: TileSet) -> WrittenRound:
    """Takes JSON, so that a round which has not changed is not read again at every tap."""
    found = json.loads(text)
    racks, totals = None, None
    if "totals" in found:
        only_keys(found, ["totals"], ["turns", "order", "after", "played_on"])
        totals = tuple(each("totals", found["totals"], int))
    else:
        only_keys(found, ["starter", "turns"], ["racks", "order", "left", "after", "played_on"])
        racks = tuple(map(_rack, each("racks", found["racks"], dict))) if "racks" in found else None
    order = _seats(found, "order", range(players))
    starter = expect("starter", found.get("starter", min(order, default=0)), int)
    left, played_on = _seats(found, "left", ()), _switch(found, "played_on")
    after = tuple(map(_adjustment, each("after", found.get("after", []), dict)))
    written = WrittenRound(order, starter, (), racks, totals, left, after, played_on)
    lines = each("turns", found.get("turns", []), dict)
    return written.with_lines(_line(line, tile_set) for line in lines)


@lru_cache(maxsize=CACHED_ROUNDS)
def _round_json(written: WrittenRound, players: int) -> Json:
    found = _unusual_seats("order", written.order, range(players))
    found |= _unusual_seats("left", written.left, ())
    lines = {"turns": list(map(_line_json, written.lines))}
    if written.totals is not None:
        found |= (lines if written.lines else {}) | {"totals": list(written.totals)}
    else:
        found |= {"starter": written.starter} | lines
    later = {
        "racks": [rack._asdict() for rack in written.racks or ()],
        "after": list(map(_line_json, written.after)),
        "played_on": written.played_on,
    }
    return found | {key: value for key, value in later.items() if value}


def read_date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise FormatError("no_date", text=excerpt(text)) from error


def pad_from(game: object, nameless: str = "Player", version: int = PAD_FILE.version) -> Pad:
    found = expect("game", game, dict)
    needed = ["players", "rules", "round_limit", "rounds"]
    only_keys(found, needed, [*PAD_FILE.header, "seating", "started"])
    names = tuple(distinct(each("players", found["players"], str), nameless))
    rules, rounds = as_rules(expect("rules", found["rules"], dict, str)), []
    for number, written in enumerate(each("rounds", found["rounds"], dict), 1):
        with in_round(number):
            rounds.append(_round(json.dumps(written), len(names), rules.tile_set))
    seating = _seats(found, "seating", range(len(names)))
    started = read_date(expect("started", found["started"], str)) if "started" in found else None
    pad = Pad(names, rules, found["round_limit"], seating, tuple(rounds), started)
    return upgraded(pad) if version < 3 else pad


@cache
def stored_pad(text: str, version: int = STORED_PADS.version) -> Pad:
    """For the earlier games, which do not change, and which are all read to be listed."""
    return pad_from(json.loads(text), version=version)


def pad_json(pad: Pad) -> Json:
    return {
        "players": list(pad.names),
        "rules": rules_json(pad.rules),
        "round_limit": pad.round_limit,
        **_unusual_seats("seating", pad.seating, range(len(pad.names))),
        **({"started": pad.started.isoformat()} if pad.started else {}),
        "rounds": [_round_json(written, len(pad.names)) for written in pad.rounds],
    }


@lru_cache(maxsize=2)
def pad_text(pad: Pad) -> str:
    """One entry asks several times, for the game before it and the game after."""
    return compact(pad_json(pad))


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
        bool(found.get("pool_empty")),
        turns_from(found.get("noted", [])),
    )


def draft_json(draft: Draft) -> Json:
    found = {key: value for key, value in draft._asdict().items() if value != getattr(Draft(), key)}
    return found | ({"noted": [list(map(list, t)) for t in draft.noted]} if draft.noted else {})


def read_pad_file(text: str, nameless: str) -> Pad:
    found = PAD_FILE.read(text)
    return pad_from(found, nameless, found["version"])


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
    stored, games = expect("games", found["games"], list), {}
    for place, game in enumerate(stored):
        with suppress(TriominosError):
            version = found["version"]
            pad = stored_pad(compact(game), version) if place else pad_from(game, version=version)
            games[place] = pad
    if not stored:
        return StoredPads([], Draft(noted=draft_from(found["draft"]).noted))
    if not games:
        raise FormatError("missing_key", name="games")
    if 0 in games:
        with suppress(TriominosError):
            _check_draft(draft := draft_from(found["draft"]), games[0])
            return StoredPads(list(games.values()), draft, whole=len(games) == len(stored))
    return StoredPads(list(games.values()), Draft(), whole=False)


def first_line(game: Pad | None, draft: Draft) -> str:
    """Of the stored games: all that an entry can change."""
    without_games = STORED_PADS.write({"draft": draft_json(draft), "games": []})
    return without_games.removesuffix("]}") + (pad_text(game) if game else "")


def other_lines(earlier: Iterable[str]) -> str:
    """The rest of the stored games, given the text of each earlier one."""
    return "".join(f"\n,{game}" for game in earlier) + "\n]}"


def earlier_in(rest: str) -> list[str]:
    return [line.removeprefix(",") for line in rest.split("\n")[1:-1]]


def write_stored_pads(games: Sequence[Pad], draft: Draft) -> str:
    return first_line(games[0] if games else None, draft) + other_lines(map(pad_text, games[1:]))
