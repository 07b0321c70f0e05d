"""A game written down move by move. docs/formats.md has the format."""

import json
from functools import lru_cache

from triominos.engine.errors import FormatError, TriominosError, excerpt
from triominos.engine.formats import Format, Table, expect, one_of, only_keys
from triominos.engine.game import Game
from triominos.engine.names import distinct
from triominos.engine.opening import holder_of_highest
from triominos.engine.round import Round
from triominos.engine.rules import Rules, Start, as_rules, plain
from triominos.engine.tiles import TILES, spaced

RECORD = Format("triominos-game", version=1, limit=500_000)
PERSON = "person"
SEAT_KINDS = (PERSON, "at_random", "most_points", "thinks_ahead")


def new_record(seats: dict[str, str], rules: Rules, round_limit: int | None, seed: str) -> Table:
    players = [{"name": name, "plays": plays} for name, plays in seats.items()]
    settings = {"rules": plain(rules), "round_limit": round_limit, "seed": seed}
    return {"players": players, **settings, "rounds": []}


def write_deal(play: Round) -> Table:
    racks = [spaced(sorted(rack)) for rack in play.racks]
    return {"racks": racks, "pool": spaced(play.pool), "starter": play.seat, "moves": []}


def _dealt(page: Table, rules: Rules) -> Round:
    keys = ["racks", "pool", "starter", "moves"]
    only_keys(expect("rounds", page, dict), keys, keys)
    racks = [expect("racks", rack, str) for rack in expect("racks", page["racks"], list)]
    play = Round(racks, expect("pool", page["pool"], str), rules, page["starter"])
    size = rules.rack_size(len(racks))
    if {len(rack) for rack in play.racks} != {size} or len(play.pool) + size * len(racks) < len(
        TILES
    ):
        raise FormatError("deal", count=size)
    if rules.start is Start.HIGHEST_TRIPLE and play.seat != holder_of_highest(play.racks):
        raise FormatError("starter")
    return play


def _play(page: Table, rules: Rules) -> Round:
    play = _dealt(page, rules)
    for number, move in enumerate(expect("moves", page["moves"], list), 1):
        try:
            play.move(expect("moves", move, str))
        except TriominosError as error:
            facts = {"number": number, "move": excerpt(move), "reason": error.phrase}
            raise FormatError("in_move", **facts) from error
    return play


@lru_cache(maxsize=512)
def _remembered(page: str, rules: Rules) -> Round:
    return _play(json.loads(page), rules)


def round_after(page: Table, rules: Rules, moves: int | None = None) -> Round:
    """A round after some or all of its moves."""
    page = page if moves is None else page | {"moves": page["moves"][:moves]}
    return _remembered(json.dumps(page), rules).copy()


def game_of(record: Table) -> Game:
    rules = as_rules(record["rules"])
    game = Game(len(record["players"]), rules, rounds=record["round_limit"], seed=record["seed"])
    for number, page in enumerate(record["rounds"], 1):
        try:
            game.next_round(round_after(page, rules))
        except TriominosError as error:
            raise FormatError("in_round", number=number, reason=error.phrase) from error
    return game


def checked_record(document: Table, nameless: str = "Player") -> Table:
    keys = ["players", "rules", "round_limit", "seed", "rounds"]
    only_keys(expect("record", document, dict), keys, [*RECORD.header, *keys])
    players = [
        expect("players", each, dict) for each in expect("players", document["players"], list)
    ]
    for player in players:
        only_keys(player, ["name", "plays"], ["name", "plays"])
    names = distinct([expect("name", player["name"], str) for player in players], nameless)
    kinds = [one_of("plays", player["plays"], SEAT_KINDS) for player in players]
    rules = as_rules(expect("rules", document["rules"], dict, str))
    seed = expect("seed", document["seed"], str)
    if not seed.isprintable():
        raise FormatError("missing_key", name="seed")
    record = new_record(dict(zip(names, kinds, strict=True)), rules, document["round_limit"], seed)
    record["rounds"] = expect("rounds", document["rounds"], list)
    if not game_of(record).rounds:
        raise FormatError("missing_key", name="rounds")
    return record


def replay(record: str) -> Game:
    """Play a saved game's text through. A bad one raises `FormatError`, naming move and cause."""
    return game_of(checked_record(RECORD.read_json(record)))
