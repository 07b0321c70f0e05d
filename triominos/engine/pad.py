"""Scores a game that is played with real tiles, from what the scorekeeper writes down.

The pad believes what it is told. Its count of racks and pool only guides the next entry, so
correcting one turn can never make a later one impossible. docs/formats.md has the format.
"""

import json
from functools import lru_cache
from typing import NamedTuple

from triominos.engine import scoring
from triominos.engine.errors import FormatError, TriominosError
from triominos.engine.figures import Figure
from triominos.engine.formats import Format, Table, expect, one_of, only_keys
from triominos.engine.names import distinct
from triominos.engine.rules import MAX_POINTS, Rules, as_rules, check_whole, plain
from triominos.engine.scoring import Item, Reason
from triominos.engine.standings import Standings
from triominos.engine.tally import End, Entry, Tally
from triominos.engine.tiles import MAX_VALUE, TILES, Tile, rack_value

GAME_FILE = Format("triominos-score-pad", version=1, limit=1_000_000)
MAX_TURNS = 5000


class Sheet(NamedTuple):
    """A scored round."""

    tally: Tally
    turns: list[Entry]
    ending: list[Entry]  # the racks, or totals that were added up on paper
    opened: bool  # whether a tile has been laid


def turn_items(turn: Table, rules: Rules, *, opening: bool) -> scoring.Score:
    """What a turn comes to, apart from its draws."""
    tile, figure = turn.get("tile"), Figure(turn.get("figure", Figure.NONE))
    if tile is None:
        return scoring.for_pass(turn.get("draws", 0), rules)
    opening = opening and figure is Figure.NONE
    if isinstance(tile, int):
        return scoring.for_tile(tile, figure, rules, opening_triple=opening and tile == 0)
    tile = Tile.parse(tile)
    return scoring.for_tile(tile.value, figure, rules, opening_triple=opening and tile.is_triple)


@lru_cache(maxsize=256)
def _score(written: str, players: int, rules: Rules, superseded: bool) -> Sheet:
    """Takes the round as JSON, so that rounds which have not changed are not scored again."""
    page, size = json.loads(written), rules.rack_size(players)
    tally = Tally([size] * players, len(TILES) - players * size, rules, page.get("starter", 0))
    turns, opened = [], False
    for turn in page.get("turns", []):
        draws, tally.seat = turn.get("draws", 0), turn["seat"]
        tally.pool = max(tally.pool, draws)
        tally.sizes[tally.seat] = max(tally.sizes[tally.seat], 1)
        for _ in range(draws):
            tally.draw()
        items = turn_items(turn, rules, opening=not opened)
        if "tile" in turn:
            tally.lay(items)
            opened = True
        else:
            tally.note_pass()
        turns.append(Entry(turn["seat"], scoring.for_draws(draws, rules) + items))
    played = len(tally.ledger)
    if "racks" in page:
        tally.sizes = [rack["tiles"] for rack in page["racks"]]
        tally.settle([rack["value"] for rack in page["racks"]])
    for seat, points in enumerate(page.get("totals", [])):
        tally.write(seat, (Item(Reason.ROUND, points),))
    if not tally.end and (superseded or "totals" in page):
        tally.end = End.BLOCKED
    return Sheet(tally, turns, tally.ledger[played:], opened)


class Pad:
    """A game's entries, scored. Rounds after the game's end are kept but not counted."""

    def __init__(self, game: Table) -> None:
        self.names: list[str] = game["players"]
        self.rules = as_rules(game["rules"])
        self.standings = Standings(len(self.names), self.rules, game["round_limit"])
        pages = game["rounds"]
        self.sheets = [
            _score(json.dumps(page), len(self.names), self.rules, page is not pages[-1])
            for page in pages
        ]
        for sheet in self.sheets:
            if not self.standings.over:
                self.standings.begin(sheet.tally)

    @property
    def counted(self) -> list[Sheet]:
        return self.sheets[: len(self.standings.tallies)]

    @property
    def in_play(self) -> Sheet | None:
        return self.counted[-1] if self.counted and not self.counted[-1].tally.end else None


def new_game(names: list[str], rules: Rules, round_limit: int | None) -> Table:
    return {"players": names, "rules": plain(rules), "round_limit": round_limit, "rounds": []}


def check_turn(turn: Table, players: int, rules: Rules) -> None:
    only_keys(expect("turns", turn, dict), ["seat"], ["seat", "tile", "figure", "draws"])
    check_whole("seat", turn["seat"], 0, players - 1)
    check_whole("draws", turn.get("draws", 0), 0, rules.most_draws)
    one_of("figure", turn.get("figure", "none"), list(Figure))
    if isinstance(turn.get("tile"), str):
        Tile.parse(turn["tile"])
    elif "tile" in turn:
        check_whole("tile", turn["tile"], 0, MAX_VALUE)


def _each_player(page: Table, key: str, players: int) -> list[object]:
    if key in page and len(expect(key, page[key], list)) != players:
        raise FormatError("per_player", name=key)
    return list(page.get(key, []))


def _check_page(page: Table, players: int, rules: Rules) -> None:
    by_hand = "totals" in expect("rounds", page, dict)
    needed = ["totals"] if by_hand else ["starter", "turns"]
    only_keys(page, needed, needed if by_hand else [*needed, "racks"])
    check_whole("starter", page.get("starter", 0), 0, players - 1)
    for turn in expect("turns", page.get("turns", []), list):
        check_turn(turn, players, rules)
    for points in _each_player(page, "totals", players):
        check_whole("totals", points, -MAX_POINTS, MAX_POINTS)
    racks = [expect("racks", rack, dict) for rack in _each_player(page, "racks", players)]
    for rack in racks:
        only_keys(rack, ["value", "tiles"], ["value", "tiles"])
        check_whole("tiles", rack["tiles"], 0, len(TILES))
        check_whole("value", rack["value"], 0, rack_value(TILES) if rack["tiles"] else 0)
    if sum(not rack["tiles"] for rack in racks) > 1:
        raise FormatError("two_out")


def check_room(game: Table) -> None:
    if sum(len(page.get("turns", ())) or 1 for page in game["rounds"]) > MAX_TURNS:
        raise FormatError("too_many_turns", limit=MAX_TURNS)


def checked_game(found: Table, nameless: str) -> Table:
    """A game from a file or from storage, or an error that names what is wrong with it."""
    keys = ["players", "rules", "round_limit", "rounds"]
    only_keys(expect("game", found, dict), keys, [*GAME_FILE.header, *keys])
    names = [expect("players", name, str) for name in expect("players", found["players"], list)]
    rules = as_rules(expect("rules", found["rules"], dict, str))
    game = new_game(distinct(names, nameless), rules, found["round_limit"])
    Standings(len(names), rules, found["round_limit"])
    for number, page in enumerate(expect("rounds", found["rounds"], list), 1):
        try:
            _check_page(page, len(names), rules)
        except TriominosError as error:
            raise FormatError("in_round", number=number, reason=error.phrase) from error
    game["rounds"] = found["rounds"]
    check_room(game)
    return game
