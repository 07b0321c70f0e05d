"""CSV for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO

from triominos.engine.pad.game import Pad
from triominos.views.text.ledger import line_in_words
from triominos.views.text.sums import worked_sum
from triominos.words import Words

COLUMNS = ("round", "player", "sum", "points", "total")


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def csv_text(rows: Iterable[Iterable[str | int]], decimal_mark: str) -> str:
    text = StringIO()
    # The mark tells Excel that this is UTF-8.
    text.write("\ufeff")
    # Where the device writes 1,5 for one and a half, its spreadsheet expects semicolons.
    separator = ";" if decimal_mark == "," else ","
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(_inert(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue()


def _pad_rows(pad: Pad, words: Words) -> Iterator[list[str | int]]:
    yield [words(f"csv.{column}") for column in COLUMNS]
    totals = [0] * len(pad.names)
    for index, scored in enumerate(pad.counted):
        numbers, end = range(len(pad.rounds[index].every_line)), len(scored.lines)
        sums = [line_in_words(pad, index, number, words) for number in numbers]
        sums[end:end] = [worked_sum(entry.items, words) for entry in scored.ending]
        for entry, sum_ in zip(scored.entries, sums, strict=True):
            totals[entry.seat] += entry.points
            yield [index + 1, pad.names[entry.seat], sum_, entry.points, totals[entry.seat]]


def as_csv(pad: Pad, words: Words, decimal_mark: str) -> str:
    return csv_text(_pad_rows(pad, words), decimal_mark)
