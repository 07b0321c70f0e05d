"""The pad's written lines. Tapping one corrects it."""

from triominos.engine.formats import Table
from triominos.engine.pad import Pad
from triominos.views.controls import button, select
from triominos.views.markup import Content, Html, tag
from triominos.views.sums import worked_sum
from triominos.words import Words

LATEST = 6


def lines(pad: Pad, pages: list[Table], listed: int | None, words: Words) -> Content:
    if not pages:
        return None
    index = len(pages) - 1 if listed is None else listed
    sheet = pad.sheets[index]

    def line(part: object, title: str, text: Content) -> Html:
        label = [tag("bdi", title), tag("span", text), tag("span", "✎", aria_hidden="true")]
        return tag("li", button(label, "screen", f"edit {index} {part}", "line"))

    turns = list(enumerate(sheet.turns))[-LATEST if listed is None else 0 :]
    written = [line(n, pad.names[seat], worked_sum(items, words)) for n, (seat, items) in turns]
    if part := next((key for key in ("racks", "totals") if key in pages[index]), None):
        sums = (tag("span", f"{pad.names[s]}: {worked_sum(i, words)}") for s, i in sheet.ending)
        written.append(line(part, words("pad.ending"), sums))
    rounds = {str(n): words("pad.round", round=n + 1) for n in range(len(pages))}
    return [
        select(words("pad.lines"), {"": words("pad.latest"), **rounds}, listed, data_do="list"),
        tag("p.small", words("pad.not_counted")) if pad.sheets[len(pad.counted) :] else None,
        tag("ul.lines", reversed(written)) if written else None,
    ]
