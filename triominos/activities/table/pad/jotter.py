"""On a first visit, the keys that take turns down until Python is up to score them."""

from triominos.activities.table.pad import keypad
from triominos.documents.jottings import Noted
from triominos.documents.score_pad import Draft
from triominos.engine.figures import Figure
from triominos.engine.rules import Rules
from triominos.engine.tally import Tally
from triominos.views.controls import button, message
from triominos.views.markup import Html, tag
from triominos.words import Words


def _keys(rules: Rules, words: Words, *, opened: bool) -> Html:
    size = rules.rack_size(2)
    tally = Tally([size, size], len(rules.tiles) - 2 * size, rules, 0, opened=opened)
    asking = "jotter.ask_tile" if keypad.by_numbers(Draft(), tally) else "jotter.ask_value"
    undo = button(words("undo.undo"), "undo")
    return tag(
        "div.stack.pad.jotter",
        tag("div.last-turn", tag("p.jotted"), keypad.bonus_keys(Figure.NONE, rules, words)),
        tag("div.prompt", tag("p.label", words(asking))),
        keypad.keypad(Draft(), tally, words("jotter.next"), undo, words, can_end=False),
        data_noted=words("jotter.noted"),
    )


def _who_starts(words: Words) -> Html:
    """Its one button is copied for each name."""
    return tag(
        "div.stack.pad.jotter",
        tag("p.small", words("jotter.waiting")),
        tag("p.title", words("pad.who_starts", round=1)),
        tag("div.choices", button(words("setup.nameless"), "starter")),
        data_conjunctions=words("typed.and"),
    )


def jotter(rules: Rules, words: Words) -> Html:
    """For the starter, the opening turn and the others. `jotter.js` shows them."""
    keys = (_keys(rules, words, opened=opened) for opened in (False, True))
    return tag("template", _who_starts(words), keys, data_stands_in_for="begin")


def as_tapped(turns: Noted, words: Words) -> str:
    return words.series(", ".join(tap.label for tap in turn) for turn in turns)


def turns_waiting(turns: Noted, words: Words) -> Html | None:
    if not turns:
        return None
    return message(tag("p", words("jotter.follow", turns=as_tapped(turns, words))), tone="note")


def drop_button(turns: Noted, words: Words) -> Html | None:
    sure = words("jotter.drop_sure")
    return button(words("jotter.drop"), "drop_noted", data_confirm=sure) if turns else None
