"""The pad's written lines. Tapping one corrects it."""

from typing import NamedTuple

from triominos.activities.core.actions import pick_option
from triominos.engine.pad.game import Pad
from triominos.views.controls import button, select
from triominos.views.markup import Content, Html, tag
from triominos.views.text.ledger import line_in_words
from triominos.views.text.sums import worked_sum
from triominos.words import Words

LATEST = 6


class LineId(NamedTuple):
    round: int
    number: int | None  # None for the round's ending

    def __str__(self) -> str:
        return f"{self.round} {'end' if self.number is None else self.number}"


def _lines_of(pad: Pad, index: int) -> list[LineId]:
    """A finished round has a line for its ending even if that was removed, to write it again."""
    found = [LineId(index, number) for number in range(len(pad.rounds[index].lines))]
    return [*found, LineId(index, None)] if pad.sheets[index].tally.end else found


def find_line(pad: Pad, name: str) -> LineId:
    known = {str(line): line for index in range(len(pad.rounds)) for line in _lines_of(pad, index)}
    return known[pick_option(name, list(known))]


def _line_button(pad: Pad, line: LineId, words: Words) -> Html:
    sheet = pad.sheets[line.round]
    text: Content
    if line.number is not None:
        title = pad.names[sheet.lines[line.number].seat]
        text = line_in_words(pad, line.round, line.number, words)
    else:
        written, title = pad.rounds[line.round], words("pad.ending")
        text = [tag("span", f"{pad.names[s]}: {worked_sum(i, words)}") for s, i in sheet.ending]
        if not (written.racks or written.totals):
            text = words("pad.no_ending")
    label = [tag("bdi", title), tag("span", text), tag("span", "✎", aria_hidden="true")]
    return tag("li", button(label, "edit", line, "line"))


def lines(pad: Pad, listed: int | None, words: Words) -> Content:
    if not pad.rounds:
        return None
    shown = (
        _lines_of(pad, len(pad.rounds) - 1)[-LATEST:] if listed is None else _lines_of(pad, listed)
    )
    rounds = {str(n): words("pad.round", round=n + 1) for n in range(len(pad.rounds))}
    return [
        select(words("pad.lines"), {"": words("pad.latest"), **rounds}, listed, data_do="list"),
        tag("p.small", words("pad.not_counted")) if pad.sheets[len(pad.counted) :] else None,
        tag("ul.lines", (_line_button(pad, line, words) for line in reversed(shown)))
        if shown
        else None,
    ]
