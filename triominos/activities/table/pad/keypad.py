"""The keys for one turn. They fit on a small phone, with the commonest nearest the thumb."""

from triominos.activities.table.pad.draft import Draft
from triominos.engine import scoring
from triominos.engine.figures import Figure
from triominos.engine.pad import turn_items
from triominos.engine.tiles import MAX_VALUE, NUMBERS
from triominos.views.controls import button, row
from triominos.views.markup import Content, Html, tag
from triominos.words import Words, signed

DRAW_KEYS = 3


def _toggle(label: str, change: str, pressed: bool, **attributes: object) -> Html:
    return button(label, "draft", change, "toggle", aria_pressed=str(pressed).lower(), **attributes)


def _draw_keys(draft: Draft, words: Words) -> Html:
    counts = list(range(1, min(draft.most_draws, DRAW_KEYS) + 1))
    if not counts:
        return tag("p.small.pool-empty", words("pad.pool_empty"))
    keys = [_toggle(words("item.draw", count=n), f"draws {n}", draft.draws == n) for n in counts]
    if draft.most_draws > DRAW_KEYS:
        many = draft.draws > DRAW_KEYS
        more = min(max(draft.draws, DRAW_KEYS) + 1, draft.most_draws)
        keys.append(
            _toggle(f"{draft.draws} +" if many else words("pad.more"), f"draws {more}", many)
        )
    return tag("div.keys", keys, role="group", aria_label=words("pad.draws"))


def _figure_keys(draft: Draft, words: Words) -> Html:
    figures = [figure for figure in Figure if draft.rules.bonus(figure)]
    keys = (
        _toggle(
            words(f"pad.key.{figure}"),
            f"figure {figure}",
            draft.taps.get("figure") == figure,
            disabled=not draft.sheet.opened,
        )
        for figure in figures
    )
    return tag("div.keys", keys, role="group", aria_label=words("pad.figure"))


def _value_keys(draft: Draft, words: Words) -> Html:
    if draft.rules.one_point_tiles and not draft.needs_tile:
        return row(button(words("pad.laid"), "value", 1, "main"))
    if draft.needs_tile or draft.taps.get("by_tile"):
        tapped = draft.taps.get("numbers", [])
        shown = " – ".join([*map(str, tapped), *"?" * (3 - len(tapped))])
        keys = (button(number, "draft", f"number {number}") for number in NUMBERS)
        return tag("div", tag("p.tapped", shown), tag("div.numbers-pad.three", keys))
    keys = (button(value, "value", value) for value in range(MAX_VALUE + 1))
    return tag("div.numbers-pad", keys, role="group", aria_label=words("pad.value"))


def keypad(draft: Draft, words: Words) -> Content:
    passing = draft.passing()
    cost = scoring.for_draws(passing["draws"], draft.rules)
    cost += turn_items(passing, draft.rules, opening=False)
    return [
        _draw_keys(draft, words),
        _figure_keys(draft, words),
        _value_keys(draft, words),
        tag(
            "div.keys",
            button(words("board.undo"), "undo"),
            button(words("pad.end_round"), "screen", "racks"),
            button(words("board.pass", points=signed(scoring.total(cost))), "pass"),
        ),
    ]
