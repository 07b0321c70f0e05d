"""Who has how many points, and how they came by them."""

from collections.abc import Iterable, Sequence

from triominos.engine.tally import Entry
from triominos.views.controls import table
from triominos.views.markup import Html, tag
from triominos.views.sums import by_turn, worked_sum
from triominos.words import Words


def scoreboard(
    names: Sequence[str], totals: Sequence[int], seat: int | None, notes: Sequence[str] = ()
) -> Html:
    return tag(
        "ul.scores",
        (
            tag(
                "li",
                tag("bdi", name),
                tag("strong", totals[index]),
                tag("small", notes[index]) if notes else None,
                aria_current="true" if index == seat else None,
            )
            for index, name in enumerate(names)
        ),
    )


def ledger(entries: Iterable[Entry], names: Sequence[str], words: Words) -> Html:
    """A line a turn, newest first."""
    running = [0] * len(names)
    rows = []
    for entry in by_turn(entries):
        running[entry.seat] += entry.points
        name = tag("bdi", names[entry.seat])
        rows.append((name, worked_sum(entry.items, words), running[entry.seat]))
    head = [words("ledger.player"), words("ledger.turn"), words("ledger.total")]
    lines = table(head, reversed(rows), "ledger")
    return tag("div.scroll", lines, tabindex=0, role="group", aria_label=words("ledger.title"))
