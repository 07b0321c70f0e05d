"""The keys for one turn. They fit on a small phone, with the commonest nearest the thumb."""

from triominos.documents.score_pad import Draft
from triominos.engine.figures import Figure
from triominos.engine.pad.game import Pad
from triominos.engine.rules import Rules
from triominos.engine.tally import Tally
from triominos.engine.turn import Turn
from triominos.views.controls import button, row
from triominos.views.markup import Content, Html, tag
from triominos.words import Words, signed

DRAW_KEYS = 3
COMMON_FIGURES = (Figure.BRIDGE, Figure.HEXAGON)


def whose_turn(draft: Draft, tally: Tally) -> int:
    return draft.seat if draft.seat is not None and draft.seat in tally.order else tally.seat


def by_numbers(draft: Draft, tally: Tally) -> bool:
    """A value alone cannot show whether the opening tile is a triple."""
    needed = not tally.opened and tally.rules.triple_bonus > 0
    return needed or (draft.by_tile and not tally.rules.one_point_tiles)


def passing_turn(draft: Draft, tally: Tally) -> Turn:
    """Nobody may pass while they can still draw, so a pass includes those draws."""
    draws = draft.draws if draft.pool_empty else tally.most_draws
    return Turn(seat=whose_turn(draft, tally), draws=draws)


def tile_just_laid(pad: Pad) -> Turn | None:
    """The last line of the round in play, if it is a tile that can have closed a figure."""
    line = pad.rounds[-1].lines[-1] if pad.in_play and pad.rounds[-1].lines else None
    return line if isinstance(line, Turn) and not (line.is_pass or line.opening) else None


def _toggle(label: str, action: str, value: object, pressed: bool, **more: object) -> Html:
    return button(label, action, value, "toggle", aria_pressed=str(pressed).lower(), **more)


def bonus_keys(closed: Figure, rules: Rules, words: Words) -> list[Html]:
    """For the tile just laid, because people say "eight, and a bridge"."""
    return [
        _toggle(f"+ {words(f'pad.key.{figure}')}", "bonus", figure, figure is closed)
        for figure in COMMON_FIGURES
        if rules.bonus(figure)
    ]


def _draw_keys(draft: Draft, tally: Tally, words: Words) -> Html:
    if not tally.most_draws:
        return tag("p.small.no-draws", words("pad.must_open" if tally.pool else "pad.pool_empty"))
    counts = range(1, min(tally.most_draws, DRAW_KEYS) + 1)
    keys = [_toggle(words("item.draw", count=n), "draws", n, draft.draws == n) for n in counts]
    if tally.most_draws > DRAW_KEYS:
        many = draft.draws > DRAW_KEYS
        label = f"{draft.draws} +" if many else words("pad.more")
        keys.append(_toggle(label, "draw_more", "", many, data_repeats=True))
    keys.append(_toggle(words("pad.key.pool_empty"), "pool_empty", "", draft.pool_empty))
    return tag("div.keys", keys, role="group", aria_label=words("pad.draws"))


def _figure_keys(draft: Draft, tally: Tally, name: str, words: Words) -> Html:
    keys = (
        _toggle(words(f"pad.key.{f}"), "figure", f, draft.figure is f, disabled=not tally.opened)
        for f in Figure
        if tally.rules.bonus(f)
    )
    whose = tag("bdi.whose", name, aria_hidden="true")
    return tag("div.keys", whose, keys, role="group", aria_label=words("pad.bonus_for", name=name))


def _value_keys(draft: Draft, tally: Tally, words: Words) -> Html:
    tile_set = tally.rules.tile_set
    if by_numbers(draft, tally):
        shown = " – ".join([*map(str, draft.numbers), "?", "?", "?"][:3])
        keys = (button(number, "number", number, data_repeats=True) for number in tile_set.numbers)
        look = "three" if len(tile_set.numbers) == 6 else ""
        return tag("div", tag("p.tapped", shown), tag(f"div.numbers-pad.{look}", keys))
    if tally.rules.one_point_tiles:
        return row(button(words("pad.laid"), "laid", "", "main"))
    keys = (button(value, "value", value) for value in tile_set.values)
    look = "five" if len(tile_set.values) > 16 else ""  # so that there are four rows of keys
    return tag(f"div.numbers-pad.{look}", keys, role="group", aria_label=words("pad.value"))


def keypad(
    draft: Draft, tally: Tally, name: str, undo: Content, words: Words, *, can_end: bool = True
) -> Content:
    cost = signed(passing_turn(draft, tally).points(tally.rules))
    return [
        _draw_keys(draft, tally, words),
        _figure_keys(draft, tally, name, words),
        _value_keys(draft, tally, words),
        tag(
            "div.keys",
            undo,
            button(words("pad.end_round"), "end_round", disabled=not can_end),
            None if tally.must_open else button(words("board.pass", points=cost), "pass"),
        ),
    ]
