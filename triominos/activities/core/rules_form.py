"""The form fields that choose the rules and the length of a game, for the pad and for play."""

from triominos.activities.core.actions import Fields
from triominos.documents.our_rules import read_our_rules, write_our_rules
from triominos.engine.errors import SettingsError, excerpt
from triominos.engine.number_input import read_points
from triominos.engine.rules import GOLIATH, RULE_SETS, SETTINGS, Rules, between_games
from triominos.engine.settings import Choice, Number, Place, Switch, check_whole
from triominos.engine.standings import MAX_ROUNDS
from triominos.views.controls import fold, row, select, text_field
from triominos.views.markup import Content, Html, tag
from triominos.views.rules.rulebook import rule_set_names
from triominos.words import Phrase, Words


def read_whole(name: object, text: str, low: int, high: int, words: Words) -> int:
    number = read_points(text, *typed_words(words))
    return check_whole(name, excerpt(text) if number is None else number, low, high)


def typed_words(words: Words) -> tuple[list[str], list[str]]:
    return words("typed.units").split(), words("typed.minus").split()


def _field(setting: str, typed: Fields, words: Words) -> Html:
    label = words(f"setting.{setting}")
    match SETTINGS[setting].kind:
        case Number():
            return text_field(label, setting, typed[setting], inputmode="numeric")
        case Choice(options):
            values = [str(option) for option in options]
        case Switch():
            values = ["yes", "no"]
    return select(label, {v: words(f"option.{v}") for v in values}, typed[setting], name=setting)


def _read(setting: str, text: str, words: Words) -> object:
    match SETTINGS[setting].kind:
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


def _as_typed(rules: Rules, setting: str) -> str:
    match getattr(rules, setting):
        case bool(value):
            return "yes" if value else "no"
        case None:
            return "0" if setting in rules.house_rules else ""
        case value:
            return str(value)


def house_fields(typed: Fields, words: Words) -> Content:
    """The box and the usual arguments, with the rest folded away. Each shows what applies now."""

    def fields(place: Place) -> Content:
        return (
            _field(name, typed, words) for name, about in SETTINGS.items() if about.place is place
        )

    hidden = [tag("input", type="hidden", name=key, value=typed[key]) for key in ("rules", "shown")]
    return hidden, fields(Place.FIRST), fold(words("setup.more_rules"), fields(Place.FOLDED))


def rules_fields(
    typed: Fields, whose: Content, words: Words, usual_rounds: int | None = None
) -> Content:
    """With no length filled in, a game has `usual_rounds` or else goes to the rules' target."""
    lengths = (
        text_field(words(f"setting.{name}"), name, typed[name], inputmode="numeric")
        for name in ("rounds", "target")
    )
    target = None if usual_rounds else RULE_SETS.get(typed["rules"], GOLIATH).target
    return [
        select(words("rule_set.label"), rule_set_names(words), typed["rules"], data_do="sheet"),
        whose,
        fold(words("setup.house_rules"), house_fields(typed, words)),
        row(lengths),
        tag(
            "p.small", words("setup.usual_target" if target else "setup.usual_round", target=target)
        ),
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
    rules: Rules, round_limit: int | None = None, usual_rounds: int | None = None
) -> Fields:
    """What the fields would have held to give these rules."""
    typed = Fields({setting: _as_typed(rules, setting) for setting in SETTINGS}, rules=rules.name)
    if round_limit or not (usual_rounds or "target" in rules.house_rules):
        typed["target"] = ""
    else:
        typed["target"] = str(rules.target or 0)
    typed["rounds"] = str(round_limit or "")
    typed["shown"] = write_our_rules(between_games(rules))
    return typed


def caught_up(typed: Fields, rules: Rules) -> Fields:
    """A form can be sent before it shows `rules`. What the reader left alone then follows them."""
    if not typed["shown"]:
        return typed
    shown, now = rules_as_typed(read_our_rules(typed["shown"])), rules_as_typed(rules)
    lasting = [key for key, about in SETTINGS.items() if about.place is not Place.PER_GAME]
    untouched = (key for key in (*lasting, "rules", "shown") if typed[key] == shown[key])
    return Fields(typed | {key: now[key] for key in untouched})


def for_next_game(rules: Rules, last: Rules) -> Rules:
    """These rules, with the target and timer that the last game had."""
    agreed = last.house_rules.items()
    return rules.changed(**{k: v for k, v in agreed if SETTINGS[k].place is Place.PER_GAME})
