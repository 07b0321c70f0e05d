"""Who has how many points, and how they came by them."""

from collections.abc import Iterable, Sequence

from triominos.engine.pad.game import Pad
from triominos.engine.pad.written import Adjustment
from triominos.engine.standings import Standings
from triominos.engine.tally import Entry
from triominos.views.controls import html_table, message
from triominos.views.markup import Html, tag
from triominos.views.text.names import who_wins
from triominos.views.text.sums import by_turn, worked_sum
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
    lines = html_table(head, reversed(rows), "ledger")
    title = words("ledger.title")
    return tag(
        "div",
        tag("p.small", title),
        tag("div.scroll", lines, tabindex=0, role="group", aria_label=title),
    )


def example_names(count: int, words: Words) -> list[str]:
    return [words(f"example_name.{seat}") for seat in range(count)]


def game_news(standings: Standings, names: Sequence[str], words: Words) -> Html | None:
    """The winner, or the warning that this round is the last."""
    if winners := [names[seat] for seat in standings.winners]:
        return message(tag("p.title", who_wins(winners, words)), tone="good")
    if reached := [names[seat] for seat in standings.reached]:
        said = words("news.last_round", names=words.listing(reached), target=standings.target)
    elif standings.last_round and standings.rounds != 1:
        said = words("news.final_round")
    else:
        return None
    return message(tag("p.small.label", said), tone="note")


def line_in_words(pad: Pad, index: int, number: int, words: Words) -> str:
    """A line of a round on the score pad: its sum, and any note."""
    line, scored = pad.rounds[index].every_line[number], pad.scored[index]
    sum_ = worked_sum((scored.lines + scored.after)[number].items, words)
    return words.labelled(sum_, line.note) if isinstance(line, Adjustment) and line.note else sum_


def seats_as_shown(pad: Pad) -> list[int]:
    """In the order of play, and then whoever has left."""
    return [*pad.seating, *(seat for seat in range(len(pad.names)) if seat not in pad.seating)]


def pad_scoreboard(pad: Pad, seat: int | None, words: Words) -> Html:
    shown = seats_as_shown(pad)
    notes = ["" if s in pad.seating else words("pad.has_left") for s in shown]
    names, totals = [pad.names[s] for s in shown], [pad.standings.totals[s] for s in shown]
    at = None if seat is None else shown.index(seat)
    return scoreboard(names, totals, at, notes if any(notes) else ())
