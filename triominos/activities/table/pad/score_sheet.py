"""The score sheet: a column for each player, with running totals. Tapping a score corrects it."""

from collections.abc import Iterator
from typing import NamedTuple

from triominos.activities.table.pad.lines import LineId
from triominos.engine.figures import Figure
from triominos.engine.pad.game import Pad
from triominos.engine.scoring import Reason
from triominos.engine.tally import Entry
from triominos.views.controls import button, select
from triominos.views.markup import Content, Html, tag
from triominos.views.text.ledger import line_in_words, seats_as_shown
from triominos.views.text.sums import worked_sum
from triominos.words import Words, signed

LATEST_ROWS = 5
_MARKS: dict[Reason | Figure, str] = {
    **{figure: f"pad.key.{figure}" for figure in Figure if figure is not Figure.NONE},
    Reason.PASS: "pad.mark.pass",
    Reason.EMPTY_POOL: "pad.mark.pass",
    Reason.GOING_OUT: "pad.mark.out",
    Reason.ADJUSTMENT: "pad.mark.agreed",
}


class Cell(NamedTuple):
    line: LineId
    entry: Entry
    total: int


class Row(NamedTuple):
    """One lap of the table, or the round's ending."""

    before: list[int]  # everyone's totals
    cells: dict[int, Cell]  # by seat
    is_ending: bool = False


def _rows(pad: Pad, index: int, columns: list[int]) -> list[Row]:
    scored, earlier = pad.scored[index], pad.scored[:index]
    totals = [sum(each.tally.scores[seat] for each in earlier) for seat in range(len(pad.names))]
    rows: list[Row] = []

    def write(line: LineId, entry: Entry) -> None:
        rows[-1].cells[entry.seat] = Cell(line, entry, totals[entry.seat] + entry.points)
        totals[entry.seat] += entry.points

    def write_laps(entries: list[Entry], first: int) -> None:
        last_column = len(columns)
        for number, entry in enumerate(entries, first):
            if (column := columns.index(entry.seat)) <= last_column:
                rows.append(Row(totals.copy(), {}))
            write(LineId(index, number), entry)
            last_column = column

    write_laps(scored.lines, 0)
    if scored.tally.end:
        rows.append(Row(totals.copy(), {}, is_ending=True))
        for entry in scored.ending:
            write(LineId(index, None), entry)
    write_laps(scored.after, len(scored.lines))
    return rows


def _cell(pad: Pad, cell: Cell, words: Words) -> Html:
    (index, number), entry = cell.line, cell.entry
    in_full = (
        worked_sum(entry.items, words)
        if number is None
        else line_in_words(pad, index, number, words)
    )
    marks = [words(_MARKS[item.name]) for item in entry.items if item.name in _MARKS]
    label = [
        tag("span", signed(entry.points)),
        tag("span.so-far", cell.total),
        tag("small", marks[-1]) if marks else None,
    ]
    return button(label, "edit", cell.line, "line", title=in_full)


def _totals(totals: list[int], columns: list[int]) -> Html:
    return tag("tr.carried", (tag("td", totals[seat]) for seat in columns))


def _body(
    pad: Pad, index: int, rows: list[Row], columns: list[int], words: Words
) -> Iterator[Html]:
    if rows and any(rows[0].before):
        yield _totals(rows[0].before, columns)
    for before, cells, is_ending in rows:
        if is_ending:
            title = words("pad.ending" if cells else "pad.no_ending", round=index + 1)
            ending = button(title, "edit", LineId(index, None), "line")
            yield tag("tr.ending", tag("td", ending, colspan=len(columns)))
        if cells:
            shown: dict[int, Content] = dict(enumerate(before)) if is_ending else {}
            shown |= {seat: _cell(pad, cell, words) for seat, cell in cells.items()}
            yield tag("tr", (tag("td", shown.get(seat)) for seat in columns))


def shown_round(pad: Pad, listed: int | None) -> int:
    """The one that was asked for, or else the last with anything written in it."""
    if listed is not None:
        return listed
    last = len(pad.rounds) - 1
    return last - 1 if last > 0 and not pad.scored[last].entries else last


def score_sheet(pad: Pad, listed: int | None, words: Words) -> Content:
    if not pad.rounds:
        return None
    index, columns = shown_round(pad, listed), seats_as_shown(pad)
    rows = _rows(pad, index, columns)[-LATEST_ROWS if listed is None else 0 :]
    rounds = {str(n): words("pad.round", round=n + 1) for n in range(len(pad.rounds))}
    names = (tag("th", tag("bdi", pad.names[seat]), scope="col") for seat in columns)
    table = tag(
        "table.score-sheet",
        tag("thead", tag("tr", names)),
        tag("tbody", _body(pad, index, rows, columns, words)),
    )
    return [
        select(words("pad.lines"), {"": words("pad.latest"), **rounds}, listed, data_do="list"),
        tag("p.small", words("pad.not_counted")) if pad.scored[len(pad.counted) :] else None,
        [table, tag("p.small", words("pad.lines_help"))] if rows else None,
    ]
