"""The rule sets, and house rules as changed copies of them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from triominos.engine.errors import SettingsError, excerpt, wrong_argument
from triominos.engine.figures import Figure
from triominos.engine.settings import Choice, Number, Place, Setting, Switch, check_whole, setting
from triominos.engine.tiles import MOST_TILES, Tile, TileSet, tile_set_of

PLAYERS = range(2, 7)


class Start(StrEnum):
    DRAW = "draw"
    HIGHEST_TRIPLE = "highest_triple"


class Blocked(StrEnum):
    SUBTRACT_OWN = "subtract_own"
    LOWEST_VALUE = "lowest_value"
    FEWEST_TILES = "fewest_tiles"


class Finish(StrEnum):
    HIGHEST_TOTAL = "highest_total"
    ROUND_WINNER = "round_winner"


POINTS, COST, SWITCH = Number(), Number(cost=True), Switch()


@dataclass(frozen=True, init=False, repr=False)
class Rules:
    """Every setting that sheets differ on. The defaults are `goliath`.

    `Rules("pressman", bridge=30)` is a rule set with a house rule. Penalties are written as
    positive numbers. docs/python.md explains each setting.
    """

    name: str = "goliath"
    tile_set: TileSet = setting(TileSet.STANDARD, Choice(TileSet), Place.FIRST)
    rack_for_two: int = setting(9, Number(1, MOST_TILES // 2))
    rack_for_three: int | None = setting(None, Number(1, MOST_TILES // 3, optional=True))
    rack_for_four: int = setting(7, Number(1, MOST_TILES // 4))
    rack_for_six: int = setting(6, Number(1, MOST_TILES // 6))
    start: Start = setting(Start.DRAW, Choice(Start))
    triple_bonus: int = setting(0, POINTS, Place.FIRST)
    zero_triple_bonus: int = setting(0, POINTS)
    zero_may_open: bool = setting(False, SWITCH)
    one_point_tiles: bool = setting(False, SWITCH)
    bridge: int = setting(40, POINTS)
    hexagon: int = setting(50, POINTS)
    double_hexagon: int = setting(60, POINTS, Place.FIRST)
    triple_hexagon: int = setting(70, POINTS)
    two_sides: int = setting(0, POINTS, Place.FIRST)
    draw_by_choice: bool = setting(True, SWITCH, Place.FIRST)
    draw_limit: int | None = setting(3, Number(1, MOST_TILES, optional=True))
    draw_penalty: int = setting(5, COST)
    pass_penalty: int = setting(10, COST)
    empty_pool_penalty: int = setting(0, COST, Place.FIRST)
    going_out: int = setting(25, POINTS)
    finish_lap: bool = setting(False, SWITCH)
    count_racks: bool = setting(True, SWITCH)
    blocked: Blocked = setting(Blocked.SUBTRACT_OWN, Choice(Blocked))
    target: int | None = setting(400, Number(1, optional=True), Place.PER_GAME)
    finish: Finish = setting(Finish.HIGHEST_TOTAL, Choice(Finish))
    time_limit: int | None = setting(None, Number(1, 3600, optional=True), Place.PER_GAME)

    def __init__(self, name: str = "goliath", **house_rules: Any) -> None:
        """The rule set of that name, with any house rules."""
        name = _preset_name(name)
        _check_known(house_rules)
        given = _PRESETS[name] | house_rules
        object.__setattr__(self, "name", name)
        for key, (kind, _) in SETTINGS.items():
            object.__setattr__(self, key, kind.checked(key, given.get(key, getattr(Rules, key))))
        for players in reversed(PLAYERS):
            check_whole(self._rack(players), self.rack_size(players), 1, len(self.tiles) // players)

    @classmethod
    def preset(cls, name: str = "goliath") -> "Rules":
        """The rule set of that name, with no house rules."""
        return RULE_SETS[_preset_name(name)]

    def changed(self, /, **house_rules: Any) -> "Rules":
        """A copy with house rules, such as `rules.changed(double_hexagon=100)`."""
        _check_known(house_rules)
        return replace(self, **house_rules) if house_rules else self

    @property
    def house_rules(self) -> dict[str, Any]:
        """The settings that differ from the rule set that this one is named after."""
        sheet = RULE_SETS[self.name]
        return {s: getattr(self, s) for s in SETTINGS if getattr(self, s) != getattr(sheet, s)}

    @property
    def tiles(self) -> tuple[Tile, ...]:
        """Every tile in the box."""
        return self.tile_set.tiles

    @property
    def most_draws(self) -> int:
        return self.draw_limit or len(self.tiles)

    def rack_size(self, players: int) -> int:
        check_players(players)
        return int(getattr(self, self._rack(players)))

    def _rack(self, players: int) -> str:
        """The setting that applies. Three take as many as four, unless they have their own."""
        if players == 2:
            return "rack_for_two"
        if players == 3 and self.rack_for_three:
            return "rack_for_three"
        return "rack_for_four" if players <= 4 else "rack_for_six"

    def bonus(self, figure: Figure) -> int:
        return 0 if figure == Figure.NONE else int(getattr(self, figure))

    def __repr__(self) -> str:
        house = ", ".join(f"{k}={v!r}" for k, v in rules_json(self).items() if k != "name")
        return f"Rules.preset({self.name!r})" + (f".changed({house})" if house else "")


SETTINGS: dict[str, Setting] = {f.name: f.metadata["setting"] for f in fields(Rules) if f.metadata}


def _check_known(settings: Iterable[str]) -> None:
    for key in settings:
        if key not in SETTINGS:
            raise SettingsError("setting", name=excerpt(key), known=", ".join(SETTINGS))


def check_players(players: object) -> None:
    if type(players) is not int or players not in PLAYERS:
        raise SettingsError("players", value=excerpt(players))


def _preset_name(name: object) -> str:
    key = "-".join(str(name).lower().replace("_", " ").split())
    if key not in _PRESETS:
        raise SettingsError("rule_set", name=excerpt(name), known=", ".join(_PRESETS))
    return key


_OLDER: dict[str, Any] = {
    "start": Start.HIGHEST_TRIPLE,
    "triple_bonus": 10,
    "zero_triple_bonus": 40,
    "empty_pool_penalty": 10,
    "blocked": Blocked.LOWEST_VALUE,
}
_PRESETS: dict[str, dict[str, Any]] = {
    "goliath": {},
    "dutch-older": _OLDER,
    "pressman": _OLDER
    | {
        "zero_may_open": True,
        "double_hexagon": 50,
        "triple_hexagon": 50,
        "two_sides": 40,
        "draw_by_choice": False,
        "draw_limit": None,
        "blocked": Blocked.FEWEST_TILES,
        "finish": Finish.ROUND_WINNER,
    },
    "children": {
        "one_point_tiles": True,
        "bridge": 1,
        "hexagon": 1,
        "double_hexagon": 2,
        "triple_hexagon": 3,
        "draw_penalty": 0,
        "pass_penalty": 0,
        "going_out": 5,
        "count_racks": False,
        "target": None,
    },
    "goliath-2013": {"blocked": Blocked.LOWEST_VALUE},
}
RULE_SETS = {name: Rules(name=name) for name in _PRESETS}
GOLIATH = RULE_SETS["goliath"]

RulesLike = Rules | str | Mapping[str, Any]


def rules_json(rules: Rules) -> dict[str, Any]:
    """Rules as files and links hold them: the set's name and the house rules."""
    house = {k: str(v) if isinstance(v, StrEnum) else v for k, v in rules.house_rules.items()}
    return {"name": rules.name, **house}


def on_sheet(rules: Rules, name: str) -> Rules:
    """The same box and house rules on top of another rule set."""
    return Rules.preset(name).changed(**rules.house_rules)


def between_games(rules: Rules) -> Rules:
    """Without what is agreed for one game only."""
    lasting = {
        k: v for k, v in rules.house_rules.items() if SETTINGS[k].place is not Place.PER_GAME
    }
    return Rules(name=rules.name, **lasting)


def as_rules(rules: RulesLike) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, Mapping):
        house = dict(rules)
        if "name" not in house:
            raise SettingsError("missing_key", name="rules.name")
        return Rules.preset(house.pop("name")).changed(**house)
    if not isinstance(rules, str):
        raise wrong_argument("rules", "rules", rules)
    return Rules.preset(rules)


for _kind in (Rules, str, Mapping):
    tile_set_of.register(_kind, lambda rules: as_rules(rules).tile_set)
