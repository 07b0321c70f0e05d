"""The four rule sets, and house rules as changed copies of them."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from typing import Any

from triominos.engine.errors import SettingsError, excerpt
from triominos.engine.figures import Figure
from triominos.engine.tiles import TILES

PLAYERS = range(2, 7)
MAX_POINTS = 100_000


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


CHOICES: dict[str, type[StrEnum]] = {"start": Start, "blocked": Blocked, "finish": Finish}
SWITCHES = ("zero_may_open", "one_point_tiles", "draw_by_choice", "count_racks")
OPTIONAL = ("draw_limit", "target", "time_limit")
_BOUNDS = {
    "rack_for_two": (1, len(TILES) // 2),
    "rack_for_four": (1, len(TILES) // 4),
    "rack_for_six": (1, len(TILES) // 6),
    "draw_limit": (1, len(TILES)),
    "target": (1, MAX_POINTS),
    "time_limit": (1, 3600),
}


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules:
    """Every setting that sheets differ on. The defaults are `goliath`.

    Penalties are written as positive numbers. docs/python.md explains each setting.
    """

    name: str = "goliath"
    rack_for_two: int = 9
    rack_for_four: int = 7
    rack_for_six: int = 6
    start: Start = Start.DRAW
    triple_bonus: int = 0
    zero_triple_bonus: int = 0
    zero_may_open: bool = False
    one_point_tiles: bool = False
    bridge: int = 40
    hexagon: int = 50
    double_hexagon: int = 60
    triple_hexagon: int = 70
    two_sides: int = 0
    draw_by_choice: bool = True
    draw_limit: int | None = 3
    draw_penalty: int = 5
    pass_penalty: int = 10
    empty_pool_penalty: int = 0
    going_out: int = 25
    count_racks: bool = True
    blocked: Blocked = Blocked.SUBTRACT_OWN
    target: int | None = 400
    finish: Finish = Finish.HIGHEST_TOTAL
    time_limit: int | None = None

    def __post_init__(self) -> None:
        if not isinstance(self.name, str) or self.name not in _PRESETS:
            raise _unknown_rule_set(self.name)
        for setting in SETTINGS:
            object.__setattr__(self, setting, _checked(setting, getattr(self, setting)))

    @classmethod
    def preset(cls, name: str = "goliath") -> "Rules":
        key = "-".join(str(name).lower().replace("_", " ").split())
        if key not in RULE_SETS:
            raise _unknown_rule_set(name)
        return RULE_SETS[key]

    def changed(self, /, **house_rules: Any) -> "Rules":
        """A copy with house rules, such as `rules.changed(double_hexagon=100)`."""
        for setting in house_rules:
            if setting not in SETTINGS:
                raise SettingsError("setting", name=excerpt(setting), known=", ".join(SETTINGS))
        return replace(self, **house_rules) if house_rules else self

    @property
    def house_rules(self) -> dict[str, Any]:
        """The settings that differ from the rule set that this one is named after."""
        sheet = RULE_SETS[self.name]
        return {s: getattr(self, s) for s in SETTINGS if getattr(self, s) != getattr(sheet, s)}

    @property
    def most_draws(self) -> int:
        return self.draw_limit or len(TILES)

    def rack_size(self, players: int) -> int:
        check_players(players)
        if players == 2:
            return self.rack_for_two
        return self.rack_for_four if players <= 4 else self.rack_for_six

    def bonus(self, figure: Figure) -> int:
        return 0 if figure == Figure.NONE else int(getattr(self, figure))

    def __repr__(self) -> str:
        house = ", ".join(f"{k}={v!r}" for k, v in plain(self).items() if k != "name")
        return f"Rules.preset({self.name!r})" + (f".changed({house})" if house else "")


SETTINGS = tuple(field.name for field in fields(Rules) if field.name != "name")


def bounds(setting: str) -> tuple[int, int]:
    return _BOUNDS.get(setting, (0, MAX_POINTS))


def _checked(setting: str, value: object) -> object:
    if setting in CHOICES:
        if value not in list(CHOICES[setting]):
            known = ", ".join(CHOICES[setting])
            raise SettingsError("choice", name=setting, value=excerpt(value), known=known)
        return CHOICES[setting](str(value))
    if setting in SWITCHES:
        if not isinstance(value, bool):
            raise SettingsError("choice", name=setting, value=excerpt(value), known="True, False")
    elif value is not None or setting not in OPTIONAL:
        check_whole(setting, value, *bounds(setting))
    return value


def check_whole(name: object, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise SettingsError("range", name=name, value=excerpt(value), low=low, high=high)
    return value


def check_players(players: object) -> None:
    if type(players) is not int or players not in PLAYERS:
        raise SettingsError("players", value=excerpt(players))


def _unknown_rule_set(name: object) -> SettingsError:
    return SettingsError("rule_set", name=excerpt(name), known=", ".join(_PRESETS))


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
}
RULE_SETS = {name: Rules(name=name, **settings) for name, settings in _PRESETS.items()}
GOLIATH = RULE_SETS["goliath"]

RulesLike = Rules | str | Mapping[str, Any]


def plain(rules: Rules) -> dict[str, Any]:
    """Rules as files and links hold them: the set's name and the house rules."""
    house = {k: str(v) if k in CHOICES else v for k, v in rules.house_rules.items()}
    return {"name": rules.name, **house}


def as_rules(rules: RulesLike) -> Rules:
    if isinstance(rules, Rules):
        return rules
    if isinstance(rules, Mapping):
        house = dict(rules)
        if "name" not in house:
            raise SettingsError("missing_key", name="rules.name")
        return Rules.preset(house.pop("name")).changed(**house)
    return Rules.preset(rules)
