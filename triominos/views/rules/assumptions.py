"""What a passage or a board assumes about the rules, so that the site can say where ours differ.

`frontend/notes/rule-notes.js` puts the notes on the page, and docs/writing-a-page.md shows how.
"""

from collections.abc import Iterable

from triominos.documents.formats import Json
from triominos.engine.board import Board
from triominos.engine.figures import Figure
from triominos.engine.grid import Cell
from triominos.engine.rules import GOLIATH, RULE_SETS, SETTINGS, Rules
from triominos.engine.settings import Choice, Number, Switch, look_up
from triominos.views.rules.numbered import NUMBERS, anchor
from triominos.words import Words

# The settings behind each numbered rule. What is agreed for one game only is never among ours.
SETTINGS_OF = {
    "tiles": ("tile_set",),
    "rack": ("rack_for_two", "rack_for_three", "rack_for_four", "rack_for_six"),
    "start": ("start",),
    "opening": ("triple_bonus", "zero_triple_bonus", "zero_may_open"),
    "tile": ("one_point_tiles",),
    "drawing": ("draw_by_choice", "draw_limit", "draw_penalty", "pass_penalty"),
    "empty_pool": ("empty_pool_penalty",),
    "bridge": ("bridge",),
    "hexagon": ("hexagon", "double_hexagon", "triple_hexagon"),
    "two_sides": ("two_sides",),
    "going_out": ("going_out", "finish_lap", "count_racks"),
    "blocked": ("blocked",),
    "game": ("target", "finish"),
}
EVERYTHING = "everything"

# A name that prose may use, and the settings that decide it.
_DECIDED_BY: dict[str, tuple[str, ...]] = {
    **{setting: (setting,) for settings in SETTINGS_OF.values() for setting in settings},
    "tiles": ("tile_set",),
    "set_value": ("tile_set",),
    "zero_triple": ("triple_bonus", "zero_triple_bonus", "one_point_tiles"),
    "failed_turn": ("draw_limit", "draw_penalty", "pass_penalty"),
    "pass_penalty": ("draw_limit", "pass_penalty"),
    "blocked": ("blocked", "count_racks"),
    EVERYTHING: (EVERYTHING,),
}


def assuming(names: Iterable[str]) -> list[str]:
    """The classes, without their `tri-`, of an element that takes these to be as in `goliath`."""
    settings = (setting for name in names for setting in look_up("setting", name, _DECIDED_BY))
    return [f"assumes-{setting}" for setting in dict.fromkeys(settings)]


def scoring_at(board: Board, cells: Iterable[Cell]) -> list[str]:
    """The settings that decide what a tile earns in any of these places."""
    figures = sorted({board.figure_at(cell) for cell in cells} - {Figure.NONE})
    return ["one_point_tiles", *(figures if board else SETTINGS_OF["opening"])]


def _values(rules: Rules) -> dict[str, str]:
    """Spelt as in stored house rules."""
    return {setting: str(getattr(rules, setting)).lower() for setting in SETTINGS}


def _sentences(setting: str, words: Words) -> dict[str, str]:
    """By value. The script puts a number into the one under "number"."""
    match SETTINGS[setting].kind:
        case Number(optional=optional):
            values = ["number", "none"] if optional else ["number"]
        case Choice(options):
            values = [str(option) for option in options]
        case Switch():
            values = ["true", "false"]
    return {value: words(f"differs.{setting}.{value}", value="{value}") for value in values}


def rule_notes(words: Words) -> Json:
    """All that the script needs, so that it holds no rule of its own."""
    return {
        "usual": _values(GOLIATH),
        "sheets": {name: _values(rules) for name, rules in RULE_SETS.items()},
        "settings": {
            setting: {
                "says": _sentences(setting, words),
                "link": f"rules.html#{anchor(topic)}",
                "label": words("rules_page.see", number=NUMBERS[topic]),
            }
            for topic, settings in SETTINGS_OF.items()
            for setting in settings
        },
        "words": {key: words(f"rule_note.{key}") for key in ("lead", "many", "read")},
    }
