"""A scored game as CSV."""

import csv
from io import StringIO

from triominos.engine.pad import Pad
from triominos.views.sums import worked_sum
from triominos.words import Words

COLUMNS = ("round", "player", "sum", "points", "total")


def _inert(text: str) -> str:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{text}" if text.startswith(tuple("=+-@＝＋－＠")) else text


def as_csv(pad: Pad, words: Words, decimal_mark: str) -> str:
    text = StringIO()
    # The mark tells Excel that this is UTF-8.
    text.write("\ufeff")
    # Where the device writes 1,5 for one and a half, its spreadsheet expects semicolons.
    separator = ";" if decimal_mark == "," else ","
    writer = csv.writer(text, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(words(f"csv.{column}") for column in COLUMNS)
    totals = [0] * len(pad.names)
    for number, sheet in enumerate(pad.counted, 1):
        for entry in (*sheet.turns, *sheet.ending):
            totals[entry.seat] += entry.points
            name, sum_ = _inert(pad.names[entry.seat]), worked_sum(entry.items, words)
            writer.writerow([number, name, sum_, entry.points, totals[entry.seat]])
    return text.getvalue()
