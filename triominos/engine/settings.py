"""The kinds of setting that a rule set has. Checks, forms and links all go by these."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto
from typing import NamedTuple, TypeVar

from triominos.engine.errors import SettingsError, excerpt

MAX_POINTS = 100_000

T = TypeVar("T")


def check_whole(name: object, value: object, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        raise SettingsError("range", name=name, value=excerpt(value), low=low, high=high)
    return value


@dataclass(frozen=True)
class Number:
    low: int = 0
    high: int = MAX_POINTS
    optional: bool = False  # None means that there is no limit
    cost: bool = False  # points that are lost, written without their minus

    def checked(self, name: str, value: object) -> int | None:
        if value is None and self.optional:
            return None
        return check_whole(name, value, self.low, self.high)


@dataclass(frozen=True)
class Switch:
    def checked(self, name: str, value: object) -> bool:
        if not isinstance(value, bool):
            raise SettingsError("choice", name=name, value=excerpt(value), known="True, False")
        return value


@dataclass(frozen=True)
class Choice:
    options: type[StrEnum]

    def checked(self, name: str, value: object) -> StrEnum:
        if value not in list(self.options):
            known = ", ".join(self.options)
            raise SettingsError("choice", name=name, value=excerpt(value), known=known)
        return self.options(str(value))


Kind = Number | Switch | Choice


class Place(Enum):
    """Where a form asks for a setting."""

    FIRST = auto()  # the box, and what people really argue about
    FOLDED = auto()
    PER_GAME = auto()  # not among a family's own rules


class Setting(NamedTuple):
    kind: Kind
    place: Place


def setting(default: T, kind: Kind, place: Place = Place.FOLDED) -> T:
    """A field of `Rules`. Forms list the settings in the order of their fields."""
    return field(default=default, metadata={"setting": Setting(kind, place)})


def look_up(name: str, value: object, known: Mapping[str, T]) -> T:
    """What `value` stands for, or an error that lists the choices."""
    if not isinstance(value, str) or value not in known:
        raise SettingsError("choice", name=name, value=excerpt(value), known=", ".join(known))
    return known[value]
