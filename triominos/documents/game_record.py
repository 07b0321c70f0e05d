"""A practice game as a file, and as the device keeps it. docs/formats.md has the formats."""

from functools import lru_cache
from typing import NamedTuple

from triominos.documents.formats import Format, Json, each, expect, one_of, only_keys
from triominos.engine.errors import FormatError, TriominosError, in_round, wrong_argument
from triominos.engine.game import Game
from triominos.engine.names import distinct
from triominos.engine.record import SEAT_KINDS, Record, RecordedRound, Seat
from triominos.engine.round import Move, as_move
from triominos.engine.rules import as_rules, rules_json
from triominos.engine.tiles import Tile, TileSet, as_tiles, spaced

GAME_FILE = Format("triominos-game", version=2, limit=500_000)
PRACTICE = Format("triominos-practice", version=2, limit=GAME_FILE.limit)


class Practice(NamedTuple):
    record: Record
    coached: bool


@lru_cache(maxsize=1024)
def _tiles(text: str, tile_set: TileSet) -> tuple[Tile, ...]:
    return tuple(as_tiles(text, tile_set))


@lru_cache(maxsize=4096)
def _move(number: int, text: str, tile_set: TileSet) -> Move:
    try:
        return as_move(text, tile_set)
    except TriominosError as error:
        raise FormatError("in_move", number=number, reason=error.phrase) from error


def _round(found: Json, tile_set: TileSet) -> RecordedRound:
    only_keys(found, ["racks", "pool", "starter", "moves"])
    moves = enumerate(each("moves", found["moves"], str), 1)
    return RecordedRound(
        tuple(_tiles(rack, tile_set) for rack in each("racks", found["racks"], str)),
        _tiles(expect("pool", found["pool"], str), tile_set),
        expect("starter", found["starter"], int),
        tuple(_move(number, move, tile_set) for number, move in moves),
    )


def _seats(players: list[Json], nameless: str) -> tuple[Seat, ...]:
    for player in players:
        only_keys(player, ["name", "plays"])
    names = distinct([expect("name", player["name"], str) for player in players], nameless)
    kinds = [one_of("plays", player["plays"], SEAT_KINDS) for player in players]
    return tuple(map(Seat, names, kinds))


def record_from(found: Json, nameless: str = "Player") -> Record:
    keys = ["players", "rules", "round_limit", "seed", "rounds"]
    only_keys(expect("record", found, dict), keys, GAME_FILE.header)
    rules, rounds = as_rules(expect("rules", found["rules"], dict, str)), []
    for number, written in enumerate(each("rounds", found["rounds"], dict), 1):
        with in_round(number):
            rounds.append(_round(written, rules.tile_set))
    record = Record(
        _seats(each("players", found["players"], dict), nameless),
        rules,
        found["round_limit"],
        # Half of a character cannot seed the shuffle.
        expect("seed", found["seed"], str).encode(errors="replace").decode(),
        tuple(rounds),
    )
    if not record.game().rounds:
        raise FormatError("missing_key", name="rounds")
    return record


def record_json(record: Record) -> Json:
    return {
        "players": [seat._asdict() for seat in record.seats],
        "rules": rules_json(record.rules),
        "round_limit": record.round_limit,
        "seed": record.seed,
        "rounds": [
            {
                "racks": [spaced(rack) for rack in racks],
                "pool": spaced(pool),
                "starter": starter,
                "moves": [str(move) for move in moves],
            }
            for racks, pool, starter, moves in record.rounds
        ],
    }


def read_game_file(text: str, nameless: str = "Player") -> Record:
    return record_from(GAME_FILE.read(text), nameless)


def write_game_file(record: Record) -> str:
    return GAME_FILE.write_file(record_json(record))


def read_practice(text: str) -> Practice:
    found = PRACTICE.read(text)
    only_keys(found, ["record", "coached"], PRACTICE.header)
    return Practice(record_from(found["record"]), expect("coached", found["coached"], bool))


def write_practice(practice: Practice) -> str:
    return PRACTICE.write({"record": record_json(practice.record), "coached": practice.coached})


def replay(record: str) -> Game:
    """Play a saved game's text through. A bad one raises `FormatError`, naming move and cause."""
    if not isinstance(record, str):
        raise wrong_argument("record", "text", record)
    return read_game_file(record).game()
