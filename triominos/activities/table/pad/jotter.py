"""On a first visit, the keys that take turns down until Python is up to score them."""

from triominos.activities.table.pad import keypad
from triominos.documents.jottings import Tap
from triominos.documents.score_pad import Draft
from triominos.engine.rules import Rules
from triominos.engine.tally import Tally
from triominos.views.controls import button, message, row
from triominos.views.markup import Html, tag
from triominos.words import Words


def _keys(rules: Rules, words: Words, *, opened: bool) -> Html:
    size = rules.rack_size(2)
    tally = Tally([size, size], len(rules.tiles) - 2 * size, rules, 0, opened=opened)
    asking = "jotter.ask_tile" if keypad.by_numbers(Draft(), tally) else "jotter.ask_value"
    undo = button(words("undo.undo"), "undo")
    return tag(
        "div.stack.pad.jotter",
        tag("p.small", words("jotter.waiting")),
        tag("div.prompt", tag("div", tag("p.small.jotted"), tag("p.label", words(asking)))),
        keypad.keypad(Draft(), tally, undo, words, can_end=False),
        data_noted=words("jotter.noted"),
    )


def jotter(rules: Rules, words: Words) -> Html:
    """For the opening turn and for the others. `jotter.js` shows them."""
    keys = (_keys(rules, words, opened=opened) for opened in (False, True))
    return tag("template", keys, data_stands_in_for="begin")


def as_tapped(turns: list[list[Tap]]) -> str:
    return "; ".join(", ".join(tap.label for tap in turn) for turn in turns)


def turns_waiting(turns: list[list[Tap]], words: Words) -> Html | None:
    if not turns:
        return None
    said = tag("p", words("jotter.follow", turns=as_tapped(turns)))
    return message(said, row(button(words("jotter.drop"), "drop_jottings")), tone="note")
