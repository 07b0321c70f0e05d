"""The form fields that choose the rules and the length of a game, for the pad and for play."""

from collections.abc import Mapping

from triominos.engine.errors import SettingsError, excerpt
from triominos.engine.rules import (
    CHOICES,
    OPTIONAL,
    SETTINGS,
    SWITCHES,
    Rules,
    bounds,
    check_whole,
)
from triominos.engine.standings import MAX_ROUNDS
from triominos.engine.typed import read_points
from triominos.views.controls import fold, row, select, text_field
from triominos.views.markup import Content, Html
from triominos.views.rulebook import rule_set_names
from triominos.words import Phrase, Words

Fields = Mapping[str, str]

HOUSE_SETTINGS = [setting for setting in SETTINGS if setting not in ("target", "time_limit")]
LENGTHS = ("one", "rounds", "target")


def read_whole(name: object, text: str, low: int, high: int, words: Words) -> int:
    number = read_points(text, *typed_words(words))
    return check_whole(name, excerpt(text) if number is None else number, low, high)


def typed_words(words: Words) -> tuple[list[str], list[str]]:
    return words("typed.units").split(), words("typed.minus").split()


def _house_field(setting: str, typed: Fields, words: Words) -> Html:
    label, value = words(f"setting.{setting}"), typed.get(setting, "")
    if setting not in CHOICES and setting not in SWITCHES:
        hint = words("setup.as_sheet")
        return text_field(label, setting, value, inputmode="numeric", placeholder=hint)
    options = [*CHOICES[setting]] if setting in CHOICES else ["yes", "no"]
    named = {str(option): words(f"option.{option}") for option in options}
    return select(label, {"": words("setup.as_sheet"), **named}, value, name=setting)


def rules_fields(typed: Fields, words: Words, length: str) -> Content:
    """`typed` is what was last sent, so that a refused form loses nothing."""
    lengths = {each: words(f"setup.length.{each}") for each in LENGTHS}
    return [
        select(words("rule_set.label"), rule_set_names(words), typed.get("rules"), name="rules"),
        row(
            select(words("setup.play"), lengths, typed.get("length", length), name="length"),
            text_field(
                words("setup.amount"),
                "amount",
                typed.get("amount", ""),
                inputmode="numeric",
                placeholder=words("setup.as_sheet"),
            ),
        ),
        fold(words("setup.house_rules"), (_house_field(s, typed, words) for s in HOUSE_SETTINGS)),
    ]


def _house_rule(setting: str, text: str, words: Words) -> object:
    if setting in CHOICES:
        return text
    if setting in SWITCHES:
        return text == "yes"
    if setting in OPTIONAL and text == "0":
        return None
    if setting.endswith("_penalty"):
        text = text.lstrip("-−–")  # a cost is as often typed with its minus as without
    return read_whole(Phrase(f"setting.{setting}"), text, *bounds(setting), words)


def read_rules(typed: Fields, words: Words) -> tuple[Rules, int | None]:
    """The rules, and the number of rounds if the game is not played to a target."""
    given = {setting: text for setting in SETTINGS if (text := typed.get(setting, "").strip())}
    house = {setting: _house_rule(setting, text, words) for setting, text in given.items()}
    rules = Rules.preset(typed["rules"]).changed(**house)
    amount, label = typed.get("amount", "").strip(), Phrase("setup.amount")
    if typed["length"] == "one":
        return rules, 1
    if typed["length"] == "rounds":
        if not amount:
            raise SettingsError("how_many_rounds")
        return rules, read_whole(label, amount, 1, MAX_ROUNDS, words)
    if amount:
        rules = rules.changed(target=read_whole(label, amount, *bounds("target"), words))
    return rules, None
