"""The form fields that choose the rules and the length of a game, for the pad and for play."""

from triominos.activities.core.actions import Fields
from triominos.engine.errors import SettingsError, excerpt
from triominos.engine.rules import SETTINGS, Rules
from triominos.engine.settings import Choice, Number, Switch, check_whole
from triominos.engine.standings import MAX_ROUNDS
from triominos.engine.typed import read_points
from triominos.views.controls import fold, row, select, text_field
from triominos.views.markup import Content, Html, tag
from triominos.views.rulebook import rule_set_names
from triominos.words import Phrase, Words

# These two have a place of their own in a form, outside the fold.
APART = ("target", "time_limit")


def read_whole(name: object, text: str, low: int, high: int, words: Words) -> int:
    number = read_points(text, *typed_words(words))
    return check_whole(name, excerpt(text) if number is None else number, low, high)


def typed_words(words: Words) -> tuple[list[str], list[str]]:
    return words("typed.units").split(), words("typed.minus").split()


def _field(setting: str, typed: Fields, words: Words) -> Html:
    label, usual = words(f"setting.{setting}"), words("setup.as_sheet")
    match SETTINGS[setting]:
        case Number():
            return text_field(
                label, setting, typed[setting], inputmode="numeric", placeholder=usual
            )
        case Choice(options):
            values = [str(option) for option in options]
        case Switch():
            values = ["yes", "no"]
    named = {value: words(f"option.{value}") for value in values}
    return select(label, {"": usual, **named}, typed[setting], name=setting)


def _read(setting: str, text: str, words: Words) -> object:
    match SETTINGS[setting]:
        case Switch():
            return text == "yes"
        case Choice():
            return text
        case Number(optional=True) if read_points(text) == 0:
            return None
        case Number(low, high, cost=cost):
            # A cost is typed with its minus as often as without.
            text = text.lstrip("-−–") if cost else text
            return read_whole(Phrase(f"setting.{setting}"), text, low, high, words)


def _as_typed(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return "0" if value is None else str(value)


def rules_fields(typed: Fields, words: Words, usual_rounds: int | None = None) -> Content:
    """Left empty, they give `usual_rounds` or, with none, a game to the rules' target."""
    lengths = (
        text_field(words(f"setting.{name}"), name, typed[name], inputmode="numeric")
        for name in ("rounds", "target")
    )
    house = [setting for setting in SETTINGS if setting not in APART]
    return [
        select(words("rule_set.label"), rule_set_names(words), typed["rules"], name="rules"),
        row(lengths),
        tag("p.small", words("setup.usual_round" if usual_rounds else "setup.usual_target")),
        fold(words("setup.house_rules"), (_field(setting, typed, words) for setting in house)),
    ]


def read_rules(
    typed: Fields, words: Words, usual_rounds: int | None = None
) -> tuple[Rules, int | None]:
    """The rules, and the number of rounds if the game is not played to a target."""
    given = {setting: text for setting in SETTINGS if (text := typed[setting].strip())}
    house = {setting: _read(setting, text, words) for setting, text in given.items()}
    rules = Rules.preset(typed["rules"]).changed(**house)
    if not typed["rounds"].strip():
        return rules, None if "target" in given else usual_rounds
    if house.get("target"):
        raise SettingsError("rounds_or_target")
    return rules, read_whole(Phrase("setting.rounds"), typed["rounds"], 1, MAX_ROUNDS, words)


def rules_as_typed(
    rules: Rules, round_limit: int | None, usual_rounds: int | None = None
) -> Fields:
    """What the fields would have held to give these rules."""
    typed = Fields({setting: _as_typed(value) for setting, value in rules.house_rules.items()})
    if round_limit:
        typed |= {"rounds": str(round_limit), "target": ""}
    elif usual_rounds:
        typed["target"] = _as_typed(rules.target)
    typed["rules"] = rules.name
    return typed
